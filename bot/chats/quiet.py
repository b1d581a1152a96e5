"""A chat's quiet hours, by its own wall clock."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from bot.chats.model import Chat, Person
from bot.chats.zones import zone_info

QUIET_HOURS = {"22-8": (22, 8), "21-7": (21, 7), "23-9": (23, 9), "off": None}

Pause = tuple[float, float]
"""From when to when time counts against nobody: a night, or an outage of the bot."""


def as_kept_by(person: Person, chat: Chat) -> Chat:
    """The chat with the quiet hours that hold for this person: their own, if they have any."""
    if person.calls is None:
        return chat
    own = person.calls
    return replace(chat, zone=own.zone or chat.zone, quiet=own.quiet or chat.quiet)


def _next_night(chat: Chat, moment: float) -> Pause | None:
    """The start and the end of the first night that ends after `moment`."""
    hours = QUIET_HOURS.get(chat.quiet)
    if chat.zone is None or hours is None:
        return None
    zone = zone_info(chat.zone)
    local = datetime.fromtimestamp(moment, zone)
    morning = local.date() + timedelta(days=0 if local.hour < hours[1] else 1)
    start = datetime.combine(morning - timedelta(days=1), time(hours[0]), zone)
    return start.timestamp(), datetime.combine(morning, time(hours[1]), zone).timestamp()


def when_awake(chat: Chat, moment: float) -> float:
    """`moment`, or the next morning if it lies in quiet hours."""
    night = _next_night(chat, moment)
    return night[1] if night and night[0] <= moment else moment


def is_quiet(chat: Chat, moment: float) -> bool:
    return when_awake(chat, moment) != moment


def after_awake_time(
    chat: Chat | None, moment: float, seconds: float, outages: Sequence[Pause] = ()
) -> float:
    """When `seconds` will have passed since `moment`, not counting outages or a chat's nights."""
    while True:
        pauses = [pause for pause in outages if pause[1] > moment]
        pauses += [night] if chat and (night := _next_night(chat, moment)) else []
        if not pauses or moment + seconds <= min(pauses)[0]:
            return moment + seconds
        began, ended = min(pauses)
        seconds -= max(0, began - moment)
        moment = ended
