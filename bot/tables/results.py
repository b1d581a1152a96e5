"""What is left of a finished game: its record, and what it adds to the stats."""

from dataclasses import replace

from bot.tables.model import Result, Score, Table
from engine.record import EARLY_ENDS, EarlyEnd, Record


def whole_record(table: Table) -> Record:
    """With the end, where the steps do not tell it."""
    assert table.record is not None
    why = table.ending.why
    if why not in EARLY_ENDS or table.position.turn is None:
        return table.record
    return replace(table.record, ended_early=EarlyEnd(why, table.winners))


def counts(table: Table) -> bool:
    """Whether a finished game has a result."""
    return table.ending.why in ("won", "drawn", "stalled", "resigned") and not table.is_private


def result_of(table: Table) -> Result:
    """Each player counts once, however many seats they have, and has won if any of them has."""
    winners, scores = table.winners, dict[int, Score]()
    for role in sorted(
        table.seats, key=lambda each: (each not in winners, table.seats[each].since)
    ):
        if (person := table.seats[role].person) and (player := table.seats[role].player):
            scores.setdefault(player.id, Score(person.id, player, role, role in winners))
    by_computer = any(table.seats[role].level for role in winners)
    return Result([*scores.values()], "computer" if by_computer else None if winners else "draw")
