"""A chat's own day, by its wall clock. Without a time zone that is UTC's."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.chats.model import Chat
from bot.chats.quiet import QUIET_HOURS
from bot.chats.zones import zone_info
from bot.clock import HOUR

ONE_DAY = timedelta(days=1)
_USUAL_MORNING = 8
_SHORTEST_DAY = 12 * HOUR
# No two zones are further apart.
_FURTHEST_AHEAD = 2 * ONE_DAY


def day_of(chat: Chat, moment: float) -> date:
    """After a change of zone the calendar catches up by and by: no day is skipped or repeated."""
    day = by_the_clock(chat, moment)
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


def by_the_clock(chat: Chat, moment: float) -> date:
    return datetime.fromtimestamp(moment, zone_info(chat.zone or "UTC")).date()


def _at(chat: Chat, day: date, hour: int) -> float:
    return datetime.combine(day, time(hour), zone_info(chat.zone or "UTC")).timestamp()
