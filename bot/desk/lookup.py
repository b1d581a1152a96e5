"""Finds the chat, the person and the table that a request is about."""

from dataclasses import replace

from bot.chats import threads
from bot.chats.model import Address, Chat, Person
from bot.chats.names import clean_name
from bot.desk.request import Request
from bot.desk.services import Services
from bot.platform import Visit
from bot.refusal import Refusal
from bot.store import chats, lookups, people
from bot.store.database import Session
from bot.tables.model import Table
from bot.typed.reading import Languages, in_play
from bot.views.words import spoken


class NoTable(Refusal):
    """The command needs an open table, and the chat has none."""

    def __init__(self) -> None:
        super().__init__("no-table")


async def find_table(request: Request, db: Session) -> Table:
    """The table that the button belongs to, or else the chat's open one."""
    if request.table:
        if request.table.is_private:
            raise Refusal("old-board")
        return request.table
    for table in await lookups.open_in(db, request.chat, request.game):
        return table
    raise NoTable


async def running_table(request: Request, db: Session) -> Table:
    table = await find_table(request, db)
    table.require_running()
    return table


async def find_chat(db: Session, visit: Visit, table: Table | None) -> Chat:
    """A tap on a very old message may come without its topic, so the place alone will do."""
    here = (visit.address.platform, visit.address.place)
    found = (
        [c for c in table.chats if (c.address.platform, c.address.place) == here] if table else []
    )
    if found:
        return min(found, key=lambda chat: chat.address != visit.address)
    if visit.parent:
        return await meet_thread(db, visit.address, visit.parent, visit.space)
    # A private chat goes by its owner's id, so it too is stored only when it has to be.
    find = chats.look_up if visit.is_in_private else chats.meet
    return await find(db, visit.address, visit.space)


async def meet_thread(db: Session, address: Address, channel: Address, space: str) -> Chat:
    thread = await chats.meet(db, address, space)
    if thread.parent_id is None:
        threads.inherit(thread, await chats.meet(db, channel, space))
        chats.save(db, thread)
    return thread


async def find_visitor(db: Session, visit: Visit, table: Table | None, chat: Chat) -> Person | None:
    if visit.handle is None:
        return None
    name = clean_name(visit.name)
    for holder in table.seats.values() if table else ():
        known = holder.person if holder.chat_id == chat.id else None
        if known and (known.handle, known.name) == (visit.handle, name):
            return _as_met(db, known, visit, chat)
    return _as_met(db, await people.look_up(db, chat, visit.handle, name), visit, chat)


async def find_own_language(db: Session, visit: Visit) -> str | None:
    if visit.handle and (person := await people.find(db, visit.address.platform, visit.handle)):
        return person.language or _app_language(visit, person)
    return spoken(visit.language)


async def find_languages(db: Session, visit: Visit) -> Languages:
    """Those in which what is typed there counts. Nothing is stored by this."""
    own = await find_own_language(db, visit)
    if own and visit.is_in_private:
        return in_play(spoken(own))
    # A thread that we have not met will have its channel's.
    chat = await chats.find(db, visit.address) or (
        visit.parent and await chats.find(db, visit.parent)
    )
    return in_play(spoken(own), spoken(chat.language) if chat else None)


def _app_language(visit: Visit, known: Person) -> str | None:
    """Telegram does not always say, and then its last word holds."""
    return spoken(visit.language) if visit.language else known.app_language


def _as_met(db: Session, known: Person, visit: Visit, chat: Chat) -> Person:
    app_language = _app_language(visit, known)
    person = replace(known, alias=visit.alias, app_language=app_language)
    if known.id and app_language != known.app_language:
        people.set_language(db, chat.address.platform, person)
    own = person.language or app_language
    if visit.is_in_private and own and own != chat.language:
        chat.language = own
        if chat.id:
            chats.save(db, chat)
    return person


async def remember(request: Request, db: Session) -> Request:
    """Something will refer to them, so a newcomer is stored, and their private chat with them."""
    await chats.remember(db, request.chat)
    if request.visitor is None or request.visitor.id:
        return request
    stored = await people.add(db, request.chat.address.platform, request.visitor)
    return replace(request, visitor=stored)


async def link_to_private(request: Request, db: Session, word: str) -> str | None:
    """`Request.private_link`. A bot with a list of chats admits only known people there."""
    link = request.private_link(word)
    if link and request.command and request.services.operator.allowed:
        await remember(request, db)
    return link


def is_admin(request: Request, db: Session) -> bool:
    return db.prepared("is admin", request.visit.is_admin)


async def is_listed(db: Session, services: Services, address: Address, *others: str) -> bool:
    """Whether the operator lets the bot play there. `others` are its channel and its space."""
    allowed = services.operator.allowed
    if not allowed or services.platforms[address.platform].is_private:
        return True
    return not allowed.isdisjoint({address.place, *others, *await chats.former_places(db, address)})
