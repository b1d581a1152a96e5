"""What is stored, and being forgotten."""

from bot.buttons import ForgetButton
from bot.characters import fold
from bot.chats.names import clean_name, shown_name
from bot.clock import DAY
from bot.desk import children
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.operations import privacy
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, lookups, people, players
from bot.store.database import Session
from bot.typed.commands import PRIVACY
from bot.typed.vocabulary import small_words
from bot.views import privacy as view


@action(word=PRIVACY, in_private="anyone", stores_nobody=True)
async def tell(request: Request, db: Session) -> Answer:
    operator, kept = request.services.operator, privacy.KEPT_AFTER_REMOVAL // DAY
    post = view.policy(request.say, request.slash, operator.contact, operator.backup_days, kept)
    return show_card(request, post)


@action(word="forget", in_private="players", stores_nobody=True)
async def ask_forget(request: Request, db: Session) -> Answer:
    if not await _is_stored(request, db):
        raise Refusal("nothing-stored")
    person, say, days = request.person, request.say, request.services.operator.backup_days
    name = clean_name(request.text)
    name = "" if small_words(request.languages, "me").whole(name) else name
    in_care = await players.children(db, person)
    child = await children.find(request, db, name) if name else None
    if child := child or (None if name.isascii() else children.declined(name, in_care)):
        return show_card(request, view.ask_forget_child(say, person, child, days))
    if name and fold(name) != fold(person.name):
        raise Refusal("forget-whom", name=shown_name(name))
    # Where all can read the question, it names no child who is not known there.
    is_public = request.platform.are_replies_public(request.chat.address)
    named = [c for c in in_care if not is_public or await players.is_known_in(db, c, request.chat)]
    kept = [s for mode in request.services.modes for s in await mode.kept_after_forget(request, db)]
    facts = view.Stored(named, len(in_care), kept, days)
    return show_card(request, view.ask_forget(say, request.slash, person, facts))


@action(buttons=[ForgetButton], guards_double_tap=True, in_private="players")
async def forget(request: Request, db: Session) -> Answer:
    tap, person = request.parse(ForgetButton), request.person
    platform = request.chat.address.platform
    if not (await people.handle_of(db, platform, tap.person_id) or await _is_stored(request, db)):
        return Answer(request.tell("nothing-stored"), close=True)
    if tap.person_id != person.id:
        raise Refusal("not-your-card")
    if tap.child_id is None:
        await privacy.forget(db, platform, person, request.now)
        return Answer(request.tell("forgotten"), close=True)
    for child in await players.children(db, person):
        if child.id == tap.child_id:
            await privacy.forget_child(db, person, child, request.now)
    return Answer(request.tell("forgotten-child"), close=True)


async def _is_stored(request: Request, db: Session) -> bool:
    """Of some people, only a private chat is, or a challenge."""
    person, platform = request.person, request.chat.address.platform
    is_known = person.id or await chats.in_space(db, platform, person.handle)
    return bool(is_known or await lookups.kept_for(db, platform, person))
