"""The world's cities of 50,000 people or more.

The file of cities is read at each question, and not kept.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from importlib import resources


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


def in_state(state: str) -> list[City]:
    return [city for city in _containing(state) if state in city.state]


def in_region(name: str, zone: str) -> list[City]:
    """The cities of its zone. Chukotka has none, so a region counts as one itself."""
    return [City([name], [], "", 1, zone), *_containing(f"\t{zone}\n")]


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
