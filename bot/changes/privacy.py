"""Forgetting a person."""

from datetime import UTC, datetime

from bot.changes.races import announce
from bot.changes.saving import save_table
from bot.chats.days import ONE_DAY
from bot.chats.model import Person
from bot.store import chats, lookups, people, privacy, runs, tables, upkeep
from bot.store.database import Session
from bot.tables import links, lobby, seats


async def forget(db: Session, platform: str, person: Person, now: float) -> None:
    """Only under `Store.run`. The person goes last, so after a crash they can ask again."""
    lately = datetime.fromtimestamp(now, UTC).date() - 2 * ONE_DAY
    own_chats = await chats.in_space(db, platform, person.handle)
    db.bit_by_bit("the past", lambda each: privacy.erase_some(each, person, own_chats, lately))
    db.bit_by_bit("old boards", upkeep.drop_unused_boards)
    # The cards that are still looked at lose the name.
    for run in await runs.of(db, person, lately):
        await announce(db, run, now)
    for table in await lookups.played_by(db, person, everything=True):
        if table.is_run:
            tables.delete(db, table)
        else:
            seats.vacate(table, table.roles_of(person), now)
            if table.phase == "lobby" and not table.players and lobby.has_upload(table):
                table.own_board = None
            save_table(db, table, now)
    # A private chat goes by its owner's id, so it has to go as well.
    for chat in own_chats:
        for table in await lookups.shown_in(db, chat):
            if len(table.chats) == 1:
                tables.delete(db, table)
            else:
                links.cut(table, [chat], now)
                save_table(db, table, now)
        chats.delete(db, chat)
    people.delete(db, person)
    db.needs_scrub = True
