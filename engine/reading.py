"""Files as people save them, turned into checked data or into plain faults."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, Any, TypeVar

import tomli
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from engine.faults import Fault, Invalid, fault, likely
from engine.syntax import kind_of_file, straighten
from engine.unicode import normalize

Data = dict[str, Any]

MOST_BOARD_BYTES = 256 * 1024
MOST_RECORD_BYTES = 2 * 1024 * 1024
MOST_DEPTH = 16
MOST_ENTRIES = 10_000
LONGEST_NAME = 100
_LONGEST_KEY = 60
_MOST_STRAIGHTENED = 40_000
_SPELLINGS = {"color": "colour", "colors": "colours"}
_LOOKALIKES = str.maketrans("авекмнорстухі", "abekmhopctyxi")
# tomli needs quadratic time for a dotted key, so long ones are refused before it sees them.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{{MOST_DEPTH}}}")
# Strings and comments are matched only to be passed over.
_PASSED_OVER = (
    r'''"""[\s\S]*?(?:"""|\Z)|\'\'\'[\s\S]*?(?:\'\'\'|\Z)|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?'''
    r"|#.*"
)
_BARE_KEY = re.compile(_PASSED_OVER + r"|([\w-]++)(?=[ \t]*+[=.\]])|[\w-]++")
# One of these comes with every key, value and table.
_ENTRY = re.compile(_PASSED_OVER + r"|([,=.\[])")


def decode(raw: bytes, most_bytes: int) -> str:
    """UTF-8, or UTF-16 as Notepad writes it, with any line ends."""
    if kind := kind_of_file(raw):
        raise Invalid(fault("file-not-text", kind=kind))
    if len(raw) > most_bytes:
        raise Invalid(fault("file-too-big", limit=most_bytes // 1024))
    # It goes by the BOM or the first bytes. A guess by letter counts can misread sound UTF-8.
    encoding = json.detect_encoding(raw)
    if "\0" in raw[:100].decode(encoding, "replace"):
        raise Invalid(fault("file-not-text", kind="other"))
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Invalid(fault("file-encoding", line=line)) from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if not text.strip():
        raise Invalid(fault("file-empty"))
    return normalize("NFC", text)


def load_toml(raw: bytes) -> Data:
    text = decode(raw, MOST_BOARD_BYTES)
    if text.lstrip().startswith("{"):
        raise Invalid(fault("file-is-json"))
    try:
        return _load_toml(text)
    except Invalid:
        # Looking for pairs of quotes is slow, and no file that was typed on a phone is so long.
        if len(text) > _MOST_STRAIGHTENED:
            raise
        # Only now, so that curly quotes inside a sound file's names stay as they are.
        return _load_toml(straighten(text))


def _load_toml(text: str) -> Data:
    text = _BARE_KEY.sub(_quote_foreign_key, text)
    if _DEEP_KEY.search(text):
        raise Invalid(fault("file-too-deep", limit=MOST_DEPTH))
    if sum(map(bool, _ENTRY.findall(text))) > MOST_ENTRIES:
        raise Invalid(fault("file-too-full", limit=MOST_ENTRIES))
    return _parse(text, tomli.loads, "TOML")


def _quote_foreign_key(match: re.Match[str]) -> str:
    """TOML wants quotes round a key like küche; people do not know that."""
    return f'"{match[1]}"' if match[1] and not match[1].isascii() else match[0]


def load_json(raw: bytes) -> Data:
    def loads(text: str) -> Any:
        return json.loads(text, object_pairs_hook=_without_twins)

    return _parse(decode(raw, MOST_RECORD_BYTES), loads, "JSON")


def _without_twins(pairs: list[tuple[str, Any]]) -> Data:
    data: Data = {}
    for key, value in pairs:
        if key in data:
            raise Invalid(fault("key-twice", where=key))
        data[key] = value
    return data


def _parse(text: str, loads: Callable[[str], Any], syntax: str) -> Data:
    try:
        data = loads(text)
    except RecursionError:
        raise Invalid(fault("file-too-deep", limit=MOST_DEPTH)) from None
    except ValueError as error:
        last = text.rstrip().count("\n") + 1
        line = min(getattr(error, "lineno", last), last)
        # The parser's first word is enough to say it in another language.
        why = str(error).partition(" ")[0].lower()
        raise Invalid(fault("file-syntax", syntax=syntax, line=line, why=why)) from None
    if not isinstance(data, dict):
        raise Invalid(fault("file-no-table", syntax=syntax))
    layer: list[Any] = [data]
    for _ in range(MOST_DEPTH):
        layer = [
            inner
            for outer in layer
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if layer:
        raise Invalid(fault("file-too-deep", limit=MOST_DEPTH))
    return data


def _text(value: Any) -> Any:
    if type(value) is int and abs(value) < 10**18:
        return str(value)
    if not isinstance(value, str):
        return value
    # JSON can spell half a surrogate pair, which nothing can print or store.
    return " ".join(normalize("NFC", value.encode(errors="replace").decode()).split())


def _word(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return normalize("NFKC", _text(value)).casefold()


def _rekey(value: Any, spell: Callable[[str], str]) -> Any:
    if not isinstance(value, dict):
        return value
    tidy: Data = {}
    for key, inner in value.items():
        if spell(key) in tidy:
            raise PydanticCustomError("key-twice", "", {"key": key})
        tidy[spell(key)] = inner
    return tidy


def spell_key(key: str) -> str:
    # No key of ours is that long, and each key is spelt many times.
    word: str = _word(key) if len(key) <= _LONGEST_KEY else key
    return _SPELLINGS.get(word, word)


_T = TypeVar("_T")
Text = Annotated[str, BeforeValidator(_text)]
"""Text without stray spaces."""
Word = Annotated[str, BeforeValidator(_word)]
"""Text in which letter case means nothing."""
ByText = Annotated[dict[str, _T], BeforeValidator(lambda value: _rekey(value, _text))]
ByWord = Annotated[dict[str, _T], BeforeValidator(lambda value: _rekey(value, _word))]


# A real key is no misspelling of a missing one, however alike "name" and "game" may be.
_REAL_KEYS: set[str] = set()


class Section(BaseModel):
    """A table of a file. Keys that we do not know are allowed, unless they look misspelt."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        _REAL_KEYS.update(cls.model_fields)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, value: Any) -> Any:
        return _rekey(value, spell_key)


_SectionT = TypeVar("_SectionT", bound=Section)
_MOST_STRANGE_KEYS = 20


def check_shape(shape: type[_SectionT], data: Data, *, within: str = "") -> _SectionT:
    """Raises `Invalid` for missing keys and for values of the wrong kind."""
    place = (within,) if within else ()
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        errors = error.errors(include_url=False)[:500]
        misspelt = _misspelt(data, shape.model_fields, place)
        raise Invalid(
            *{repr(f): f for f in (*misspelt, *(_explain(e, place) for e in errors))}.values()
        ) from None


def lift_strays(shape: type[Section], data: Data) -> Data:
    """TOML gives a key to the last [table] above it, which is seldom what its writer meant."""
    given = {spell_key(key) for key in data}
    wanted = {key for key in shape.model_fields if key not in given}
    lifted: Data = {}

    def without_strays(table: Any, own: Collection[str]) -> Any:
        if not isinstance(table, dict):
            return table
        kept = {}
        for key, value in table.items():
            word = spell_key(key)
            if word in wanted and word not in own and not isinstance(value, dict):
                wanted.remove(word)
                lifted[word] = value
            else:
                kept[key] = without_strays(value, ())
        return kept

    def own_keys(key: str) -> Collection[str]:
        field = shape.model_fields.get(spell_key(key))
        return getattr(field and field.annotation, "model_fields", ())

    return {key: without_strays(value, own_keys(key)) for key, value in data.items()} | lifted


def in_latin(text: str) -> str:
    """In lower case, with Latin letters for the Cyrillic ones that look the same."""
    return text.casefold().translate(_LOOKALIKES)


def misspelt_keys(shape: type[Section], data: Data) -> Iterator[Fault]:
    """A misspelt optional key passes `check_shape`, and would be ignored without a word."""
    return _misspelt(data, shape.model_fields, ())


def _misspelt(data: Data, known: Collection[str], place: tuple[str, ...]) -> Iterator[Fault]:
    given = [spell_key(key) for key in data]
    absent = [key for key in known if key not in given]
    for key in [key for key in given if key not in _REAL_KEYS][:_MOST_STRANGE_KEYS]:
        if meant := likely(key, absent):
            yield fault("key-misspelt", where=".".join((*place, key)), likely=meant)


_KINDS = {"string": "text", "int": "whole", "float": "number", "finite": "number"}
_KINDS |= {"list": "list", "tuple": "list", "dict": "table", "model": "table"}


def _explain(error: ErrorDetails, place: tuple[str, ...]) -> Fault:
    path = (*place, *error["loc"])
    where = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in path).lstrip(".")
    kind, context = error["type"], error.get("ctx", {})
    if kind == "key-twice":
        return fault(kind, where=f"{where}.{context['key']}".lstrip("."))
    if kind == "missing":
        parent = tuple(str(part) for part in path[:-1])
        misspelt = _misspelt(error["input"], [str(path[-1])], parent)
        return next(misspelt, fault("key-missing", where=where))
    if kind == "too_short":
        return fault("too-few", where=where, limit=context["min_length"])
    if kind == "too_long":
        return fault("too-many", where=where, limit=context["max_length"])
    return fault("wrong-kind", where=where, kind=_KINDS.get(kind.split("_")[0], "other"))


def unknown(where: str, value: str, known: Collection[str]) -> Fault:
    """`value` is not one of a few `known` words."""
    return fault("unknown-word", where=where, value=value, known=", ".join(known))


def too_long(where: str, text: str, limit: int) -> Iterator[Fault]:
    if len(text) > limit:
        yield fault("too-long", where=where, value=text, length=len(text), limit=limit)


def twice(where: str, values: Collection[str]) -> Iterator[Fault]:
    seen: set[str] = set()
    for value in values:
        if value in seen:
            yield fault("listed-twice", where=where, value=value)
        seen.add(value)


def as_source(data: Data) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
