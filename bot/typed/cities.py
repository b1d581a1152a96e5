"""The world's cities of 50,000 people or more, and the regions of Russia.

The file of cities is read at each question, and not kept.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache
from importlib import resources

from bot.characters import fold

# Without the word for what each is: область, край, республика.
_REGIONS = {
    "Europe/Kaliningrad": "калининградская",
    "Europe/Moscow": "московская|подмосковье|ленинградская|архангельская|белгородская|брянская"
    "|владимирская|вологодская|воронежская|ивановская|калужская|костромская|курская|липецкая"
    "|мурманская|нижегородская|новгородская|орловская|пензенская|псковская|ростовская|рязанская"
    "|смоленская|тамбовская|тверская|тульская|ярославская|краснодарский|кубань|ставропольский"
    "|ставрополье|ненецкий|адыгея|дагестан|ингушетия|кабардино-балкария|калмыкия|карелия|коми"
    "|карачаево-черкесия|марий эл|мордовия|северная осетия|осетия|татарстан|татария|чечня"
    "|чеченская|чувашия|чувашская",
    "Europe/Kirov": "кировская",
    "Europe/Volgograd": "волгоградская",
    "Europe/Astrakhan": "астраханская",
    "Europe/Saratov": "саратовская",
    "Europe/Ulyanovsk": "ульяновская",
    "Europe/Samara": "самарская|удмуртия|удмуртская",
    "Asia/Yekaterinburg": "свердловская|челябинская|курганская|оренбургская|тюменская|пермский"
    "|башкортостан|башкирия|ханты-мансийский|хмао|югра|ямало-ненецкий|янао|ямал",
    "Asia/Omsk": "омская",
    "Asia/Novosibirsk": "новосибирская",
    "Asia/Barnaul": "алтайский|алтай",
    "Asia/Tomsk": "томская",
    "Asia/Novokuznetsk": "кемеровская|кузбасс",
    "Asia/Krasnoyarsk": "красноярский|хакасия|тыва|тува",
    "Asia/Irkutsk": "иркутская|бурятия",
    "Asia/Chita": "забайкальский|забайкалье",
    "Asia/Yakutsk": "якутия|саха|амурская",
    "Asia/Vladivostok": "приморский|приморье|хабаровский|еврейская",
    "Asia/Magadan": "магаданская|колыма",
    "Asia/Sakhalin": "сахалинская|сахалин",
    "Asia/Kamchatka": "камчатский|камчатка",
    "Asia/Anadyr": "чукотский|чукотка",
}


@dataclass(frozen=True, slots=True)
class City:
    names: list[str]
    """Folded, with the usual one first."""
    state: list[str]
    """In the USA: its code and its name."""
    country: str
    thousands: int
    zone: str


def named(name: str) -> list[City]:
    """Another spelling counts only for a city bigger than all that usually have this name."""
    found = [city for city in _containing(name) if name in city.names]
    biggest = max((city.thousands for city in found if city.names[0] == name), default=0)
    return [city for city in found if city.names[0] == name or city.thousands > biggest]


def among(names: Set[str]) -> list[City]:
    """Those with any of many names, in one reading."""
    lines = (line for line in _lines() if not names.isdisjoint(line.split("\t")[0].split("|")))
    return list(map(_city, lines))


@cache
def regions() -> dict[str, str]:
    """The zone of each region of Russia, by its folded names."""
    return {fold(name): zone for zone, names in _REGIONS.items() for name in names.split("|")}


def in_state(state: str) -> list[City]:
    """For a region of Russia, the cities of its zone. Chukotka has none, so it counts as one."""
    if zone := regions().get(state):
        return [City([state], [], "RU", 1, zone), *_containing(f"\t{zone}\n")]
    return [city for city in _containing(state) if state in city.state]


def in_country(code: str) -> list[City]:
    return list(_containing(f"\t{code}\t"))


def _containing(text: str) -> Iterator[City]:
    return (_city(line) for line in _lines() if text and text in line)


def _lines() -> Iterator[str]:
    with (resources.files(__package__) / "cities.tsv").open(encoding="utf-8") as file:
        yield from (line for line in file if not line.startswith("#"))


def _city(line: str) -> City:
    names, state, country, thousands, zone = line.rstrip().split("\t")
    return City(names.split("|"), state.split("|"), country, int(thousands), zone)
