"""When a channel's table is taken: a lobby that waits, or a table of one's own in a thread."""

from functools import partial

from bot.buttons import SitButton
from bot.chats.model import Chat, Person
from bot.chats.names import shown_name
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import find_table, meet_thread, remember
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.platform import CannotPost, Trouble
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables import challenge, lobby, seats
from bot.tables.model import Table
from bot.views import threads as view


def may_move_aside(request: Request, table: Table) -> bool:
    is_someone_else = request.visitor is not None and request.visitor not in table.players
    return request.visit.open_thread is not None and is_someone_else and not table.broken


async def own_thread(request: Request, db: Session) -> Chat | None:
    """Where the person plays this game already, so that asking twice opens one thread."""
    found = await lookups.played_in_threads(db, request.chat, request.person, request.game)
    return found[0] if found else None


async def waiting_lobby(request: Request, db: Session, taken: Table) -> Table | None:
    """One that has challenged the person, or the channel's own, or one in a thread."""
    person, named = request.person, request.visit.named
    aside = await lookups.lobbies_in_threads(db, request.chat, request.game)
    aside = [table for table in aside if table.players and _thread_of(request, table)]
    theirs = [table for table in aside if challenge.is_for(table, person)]
    for table in (*theirs, taken, *(table for table in aside if not table.lobby.challenge)):
        if _has_room(table, person) and (not named or challenge.is_seated(table, named.handle)):
            return table
    return None


def _thread_of(request: Request, table: Table) -> Chat | None:
    ours = (chat for chat in table.chats if chat.parent_id == request.chat.id and not chat.gone)
    return next((chat for chat in ours if request.platform.is_public_thread(chat.address)), None)


def _has_room(table: Table, person: Person) -> bool:
    return table.phase == "lobby" and not table.broken and challenge.has_room_for(table, person)


@action(buttons=[SitButton], guards_double_tap=True, from_any_chat=True)
async def sit(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    thread = _thread_of(request, table)
    is_seated = table.phase != "over" and request.person in table.players
    if thread is None or not (is_seated or _has_room(table, request.person)):
        return show_card(request, view.offer(request.say, request.game, "thread-too-late"))
    if not is_seated:
        request = await remember(request, db)
        seats.join(table, request.person, thread, lobby.seat_for_a_newcomer(table), request.now)
        save_table(db, table, request.now)
    role = request.say.role(table.roles_of(request.person)[0])
    return point_to(request, thread, request.say("thread-seated", role=role))


async def open_thread(request: Request, db: Session) -> Chat:
    assert request.visit.open_thread is not None
    say = request.chats_words
    name = f"{say(f'{request.game}-title')} · {shown_name(request.person.name) or say('nameless')}"
    try:
        address = db.prepared("thread", partial(request.visit.open_thread, name))
    except CannotPost as trouble:
        raise Refusal(trouble.missing_right) from None
    except Trouble:
        raise Refusal("thread-failed") from None
    return await meet_thread(db, address, request.chat.address, request.chat.space)


def point_to(request: Request, thread: Chat, text: str) -> Answer:
    link = request.platform.link(thread.address, thread.space, "")
    return show_card(request, view.way_to(request.say, link, text))
