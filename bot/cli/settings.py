"""Settings, from the environment or from a `.env` file in the working folder."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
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

from bot.cli import contact, env_file, tokens
from bot.cli.console import fail
from bot.cli.platforms import ADAPTERS
from bot.store.backups import DEFAULT_DAYS, DailyBackups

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
    def _expand_home(cls, path: Path | None) -> Path | None:
        try:
            return path and path.expanduser()
        except RuntimeError:
            raise ValueError("a path in the home folder begins with ~/") from None

    @field_validator("gingerbread_chats")
    @classmethod
    def _check_chats(cls, text: str) -> str:
        text = re.sub(rf"[,;\[\](){env_file.QUOTES}]", " ", re.sub("[−–—‑]", "-", text))
        for entry in text.split():
            if not entry.removeprefix("-").isdecimal():
                raise ValueError(f"“{entry}” is not the numeric id of a chat or a server")
        return text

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


def in_shell() -> dict[str, str]:
    """Where a name is there in both cases, the lower one counts, as it does for curl."""
    found = ((name.lower(), env_file.unquoted(value)) for name, value in sorted(os.environ.items()))
    return {name: value for name, value in found if name in NAMES and value}


def in_file() -> dict[str, str]:
    found = env_file.values(env_file.read(NAMES))
    return {name: value for name, value in found.items() if name in NAMES}


def in_effect() -> dict[str, str]:
    return in_file() | in_shell()


def faults() -> list[tuple[str, str]]:
    """Each setting that cannot be read, and why. To guess might open the bot to any chat."""
    found = [
        (
            line.name,
            f"{line.name.upper()}: line {line.number} of .env cannot be read: {line.fault}.",
        )
        for line in env_file.read(NAMES)
        if line.fault and line.name
    ]
    try:
        Settings()
    except ValidationError as error:
        for each in error.errors():
            name, why = str(each["loc"][0]), each["msg"].removeprefix("Value error, ")
            if name in in_shell() and name in in_file():
                why += ". It comes from the environment, which hides the one in .env"
            found.append((name, f"{name.upper()}: {why}."))
    return found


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
