"""How a language writes places and times: `reading.toml` in its folder, where all is optional."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib import resources
from typing import Any

from bot.characters import fold

Languages = tuple[str, ...]
"""Those in which typed words count. Where two disagree, the earlier wins."""
ENGLISH: Languages = ("en",)
Endings = list[tuple[str, list[str]]]
"""Each ending, with those that it may stand for."""


def in_play(*languages: str | None) -> Languages:
    return tuple(dict.fromkeys((*ENGLISH, *filter(None, languages))))


class Reading:
    """The files of some languages as one. The English file says what each key is."""

    def __init__(self, files: list[dict[str, Any]]) -> None:
        self._files = files
        self.areas = self._folded("areas")
        self.padding = self._folded("padding") | self.areas
        self.leading = self._folded("leading")
        self.namesakes = self._folded("namesakes")
        self.nearby = set(self.words("nearby"))
        self.zones = self.names("zones")
        self.regions = {name: zones[0] for name, zones in self.names("regions").items()}
        self.adjectives = _endings(" ".join(file.get("adjectives", "") for file in files))
        self.cases = [
            (set(map(fold, _split(prepositions))), _endings(rules))
            for file in files
            for prepositions, rules in file.get("cases", {}).items()
        ]
        self.prepositions = {word for words, _ in self.cases for word in words}

    def words(self, key: str) -> list[str]:
        return [word for file in self._files for word in _split(file.get(key, ""))]

    def names(self, table: str) -> dict[str, list[str]]:
        """A table of what has which names, turned round: by each name, folded."""
        found: dict[str, list[str]] = {}
        for file in self._files:
            own: dict[str, list[str]] = {}
            for meaning, names in file.get(table, {}).items():
                for name in _split(names):
                    own.setdefault(fold(name), []).append(meaning)
            found = own | found
        return found

    def may_decline(self, word: str) -> bool:
        """Among Cyrillic words, one in Latin letters keeps its ending."""
        return not _scripts(word).isdisjoint(_scripts("".join(self.prepositions)))

    def _folded(self, key: str) -> set[str]:
        return set(map(fold, self.words(key)))


@lru_cache(maxsize=64)
def reading(languages: Languages) -> Reading:
    """`pt-BR` also has the words of `pt`."""
    codes = dict.fromkeys(code for each in languages for code in (each, each.partition("-")[0]))
    return Reading([*map(_file, codes)])


@cache
def _file(language: str) -> dict[str, Any]:
    file = resources.files("bot") / "locales" / language / "reading.toml"
    return tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}


def _split(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def _endings(rules: str) -> Endings:
    pairs = (rule.split(":") for rule in rules.split())
    return [(fold(ending), [*map(fold, plain.split(","))]) for ending, plain in pairs]


def _scripts(letters: str) -> set[str]:
    return {unicodedata.name(each, "").partition(" ")[0] for each in set(letters)}
