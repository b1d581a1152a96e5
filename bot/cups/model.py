"""A cup runs from Monday to Sunday, by the chat's own days."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

DAYS_THAT_COUNT = 5
FOR_A_GAME, FOR_A_WIN = 2, 3
STEPS = 3


class Day(NamedTuple):
    """A player's best race and best game at the table, so playing more earns no more."""

    race: int = 0
    game: int = 0


class Standing(NamedTuple):
    player_id: int
    place: int
    points: int


class Podium(NamedTuple):
    monday: date
    standings: list[Standing]


def week_of(day: date) -> list[date]:
    return [day + timedelta(number - day.weekday()) for number in range(7)]


def total(days: Iterable[Day]) -> int:
    """
    >>> total([Day(10, 2), *[Day(4)] * 4, Day(1), Day(0, 3)])
    28
    """
    return sum(sorted(map(sum, days), reverse=True)[:DAYS_THAT_COUNT])
