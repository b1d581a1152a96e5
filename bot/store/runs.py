"""Runs, and the chats in which each one counts. Their results outlive their tables."""

from datetime import date
from typing import Any

from bot.chats.model import Chat, Person
from bot.chats.names import Player
from bot.store.chats import AMONG, chat_from, ids_of
from bot.store.database import Session
from bot.tables.model import Table
from bot.tables.races import Racer, Run

_RUNS = "SELECT runs.*, name FROM runs JOIN people ON people.id = person_id"
_ENTERED = "JOIN entries ON run_id = runs.id WHERE chat_id = ? AND tries > 0"


async def _select(db: Session, sql: str, *values: Any) -> list[Run]:
    return [
        Run(
            id=row["id"],
            game=row["game"],
            day=date.fromisoformat(row["day"]),
            person_id=row["person_id"],
            label=row["label"],
            name=row["label"] or row["name"],
            table_id=row["table_id"],
            tries=row["tries"],
            turns=row["turns"],
            hinted=bool(row["hinted"]),
            outcome=row["outcome"],
            moved_at=row["moved_at"],
        )
        for row in await db.all(f"{_RUNS} {sql}", *values)
    ]


async def at(db: Session, table: Table) -> Run | None:
    return next(iter(await _select(db, "WHERE table_id = ?", table.id)), None)


async def of(db: Session, person: Person, since: date) -> list[Run]:
    """Of every game and under every name, the newest first."""
    sql = "WHERE person_id = ? AND day >= ? ORDER BY runs.id DESC"
    return await _select(db, sql, person.id, str(since))


async def last_finished(db: Session, person: Person, game: str) -> Run | None:
    sql = "WHERE person_id = ? AND game = ? AND outcome NOT NULL AND table_id NOT NULL"
    return next(
        iter(await _select(db, f"{sql} ORDER BY runs.id DESC LIMIT 1", person.id, game)), None
    )


async def entered(db: Session, chat: Chat, game: str, day: date) -> list[Run]:
    """All who have made a move."""
    sql = f"{_ENTERED} AND entries.day = ? AND game = ? ORDER BY runs.id"
    return await _select(db, sql, chat.id, str(day), game)


async def days_raced(db: Session, *chats: Chat) -> set[date]:
    sql = f"SELECT DISTINCT day FROM entries AS e WHERE {AMONG}"
    moved = "EXISTS (SELECT 1 FROM runs WHERE id = e.run_id AND tries > 0)"
    rows = await db.all(f"{sql} AND {moved}", ids_of(chats))
    return {date.fromisoformat(row[0]) for row in rows}


async def racers(db: Session, chats: list[Chat], game: str) -> list[Racer]:
    rows = await db.all(
        "SELECT person_id, label, name, group_concat(runs.day) AS days,"
        " min(CASE outcome WHEN 'won' THEN tries * 100000 + turns END) AS best"
        " FROM runs JOIN people ON people.id = person_id JOIN entries ON run_id = runs.id"
        f" WHERE {AMONG} AND tries > 0 AND game = ? GROUP BY person_id, label",
        *(ids_of(chats), game),
    )
    return [
        Racer(
            Player(row["person_id"], row["label"], row["name"]),
            set(map(date.fromisoformat, row["days"].split(","))),
            divmod(row["best"], 100_000) if row["best"] else None,
        )
        for row in rows
    ]


async def create(db: Session, table: Table, day: date, person: Person, label: str) -> Run:
    sql = "INSERT INTO runs (game, day, person_id, label, table_id) VALUES (?, ?, ?, ?, ?)"
    key = await db.value(
        f"{sql} RETURNING id", table.game.name, str(day), person.id, label, table.id
    )
    return Run(key, table.game.name, day, person.id, label, label or person.name, table.id)


def save(db: Session, run: Run) -> None:
    db.write(
        "UPDATE runs SET tries = ?, turns = ?, hinted = ?, outcome = ?, moved_at = ? WHERE id = ?",
        *(run.tries, run.turns, run.hinted, run.outcome, run.moved_at, run.id),
    )


def enter(db: Session, run: Run, chat: Chat) -> None:
    db.write("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", chat.id, str(run.day), run.id)


async def chats_of(db: Session, run: Run) -> list[Chat]:
    sql = "SELECT chats.* FROM entries JOIN chats ON chats.id = chat_id WHERE run_id = ?"
    return [chat_from(row) for row in await db.all(sql, run.id)]
