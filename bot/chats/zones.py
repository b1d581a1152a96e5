"""A stored time zone: `Europe/Berlin`, or `UTC+03:00` for a fixed offset."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.chats.locales import locale_of

_FIXED = re.compile(r"UTC([+-])(\d\d):(\d\d)")


def fixed_zone(minutes: int) -> str:
    return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


def zone_info(zone: str) -> tzinfo:
    if match := _FIXED.fullmatch(zone):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3]))
        return timezone(-offset if match[1] == "-" else offset)
    try:
        return ZoneInfo(zone)
    except (KeyError, ValueError):
        return UTC


def zone_city(zone: str, language: str) -> str:
    city: str | None = locale_of(language).time_zones.get(zone, {}).get("city")
    return city or zone.rpartition("/")[2].replace("_", " ")
