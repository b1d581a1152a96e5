"""A chat's own day, by its wall clock. Without a time zone that is UTC's."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta

from bot.chats.model import Chat
from bot.chats.quiet import QUIET_HOURS
from bot.chats.zones import zone_info

ONE_DAY = timedelta(days=1)
_USUAL_MORNING = 8


def day_of(chat: Chat, moment: float) -> date:
    return datetime.fromtimestamp(moment, zone_info(chat.zone or "UTC")).date()


def morning_after(chat: Chat, day: date) -> float:
    hours = QUIET_HOURS.get(chat.quiet)
    morning = time(hours[1] if hours else _USUAL_MORNING)
    return datetime.combine(day + ONE_DAY, morning, zone_info(chat.zone or "UTC")).timestamp()


def streak(days: Collection[date], today: date) -> int:
    """The days in a row up to today, or up to yesterday while today is still to be played."""
    day, count = today if today in days else today - ONE_DAY, 0
    while day in days:
        day, count = day - ONE_DAY, count + 1
    return count
