"""Saving a table, with what follows from the change."""

from bot.store import tables
from bot.store.database import Session
from bot.tables import schedule, settings, waiting
from bot.tables.model import Table


def save_table(db: Session, table: Table, now: float) -> None:
    """Also plans anew when it falls due, and when its boards go out."""
    waiting.note_questions(table, now)
    settings.drop_settled_questions(table)
    due, boards_due = schedule.next_due(table, now), schedule.board_due(table, now)
    tables.save(db, table, now, due=due, boards_due=boards_due)
