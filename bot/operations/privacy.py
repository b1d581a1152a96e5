"""Forgetting a person, a child, or a server or group that has removed the bot."""

from bot.chats.model import Chat, Person, Player
from bot.clock import DAY
from bot.operations.saving import save_table
from bot.store import chats, lookups, people, players, privacy, tables
from bot.store.database import Session
from bot.tables import challenge, links, lobby, seats

KEPT_AFTER_REMOVAL = 90 * DAY


async def forget(db: Session, platform: str, person: Person, now: float) -> None:
    """With the children in their care. `privacy.sweep` has to follow."""
    for table in await lookups.played_by(db, person):
        seats.vacate_person(table, person, {chat.id for chat in table.chats}, now)
        if table.phase == "lobby" and not table.players and lobby.has_upload(table):
            table.own_board = None
        save_table(db, table, now)
    for table in await lookups.kept_for(db, platform, person):
        challenge.lapse(table)
        save_table(db, table, now)
    in_care = [person.player, *await players.children(db, person)]
    await privacy.give_up_players(db, [player.id for player in in_care], now)
    # A private chat goes by its owner's id, so it has to go as well.
    for chat in await chats.in_space(db, platform, person.handle):
        await _leave_tables(db, chat, now)
        privacy.give_up_space(db, chat)
    await privacy.give_up_person(db, person.id)


async def forget_child(db: Session, person: Person, child: Player, now: float) -> None:
    for table in await lookups.played_by(db, person):
        seats.unseat_child(table, child)
        save_table(db, table, now)
    await privacy.give_up_players(db, [child.id], now)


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
            await privacy.give_up_players(db, [player_id], now)
        if not await privacy.has_players(db, person_id):
            await privacy.give_up_person(db, person_id)
    if ours and not only_here:
        owner = await people.find(db, platform, space)
        if owner and not await privacy.is_known_anywhere(db, owner.id):
            await forget(db, platform, owner, now)
        privacy.give_up_space(db, ours[0])
    return len(only_here)


async def _leave_tables(db: Session, chat: Chat, now: float) -> None:
    for table in await lookups.open_in(db, chat):
        if len(table.chats) == 1:
            tables.delete(db, table)
        else:
            links.cut(table, [chat], now)
            save_table(db, table, now)
