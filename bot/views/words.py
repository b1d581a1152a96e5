"""Every word that a player reads comes from the Fluent files in `bot/locales`."""

import logging
from functools import cache, lru_cache
from importlib import resources

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from engine.faults import Invalid

LANGUAGES = ("en", "ru")
_MOST_REMEMBERED = 4096
_log = logging.getLogger(__name__)


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale(language)
        # Names are fenced one by one, and only if they need it.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in (resources.files("bot") / "locales" / language).iterdir():
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._format)

    def __call__(self, message: str, /, **facts: str | int) -> str:
        """`message` is an id, or `id.attribute`."""
        return self._remembered(message, **facts)

    def _format(self, message: str, /, **facts: str | int) -> str:
        name, _, attribute = message.partition(".")
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            _log.error("message %s in %s: %s", message, self.language, errors)
        return str(text)

    def sentence(self, message: str, /, **facts: str | int) -> str:
        return capital(self(message, **facts))

    def role(self, role: str) -> str:
        return self(f"role-{role}")

    def listing(self, items: list[str]) -> str:
        return format_list(items, locale=self._locale)

    def faults(self, invalid: Invalid) -> list[str]:
        return [self(f"fault-{each.code}", **each.facts) for each in invalid.faults]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def known_language(tag: str | None) -> str:
    """`ru-RU` is Russian; a language that we do not speak is English."""
    language = (tag or "")[:2].lower()
    return language if language in LANGUAGES else LANGUAGES[0]


def words(tag: str | None) -> Words:
    return _words(known_language(tag))


@cache
def _words(language: str) -> Words:
    return Words(language)
