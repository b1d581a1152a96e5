"""Every word that a player reads comes from `bot/locales`, a folder of Fluent files a language."""

import datetime
import hashlib
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from babel.dates import format_skeleton
from babel.lists import format_list

from bot.characters import fold
from bot.chats.locales import locale_of
from bot.views import direction
from bot.views.messages import FILES, Messages
from engine.faults import Invalid

_ENGLISH = "en"
_MOST_REMEMBERED = 4096
_log = logging.getLogger(__name__)
LANGUAGES = (_ENGLISH, *sorted(FILES.keys() - {_ENGLISH}))


class Words:
    """A language. What `pt-BR` lacks comes from `pt`, and what that lacks from English."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = locale_of(language)
        self.is_right_to_left = self._locale.character_order == "right-to-left"
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._format)

    def __call__(self, message: str, /, **facts: str | int) -> str:
        """`message` is an id, or `id.attribute`."""
        return self._remembered(message, **facts)

    def _format(self, message: str, /, **facts: str | int) -> str:
        return self._directed(_text(map(_messages, _lenders(self.language)), message, facts))

    def _directed(self, text: str) -> str:
        return direction.right_to_left(text) if self.is_right_to_left else text

    def fenced(self, name: str) -> str:
        """For a name that code puts into a line."""
        return direction.fenced(name) if self.is_right_to_left else name

    def sentence(self, message: str, /, **facts: str | int) -> str:
        return capital(self(message, **facts))

    def role(self, role: str) -> str:
        return self(f"role-{role}")

    def listing(self, items: list[str]) -> str:
        return format_list([*map(self.fenced, items)], locale=self._locale)

    def commas(self, items: Iterable[str]) -> str:
        return self._directed(f"{self('comma')} ".join(map(self.fenced, items)))

    def labelled(self, label: str, text: str) -> str:
        return self("labelled", label=label, text=text)

    def either(self, items: list[str]) -> str:
        return format_list([*map(self.fenced, items)], "or", self._locale)

    def date(self, day: datetime.date) -> str:
        return format_skeleton(
            "MMMMd", datetime.datetime.combine(day, datetime.time()), locale=self._locale
        )

    def faults(self, invalid: Invalid) -> list[str]:
        return [self(f"fault-{each.code}", **each.facts) for each in invalid.faults]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=256)
def spoken(tag: str | None) -> str | None:
    """The very language, or else its nearest relative: `es` for `es-419`."""
    tag = _spelt(tag or "")
    relatives = [code for code in LANGUAGES if _main(code) == _main(tag)]
    return min(relatives, key=lambda code: (_spelt(code) != tag, len(code)), default=None)


def known_language(tag: str | None) -> str:
    return spoken(tag) or _ENGLISH


@lru_cache(maxsize=256)
def words(tag: str | None) -> Words:
    return _words(known_language(tag))


@cache
def glance(language: str, *messages: str) -> dict[str, str]:
    """A few messages with no facts, such as a menu's, and nothing else of the language is kept."""
    english = locale_of(_ENGLISH)
    source = cache(partial(Messages, locale=english, isolating=False))
    return {each: _text(map(source, _lenders(language)), each, {}) for each in messages}


def edition(*menu: object) -> str:
    """It changes when a menu or its translations may have, and reads no language."""
    files = (Path(str(file)).stat() for language in LANGUAGES for file in FILES[language])
    stamps = sorted((each.st_size, each.st_mtime) for each in files)
    return hashlib.sha256(repr((menu, stamps)).encode()).hexdigest()


@cache
def names_of(language: str) -> list[str]:
    """What it calls itself, and then what else people may type. Neither is ever borrowed."""
    own, found = [Messages(language, locale_of(_ENGLISH), isolating=False)], [language]
    with suppress(LookupError):
        found = [_text(own, "language", {})]
        found += _text(own, "language.typed", {}).split()
    return found


def language_called(typed: str) -> str | None:
    for code in LANGUAGES:
        if fold(typed) in map(fold, (code, *names_of(code))):
            return code
    return spoken(typed.strip(" .!"))


def _text(sources: Iterable[Messages], message: str, facts: dict[str, str | int]) -> str:
    name, _, attribute = message.partition(".")
    for source in sources:
        found = source.get(name)
        if found and (pattern := found.attributes.get(attribute) if attribute else found.value):
            text, errors = source.bundle.format_pattern(pattern, facts)
            if errors:
                _log.error("message %s in %s: %s", message, source.bundle.locales[0], errors)
            return str(text)
    raise LookupError(message)


def _lenders(language: str) -> list[str]:
    return [code for code in dict.fromkeys((language, _main(language), _ENGLISH)) if code in FILES]


def _spelt(tag: str) -> str:
    return tag.casefold().replace("_", "-")


def _main(tag: str) -> str:
    return _spelt(tag).partition("-")[0]


@cache
def _words(language: str) -> Words:
    return Words(language)


@cache
def _messages(language: str) -> Messages:
    # Elsewhere names are fenced one by one, and only if they need it.
    return Messages(language, locale_of(language), isolating=_words(language).is_right_to_left)
