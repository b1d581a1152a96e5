"""Being forgotten."""

from dataclasses import replace

from bot.buttons import ForgetButton
from bot.changes import privacy
from bot.chats.model import Person
from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, people, strangers
from bot.store.database import Session
from bot.views import privacy as view


async def ask_forget(request: Request, db: Session) -> Answer:
    if not await _is_stored(request, db):
        raise Refusal("nothing-stored")
    person = request.person
    return show_card(request, view.ask_forget(request.say, person, _stored_id(person)))


async def forget(request: Request, db: Session) -> Answer:
    asked = request.parse(ForgetButton).person_id
    if not (await people.exists(db, asked) or await _is_stored(request, db)):
        return Answer(request.say("nothing-stored"), close=True)
    if asked != _stored_id(request.person):
        raise Refusal("not-your-card")
    # A newcomer's id is given up at each rollback, and may be someone else's by the next step.
    person = replace(request.person, id=asked)
    await privacy.forget(db, request.chat.address.platform, person, request.now)
    return Answer(request.say("forgotten"), close=True)


def _stored_id(person: Person) -> int:
    """0 for someone of whom only a private chat is stored."""
    return 0 if person.is_new else person.id


async def _is_stored(request: Request, db: Session) -> bool:
    person, platform = request.person, request.chat.address.platform
    if not person.is_new:
        return True
    strangers.drop_unneeded(db, platform, person)
    return bool(await chats.in_space(db, platform, person.handle))
