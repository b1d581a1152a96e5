"""What a table waits for, from whom, and since when."""

from typing import NamedTuple

from bot.chats.model import Person
from bot.tables import ending, lobby, seats
from bot.tables.model import Table


class Wait(NamedTuple):
    what: str
    """`turn`, or one of the questions."""
    since: float


def _questions(table: Table) -> dict[str, list[Person]]:
    """The open ones, each with those who can answer it."""
    if table.phase == "over" or table.broken or table.is_private:
        return {}
    players, votes, alone = table.players, table.ending.votes, ending.left_alone(table)
    was_called = table.lobby.called_when_full or table.lobby.called_when_still
    is_ready = table.phase == "lobby" and was_called
    asked = {
        "undo": [p for p in players if p.id == table.undo.judge],
        "end": [p for p in players if votes and p.id not in votes],
        "join": seats.yet_to_agree(table),
        "win": [p for p in players if set(alone) & set(table.roles_of(p))],
        "seat": players if table.is_running and table.mover.is_nobody and not alone else [],
        "start": [p for p in players if is_ready and p == lobby.host(table)],
    }
    return {what: people for what, people in asked.items() if people}


def note_questions(table: Table, now: float) -> None:
    table.asked_at = {what: table.asked_at.get(what, now) for what in _questions(table)}


def waits_for(table: Table, person: Person) -> list[Wait]:
    turn = [Wait("turn", table.turn_clock.began)] if table.waiting_for == person else []
    return turn + [
        Wait(what, table.asked_at.get(what, table.touched_at))
        for what, people in _questions(table).items()
        if person in people
    ]
