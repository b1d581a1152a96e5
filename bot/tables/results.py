"""What is left of a finished game: its record, and what it adds to the stats."""

from dataclasses import replace

from bot.tables.model import Table
from engine.record import EARLY_ENDS, EarlyEnd, Record


def whole_record(table: Table) -> Record:
    """With the end, where the steps do not tell it."""
    assert table.record is not None
    why = table.ending.why
    if why not in EARLY_ENDS or table.position.turn is None:
        return table.record
    return replace(table.record, ended_early=EarlyEnd(why, table.winners))
