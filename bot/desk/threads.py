"""When a channel's table is taken: a table of one's own, in a thread."""

from functools import partial

from bot.chats.model import Chat
from bot.chats.names import shown_name
from bot.desk.answers import show_card
from bot.desk.lookup import meet_thread
from bot.desk.request import Request
from bot.platform import CannotPost, Trouble
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables.model import Table
from bot.views import threads as view


def may_move_aside(request: Request, table: Table) -> bool:
    is_someone_else = request.visitor is not None and request.visitor not in table.players
    return request.visit.open_thread is not None and is_someone_else and not table.broken


async def own_thread(request: Request, db: Session) -> Chat | None:
    """Where the person plays this game already, so that asking twice opens one thread."""
    found = await lookups.played_in_threads(db, request.chat, request.person, request.game)
    return found[0] if found else None


async def open_thread(request: Request, db: Session) -> Chat:
    assert request.visit.open_thread is not None
    say = request.say
    name = f"{say(f'{request.game}-title')} · {shown_name(request.person.name) or say('nameless')}"
    try:
        address = db.prepared("thread", partial(request.visit.open_thread, name))
    except CannotPost as trouble:
        raise Refusal(trouble.missing_right) from None
    except Trouble:
        raise Refusal("thread-failed") from None
    return await meet_thread(db, address, request.chat.address, request.chat.space)


def point_to(request: Request, thread: Chat, *, is_new: bool) -> Answer:
    link = request.platform.link(thread.address, thread.space, "")
    return show_card(request, view.way_to(request.say, link, is_new=is_new))
