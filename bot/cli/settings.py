"""Settings, from the environment or from a `.env` file in the working folder."""

import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    create_model,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.cli import contact, tokens
from bot.cli.console import fail, read_file
from bot.cli.platforms import ADAPTERS
from bot.store.backups import DEFAULT_DAYS, DailyBackups
from engine.faults import Invalid, likely
from engine.reading import decode

ENV_FILE = Path(".env")
_MOST_BYTES = 1_000_000
# In double quotes, dotenv reads the \n of "C:\new" as a line break.
_UNESCAPED = {ord(c): f"\\{letter}" for c, letter in zip("\a\b\t\n\v\f\r", "abtnvfr", strict=True)}
_Port = Annotated[int, Field(ge=0, le=65535)]
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
PROXIES = ("https_proxy", "http_proxy", "all_proxy", "no_proxy")
_Token = Annotated[SecretStr | None, BeforeValidator(tokens.checked)]

if TYPE_CHECKING:
    _Accounts = BaseSettings
else:
    # NAME_TOKEN and NAME_API_URL for each platform in the list.
    _Accounts = create_model(
        "_Accounts",
        __base__=BaseSettings,
        **{f"{name}_token": (_Token, None) for name in ADAPTERS},
        **{f"{name}_api_url": (HttpUrl | None, None) for name in ADAPTERS},
    )


class Settings(_Accounts):
    model_config = SettingsConfigDict(extra="ignore")

    gingerbread_db: Path = platformdirs.user_data_path("gingerbread", False) / "gingerbread.db"
    gingerbread_chats: str = ""
    gingerbread_contact: Annotated[str, AfterValidator(contact.checked)] = ""
    gingerbread_port: _Port = 8765
    gingerbread_health_port: _Port | None = None
    gingerbread_keep_days: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    gingerbread_backups: Annotated[int, Field(ge=0)] = DEFAULT_DAYS
    gingerbread_backup_dir: Path | None = None
    gingerbread_log_level: str = "INFO"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, InitSettingsSource(settings_cls, dict(in_effect()))

    @field_validator("gingerbread_db", "gingerbread_backup_dir")
    @classmethod
    def _check_path(cls, path: Path | None) -> Path | None:
        try:
            return path and Path(str(path).translate(_UNESCAPED)).expanduser()
        except RuntimeError:
            raise ValueError("a path in the home folder begins with ~/") from None

    @field_validator("gingerbread_chats")
    @classmethod
    def _check_chats(cls, text: str) -> str:
        ids = re.sub(rf"[,;\[\](){tokens.QUOTES}]", " ", re.sub("[−–—‑]", "-", text))
        # Signs with no id among them must not pass for "any chat".
        for entry in ids.split() or text.split():
            if not entry.removeprefix("-").isdecimal():
                raise ValueError(f"“{entry}” is not the numeric id of a chat or a server")
        return ids

    @field_validator("gingerbread_log_level")
    @classmethod
    def _check_level(cls, level: str) -> str:
        if level.strip().upper() not in _LOG_LEVELS:
            raise ValueError(f"it must be one of {', '.join(_LOG_LEVELS)}")
        return level.strip().upper()

    @property
    def accounts(self) -> dict[str, tuple[str, str | None]]:
        """The token and API root of each platform that has a token."""
        found = {}
        for name in ADAPTERS:
            token, url = getattr(self, f"{name}_token"), getattr(self, f"{name}_api_url")
            if token:
                found[name] = token.get_secret_value(), str(url) if url else None
        return found

    @property
    def daily_backups(self) -> DailyBackups:
        folder = self.gingerbread_backup_dir or self.gingerbread_db.parent / "backups"
        return DailyBackups(self.gingerbread_db, folder, self.gingerbread_backups)

    @property
    def tokens(self) -> list[str]:
        return [token for token, _ in self.accounts.values()]


NAMES = (*Settings.model_fields, *PROXIES)
"""All that we read, in lower case."""
_ANY_NAME = "|".join(NAMES)


def in_shell() -> dict[str, str]:
    """Where a name is there in both cases, the lower one counts, as it does for curl."""
    found = ((name.lower(), tokens.unquoted(value)) for name, value in sorted(os.environ.items()))
    return {name: value for name, value in found if name in NAMES and value}


def env_lines() -> list[Binding]:
    """All of `.env`: each setting or comment, with the blank lines above it."""
    raw = read_file(ENV_FILE) if ENV_FILE.is_file() else b""
    if json.detect_encoding(raw).startswith("utf-8"):
        # PowerShell's `>>` appends UTF-16 to any file.
        raw = raw.replace(b"\0", b"")
    try:
        text = decode(raw, _MOST_BYTES)
    except Invalid as invalid:
        if invalid.faults[0].code == "file-empty":
            return []
        fail(f"Cannot read {ENV_FILE}: save it as UTF-8 text.")
    return list(parse_stream(io.StringIO(tokens.UNSEEN.sub("", text).rstrip("\n") + "\n")))


def in_file() -> dict[str, str]:
    """The last of a name counts, unless it is empty. `${NAME}` is filled in."""
    lines = [line for line in env_lines() if line.value and not _why_unreadable(line)]
    filled = dotenv_values(stream=io.StringIO("".join(line.original.string for line in lines)))
    found = {}
    for key, written in ((line.key or "", line.value) for line in lines):
        # A list of chats that is filled in with nothing stays as written, and so is refused.
        value = filled[key] or (written if key.lower() == "gingerbread_chats" else None)
        if key.lower() in NAMES and (value := tokens.unquoted(value or "")):
            found[key.lower()] = value
    return found


def holds_a_setting(value: str, besides: str) -> bool:
    return bool(set(re.findall(rf"({_ANY_NAME})\s*=", value.lower())) - {besides.lower()})


def _why_unreadable(line: Binding) -> str | None:
    if line.key is None and not line.error:
        return None
    if line.value is None or not re.fullmatch(r"[\w.-]+", line.key or "", re.ASCII):
        return "write NAME=value, with one pair of quotes or none, or put # before a note"
    if holds_a_setting(line.value, besides=line.key or ""):
        return "it holds two settings, or a quote is not closed"
    return None


def in_effect() -> dict[str, str]:
    return in_file() | in_shell()


def faults() -> list[tuple[str, str]]:
    """Each setting that cannot be read, and why. To guess might open the bot to any chat."""
    found = []
    for line in env_lines():
        if why := _why_unreadable(line):
            # The line itself is not quoted, since it may be a secret.
            text, number = line.original
            number += text[: -len(text.lstrip())].count("\n")
            names = ", ".join(dict.fromkeys(re.findall(_ANY_NAME, text.lower()))).upper()
            where = f"{names}: line" if names else "Line"
            found.append(("", f"{where} {number} of {ENV_FILE} cannot be read: {why}."))
    try:
        Settings()
    except ValidationError as error:
        for each in error.errors():
            name, why = str(each["loc"][0]), each["msg"].removeprefix("Value error, ")
            if name in in_shell() and name in in_file():
                why += ". It comes from the environment, which hides the one in .env"
            found.append((name, f"{name.upper()}: {why}."))
    return found


def overlooked() -> Iterator[str]:
    """What was surely meant as a setting, and is not read."""
    if ENV_FILE.is_dir():
        yield f"{ENV_FILE} is a folder, so it holds no settings. Move it away."
    # Notepad adds .txt to a name, and then Windows hides it.
    if Path(f"{ENV_FILE}.txt").exists():
        yield f"{ENV_FILE}.txt is not read. Its settings belong in {ENV_FILE}."
    prefixes = tuple(f"{name}_" for name in ("gingerbread", *ADAPTERS))
    given = {name for name in map(str.lower, os.environ) if name.startswith(prefixes)}
    given |= {line.key.lower() for line in env_lines() if line.key and line.value}
    known = Settings.model_fields
    for name in sorted(given - set(NAMES)):
        if meant := "all_proxy" if name in ("proxy", "socks_proxy") else likely(name, known):
            yield f"{name.upper()} is not a setting. Did you mean {meant.upper()}?"


def hidden() -> dict[str, str]:
    file, shell = in_file(), in_shell()
    return {
        name: f"{name.upper()} comes from the environment, which hides the one in {ENV_FILE}."
        for name in file
        if name in shell and tokens.tidy(file[name]) != tokens.tidy(shell[name])
    }


def load_settings() -> Settings:
    if found := faults():
        fail(*(why for _, why in found))
    return Settings()


@contextmanager
def proxies_in_use(**instead: str) -> Iterator[None]:
    """Adapters and libraries look for proxies in the environment, so ours are put there."""

    def put(variables: dict[str, str]) -> None:
        for name in [name for name in os.environ if name.lower() in PROXIES]:
            del os.environ[name]
        os.environ.update(variables)

    before = {name: value for name, value in os.environ.items() if name.lower() in PROXIES}
    put({name: value for name, value in (in_effect() | instead).items() if name in PROXIES})
    try:
        yield
    finally:
        put(before)
