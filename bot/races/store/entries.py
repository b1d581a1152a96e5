"""A run's dated result in each chat where it counts, and the rankings that are read from those."""

from datetime import date

from bot.chats.model import Chat, Person
from bot.races.model import UNDER_WAY, Entry, Ranking, Run
from bot.races.store import runs
from bot.store.chats import chat_from
from bot.store.database import Row, Session
from bot.store.results import IN_CARE

_RANKED = "chat_id = ? AND entries.day = ? AND entries.game = ? AND barred = 0 AND rank NOT NULL"


def _entry_from(run: Run, row: Row) -> Entry:
    return Entry(run, row["rank"], bool(row["late"]), bool(row["barred"]))


def add(db: Session, run: Run, chat: Chat) -> None:
    sql = "INSERT OR IGNORE INTO entries (chat_id, day, game, run_id) VALUES (?, ?, ?, ?)"
    db.write(sql, chat.id, str(run.day), run.game, run.id)


def save(db: Session, entry: Entry, chat: Chat) -> None:
    sql = "UPDATE entries SET rank = ?, late = ? WHERE run_id = ? AND chat_id = ?"
    db.write(sql, entry.rank, entry.is_late, entry.run.id, chat.id)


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


async def best(db: Session, chat: Chat, game: str, day: date, most: int) -> list[Entry]:
    """Of all who have made a move."""
    rows = await db.all(
        f"SELECT {runs.COLUMNS}, rank, late, barred FROM entries JOIN runs ON runs.id = run_id"
        f" {runs.JOIN_PLAYERS} WHERE {_RANKED} ORDER BY rank, run_id LIMIT ?",
        *(chat.id, str(day), game, most),
    )
    return [_entry_from(runs.run_from(row), row) for row in rows]


async def ranking(db: Session, chat: Chat, game: str, day: date, most: int) -> Ranking:
    sql = f"SELECT count(*), max(rank) FROM entries WHERE {_RANKED}"
    ((count, worst),) = await db.all(sql, chat.id, str(day), game)
    return Ranking(await best(db, chat, game, day, most), count, all_finished=worst != UNDER_WAY)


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
