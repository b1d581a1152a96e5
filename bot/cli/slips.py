"""Settings that were meant and are not in effect. No line is quoted, since any may be a secret."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.cli import env_file, tokens
from bot.cli.env_file import ENV_FILE, Line
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import NAMES, Settings, in_effect, in_file, in_shell
from engine.faults import Invalid, likely

_OUR_PREFIXES = tuple(f"{name}_" for name in ("gingerbread", *ADAPTERS))
_LOOKS_LIKE_ENV_FILE = re.compile(
    r"(\.?env|tokens?|\w+\.env)(\.(env|txt|rtf|local|example))*[. ]*", re.IGNORECASE
)
_MOST_BYTES = 100_000
_MEANT = tuple(Settings.model_fields)


class Stray(NamedTuple):
    """A setting that has no value, and a value for it in a place where it does not count."""

    name: str
    value: str
    file: Path
    line: Line

    @property
    def place(self) -> str:
        return f"line {self.line.number} of {self.file}"


def strays() -> list[Stray]:
    found: dict[str, Stray] = {}
    for path, lines in ((ENV_FILE, env_file.read(NAMES)), *_look_alikes()):
        for line in lines:
            if line.name in NAMES and not line.fault:
                held = {line.name: line.value}
            elif line.name or line.fault:
                held = {f"{name}_token": each for name, each in tokens.found_in(line.text).items()}
            else:
                continue
            for name, value in held.items():
                if value:
                    found.setdefault(name, Stray(name, value, path, line))
    effective = in_effect()
    return [stray for name, stray in found.items() if name not in effective]


def _look_alikes() -> Iterator[tuple[Path, list[Line]]]:
    """Notepad adds `.txt` to a name, and then Windows hides it."""
    for path in sorted(Path().glob("*")):
        with suppress(OSError, Invalid):
            is_another = _LOOKS_LIKE_ENV_FILE.fullmatch(path.name) and path.is_file()
            if is_another and path != ENV_FILE and path.stat().st_size < _MOST_BYTES:
                yield path, env_file.parse(path.read_bytes(), NAMES)


def find() -> Iterator[str]:
    """What to mend, besides the settings' own `faults`."""
    if ENV_FILE.is_dir():
        yield f"{ENV_FILE} is a folder, so it holds no settings. Move it away."
    named = []
    for stray in strays():
        setting = stray.name.upper()
        if stray.file != ENV_FILE:
            how = "Move the line there" if ENV_FILE.exists() else "Rename the file"
            how = how if stray.line.name == stray.name else f"Put it there after {setting}="
            yield (
                f"{setting} is in {stray.file}, but only {ENV_FILE} is read. "
                f"{how}, or run `gingerbread setup`."
            )
        elif stray.line.name != stray.name:
            named.append(stray.line)
            has = "under another name" if stray.line.value else "with no name before it"
            yield f"There is a token on {stray.place}, {has}. Begin the line with {setting}="
    lines = [line for line in env_file.read(NAMES) if line not in named]
    for line in lines:
        if line.fault and not line.name:
            yield (
                f"Line {line.number} of {ENV_FILE} cannot be read: {line.fault}. Mend it, or put "
                "# before it. A token needs its name first, as in DISCORD_TOKEN=…"
            )
    in_environment = (name for name in map(str.lower, os.environ) if name.startswith(_OUR_PREFIXES))
    for name in sorted({*in_environment, *env_file.values(lines)} - set(NAMES)):
        if meant := "all_proxy" if name in ("proxy", "socks_proxy") else likely(name, _MEANT):
            yield f"{name.upper()} is not a setting. Did you mean {meant.upper()}?"
    yield from _database_in_quotes()


def _database_in_quotes() -> Iterator[str]:
    """Earlier releases took the quotes for a part of the path, and may have left games there."""
    written = os.environ.get("GINGERBREAD_DB", "")
    if written != env_file.unquoted(written) and os.path.isfile(written):  # noqa: PTH113
        yield (
            f"Earlier games are in {Path(written).absolute()}, a path with quotes in it. To play "
            "them on, give that file to `gingerbread restore`. Then delete it."
        )


def hidden() -> dict[str, str]:
    file, shell = in_file(), in_shell()
    return {
        name: f"{name.upper()} comes from the environment, which hides the one in {ENV_FILE}."
        for name in file
        if name in shell and tokens.tidy(file[name]) != tokens.tidy(shell[name])
    }


def remarks() -> Iterator[str]:
    """What may be meant, and may as well be a surprise."""
    yield from hidden().values()
    file = in_file()
    lines = env_file.read(NAMES)
    for name in file:
        same = [line for line in lines if line.name == name and line.value]
        if len({line.value for line in same}) > 1:
            yield f"{name.upper()} is in {ENV_FILE} more than once; line {same[-1].number} counts."
    has_token = any(name.endswith("_token") for name in file)
    if has_token and sys.platform != "win32" and ENV_FILE.stat().st_mode & 0o044:
        yield f"Others on this computer can read {ENV_FILE}; `chmod 600 {ENV_FILE}` stops that."
