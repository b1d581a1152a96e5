"""The words that people type for a command, a game or a role, in all our languages at once."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import islice

from bot.characters import fold
from bot.views.words import LANGUAGES, words

_WORD = re.compile(r"[^\W_]+")
_LONGEST_PHRASE = 4
_BETWEEN = " ,.:;!?_"
# What comes out when the keyboard is still set to Russian.
_LATIN_KEYS = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


class Vocabulary:
    def __init__(self, meanings: dict[str, str]) -> None:
        self.meanings = meanings
        """By each phrase, folded."""

    def whole(self, text: str) -> str | None:
        return self.meanings.get(fold(text))

    def lead(self, text: str) -> tuple[str, str] | None:
        """The meaning of the longest phrase that `text` begins with, and all that follows it."""
        for word in reversed(list(islice(_WORD.finditer(text), _LONGEST_PHRASE))):
            phrase = text[: word.end()]
            if meaning := self.whole(phrase) or self.whole(phrase.lower().translate(_LATIN_KEYS)):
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


@cache
def of_commands(commands: tuple[str, ...]) -> Vocabulary:
    return _gather(commands, "typed-{}")


@cache
def of_games(games: tuple[str, ...]) -> Vocabulary:
    return _gather(games, "{}-title", "typed-{}")


@cache
def of_roles(roles: tuple[str, ...]) -> Vocabulary:
    return _gather(roles, "role-{}", "role-{}.short", "typed-role-{}")


@cache
def small_words(*kinds: str) -> Vocabulary:
    """`polite`, `filler`, `as`, `with` or `whole-game`."""
    return Vocabulary({phrase: kind for kind in kinds for phrase in _phrases(f"typed-{kind}")})


def _gather(names: Iterable[str], *messages: str) -> Vocabulary:
    others = {
        phrase: name
        for name in names
        for message in messages
        for phrase in _phrases(message.format(name))
    }
    return Vocabulary(others | {fold(name): name for name in names})


def _phrases(message: str) -> list[str]:
    found: list[str] = []
    for language in LANGUAGES:
        # An added game or command need not have other names.
        with suppress(LookupError):
            found += map(fold, words(language)(message).split(","))
    return list(filter(None, found))
