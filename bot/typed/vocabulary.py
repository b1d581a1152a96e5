"""The words that people type for a command, a game, a role or a room, in the languages in play."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from bot.characters import fold
from bot.games import GAMES
from bot.typed.reading import Languages, reading
from bot.views.words import glance, words

_WORD = re.compile(r"[^\W_]+")
_LONGEST_PHRASE = 5
_BETWEEN = " ,.:;!?_"
_LATIN_KEYS = "qwertyuiopasdfghjklzxcvbnm"
_remembered = lru_cache(maxsize=256)


class Vocabulary:
    def __init__(self, meanings: dict[str, str], languages: Languages) -> None:
        self.meanings = meanings
        """By each phrase, folded."""
        keyboards = reading(languages).words("keyboard")
        self._layouts = [{}, *(str.maketrans(keys, _LATIN_KEYS) for keys in keyboards)]

    def whole(self, text: str) -> str | None:
        return self.meanings.get(fold(text))

    def lead(self, text: str) -> tuple[str, str] | None:
        """The meaning of the longest phrase that `text` begins with, and all that follows it."""
        for word in reversed(list(islice(_WORD.finditer(text), _LONGEST_PHRASE))):
            for layout in self._layouts:
                if meaning := self.whole(text[: word.end()].lower().translate(layout)):
                    return meaning, text[word.end() :]
        return None

    def skip(self, text: str) -> str:
        """Without the phrases that it begins with."""
        while found := self.lead(text):
            text = found[1]
        return trim(text)

    def drop_last(self, text: str) -> str:
        for word in list(_WORD.finditer(text))[-_LONGEST_PHRASE:]:
            if self.whole(text[word.start() :]):
                return text[: word.start()].rstrip(_BETWEEN)
        return text


def trim(text: str) -> str:
    """Without the punctuation that parted it from the word before."""
    return text.lstrip(_BETWEEN)


@_remembered
def of_commands(languages: Languages, commands: tuple[str, ...]) -> Vocabulary:
    return _gather(languages, commands, "typed-{}", idle=("typed-polite", "typed-filler"))


@_remembered
def of_games(languages: Languages) -> Vocabulary:
    return _gather(languages, [game.name for game in GAMES], "{}-title", "typed-{}")


@_remembered
def of_roles(languages: Languages, roles: tuple[str, ...]) -> Vocabulary:
    return _gather(languages, roles, "role-{}", "role-{}.short", "typed-role-{}")


@_remembered
def small_words(languages: Languages, *kinds: str) -> Vocabulary:
    """`polite`, `filler`, `as`, `with` or `whole-game`."""
    found = {
        p: kind for each in languages for kind in kinds for p in _phrases(each, f"typed-{kind}")
    }
    return Vocabulary(found, languages)


def room_names(languages: Languages) -> dict[str, str]:
    """For the reader of board files: each room by its names, in lower case."""
    rooms = {f"room-{room}": room for game in GAMES for room in game.rooms}
    return {
        name.casefold(): rooms[message]
        for language in reversed(languages)
        for message, name in glance(language, *rooms).items()
    }


def _gather(
    languages: Languages, names: Iterable[str], *messages: str, idle: tuple[str, ...] = ()
) -> Vocabulary:
    """What is an `idle` word in one language means nothing in a later one either."""
    found: dict[str, str] = {}
    for language in reversed(languages):
        found |= {phrase: "" for message in idle for phrase in _phrases(language, message)}
        for name in names:
            for message in messages:
                found |= dict.fromkeys(_phrases(language, message.format(name)), name)
    found |= {fold(name): name for name in names}
    return Vocabulary({phrase: name for phrase, name in found.items() if name}, languages)


def _phrases(language: str, message: str) -> list[str]:
    # An added game or command need not have other names.
    with suppress(LookupError):
        return list(filter(None, map(fold, words(language)(message).split(","))))
    return []
