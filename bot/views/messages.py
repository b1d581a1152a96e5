"""A language's Fluent files. Each message is parsed when it is first needed."""

import re
from importlib import resources

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser

_ID = "-?[a-zA-Z][a-zA-Z0-9_-]*"
_ENTRY = re.compile(rf"(?m)^(?=({_ID}) *=)")
_REFERENCE = re.compile(rf"[{{(:,]\s*({_ID})")
FILES = {
    folder.name: files
    for folder in (resources.files("bot") / "locales").iterdir()
    if folder.is_dir()
    and (files := [f for f in folder.iterdir() if f.name.endswith(".ftl") and f.name[0] != "."])
}
# A way of playing may bring its words along, as `LANGUAGE.ftl` in its own folder.
for _folder in (each for each in resources.files("bot").iterdir() if each.is_dir()):
    for _language, _files in FILES.items():
        _files += [own] if (own := _folder / f"{_language}.ftl").is_file() else []


class Messages:
    """Safe to use from several threads: at worst two parse the same message."""

    def __init__(self, language: str, locale: Locale, *, isolating: bool) -> None:
        self.bundle = FluentBundle([str(locale)], use_isolating=isolating)
        self._unread: dict[str, str] = {}
        for file in FILES[language]:
            parts = _ENTRY.split(file.read_text(encoding="utf-8-sig"))
            self._unread |= zip(parts[1::2], parts[2::2], strict=True)

    def get(self, name: str) -> Message | None:
        self._read(name, set())
        return self.bundle.get_message(name) if self.bundle.has_message(name) else None

    def _read(self, name: str, begun: set[str]) -> None:
        if name not in begun and (source := self._unread.get(name)):
            begun.add(name)
            for other in _REFERENCE.findall(source):
                self._read(other, begun)
            self.bundle.add_resource(FluentParser(with_spans=False).parse(source))
            self._unread.pop(name, None)
