"""Time zones typed as words: a city, a state, a country, or the zone's own name."""

import re
from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from functools import cache
from itertools import islice, product
from zoneinfo import available_timezones

from babel.core import get_global

from bot.characters import fold
from bot.chats.locales import locale_of
from bot.chats.zones import zone_city, zone_info
from bot.typed import cities
from bot.typed.cities import City
from bot.typed.reading import Languages, Reading, reading

_MOST_CHOICES = 12
_MOST_WORDS = 8
# A place with this many times the people of all its namesakes is meant without asking.
_CLEAR_LEAD = 8
_WORD = re.compile(r"[^\s,;()]+")
_LONGEST_NAME = 4
_NO_PLACE = "?"
# Many a word, with another ending, is the short name of some town far away. Such a town counts
# from so many thousand people on: if it is typed with a capital, and if it is not.
_SHORT_NAME, _KNOWN, _FAMOUS = 5, 100, 1000
_BIGGER_THAN_ANY_CITY = 1_000_000


def read_place(text: str, languages: Languages) -> list[str]:
    """The zones that may be meant, the likeliest first."""
    text, known = text[:100], reading(languages)
    typed = _WORD.findall(text)[:_MOST_WORDS]
    has_area = "," in text or "(" in text or bool(known.areas & {*map(fold, re.split(r"\W", text))})
    words = [_fold(word) for word in typed]
    # After a preposition a name is declined: Russian “v Tule” is Tula, and not Thule.
    is_declined = len(words) > 1 and not known.prepositions.isdisjoint(words)
    if not is_declined and (found := _read(words, languages, has_area=has_area)):
        return found
    zones: dict[object, str] = {}
    for plain in _undeclined(typed, languages):
        for zone in _read(plain, languages, has_area=has_area):
            zones.setdefault(_clocks(zone), zone)
    return list(zones.values())[:_MOST_CHOICES]


def _undeclined(typed: list[str], languages: Languages) -> Iterator[list[str]]:
    """The folded words, with each name in the nominative. Several, if that is in doubt."""
    known = reading(languages)
    parts = [fold(part) for word in typed for part in re.split("[-‐‑–]", word) if fold(part)]
    if not any(map(known.may_decline, parts)):
        return
    phrases = _phrases(parts[:_MOST_WORDS], known)
    least = _KNOWN if any(map(str.istitle, typed)) else _FAMOUS
    sizes = _sizes({name for each in phrases for names in each for name in names}, least, languages)
    found, start = [], 0
    while start < len(phrases):
        word = parts[start]
        places = [(n, names & sizes.keys()) for n, names in enumerate(phrases[start], 1)]
        count, names = next(((n, names) for n, names in reversed(places) if names), (1, set()))
        if count > 1 or word not in known.prepositions | known.padding:
            ranked = sorted(names, key=lambda name: (-sizes[name], name))
            rivals = [name for name in ranked if 2 * sizes[name] >= sizes[ranked[0]]]
            found.append(rivals or [_NO_PLACE if known.may_decline(word) else word])
        start += count
    yield from map(list, islice(product(*found), _MOST_CHOICES))


def _phrases(words: list[str], known: Reading) -> list[list[set[str]]]:
    """For each word: the names that it may be alone, with the next word, with the next two…"""
    found, preposition = [], ""
    for start, word in enumerate(words):
        name = words[start : start + _LONGEST_NAME]
        forms = [_nominatives(each, preposition, known) for each in name]
        found.append([set(map("".join, product(*forms[: n + 1]))) for n in range(len(forms))])
        if word in known.prepositions:
            preposition = word
        elif word not in known.padding:
            # A second name, such as a town's region, may be in another case.
            preposition = ""
    return found


def _nominatives(word: str, preposition: str, known: Reading) -> set[str]:
    """What the word may be a form of, itself included. With no preposition, in any case."""
    cases = [rules for by, rules in known.cases if not preposition or preposition in by]
    found = {word}
    for rules, least_stem in ((known.adjectives, 3), *((rules, 2) for rules in cases)):
        for ending, plain in rules:
            stem = word.removesuffix(ending)
            # Any word could be a plural that has lost its ending.
            if word.endswith(ending) and len(stem) >= least_stem and (ending or preposition):
                found |= {stem + each for each in plain}
    return found


def _sizes(names: set[str], least: int, languages: Languages) -> dict[str, int]:
    """Those of the names that are places, each with its thousands of people."""
    zones, known = _zone_names(languages), reading(languages)
    sizes = {name: 0 for name in names if name in zones and "Antarctica" not in zones[name][0]}
    for city in cities.among(names):
        is_known = city.thousands >= least or city.country in known.nearby
        for name in names.intersection(city.names):
            if is_known or len(name) > _SHORT_NAME:
                sizes[name] = max(sizes.get(name, 0), city.thousands)
    areas = {*known.zones, *_countries(languages), *known.regions}
    return sizes | dict.fromkeys(names & areas, _BIGGER_THAN_ANY_CITY)


def _read(words: list[str], languages: Languages, *, has_area: bool) -> list[str]:
    known = reading(languages)
    tries = [words, [word for word in words if word and word not in known.padding]]
    # One at a time, since “en La Paz” needs its “La”.
    while tries[-1] and tries[-1][0] in known.leading:
        tries.append(tries[-1][1:])
    for name in dict.fromkeys(map("".join, tries)):
        if found := _zone_names(languages).get(name):
            return list(found) if name in known.zones else _unless_outgrown(found, name)
        if found := _likeliest(_area(name, languages) or cities.named(name)):
            return found
    return _with_its_area(tries[-1], languages, has_area=has_area)


def _unless_outgrown(zones: list[str], name: str) -> list[str]:
    """The Victoria that a zone is named after is not the one that most people mean."""
    namesakes = list(_by_people(cities.named(name)))
    if not namesakes or _clocks(namesakes[0]) == _clocks(zones[0]):
        return list(zones)
    return [*zones, *(zone for zone in namesakes if _clocks(zone) != _clocks(zones[0]))]


def _with_its_area(words: list[str], languages: Languages, *, has_area: bool) -> list[str]:
    """`Berlin, Germany`, `Paris TX` or `Russia, Perm`. For a village, the area will do."""
    splits = [("".join(words[:n]), "".join(words[n:])) for n in range(1, len(words))]
    areas = [(town, _area(area, languages, codes=True)) for town, area in splits]
    areas += [(town, _area(area, languages)) for area, town in splits]
    for town, area in areas:
        if found := _likeliest([city for city in area if town in city.names]):
            return found
        zones = {city.zone for city in area}
        if found := [zone for zone in _zone_names(languages).get(town, ()) if zone in zones]:
            return found
    if not has_area:
        return []
    if area := next((area for _, area in areas if area), []):
        return _likeliest(area)
    # An area that we do not know may be the very thing that tells London from London.
    namesakes = (_by_people(cities.named(town)) for town, _ in reversed(splits))
    return next((list(found) for found in namesakes if found), [])


def _area(name: str, languages: Languages, *, codes: bool = False) -> list[City]:
    """The cities of a country or of a state. Two letters are too few to go by alone."""
    country = _countries(languages).get(name)
    if len(name) == 2 and country is None:
        return cities.in_state(name) + cities.in_country(name.upper()) if codes else []
    zone = reading(languages).regions.get(name)
    part = cities.in_region(name, zone) if zone else cities.in_state(name)
    return (cities.in_country(country) if country else []) + part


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


def _countries(languages: Languages) -> Mapping[str, str]:
    return ChainMap(*map(_countries_in, languages))


def _zone_names(languages: Languages) -> Mapping[str, list[str]]:
    return ChainMap(*map(_zone_names_in, languages))


@cache
def _countries_in(language: str) -> dict[str, str]:
    names = {name: codes[0] for name, codes in reading((language,)).names("countries").items()}
    territories = locale_of(language).territories.items()
    return names | {fold(name): code for code, name in territories if code.isalpha()}


@cache
def _zone_names_in(language: str) -> dict[str, list[str]]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    names, locale = {zone: zone for zone in zones}, locale_of(language)
    for country, its_zones in get_global("territory_zones").items():
        if len(its_zones) == 1 and its_zones[0] in zones and country in locale.territories:
            names[locale.territories[country]] = its_zones[0]
    names |= {zone_city(zone, language): zone for zone in zones if not zone.startswith("Etc/")}
    return {_fold(name): [zone] for name, zone in names.items()} | reading((language,)).zones
