"""Forgetting a person, a child, or a server or group that has removed the bot."""

from collections.abc import Collection
from datetime import UTC, date, datetime

from bot.changes.races import redraw_cards
from bot.changes.saving import save_table
from bot.chats.days import ONE_DAY
from bot.chats.model import Chat, Person, Player
from bot.clock import DAY
from bot.store import chats, lookups, players, privacy, runs, tables
from bot.store.database import Session
from bot.tables import links, lobby, seats

KEPT_AFTER_REMOVAL = 90 * DAY


def lately(now: float) -> date:
    """The earliest day whose race is still looked at anywhere."""
    return datetime.fromtimestamp(now, UTC).date() - 2 * ONE_DAY


async def forget(db: Session, platform: str, person: Person, now: float) -> None:
    """With the children in their care. `privacy.sweep` has to follow."""
    for table in await lookups.played_by(db, person):
        seats.vacate_person(table, person, {chat.id for chat in table.chats}, now)
        if table.phase == "lobby" and not table.players and lobby.has_upload(table):
            table.own_board = None
        save_table(db, table, now)
    await _forget_players(db, person, [person.player, *await players.children(db, person)], now)
    # A private chat goes by its owner's id, so it has to go as well.
    for chat in await chats.in_space(db, platform, person.handle):
        await _leave_tables(db, chat, now)
        privacy.give_up_space(db, chat)
    privacy.give_up_person(db, person.id)


async def forget_child(db: Session, person: Person, child: Player, now: float) -> None:
    for table in await lookups.played_by(db, person):
        seats.unseat_child(table, child)
        save_table(db, table, now)
    await _forget_players(db, person, [child], now)


async def _forget_players(
    db: Session, person: Person, forgotten: Collection[Player], now: float
) -> None:
    ids = {player.id for player in forgotten}
    for run in await runs.of(db, person.id, lately(now)):
        if run.player_id in ids:
            await redraw_cards(db, run, now)
            runs.delete(db, run)
    privacy.give_up_players(db, ids)


async def forget_space(db: Session, platform: str, space: str, now: float) -> int:
    """A little of it, with the people who were known nowhere else. Returns 0 once it is done."""
    ours = await chats.in_space(db, platform, space)
    for chat in await lookups.with_open_tables(db, ours):
        await _leave_tables(db, chat, now)
        return 1
    only_here = await privacy.known_only_in(db, ours[0]) if ours else []
    for player_id, person_id in only_here:
        if await privacy.is_needed_elsewhere(db, person_id, player_id):
            privacy.drop_name(db, player_id, ours[0])
        else:
            privacy.give_up_players(db, [player_id])
        if not await privacy.has_players(db, person_id):
            privacy.give_up_person(db, person_id)
    if ours and not only_here:
        privacy.give_up_space(db, ours[0])
    return len(only_here)


async def _leave_tables(db: Session, chat: Chat, now: float) -> None:
    for table in await lookups.open_in(db, chat):
        if len(table.chats) == 1:
            tables.delete(db, table)
        else:
            links.cut(table, [chat], now)
            save_table(db, table, now)
