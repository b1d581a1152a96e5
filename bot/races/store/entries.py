"""A run's dated result in each chat where it counts, and the rankings that are read from those."""

from datetime import date

from bot.chats.model import Chat, Person
from bot.races.model import HINTED, LITTLE, UNDER_WAY, UNRANKED, Entry, Ranking, Run, Tie
from bot.races.store import runs
from bot.store.chats import chat_from
from bot.store.database import Row, Session
from bot.store.results import IN_CARE

_RANKED = "chat_id = ? AND entries.day = ? AND entries.game = ? AND barred = 0 AND rank NOT NULL"
# From which rank, until which, and how many ties of each kind a card has room for.
_SHOWN = ((0, LITTLE, 8), (LITTLE, HINTED, 3), (HINTED, UNRANKED, 2), (UNRANKED, UNDER_WAY + 1, 2))
_MOST_IN_A_TIE = 6


def _entry_from(run: Run, row: Row) -> Entry:
    return Entry(run, row["rank"], bool(row["late"]), bool(row["barred"]), bool(row["shared"]))


def add(db: Session, run: Run, chat: Chat) -> None:
    sql = "INSERT OR IGNORE INTO entries (chat_id, day, game, run_id) VALUES (?, ?, ?, ?)"
    db.write(sql, chat.id, str(run.day), run.game, run.id)


def save(db: Session, entry: Entry, chat: Chat) -> None:
    sql = "UPDATE entries SET rank = ?, late = ? WHERE run_id = ? AND chat_id = ?"
    db.write(sql, entry.rank, entry.is_late, entry.run.id, chat.id)


def note_shared(db: Session, run: Run, chat: Chat) -> None:
    db.write("UPDATE entries SET shared = 1 WHERE run_id = ? AND chat_id = ?", run.id, chat.id)


async def of(db: Session, run: Run) -> list[tuple[Chat, Entry]]:
    sql = "SELECT * FROM entries JOIN chats ON chats.id = chat_id WHERE run_id = ?"
    return [(chat_from(row), _entry_from(run, row)) for row in await db.all(sql, run.id)]


async def chats_raced_in(db: Session, person: Person, since: date) -> list[tuple[Chat, date]]:
    """Each with the last day on which this phone raced there, the latest first."""
    rows = await db.all(
        f"SELECT chats.*, max(runs.day) AS last FROM runs {runs.JOIN_PLAYERS}"
        " JOIN entries ON run_id = runs.id JOIN chats ON chats.id = chat_id"
        " WHERE person_id = ? AND runs.day >= ? AND NOT barred AND NOT gone"
        " GROUP BY chats.id ORDER BY last DESC, chats.id",
        *(person.id, str(since)),
    )
    return [(chat_from(row), date.fromisoformat(row["last"])) for row in rows]


async def best(
    db: Session, chat: Chat, game: str, day: date, most: int, *, from_rank: int = 0
) -> list[Entry]:
    """Of all who have made a move."""
    rows = await db.all(
        f"SELECT {runs.COLUMNS}, rank, late, barred, shared"
        f" FROM entries JOIN runs ON runs.id = run_id {runs.JOIN_PLAYERS}"
        f" WHERE {_RANKED} AND rank >= ? ORDER BY rank, run_id LIMIT ?",
        *(chat.id, str(day), game, from_rank, most),
    )
    return [_entry_from(runs.run_from(row), row) for row in rows]


async def field(db: Session, chat: Chat, game: str, day: date) -> Ranking:
    """With no names."""
    sql = f"SELECT count(*), max(rank) FROM entries WHERE {_RANKED}"
    ((count, worst),) = await db.all(sql, chat.id, str(day), game)
    return Ranking([], count, all_finished=worst != UNDER_WAY)


async def ranking(db: Session, chat: Chat, game: str, day: date) -> Ranking:
    found = await field(db, chat, game, day)
    sql = (
        f"SELECT rank, count(*) FROM entries WHERE {_RANKED} AND rank >= ? AND rank < ?"
        " GROUP BY rank ORDER BY rank LIMIT ?"
    )
    for kind in _SHOWN if found.count else ():
        for rank, size in await db.all(sql, chat.id, str(day), game, *kind):
            few = await best(db, chat, game, day, min(size, _MOST_IN_A_TIE), from_rank=rank)
            found.best.append(Tie(rank, size, few))
    return found


async def place_of(db: Session, chat: Chat, entry: Entry) -> int:
    sql = f"SELECT 1 + count(*) FROM entries WHERE {_RANKED} AND rank < ?"
    return int(await db.value(sql, chat.id, str(entry.run.day), entry.run.game, entry.rank))


async def last_game(db: Session, chat: Chat) -> str | None:
    sql = "SELECT game FROM entries WHERE chat_id = ? ORDER BY day DESC LIMIT 1"
    game: str | None = await db.value(sql, chat.id)
    return game


async def has_raced_since(db: Session, chat: Chat, day: date) -> bool:
    """Or has been shown a race."""
    sql = " UNION ALL ".join(
        f"SELECT 1 FROM {name} WHERE chat_id = ?1 AND day >= ?2"
        for name in ("race_cards", "entries")
    )
    return await db.one(f"{sql} LIMIT 1", chat.id, str(day)) is not None


def withdraw_unbegun(db: Session, person: Person, chat: Chat) -> None:
    """In the chat's whole server or group."""
    db.write(
        f"DELETE FROM entries WHERE run_id IN (SELECT id FROM runs WHERE {IN_CARE} AND tries = 0)"
        " AND (SELECT platform || ':' || space FROM chats WHERE id = chat_id) = ?",
        *(person.id, chat.space_key),
    )


async def move(db: Session, old: Chat, new: Chat) -> list[Run]:
    """The runs have to be counted anew."""
    sql = f"SELECT {runs.COLUMNS} FROM entries JOIN runs ON runs.id = run_id {runs.JOIN_PLAYERS}"
    moved = [runs.run_from(row) for row in await db.all(f"{sql} WHERE chat_id = ?", old.id)]
    for run in moved:
        add(db, run, new)
    db.write("DELETE FROM entries WHERE chat_id = ?", old.id)
    return moved
