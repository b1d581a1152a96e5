"""Time zones as people type them."""

import re
import unicodedata
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global

from bot.chats.locales import locale_of

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.]?(00|30|45))?")
# Big cities and everyday names that the time zone database does not list.
_EXTRA = {
    "Europe/Moscow": "msk|мск|питер|спб|петербург|санкт-петербург|saint petersburg|st petersburg"
    "|казань|нижний новгород",
    "Europe/Berlin": "germany|германия|deutschland|munich|münchen|мюнхен|hamburg|cologne|frankfurt",
    "Europe/Kyiv": "ukraine|украина|київ|киев",
    "Europe/London": "uk|england|англия|manchester|edinburgh",
    "Europe/Madrid": "spain|испания|barcelona",
    "Europe/Rome": "milan",
    "America/New_York": "est|edt|eastern|boston|washington|miami|atlanta",
    "America/Chicago": "cdt|central|dallas|houston",
    "America/Denver": "mst|mdt|mountain",
    "America/Los_Angeles": "pst|pdt|pacific|san francisco|seattle",
    "Asia/Kolkata": "delhi|new delhi|mumbai",
    "Asia/Shanghai": "china|китай|beijing|пекин",
    "Asia/Jerusalem": "tel aviv|тель-авив",
}


def read_zone(text: str, languages: tuple[str, ...]) -> str | None:
    """A zone's stored name: `Europe/Berlin`, or `UTC+03:00` for a fixed offset."""
    compact = "".join(text[:100].casefold().replace("−", "-").split())
    if match := _OFFSET.fullmatch(compact):
        sign, hours, minutes = match[1], int(match[2]), match[3] or "00"
        return f"UTC{sign}{hours:02}:{minutes}" if hours <= 14 else None
    return _known_names(languages).get(_fold(compact))


def zone_info(zone: str) -> tzinfo:
    if match := _OFFSET.fullmatch(zone.casefold()):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(-offset if match[1] == "-" else offset)
    try:
        return ZoneInfo(zone)
    except (KeyError, ValueError):
        return UTC


def zone_city(zone: str, language: str) -> str:
    city: str | None = locale_of(language).time_zones.get(zone, {}).get("city")
    return city or zone.rpartition("/")[2].replace("_", " ")


def _fold(text: str) -> str:
    """Case, accents and punctuation do not matter. Signs do: Etc/GMT+3 is not Etc/GMT-3."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if char.isalnum() or char == "+")


@cache
def _known_names(languages: tuple[str, ...]) -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone or zone in ("UTC", "CET"))
    names = {zone: zone for zone in zones} | {"gmt": "UTC"}
    for language in languages:
        locale = locale_of(language)
        for country, its_zones in get_global("territory_zones").items():
            if len(its_zones) == 1 and its_zones[0] in zones and country in locale.territories:
                names[locale.territories[country]] = its_zones[0]
        names |= {zone_city(zone, language): zone for zone in zones if not zone.startswith("Etc/")}
    names |= {name: zone for zone, extra in _EXTRA.items() for name in extra.split("|")}
    return {_fold(name): zone for name, zone in names.items()}
