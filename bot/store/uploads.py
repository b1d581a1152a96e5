"""Whose share of the disk an uploaded board counts against."""

from bot.chats.model import Person
from bot.store import records
from bot.store.database import Session
from engine.game import Board


async def count_others(db: Session, person: Person, board: Board) -> int:
    sql = "SELECT count(*) FROM boards WHERE uploader = ? AND digest != ?"
    return int(await db.value(sql, person.id, records.digest(board)))


def note_uploader(db: Session, person: Person, board: Board) -> None:
    sql = "UPDATE boards SET uploader = ? WHERE digest = ? AND uploader IS NULL"
    db.write(sql, person.id, records.digest(board))
