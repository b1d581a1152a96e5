"""Who may put a run on a chat's card, and under what name."""

from functools import partial

from bot.chats.model import Chat
from bot.desk.lookup import is_listed
from bot.desk.request import Request
from bot.races.counting import count
from bot.races.model import Run
from bot.races.store import bars, entries
from bot.store import chats, players
from bot.store.database import Session


async def obstacle(request: Request, db: Session, chat: Chat, *, has_pass: bool) -> str:
    """The message that says why the person may not race there, if they may not.

    From outside a chat it takes the platform's word, or where that is not to be had a pass:
    the link on today's card, or a run that counts there today.
    """
    handle = request.person.handle
    barred = await bars.why(db, chat, handle)
    if barred == "admin":
        return "race-barred"
    if chat.space_key != request.chat.space_key and chat.space != handle:
        channel = await chats.get(db, chat.parent_id) if chat.parent_id else None
        places = (chat.space, (channel or chat).address.place)
        if chat.gone or not await is_listed(db, request.services, chat.address, *places):
            return "race-over"
        ask = partial(request.platform.is_member, chat.space, handle)
        if not (is_member := db.prepared(("is member", chat.space), ask)):
            if is_member is False or barred:
                return "race-outsider"
            return "" if has_pass else "race-old-link"
    if barred:
        bars.note_return(db, chat, handle)
    return ""


async def enter(request: Request, db: Session, run: Run, chat: Chat) -> None:
    """The name that they have just been met under must be theirs to give to that chat."""
    person = request.person
    if run.child:
        players.introduce(db, run.player(person), chat)
    if not run.child or chat.space_key == request.chat.space_key:
        players.introduce(db, person.player, chat)
    entries.add(db, run, chat)
    await count(db, run, request.now)
