"""Being forgotten."""

from bot.buttons import ForgetButton
from bot.changes import privacy
from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store.database import Session
from bot.views import privacy as view


async def ask_forget(request: Request, db: Session) -> Answer:
    return show_card(request, view.ask_forget(request.say, request.person))


async def forget(request: Request, db: Session) -> Answer:
    if request.parse(ForgetButton).person_id != request.person.id:
        raise Refusal("not-your-card")
    await privacy.forget(db, request.chat.address.platform, request.person, request.now)
    return Answer(request.say("forgotten"), close=True)
