"""The days on which someone has raced, and their streak."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import NamedTuple, Self

from bot.chats.days import ONE_DAY, by_the_clock
from bot.chats.model import Chat
from bot.chats.quiet import Pause
from bot.clock import HOUR

_SPOILS_A_DAY = HOUR
_WEEK = 7


class Streak(NamedTuple):
    days: int
    forgiven: int | None
    """How many days ago its latest missed day was."""

    @property
    def is_milestone(self) -> bool:
        return self.days == 3 or (self.days > 0 and self.days % _WEEK == 0)


def lately(now: float) -> date:
    """The earliest day whose race may still be looked at somewhere."""
    return datetime.fromtimestamp(now, UTC).date() - 2 * ONE_DAY


@dataclass(frozen=True, slots=True)
class Days:
    """A set of days, a bit for each, so that years of them are read as quickly as a week.

    >>> days = Days().plus(date(2027, 1, 8)).plus(date(2027, 1, 11))
    >>> str(days)
    '2027-01-11 9'
    """

    last: date = date.min
    bits: int = 0

    @classmethod
    def read(cls, text: str | None) -> Self:
        last, _, bits = (text or "").partition(" ")
        return cls(date.fromisoformat(last), int(bits, 16)) if text else cls()

    def __str__(self) -> str:
        return f"{self.last} {self.bits:x}"

    def __len__(self) -> int:
        return self.bits.bit_count()

    def plus(self, day: date, count: int = 1) -> "Days":
        """With `count` days that end on this one."""
        last = max(self.last, day)
        return Days(last, self._back_from(last) | (2**count - 1) << (last - day).days)

    def streak(self, today: date, excused: "Days") -> Streak:
        """One missed day in seven is forgiven. Today and excused days are never missed."""
        days = self._back_from(today)
        missed = ~(days | excused._back_from(today) | 1) & (2 << days.bit_length()) - 1
        # Nothing before the latest two misses in a row matters.
        twice = missed & missed >> 1
        began = (twice & -twice).bit_length() - 1 if twice else days.bit_length()
        forgiven, missed = None, missed & (1 << began) - 1
        while missed:
            miss = missed.bit_length() - 1
            missed ^= 1 << miss
            has_begun = (days & (1 << began) - 1) >> miss
            if has_begun and (forgiven is None or forgiven - miss >= _WEEK):
                forgiven = miss
            else:
                began, forgiven = miss, None
        return Streak((days & (1 << began) - 1).bit_count(), forgiven)

    def _back_from(self, day: date) -> int:
        """Bit n is the nth day before this one."""
        later = (day - self.last).days
        return self.bits << later if later >= 0 else self.bits >> -later


def spoilt_by(outages: Iterable[Pause], chat: Chat) -> Days:
    """The days on which someone may have come to race, and found the bot down."""
    days = Days()
    for began, ended in outages:
        if ended - began >= _SPOILS_A_DAY:
            first, last = by_the_clock(chat, began), by_the_clock(chat, ended)
            days = days.plus(last, (last - first).days + 1)
    return days
