"""What the entries add up to, kept as they are written: the days raced, and the best results."""

from bot.chats.model import Chat, Person
from bot.races.days import Days
from bot.races.model import Entry, Racer
from bot.store.database import Row, Session
from bot.store.results import IN_CARE, Scope

_OF_A_GAME = "space = ? AND chat_id = ? AND game = ?"


async def count_day(db: Session, entry: Entry, chat: Chat) -> None:
    run = entry.run
    for scope in (Scope(chat), Scope(chat, everywhere=True)):
        key = (*scope.key, run.game, run.player_id)
        sql = f"SELECT days FROM racers WHERE {_OF_A_GAME} AND player_id = ?"
        own = Days.read(await db.value(sql, *key)).plus(run.day)
        db.write(
            "INSERT INTO racers VALUES (?, ?, ?, ?, ?5, ?6, NULL, 0, 0)"
            " ON CONFLICT DO UPDATE SET races = ?5, days = ?6",
            *(*key, len(own), str(own)),
        )
        days = (await days_raced(db, scope)).plus(run.day)
        db.write("INSERT OR REPLACE INTO race_days VALUES (?, ?, ?)", *scope.key, str(days))


def count_win(db: Session, entry: Entry, chat: Chat) -> None:
    db.write(
        "UPDATE racers SET best = min(coalesce(best, ?1), ?1)"
        " WHERE space = ? AND chat_id IN (0, ?) AND game = ? AND player_id = ?",
        *(entry.rank, chat.space_key, chat.id, entry.run.game, entry.run.player_id),
    )


async def record(db: Session, entry: Entry, chat: Chat) -> Racer | None:
    sql = f"SELECT * FROM racers WHERE {_OF_A_GAME} AND player_id = ?"
    row = await db.one(sql, *Scope(chat).key, entry.run.game, entry.run.player_id)
    return _racer(row) if row else None


async def days_raced(db: Session, scope: Scope) -> Days:
    sql = "SELECT days FROM race_days WHERE space = ? AND chat_id = ?"
    return Days.read(await db.value(sql, *scope.key))


async def count(db: Session, scope: Scope, game: str) -> int:
    sql = f"SELECT count(*) FROM racers WHERE {_OF_A_GAME} AND barred = 0"
    return int(await db.value(sql, *scope.key, game))


async def keenest(db: Session, scope: Scope, game: str, places: range) -> list[Racer]:
    """The most races first."""
    rows = await db.all(
        f"SELECT * FROM racers WHERE {_OF_A_GAME} AND barred = 0"
        " ORDER BY races DESC, player_id LIMIT ? OFFSET ?",
        *(*scope.key, game, len(places), places.start),
    )
    return [_racer(row) for row in rows]


async def own(db: Session, scope: Scope, game: str, person: Person) -> list[Racer]:
    sql = f"SELECT * FROM racers WHERE {IN_CARE} AND {_OF_A_GAME} AND NOT barred"
    return [_racer(row) for row in await db.all(sql, person.id, *scope.key, game)]


def _racer(row: Row) -> Racer:
    return Racer(row["player_id"], Days.read(row["days"]), row["best"])


def forget(db: Session, player_id: int) -> None:
    db.write("DELETE FROM racers WHERE player_id = ?", player_id)


def forget_chat(db: Session, chat: Chat) -> None:
    for name in ("racers", "race_days"):
        sql = f"DELETE FROM {name} WHERE space = ? AND chat_id IN (0, ?)"
        db.write(sql, chat.space_key, chat.id)


async def owners(db: Session, chat: Chat, game: str, most: int) -> list[tuple[int, int]]:
    """Each player's person and own id, as `keenest` has them for the whole server or group."""
    rows = await db.all(
        "SELECT person_id, player_id FROM racers JOIN players ON players.id = player_id"
        f" WHERE {_OF_A_GAME} AND barred = 0 ORDER BY races DESC, player_id LIMIT ?",
        *(*Scope(chat, everywhere=True).key, game, most),
    )
    return [(row[0], row[1]) for row in rows]
