"""Time zones typed as words: a city, a state, a country, or the zone's own name."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from zoneinfo import available_timezones

from babel.core import get_global

from bot.characters import fold
from bot.chats import cities
from bot.chats.cities import City
from bot.chats.locales import locale_of
from bot.chats.zones import zone_city, zone_info

_MOST_CHOICES = 12
_MOST_WORDS = 8
# A place with this many times the people of all its namesakes is meant without asking.
_CLEAR_LEAD = 8
_WORD = re.compile(r"[^\s,;()]+")
_PADDING = re.compile(
    "time|zone|timezone|standard|daylight|savings?|summer|winter|the|i|im|we|live|"
    "время|времени|стандартное|летнее|я|мы|живу|по|в|г|город"
)
# Everyday names that no list of ours has. One that stands under several zones is asked about.
_EVERYDAY = {
    "UTC": "gmt|greenwich mean|coordinated universal|гринвич|гринвичу",
    "Europe/Moscow": "msk|мск|москве|московское|московскому|питер|спб|петербург|st petersburg",
    "Asia/Yekaterinburg": "екб|урал",
    "Europe/Madrid": "spain|испания|barcelona",
    "Europe/Berlin": "cet|cest|mez|mesz|central european|центральноевропейское|deutschland",
    "Europe/Athens": "eet|eest|eastern european|восточноевропейское",
    "Europe/Lisbon": "wet|west|western european",
    "Europe/Kyiv": "ukraine|украина|україна|київ|киев|киеву|киевское",
    "Europe/London": "bst|british|uk|britain|great britain|england|scotland|wales|англия"
    "|manchester",
    "Asia/Kolkata": "ist|indian|delhi",
    "Asia/Jerusalem": "ist|idt",
    "Europe/Dublin": "ist|irish",
    "America/New_York": "et|est|edt|eastern|us eastern|east coast|nyc|ny|dc|washington|georgia",
    "America/Chicago": "ct|cst|cdt|central|us central",
    "America/Denver": "mt|mst|mdt|mountain|us mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pt|pst|pdt|pacific|us pacific|west coast|la|sf|калифорния"
    "|washington state|san francisco",
    "America/Toronto": "ontario|quebec",
    "America/Edmonton": "alberta",
    "America/Vancouver": "bc|british columbia",
    "America/Anchorage": "akst|akdt",
    "America/Halifax": "ast|adt|atlantic",
    "America/St_Johns": "nst|ndt|newfoundland",
    "America/Mexico_City": "cst",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Pacific/Auckland": "nz|nzt|nzst|nzdt",
    "Australia/Sydney": "aet|aest|aedt|nsw|new south wales|australian eastern",
    "Australia/Brisbane": "aest|queensland",
    "Australia/Adelaide": "acst|acdt|australian central",
    "Australia/Perth": "awst|australian western",
    "Africa/Johannesburg": "sast",
    "Africa/Lagos": "wat",
    "Africa/Nairobi": "eat",
    "Asia/Shanghai": "cst|china|китай",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst|korea|корея",
    "Asia/Karachi": "pkt",
    "Asia/Jakarta": "wib",
    "Asia/Dubai": "gst|gulf|uae",
    "Asia/Riyadh": "ast",
    "Asia/Tbilisi": "georgia",
}
_COUNTRIES = {
    "US": "us|usa|uscanada|america|сша|америка",
    "GB": "uk|england|scotland|wales",
    "RU": "рф",
}


def read_place(text: str, languages: tuple[str, ...]) -> list[str]:
    """The zones that may be meant, the likeliest first."""
    words = [_fold(word) for word in _WORD.findall(text[:100])[:_MOST_WORDS]]
    bare = [word for word in words if word and not _PADDING.fullmatch(word)]
    bare = bare[1:] if bare[:1] == ["in"] else bare
    for name in dict.fromkeys(("".join(words), "".join(bare))):
        if found := _zone_names(languages).get(name):
            return _unless_outgrown(found, name)
        if found := _likeliest(_area(name, languages) or cities.named(name)):
            return found
    return _with_its_area(bare, languages, has_comma=bool(re.search("[,(]", text)))


def _unless_outgrown(zones: list[str], name: str) -> list[str]:
    """The Victoria that a zone is named after is not the one that most people mean."""
    namesakes = list(_by_people(cities.named(name)))
    if name in _everyday() or not namesakes or _clocks(namesakes[0]) == _clocks(zones[0]):
        return list(zones)
    return [*zones, *(zone for zone in namesakes if _clocks(zone) != _clocks(zones[0]))]


def _with_its_area(words: list[str], languages: tuple[str, ...], *, has_comma: bool) -> list[str]:
    """`Berlin, Germany`, `Paris TX` or `Россия, Пермь`. For a village, the area will do."""
    splits = [("".join(words[:n]), "".join(words[n:])) for n in range(1, len(words))]
    areas = [(town, _area(area, languages, codes=True)) for town, area in splits]
    areas += [(town, _area(area, languages)) for area, town in splits]
    for town, area in areas:
        if found := _likeliest([city for city in area if town in city.names]):
            return found
        zones = {city.zone for city in area}
        if found := [zone for zone in _zone_names(languages).get(town, ()) if zone in zones]:
            return found
    if not has_comma:
        return []
    if area := next((area for _, area in areas if area), []):
        return _likeliest(area)
    # An area that we do not know may be the very thing that tells London from London.
    namesakes = (_by_people(cities.named(town)) for town, _ in reversed(splits))
    return next((list(found) for found in namesakes if found), [])


def _area(name: str, languages: tuple[str, ...], *, codes: bool = False) -> list[City]:
    """The cities of a country or of a state. Two letters are too few to go by alone."""
    country = _countries(languages).get(name)
    if len(name) == 2 and country is None:
        return cities.in_state(name) + cities.in_country(name.upper()) if codes else []
    return (cities.in_country(country) if country else []) + cities.in_state(name)


def _likeliest(found: list[City]) -> list[str]:
    people = _by_people(found)
    zones = list(people)[:_MOST_CHOICES]
    is_clear = zones and people[zones[0]] >= _CLEAR_LEAD * sum(people[z] for z in zones[1:])
    return zones[:1] if is_clear else zones


def _by_people(found: Iterable[City]) -> dict[str, int]:
    """Zones whose clocks agree all year count as one: that of their biggest city."""
    zones: dict[object, str] = {}
    people: Counter[str] = Counter()
    for city in sorted(found, key=lambda city: -city.thousands):
        people[zones.setdefault(_clocks(city.zone), city.zone)] += city.thousands
    return dict(people.most_common())


@cache
def _clocks(zone: str) -> object:
    return tuple(datetime(2030, month, 1, tzinfo=zone_info(zone)).utcoffset() for month in (1, 7))


def _fold(text: str) -> str:
    """Signs matter: Etc/GMT+3 is not Etc/GMT-3."""
    return "+".join(map(fold, text.split("+")))


@cache
def _countries(languages: tuple[str, ...]) -> dict[str, str]:
    names = {name: code for code, known in _COUNTRIES.items() for name in known.split("|")}
    for language in languages:
        territories = locale_of(language).territories.items()
        names |= {fold(name): code for code, name in territories if code.isalpha()}
    return names


@cache
def _zone_names(languages: tuple[str, ...]) -> dict[str, list[str]]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    names = {zone: zone for zone in zones}
    for language in languages:
        locale = locale_of(language)
        for country, its_zones in get_global("territory_zones").items():
            if len(its_zones) == 1 and its_zones[0] in zones and country in locale.territories:
                names[locale.territories[country]] = its_zones[0]
        names |= {zone_city(zone, language): zone for zone in zones if not zone.startswith("Etc/")}
    return {_fold(name): [zone] for name, zone in names.items()} | _everyday()


@cache
def _everyday() -> dict[str, list[str]]:
    zones: dict[str, list[str]] = {}
    for zone, names in _EVERYDAY.items():
        for name in names.split("|"):
            zones.setdefault(fold(name), []).append(zone)
    return zones
