"""Runs. Their results outlive their tables."""

from datetime import date
from typing import Any

from bot.chats.model import Person, Player
from bot.races.model import Help, Run
from bot.store.database import Row, Session
from bot.store.pruning import AT_ONCE
from bot.tables.model import Table

COLUMNS = "runs.*, person_id, child"
JOIN_PLAYERS = "JOIN players ON players.id = player_id"


def run_from(row: Row) -> Run:
    return Run(
        id=row["id"],
        game=row["game"],
        day=date.fromisoformat(row["day"]),
        person_id=row["person_id"],
        player_id=row["player_id"],
        child=row["child"],
        table_id=row["table_id"],
        tries=row["tries"],
        turns=row["turns"],
        help=Help(row["hinted"]),
        outcome=row["outcome"],
    )


async def _select(db: Session, sql: str, *values: Any) -> list[Run]:
    rows = await db.all(f"SELECT {COLUMNS} FROM runs {JOIN_PLAYERS} {sql}", *values)
    return [run_from(row) for row in rows]


async def at(db: Session, table: Table) -> Run | None:
    return next(iter(await _select(db, "WHERE table_id = ?", table.id)), None)


async def of(db: Session, person_id: int, since: date) -> list[Run]:
    """Of every game and of all who play on that phone, the newest first."""
    sql = "WHERE person_id = ? AND day >= ? ORDER BY +runs.id DESC"
    return await _select(db, sql, person_id, str(since))


async def on(db: Session, person: Person, game: str, day: date) -> list[Run]:
    sql = "WHERE person_id = ? AND day = ? AND game = ? ORDER BY player_id"
    return await _select(db, sql, person.id, str(day), game)


async def player_of(db: Session, run_id: int) -> int | None:
    found: int | None = await db.value("SELECT player_id FROM runs WHERE id = ?", str(run_id))
    return found


async def last_finished(db: Session, person: Person, game: str) -> Run | None:
    sql = (
        "WHERE runs.id = (SELECT max((SELECT max(id) FROM runs WHERE player_id = own.id"
        " AND game = ? AND outcome NOT NULL AND table_id NOT NULL))"
        " FROM players AS own WHERE person_id = ?)"
    )
    return next(iter(await _select(db, sql, game, person.id)), None)


async def create(db: Session, table: Table, day: date, person: Person, child: Player | None) -> Run:
    game, player = table.game.name, child or person.player
    sql = "INSERT INTO runs (game, day, player_id, table_id) VALUES (?, ?, ?, ?) RETURNING id"
    key = await db.value(sql, game, str(day), player.id, table.id)
    return Run(key, game, day, person.id, player.id, child.name if child else "", table.id)


def save(db: Session, run: Run) -> None:
    db.write(
        "UPDATE runs SET tries = ?, turns = ?, hinted = ?, outcome = ? WHERE id = ?",
        *(run.tries, run.turns, run.help, run.outcome, run.id),
    )


def delete(db: Session, run: Run) -> None:
    db.write("DELETE FROM runs WHERE id = ?", run.id)
    db.write("DELETE FROM tables WHERE id = ?", run.table_id)


async def of_player(db: Session, player_id: int, since: date) -> list[Run]:
    return await _select(db, "WHERE player_id = ? AND day >= ?", player_id, str(since))


async def players_at_play(db: Session, person: Person, opened_since: date) -> set[int]:
    rows = await db.all(
        "SELECT id FROM players WHERE person_id = ? AND"
        " EXISTS (SELECT 1 FROM runs WHERE player_id = players.id AND (tries > 0 OR day >= ?))",
        *(person.id, str(opened_since)),
    )
    return {row[0] for row in rows}


async def prune(db: Session, ended_before: float, last_day: date) -> int:
    """The tables of runs, finished or left."""
    rows = await db.all(
        "DELETE FROM tables WHERE id IN (SELECT table_id FROM runs JOIN tables"
        " ON tables.id = table_id WHERE day <= ? AND touched_at < ? AND table_id IS NOT NULL"
        " LIMIT ?) RETURNING id",
        *(str(last_day), ended_before, AT_ONCE),
    )
    return len(rows)
