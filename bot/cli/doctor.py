"""`doctor`: checks settings, tokens, the database and the clock, and says what to mend."""

import asyncio
import os
import shutil
import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from pathlib import Path

import typer

from bot.cli.logs import redact, start_logging
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import Settings, load_settings, read_env_file
from bot.clock import MINUTE
from bot.platform import BadToken
from bot.store import file
from bot.store.migrations import MIGRATIONS
from engine.faults import likely

_Finding = tuple[bool, str]
"""Whether all is well, and a line that says so or says what to do."""

_PATIENCE = 15
_MOST_CLOCK_ERROR = 2 * MINUTE
_LEAST_FREE_BYTES = 50_000_000
_OUR_PREFIXES = tuple(f"{name}_" for name in ("gingerbread", *ADAPTERS))


def doctor() -> None:
    """Check settings, tokens, the database and the clock. Exits with 1 if one needs mending."""
    settings = load_settings()
    start_logging("ERROR", settings)
    findings = [*_settings(settings), *_database(settings.gingerbread_db)]
    for name, account in settings.accounts.items():
        findings += asyncio.run(_platform(name, *account))
    if not settings.accounts:
        findings.append((True, f"Clock: {time.strftime('%Y-%m-%d %H:%M %Z')}; is that right?"))
    for is_well, line in findings:
        typer.echo(f"{'ok  ' if is_well else 'MEND'} {redact(line, settings.tokens)}")
    raise typer.Exit(0 if all(is_well for is_well, _ in findings) else 1)


def _settings(settings: Settings) -> Iterator[_Finding]:
    known = Settings.model_fields
    in_environment = (name for name in map(str.lower, os.environ) if name.startswith(_OUR_PREFIXES))
    for name in sorted({*in_environment, *read_env_file()} - set(known)):
        if meant := likely(name, known):
            yield False, f"{name.upper()} is not a setting. Did you mean {meant.upper()}?"
    serves = ", ".join(settings.accounts) or "only the local chat, since there is no token"
    yield True, f"Settings: the bot will serve {serves}."


def _database(path: Path) -> Iterator[_Finding]:
    nearest = next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())
    if not os.access(nearest, os.W_OK) or not (nearest == path.absolute() or nearest.is_dir()):
        yield False, f"Cannot write to {nearest}. Mend its permissions, or set GINGERBREAD_DB."
    elif (free := shutil.disk_usage(nearest).free) < _LEAST_FREE_BYTES:
        yield False, f"Only {free // 10**6} MB are free for {path}. Make room on that disk."
    elif not path.exists():
        yield True, f"Database: {path} will be made at the first run."
    else:
        try:
            version = file.examine(path, len(MIGRATIONS))
        except file.UnusableDatabase as error:
            yield False, str(error)
            return
        yield True, f"Database: {path} is sound, at schema {version} of {len(MIGRATIONS)}."
        if path.stat().st_mtime > time.time() + _MOST_CLOCK_ERROR:
            yield False, "The database was last written in the future. Set this computer's clock."


async def _platform(name: str, token: str, api_url: str | None) -> list[_Finding]:
    adapter, title = ADAPTERS[name](), name.capitalize()
    try:
        async with asyncio.timeout(_PATIENCE):
            account = await adapter.check_token(token, api_url)
    except BadToken as error:
        return [(False, str(error))]
    except Exception as error:
        advice = f"Check the network{f' and {name.upper()}_API_URL' if api_url else ''}."
        return [(False, f"Cannot reach {title} ({type(error).__name__}). {advice}")]
    return [(True, f"{title}: {account}"), await _clock(title, api_url or adapter.api_root)]


async def _clock(title: str, url: str) -> _Finding:
    """Every HTTP answer carries its server's time."""
    import aiohttp

    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_PATIENCE)) as session,
            session.head(url) as response,
        ):
            error = time.time() - parsedate_to_datetime(response.headers["Date"]).timestamp()
    except (aiohttp.ClientError, OSError, KeyError, ValueError):
        return True, f"Clock: {title} did not tell its time, so this was not checked."
    if abs(error) > _MOST_CLOCK_ERROR:
        return False, f"The clock is {abs(error) / MINUTE:.0f} minutes off {title}'s. Turn on NTP."
    return True, f"Clock: agrees with {title}."
