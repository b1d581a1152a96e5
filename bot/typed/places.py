"""Time zones typed as words: a city, a state, a country, or the zone's own name."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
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

_MOST_CHOICES = 12
_MOST_WORDS = 8
# A place with this many times the people of all its namesakes is meant without asking.
_CLEAR_LEAD = 8
_WORD = re.compile(r"[^\s,;()]+")
_WITH_AN_AREA = re.compile(r"[,(]|\b(?:обл|област[ьи]|кра[йея]|республик[аеи])\b", re.IGNORECASE)
_PADDING = re.compile(
    "time|zone|timezone|standard|daylight|savings?|summer|winter|the|i|im|we|live|"
    "время|времени|стандартное|летнее|я|мы|нас|живу|живем|нахожусь|находимся|сеичас|как|рядом|"
    "недалеко|г|город[ае]?|деревн[яеи]|сел[оеа]|посел(?:ок|к[еа])|штат[ае]?|"
    "обл|област[ьи]|кра[иея]|республик[аеи]|автономн(?:ая|ои|ыи|ом|ого)|округ[ае]?|ао"
)
# By Russian case: the prepositions that take it, and its endings with those that they stand for.
# They are folded, so й is и. A dash is no ending.
_CASES = {
    "в во на": "е:-,а,я,о,ь,ы ае:аи ее:еи и:ь ии:ия ье:ья у:- ом:ыи,ии,ое,ои ем:ии,ее ои:ая"
    " еи:ая,яя ах:ы,и,а ях:и ых:ые их:ие ле:ел ке:ок,ек це:ец ьце:ец те:ет",
    "из с со у от около возле близ": "а:-,о я:ь,и,е ы:а и:а,я,ь ого:ыи,ии,ое,ои его:ии,ее ои:ая"
    " еи:ая,яя,и -:ы,и ов:ы,и ых:ые их:ие ла:ел ка:ок,ек ца:ец ьца:ец та:ет ок:ки ек:ки ец:цы",
    "по к": "у:-,о ю:ь,и,е е:а,я и:ь ии:ия ому:ыи,ии,ое,ои ему:ии,ее ои:ая еи:ая,яя ам:ы,и"
    " ям:и ым:ые им:ие лу:ел ку:ок,ек цу:ец ьцу:ец ту:ет",
    "под с со": "ом:-,о ем:-,ь,и,е ои:а,ая еи:а,я ью:ь ым:ыи,ое им:ии,ое ами:ы,и ыми:ые"
    " ими:ие ями:и лом:ел ком:ок цом:ец ьцом:ец том:ет",
}
_PREPOSITIONS = frozenset(" ".join(_CASES).split())
# Самарское время, по минскому.
_OF_A_TIME = re.compile("(.{3,})ск(?:ое|ому)")
_LONGEST_NAME = 4
_NO_PLACE = "?"
# Many a Russian word, with another ending, is the short name of some town far away. Such a town
# counts from so many thousand people on: if it is typed with a capital, and if it is not.
_SHORT_NAME, _KNOWN, _FAMOUS = 5, 100, 1000
_RUSSIAN_IS_SPOKEN = "RU|BY|UA|KZ|KG|UZ|TJ|TM|MD|AM|AZ|GE|EE|LV|LT|IL"
_BIGGER_THAN_ANY_CITY = 1_000_000
# Everyday names that no list of ours has. One that stands under several zones is asked about.
_EVERYDAY = {
    "UTC": "gmt|greenwich mean|coordinated universal|гринвич",
    "Europe/Moscow": "msk|мск|московское|питер|спб|петербург|st petersburg",
    "Asia/Yekaterinburg": "екб|урал",
    "Asia/Novosibirsk": "нск|сибирь",
    "Asia/Omsk": "сибирь",
    "Asia/Irkutsk": "сибирь|байкал",
    "Asia/Vladivostok": "дальний восток",
    "Asia/Yakutsk": "дальний восток",
    "Asia/Magadan": "дальний восток",
    "Asia/Kamchatka": "дальний восток",
    "Europe/Simferopol": "крым",
    "Europe/Madrid": "spain|испания|barcelona",
    "Europe/Berlin": "cet|cest|mez|mesz|central european|центральноевропейское|deutschland|бавария",
    "Europe/Athens": "eet|eest|eastern european|восточноевропейское",
    "Europe/Lisbon": "wet|west|western european",
    "Europe/Kyiv": "ukraine|украина|україна|київ|киев",
    "Europe/London": "bst|british|uk|britain|great britain|england|scotland|wales|англия"
    "|manchester",
    "Asia/Kolkata": "ist|indian|delhi",
    "Asia/Jerusalem": "ist|idt",
    "Europe/Dublin": "ist|irish",
    "America/New_York": "et|est|edt|eastern|us eastern|east coast|nyc|ny|dc|washington|georgia"
    "|флорида",
    "America/Chicago": "ct|cst|cdt|central|us central|техас",
    "America/Denver": "mt|mst|mdt|mountain|us mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pt|pst|pdt|pacific|us pacific|west coast|la|sf|калифорния"
    "|washington state|san francisco",
    "America/Toronto": "ontario|quebec",
    "America/Edmonton": "alberta",
    "America/Vancouver": "bc|british columbia",
    "America/Anchorage": "akst|akdt|аляска",
    "America/Halifax": "ast|adt|atlantic",
    "America/St_Johns": "nst|ndt|newfoundland",
    "America/Mexico_City": "cst",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst|гавайи",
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
    "Asia/Seoul": "kst|korea|корея|южная корея",
    "Asia/Karachi": "pkt",
    "Asia/Jakarta": "wib",
    "Asia/Dubai": "gst|gulf|uae",
    "Asia/Riyadh": "ast",
    "Asia/Tbilisi": "georgia",
}
_COUNTRIES = {
    "US": "us|usa|uscanada|america|сша|америка|штаты",
    "GB": "uk|england|scotland|wales",
    "RU": "рф|россиискаяфедерация",
    "BY": "белоруссия",
    "MD": "молдавия",
    "KG": "кыргызстан",
    "TM": "туркмения",
    "NL": "голландия",
    "AE": "эмираты",
}


def read_place(text: str, languages: tuple[str, ...]) -> list[str]:
    """The zones that may be meant, the likeliest first."""
    typed = _WORD.findall(text[:100])[:_MOST_WORDS]
    has_area = bool(_WITH_AN_AREA.search(text[:100]))
    words = [_fold(word) for word in typed]
    # After a preposition a name is declined: «в Туле» is not Thule.
    is_declined = len(words) > 1 and not _PREPOSITIONS.isdisjoint(words)
    if not is_declined and (found := _read(words, languages, has_area=has_area)):
        return found
    zones: dict[object, str] = {}
    for reading in _undeclined(typed, languages):
        for zone in _read(reading, languages, has_area=has_area):
            zones.setdefault(_clocks(zone), zone)
    return list(zones.values())[:_MOST_CHOICES]


def _undeclined(typed: list[str], languages: tuple[str, ...]) -> Iterator[list[str]]:
    """The folded words, with each Russian name in the nominative. Several, if that is in doubt."""
    parts = [fold(part) for word in typed for part in re.split("[-‐‑–]", word) if fold(part)]
    if all(map(str.isascii, parts)):
        return
    phrases = _phrases(parts[:_MOST_WORDS])
    least = _KNOWN if any(map(str.istitle, typed)) else _FAMOUS
    sizes = _sizes({name for each in phrases for names in each for name in names}, least, languages)
    found, start = [], 0
    while start < len(phrases):
        known = [(n, names & sizes.keys()) for n, names in enumerate(phrases[start], 1)]
        count, names = next(((n, names) for n, names in reversed(known) if names), (1, set()))
        if count > 1 or not (parts[start] in _PREPOSITIONS or _PADDING.fullmatch(parts[start])):
            ranked = sorted(names, key=lambda name: (-sizes[name], name))
            rivals = [name for name in ranked if 2 * sizes[name] >= sizes[ranked[0]]]
            found.append(rivals or [parts[start] if parts[start].isascii() else _NO_PLACE])
        start += count
    yield from map(list, islice(product(*found), _MOST_CHOICES))


def _phrases(words: list[str]) -> list[list[set[str]]]:
    """For each word: the names that it may be alone, with the next word, with the next two…"""
    found, preposition = [], ""
    for start, word in enumerate(words):
        forms = [_nominatives(each, preposition) for each in words[start : start + _LONGEST_NAME]]
        found.append([set(map("".join, product(*forms[: n + 1]))) for n in range(len(forms))])
        if word in _PREPOSITIONS:
            preposition = word
        elif not _PADDING.fullmatch(word):
            # A second name may be in another case: «в Кирове Калужской области».
            preposition = ""
    return found


def _nominatives(word: str, preposition: str) -> set[str]:
    """What the word may be a form of, itself included. With no preposition, in any case."""
    found = {word}
    if time := _OF_A_TIME.fullmatch(word):
        found |= {time[1] + ending for ending in ("", "ск", "ская", "скии", "а", "ь")}
    cases = [rules for by, rules in _CASES.items() if not preposition or preposition in by.split()]
    for rule in " ".join(cases).replace("-", "").split():
        ending, plain = rule.split(":")
        # Any word could be a plural that has lost its ending, as in «из Чебоксар».
        if word.endswith(ending) and len(word) > len(ending) + 1 and (ending or preposition):
            found |= {word.removesuffix(ending) + each for each in plain.split(",")}
    return found


def _sizes(names: set[str], least: int, languages: tuple[str, ...]) -> dict[str, int]:
    """Those of the names that are places, each with its thousands of people."""
    zones = _zone_names(languages)
    sizes = {name: 0 for name in names & zones.keys() if "Antarctica" not in zones[name][0]}
    for city in cities.among(names):
        is_known = city.thousands >= least or re.fullmatch(_RUSSIAN_IS_SPOKEN, city.country)
        for name in names.intersection(city.names):
            if is_known or len(name) > _SHORT_NAME:
                sizes[name] = max(sizes.get(name, 0), city.thousands)
    areas = {*_everyday(), *_countries(languages), *cities.regions()}
    return sizes | dict.fromkeys(names & areas, _BIGGER_THAN_ANY_CITY)


def _read(words: list[str], languages: tuple[str, ...], *, has_area: bool) -> list[str]:
    bare = [word for word in words if word and not _PADDING.fullmatch(word)]
    bare = bare[1:] if bare[:1] == ["in"] else bare
    for name in dict.fromkeys(("".join(words), "".join(bare))):
        if found := _zone_names(languages).get(name):
            return _unless_outgrown(found, name)
        if found := _likeliest(_area(name, languages) or cities.named(name)):
            return found
    return _with_its_area(bare, languages, has_area=has_area)


def _unless_outgrown(zones: list[str], name: str) -> list[str]:
    """The Victoria that a zone is named after is not the one that most people mean."""
    namesakes = list(_by_people(cities.named(name)))
    if name in _everyday() or not namesakes or _clocks(namesakes[0]) == _clocks(zones[0]):
        return list(zones)
    return [*zones, *(zone for zone in namesakes if _clocks(zone) != _clocks(zones[0]))]


def _with_its_area(words: list[str], languages: tuple[str, ...], *, has_area: bool) -> list[str]:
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
    if not has_area:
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
