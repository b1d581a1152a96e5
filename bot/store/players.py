"""The players in an account's care, and the name that each has in each place."""

import json
from collections.abc import Iterable

from bot.chats.model import Chat, Person, Player
from bot.store.database import Session


async def add(db: Session, person_id: int, child: str) -> Player:
    sql = "INSERT INTO players (person_id, child) VALUES (?, ?) RETURNING id"
    return Player(await db.value(sql, person_id, child), child)


async def children(db: Session, person: Person) -> list[Player]:
    """The newest first."""
    sql = "SELECT id, child FROM players WHERE person_id = ? AND child != '' ORDER BY id DESC"
    return [Player(row["id"], row["child"]) for row in await db.all(sql, person.id)]


async def at_play(db: Session, person: Person, opened_since: float | None = None) -> set[int]:
    """Those on that phone who have played, or have only opened something since then."""
    rows = await db.all(
        "SELECT id FROM players WHERE person_id = ? AND"
        " (EXISTS (SELECT 1 FROM seats WHERE child_id = players.id AND chat_id NOT NULL)"
        " OR EXISTS (SELECT 1 FROM scores WHERE player_id = players.id))",
        person.id,
    )
    found = {row[0] for row in rows}
    for hooks in db.hooks:
        found |= await hooks.children_at_play(db, person, opened_since)
    return found


def introduce(db: Session, player: Player, chat: Chat) -> None:
    """Gives them this name in the chat's place, unless they have one there."""
    db.write("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", chat.space_key, player.id, player.name)


def rename(db: Session, player: Player, chat: Chat) -> None:
    sql = "INSERT OR REPLACE INTO names VALUES (?, ?, ?)"
    db.write(sql, chat.space_key, player.id, player.name)


async def is_known_in(db: Session, player: Player, chat: Chat) -> bool:
    sql = "SELECT 1 FROM names WHERE space = ? AND player_id = ?"
    return await db.one(sql, chat.space_key, player.id) is not None


async def is_known_beyond(db: Session, player: Player, chat: Chat) -> bool:
    sql = "SELECT 1 FROM names WHERE space != ? AND player_id = ?"
    return await db.one(sql, chat.space_key, player.id) is not None


async def named_in(db: Session, chat: Chat, ids: Iterable[int]) -> list[Player]:
    """As the chat knows them, and with their namesakes, so that all cards tell them apart alike."""
    wanted = set(ids)
    rows = await db.all(
        "SELECT player_id, name, (SELECT name FROM players JOIN players AS own USING (person_id)"
        "  JOIN names AS carer ON carer.space = ?1 AND carer.player_id = own.id"
        "  WHERE players.id = names.player_id AND players.child != '' AND own.child = '')"
        " FROM names INDEXED BY namesakes WHERE space = ?1 AND name IN (SELECT name"
        "  FROM json_each(?2) CROSS JOIN names WHERE space = ?1 AND player_id = value)",
        *(chat.space_key, json.dumps(list(wanted))),
    )
    found = [Player(row[0], row[1], row[2] or "") for row in rows]
    return found + [Player(key, "") for key in wanted - {player.id for player in found}]


def name_child(db: Session, child: Player, chat: Chat) -> None:
    """She has had no name of her own. Every table at which she sits will show it."""
    db.write("UPDATE players SET child = ? WHERE id = ?", child.name, child.id)
    rename(db, child, chat)
