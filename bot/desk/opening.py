"""Before a game: a new table, its lobby, Start and Rematch."""

import asyncio

from bot.desk.call import Call
from bot.posts import Answer
from bot.store import chats, lookups, outbox, tables
from bot.tables import lobby
from bot.tables.model import Refusal, Table


async def new(call: Call) -> Answer:
    for table in await lookups.open_in(call.db, call.chat, call.game):
        return _show_existing(call, table)
    game, seed = call.db.records.games[call.game], call.household.new_seed()
    adopt_language(call)
    return await _create(
        call, lobby.open_table(game, call.chat, call.visitor, call.board, seed, call.now)
    )


def _show_existing(call: Call, table: Table) -> Answer:
    """A board file that comes with `new` goes to the lobby that is already open."""
    if call.board is None:
        table.show(anew=True, only=call.chat)
        call.save(table)
        return Answer(call.say("table-exists", command=call.command), receipt=not call.is_command)
    if table.phase != "lobby":
        raise Refusal("table-in-the-way")
    lobby.use_board(table, call.person, call.board)
    table.show(anew=True)
    return call.save(table)


async def choose(call: Call) -> Answer:
    table = await call.table()
    lobby.choose(table, call.person, call.word(0), call.word(1), call.now)
    return call.save(table)


async def start(call: Call) -> Answer:
    table = await call.table()
    # Dealing fairly on a large board takes a moment.
    await asyncio.to_thread(lobby.start, table, call.person, call.now)
    ask_for_zones(call, table)
    return call.save(table)


async def rematch(call: Call) -> Answer:
    old = await call.table()
    if old.phase == "over" and not old.players:
        return await new(call)
    seed = call.household.new_seed()
    table = await asyncio.to_thread(lobby.rematch, old, call.person, seed, call.now)
    for showing in table.showings:
        if await lookups.open_in(call.db, showing.chat, call.game):
            is_here = showing.chat.id == call.chat.id
            raise Refusal("table-in-the-way" if is_here else "rematch-blocked")
    answer = await _create(call, table)
    tables.save(call.db, old, call.now)
    return answer


async def _create(call: Call, table: Table) -> Answer:
    opener = call.visitor
    if opener and await lookups.count_opened_by(call.db, opener) >= lobby.MOST_OPEN_TABLES:
        raise Refusal("too-many-tables", limit=lobby.MOST_OPEN_TABLES)
    await tables.create(call.db, table, opener, call.now)
    return call.save(table)


def adopt_language(call: Call) -> None:
    """A chat starts in the language of whoever brings it its first table."""
    if call.chat.language is None:
        call.chat.language = call.say.language
        chats.save(call.db, call.chat)


def ask_for_zones(call: Call, table: Table) -> None:
    """Once for each chat, when its first game begins."""
    for chat in (showing.chat for showing in table.showings):
        if table.is_running and chat.zone is None and not chat.asked_zone:
            chat.asked_zone = True
            chats.save(call.db, chat)
            outbox.owe(call.db, chat, "notice", call.now, detail=f"zone:{call.game}")
