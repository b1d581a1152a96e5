"""Each day's race, and its card in each chat."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bot.chats.model import Chat
from bot.races.model import Race
from bot.store import tables
from bot.store.database import Row, Session


@dataclass(frozen=True, slots=True)
class Card:
    chat_id: int
    game: str
    day: date
    token: str
    """It is in the Play link, so that only those who see the card can race in its chat."""
    message: str | None
    morning: bool


async def secret(db: Session, new: Callable[[], str]) -> str:
    """The installation's own, made when it is first needed."""
    found: str | None = await db.value("SELECT value FROM secrets WHERE name = 'races'")
    if found is None:
        db.write("INSERT INTO secrets VALUES ('races', ?)", found := new())
    return found


async def exists(db: Session, game: str, day: date) -> bool:
    return bool(await db.one("SELECT 1 FROM races WHERE game = ? AND day = ?", game, str(day)))


async def get(db: Session, game: str, day: date) -> Race | None:
    row = await db.one("SELECT * FROM races WHERE game = ? AND day = ?", game, str(day))
    if row is None:
        return None
    rules = db.records.games[game].under_rules(row["rules"])
    board = await tables.load_board(db, rules, row["board"])
    return Race(rules, day, board, row["seed"], row["par"])


async def par(db: Session, game: str, day: date) -> int:
    return int(await db.value("SELECT par FROM races WHERE game = ? AND day = ?", game, str(day)))


def add(db: Session, race: Race) -> None:
    board = tables.add_board(db, race.game, race.board)
    db.write(
        "INSERT OR IGNORE INTO races VALUES (?, ?, ?, ?, ?, ?)",
        *(race.game.name, str(race.day), race.game.rules_version, board, race.seed, race.par),
    )


def _card_from(row: Row) -> Card:
    day = date.fromisoformat(row["day"])
    return Card(
        row["chat_id"], row["game"], day, row["token"], row["message"], bool(row["morning"])
    )


async def card(db: Session, chat: Chat, game: str, day: date) -> Card:
    """A new one, if there is none."""
    key = (chat.id, game, str(day))
    row = await db.one("SELECT * FROM race_cards WHERE chat_id = ? AND game = ? AND day = ?", *key)
    if row is None:
        sql = "INSERT INTO race_cards (chat_id, game, day, token) VALUES (?, ?, ?, ?) RETURNING *"
        (row,) = await db.all(sql, *key, secrets.token_hex(10))
    return _card_from(row)


async def card_with(db: Session, token: str) -> Card | None:
    row = await db.one("SELECT * FROM race_cards WHERE token = ?", token)
    return _card_from(row) if row else None


async def morning_game(db: Session, chat: Chat, day: date) -> str | None:
    """The game whose card was that day's morning post."""
    sql = "SELECT game FROM race_cards WHERE chat_id = ? AND day = ? AND morning"
    game: str | None = await db.value(sql, chat.id, str(day))
    return game


def note_message(db: Session, chat: Chat, game: str, day: date, message: str) -> None:
    sql = "UPDATE race_cards SET message = ? WHERE chat_id = ? AND game = ? AND day = ?"
    db.write(sql, message, chat.id, game, str(day))


def drop_messages(db: Session, chat: Chat) -> None:
    db.write("UPDATE race_cards SET message = NULL WHERE chat_id = ?", chat.id)


async def messages(db: Session, chat: Chat) -> list[str]:
    sql = "SELECT message FROM race_cards WHERE chat_id = ? AND message NOT NULL"
    return [row[0] for row in await db.all(sql, chat.id)]


def note_morning(db: Session, shown: Card) -> None:
    db.write("UPDATE race_cards SET morning = 1 WHERE token = ?", shown.token)


def prune(db: Session, last_day: date) -> None:
    db.write("DELETE FROM race_cards WHERE day <= ?", str(last_day))
    db.write(
        "DELETE FROM races WHERE day <= ? AND NOT EXISTS (SELECT 1 FROM runs"
        " WHERE runs.day = races.day AND table_id IS NOT NULL)",
        str(last_day),
    )
