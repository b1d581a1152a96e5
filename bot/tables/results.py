"""What is left of a finished game: its record, and what it adds to the stats."""

from dataclasses import replace

from bot.chats.names import Player, same_players
from bot.tables.model import Result, Score, Table
from engine.record import EARLY_ENDS, EarlyEnd, Record


def whole_record(table: Table) -> Record:
    """With the end, where the steps do not tell it."""
    assert table.record is not None
    why = table.ending.why
    if why not in EARLY_ENDS or table.position.turn is None:
        return table.record
    return replace(table.record, ended_early=EarlyEnd(why, table.winners))


def result_of(table: Table) -> Result:
    """Each name counts once, however many seats it has, and has won if any of them has."""
    winners = table.winners
    seats = sorted(table.seats.items(), key=lambda seat: (seat[0] not in winners, seat[1].since))
    players = {role: Player(h.person.id, h.label, h.person.name) for role, h in seats if h.person}
    same, scores = same_players(players.values()), dict[Player, Score]()
    for role, player in players.items():
        scores.setdefault(same[player], Score(player, role, role in winners))
    by_computer = any(table.seats[role].level for role in winners)
    return Result([*scores.values()], "computer" if by_computer else None if winners else "draw")
