"""The `.env` file, line by line: no line is lost unnoticed, in reading or in writing."""

import codecs
import io
import os
import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.main import resolve_variables
from dotenv.parser import parse_stream

from bot.cli.console import fail, read_file
from engine.faults import Invalid
from engine.reading import decode

ENV_FILE = Path(".env")
QUOTES = "\"'`“”„‘’«»"
TWO_SETTINGS = "it holds two settings"
_MOST_BYTES = 1_000_000
_MOST_LINES_IN_A_VALUE = 100
_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_ASSIGNMENT = re.compile(r"\s*(?:export\s+)?(\w+)\s*=\s*(.*)")
_COMMENT = re.compile(r"\s+#.*")
# Web pages hide these in what is copied.
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufeff]")


class Line(NamedTuple):
    number: int
    text: str
    """As written. A quoted value may go on over several lines."""
    name: str = ""
    """In lower case. Of a line that cannot be read, the setting of ours that it mentions."""
    value: str = ""
    fault: str = ""


def unquoted(value: str) -> str:
    """`docker --env-file` and `set` on Windows keep the quotes, and a comment after them."""
    value = _UNSEEN.sub("", value).strip()
    if value.startswith(tuple(QUOTES)):
        value = re.sub(rf"(?<=[{QUOTES}])\s+#[^{QUOTES}]*$", "", value)
    return value.strip(f"{QUOTES} \t")


def read(ours: Collection[str]) -> list[Line]:
    if not ENV_FILE.is_file():
        return []
    try:
        return parse(read_file(ENV_FILE), ours)
    except Invalid:
        fail(f"Cannot read {ENV_FILE}: save it as UTF-8 text.")


def parse(raw: bytes, ours: Collection[str]) -> list[Line]:
    """Raises `Invalid` if it is no text."""
    if b"\0" not in raw[:4] and not raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # PowerShell's `>>` appends UTF-16 to any file.
        raw = raw.replace(b"\0", b"")
    try:
        text = decode(raw, _MOST_BYTES)
    except Invalid as invalid:
        if invalid.faults[0].code == "file-empty":
            return []
        raise
    return list(_lines(_UNSEEN.sub("", text).rstrip("\n").split("\n"), ours))


def values(lines: list[Line]) -> dict[str, str]:
    """The last of a name counts, unless it is empty. `${NAME}` is filled in."""
    written = [
        (found[1] if (found := _ASSIGNMENT.match(line.text)) else line.name, line.value)
        for line in lines
        if line.value
    ]
    filled = resolve_variables(written, override=True)
    return {name.lower(): value for name, _ in written if (value := filled[name])}


def _lines(texts: list[str], ours: Collection[str]) -> Iterator[Line]:
    any_of_ours = "|".join(sorted(ours, key=len, reverse=True))
    at, above = 0, Line(0, "")
    while at < len(texts):
        line = _line(at + 1, texts[at : at + _MOST_LINES_IN_A_VALUE], any_of_ours)
        at += line.text.count("\n") + 1
        is_cut = above.name in ours and not above.fault and above.value[-1:] in ("", ",")
        if is_cut and line.fault and not line.name:
            line = line._replace(name=above.name, fault="a value belongs on its name's line")
        yield (above := line)


def _line(number: int, texts: list[str], any_of_ours: str) -> Line:
    text = texts[0]
    if not text.strip() or text.lstrip().startswith("#"):
        return Line(number, text)
    found = next(parse_stream(io.StringIO("\n".join(texts))))
    whole, assigned = found.original.string.rstrip("\n"), _ASSIGNMENT.match(text)
    name, value = found.key or "", found.value
    another = re.compile(rf"({any_of_ours})\s*=", re.IGNORECASE)
    # An open quote takes in the settings below it, and "C:\new" gets a line break.
    is_garbled = "\n" in whole and another.search(whole, len(text))
    is_garbled = is_garbled or ("\n" not in whole and re.search("[\a-\r]", value or ""))
    if not found.error and not is_garbled and value is not None and _NAME.fullmatch(name):
        text = whole
    elif assigned and _is_closed(bare := _COMMENT.sub("", assigned[2])):
        name, value = assigned[1], bare
    else:
        mentioned = re.findall(any_of_ours, text.lower())
        fault = "a quote is not closed" if assigned else "it is not NAME=value"
        fault = TWO_SETTINGS if len(set(mentioned)) > 1 else fault
        return Line(number, text, mentioned[0] if mentioned else "", fault=fault)
    if (second := another.search(value)) and second[1].lower() != name.lower():
        return Line(number, text, second[1].lower(), fault=TWO_SETTINGS)
    return Line(number, text, name.lower(), unquoted(value))


def _is_closed(value: str) -> bool:
    return sum(map(value.count, QUOTES)) % 2 == 0


def write(lines: list[Line], changes: dict[str, str]) -> None:
    """Every other line stays as it is. The file appears whole, and for its owner's eyes only."""
    new = {name: f"{name.upper()}={_written(value)}" for name, value in changes.items()}
    texts = []
    for line in lines:
        if line.name not in changes:
            texts.append(line.text)
        elif line.name in new:
            texts.append(new.pop(line.name))
    path = ENV_FILE.resolve()
    try:
        _replace(path, "".join(f"{text}\n" for text in (*texts, *new.values())))
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def can_hold(name: str, value: str, ours: Collection[str]) -> bool:
    """Whether it would be read back as it is, unlike `${HOME}` or another of our settings."""
    return values(parse(f"{name}={_written(value)}".encode(), ours)) == {name: value}


def _written(value: str) -> str:
    """Bare where it can be, since Docker keeps quotes."""
    if not re.search(r"\s#|\n", value):
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def _replace(path: Path, text: str) -> None:
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        # Under sudo the file would become root's, and the bot could no longer read it.
        with suppress(OSError, AttributeError):
            os.chown(partial, path.stat().st_uid, path.stat().st_gid)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
