"""Counts of games and wins. They outlive the games themselves."""

from bot.chats.model import Chat
from bot.store.chats import AMONG, ids_of
from bot.store.database import Session
from bot.tables.model import Standing, Table


def add(db: Session, table: Table) -> None:
    kind = (table.game.name, table.has_computer)
    spaces = [(chat.address.platform, chat.space) for chat in table.chats]
    db.write_many(
        "INSERT INTO tallies VALUES (?, ?, ?, 1, ?)"
        " ON CONFLICT DO UPDATE SET games = games + 1, repeats = repeats + excluded.repeats",
        ((chat.id, *kind, spaces[n] in spaces[:n]) for n, chat in enumerate(table.chats)),
    )
    db.write_many(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, 1, ?)"
        " ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins",
        ((s.chat_id, *kind, s.person_id, s.label, s.role, s.won) for s in table.scores or ()),
    )


async def games_played(db: Session, chats: list[Chat], game: str, *, computer: bool) -> int:
    """In one chat, or in all of a server's."""
    games = "games - repeats" if len(chats) > 1 else "games"
    sql = f"SELECT sum({games}) FROM tallies WHERE {AMONG} AND game = ? AND computer = ?"
    return await db.value(sql, ids_of(chats), game, computer) or 0


async def standings(db: Session, chats: list[Chat], game: str, *, computer: bool) -> list[Standing]:
    """The most wins first."""
    rows = await db.all(
        "SELECT * FROM scores JOIN people ON people.id = person_id"
        f" WHERE {AMONG} AND game = ? AND computer = ? ORDER BY wins DESC, role",
        *(ids_of(chats), game, computer),
    )
    found: dict[tuple[int, str], Standing] = {}
    for row in rows:
        key = (row["person_id"], row["label"])
        standing = found.setdefault(key, Standing(row["label"] or row["name"], row["person_id"]))
        standing.games += row["games"]
        if row["wins"]:
            standing.wins[row["role"]] = standing.wins.get(row["role"], 0) + row["wins"]
    return sorted(found.values(), key=lambda each: (-sum(each.wins.values()), each.games))
