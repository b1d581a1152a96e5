"""A chat's own day, by its wall clock. Without a time zone that is UTC's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Self

from bot.chats.model import Chat
from bot.chats.quiet import QUIET_HOURS, Pause
from bot.chats.zones import zone_info
from bot.clock import HOUR

ONE_DAY = timedelta(days=1)
_USUAL_MORNING = 8
_SHORTEST_DAY = 12 * HOUR
# No two zones are further apart.
_FURTHEST_AHEAD = 2 * ONE_DAY
_SPOILS_A_DAY = HOUR


def day_of(chat: Chat, moment: float) -> date:
    """After a change of zone the calendar catches up by and by: no day is skipped or repeated."""
    day = _by_the_clock(chat, moment)
    if chat.kept_day is None or chat.kept_day > day + _FURTHEST_AHEAD:
        return day
    while day > chat.kept_day and moment < end_of(chat, day - ONE_DAY):
        day -= ONE_DAY
    return max(day, chat.kept_day)


def end_of(chat: Chat, day: date) -> float:
    midnight = _at(chat, day + ONE_DAY, 0)
    if chat.kept_day is None or day < chat.kept_day:
        return midnight
    return max(midnight, chat.kept_until + (day - chat.kept_day).days * _SHORTEST_DAY)


def keep_the_day(chat: Chat, before: Chat, now: float) -> None:
    """The zone has changed. Today lasts until its new midnight, or its old one if that is past."""
    today = day_of(before, now)
    midnight = end_of(replace(chat, kept_day=None), today)
    chat.kept_day, chat.kept_until = today, midnight if midnight > now else end_of(before, today)


def morning_after(chat: Chat, day: date) -> float:
    hours = QUIET_HOURS.get(chat.quiet)
    return max(_at(chat, day + ONE_DAY, hours[1] if hours else _USUAL_MORNING), end_of(chat, day))


def _by_the_clock(chat: Chat, moment: float) -> date:
    return datetime.fromtimestamp(moment, zone_info(chat.zone or "UTC")).date()


def _at(chat: Chat, day: date, hour: int) -> float:
    return datetime.combine(day, time(hour), zone_info(chat.zone or "UTC")).timestamp()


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

    def streak(self, today: date, excused: "Days") -> int:
        """The days in a row. Neither today nor an excused day breaks it, and neither is counted."""
        days = self._back_from(today)
        unbroken = days | excused._back_from(today) | 1
        before_the_first_gap = unbroken & ~(unbroken + 1)
        return (days & before_the_first_gap).bit_count()

    def _back_from(self, day: date) -> int:
        """Bit n is the nth day before this one."""
        later = (day - self.last).days
        return self.bits << later if later >= 0 else self.bits >> -later


def spoilt_by(outages: Iterable[Pause], chat: Chat) -> Days:
    """The days on which someone may have come to race, and found the bot down."""
    days = Days()
    for began, ended in outages:
        if ended - began >= _SPOILS_A_DAY:
            first, last = _by_the_clock(chat, began), _by_the_clock(chat, ended)
            days = days.plus(last, (last - first).days + 1)
    return days
