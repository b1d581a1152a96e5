"""Every word that a player reads comes from `bot/locales`, a folder of Fluent files a language."""

import datetime
import logging
from functools import cache, lru_cache
from importlib import resources

from babel.dates import format_skeleton
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.chats.locales import locale_of
from engine.faults import Invalid

_ENGLISH = "en"
_MOST_REMEMBERED = 4096
_log = logging.getLogger(__name__)
_FILES = {
    folder.name: files
    for folder in (resources.files("bot") / "locales").iterdir()
    if folder.is_dir()
    and (files := [f for f in folder.iterdir() if f.name.endswith(".ftl") and f.name[0] != "."])
}
# A way of playing may bring its words along, as `LANGUAGE.ftl` in its own folder.
for _folder in (each for each in resources.files("bot").iterdir() if each.is_dir()):
    for _language, _files in _FILES.items():
        _files += [own] if (own := _folder / f"{_language}.ftl").is_file() else []
LANGUAGES = (_ENGLISH, *sorted(_FILES.keys() - {_ENGLISH}))


class Words:
    """A language. What `pt-BR` lacks comes from `pt`, and what that lacks from English."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = locale_of(language)
        codes = dict.fromkeys((language, _main(language), _ENGLISH))
        self._bundles = [_bundle(code) for code in codes if code in _FILES]
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._format)

    def __call__(self, message: str, /, **facts: str | int) -> str:
        """`message` is an id, or `id.attribute`."""
        return self._remembered(message, **facts)

    def _format(self, message: str, /, **facts: str | int) -> str:
        name, _, attribute = message.partition(".")
        for bundle in (bundle for bundle in self._bundles if bundle.has_message(name)):
            found = bundle.get_message(name)
            if pattern := found.attributes.get(attribute) if attribute else found.value:
                text, errors = bundle.format_pattern(pattern, facts)
                if errors:
                    _log.error("message %s in %s: %s", message, self.language, errors)
                return str(text)
        raise LookupError(message)

    @property
    def name(self) -> str:
        """What the language calls itself. This alone is never borrowed from another."""
        return self("language") if self._bundles[0].has_message("language") else self.language

    def is_called(self, typed: str) -> bool:
        has_own = self._bundles[0].has_message("language")
        own = self._bundles[0].get_message("language").attributes if has_own else {}
        others = self("language.typed").split() if "typed" in own else []
        return _spelt(typed) in map(_spelt, (self.language, self.name, *others))

    def sentence(self, message: str, /, **facts: str | int) -> str:
        return capital(self(message, **facts))

    def role(self, role: str) -> str:
        return self(f"role-{role}")

    def listing(self, items: list[str]) -> str:
        return format_list(items, locale=self._locale)

    def either(self, items: list[str]) -> str:
        return format_list(items, "or", self._locale)

    def date(self, day: datetime.date) -> str:
        return format_skeleton(
            "MMMMd", datetime.datetime.combine(day, datetime.time()), locale=self._locale
        )

    def faults(self, invalid: Invalid) -> list[str]:
        return [self(f"fault-{each.code}", **each.facts) for each in invalid.faults]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def known_language(tag: str | None) -> str:
    """The very language, or else its nearest relative (`ru` for `ru-RU`), or else English."""
    tag = _spelt(tag or "")
    relatives = [code for code in LANGUAGES if _main(code) == _main(tag)]
    return min(relatives, key=lambda code: (_spelt(code) != tag, len(code)), default=_ENGLISH)


@lru_cache(maxsize=256)
def words(tag: str | None) -> Words:
    return _words(known_language(tag))


def _spelt(tag: str) -> str:
    return tag.casefold().replace("_", "-")


def _main(tag: str) -> str:
    return _spelt(tag).partition("-")[0]


@cache
def _words(language: str) -> Words:
    return Words(language)


@cache
def _bundle(language: str) -> FluentBundle:
    # Names are fenced one by one, and only if they need it.
    bundle = FluentBundle([str(locale_of(language))], use_isolating=False)
    # Where each word stood in its file would take megabytes.
    parser = FluentParser(with_spans=False)
    for file in _FILES[language]:
        bundle.add_resource(parser.parse(file.read_text(encoding="utf-8-sig")))
    return bundle
