"""Settings, from the environment or from a `.env` file in the working folder."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
from dotenv import dotenv_values
from pydantic import (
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

from bot.cli.console import fail, read_file
from bot.cli.platforms import ADAPTERS
from engine.faults import Invalid
from engine.reading import decode

_Port = Annotated[int, Field(ge=0, le=65535)]
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
ENV_FILE = Path(".env")


def _tidy_token(token: str | None) -> str | None:
    token = (token or "").strip().strip("\"'")
    if not token.isascii() or not token.isprintable() or " " in token:
        raise ValueError("a token has no spaces or special letters; copy it again")
    return token or None


_Token = Annotated[SecretStr | None, BeforeValidator(_tidy_token)]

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
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    gingerbread_db: Path = platformdirs.user_data_path("gingerbread", False) / "gingerbread.db"
    gingerbread_chats: str = ""
    gingerbread_port: _Port = 8765
    gingerbread_health_port: _Port | None = None
    gingerbread_keep_days: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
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
        return env_settings, InitSettingsSource(settings_cls, dict(read_env_file()))

    @field_validator("gingerbread_db")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("gingerbread_chats")
    @classmethod
    def _check_chats(cls, text: str) -> str:
        text = text.replace(",", " ").replace(";", " ")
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
    def tokens(self) -> list[str]:
        return [token for token, _ in self.accounts.values()]


def read_env_file() -> dict[str, str]:
    """pydantic would read it too, but not with a BOM or as UTF-16, as Notepad saves it."""
    if not ENV_FILE.is_file():
        return {}
    try:
        text = decode(read_file(ENV_FILE), 1_000_000)
    except Invalid as invalid:
        if invalid.faults[0].code == "file-empty":
            return {}
        fail(f"Cannot read {ENV_FILE}: save it as UTF-8 text.")
    values = dotenv_values(stream=io.StringIO(text))
    return {name.lower(): value for name, value in values.items() if value}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fail(
            *(
                f"{str(each['loc'][0]).upper()}: {each['msg'].removeprefix('Value error, ')}."
                for each in error.errors()
            )
        )
