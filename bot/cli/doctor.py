"""`doctor`: checks settings, tokens, the database and the clock, and says what to mend."""

import asyncio
import os
import shutil
import sys
import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from pathlib import Path

import typer

from bot.adapters.adapter import Check
from bot.adapters.proxy import connector_for
from bot.cli import accounts, contact
from bot.cli.console import report
from bot.cli.logs import start_logging
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import ENV_FILE, Settings, faults, hidden, in_file, overlooked, proxies_in_use
from bot.clock import MINUTE
from bot.store import file, recovery
from bot.store.backups import DailyBackups
from bot.store.migrations import MIGRATIONS

_PATIENCE = 15
_MOST_CLOCK_ERROR = 2 * MINUTE
_LEAST_FREE_BYTES = 50_000_000


def doctor() -> None:
    """Check settings, tokens, the database and the clock. Exits with 1 if one needs mending."""
    findings = [(False, line) for line in overlooked()]
    if unreadable := faults():
        report([*((False, why) for _, why in unreadable), *findings])
        raise typer.Exit(1)
    settings = Settings()
    start_logging("ERROR", settings)
    findings += [*_settings(settings), *check_storage(settings.daily_backups)]
    with proxies_in_use():
        for name, account in settings.accounts.items():
            findings += asyncio.run(_platform(name, *account))
    if not settings.accounts:
        findings.append((True, f"Clock: {time.strftime('%Y-%m-%d %H:%M %Z')}; is that right?"))
    report(findings, settings.tokens)
    raise typer.Exit(0 if all(is_well for is_well, _ in findings) else 1)


def _settings(settings: Settings) -> Iterator[Check]:
    serves = ", ".join(settings.accounts) or "only the local chat, since there is no token"
    yield True, f"Settings: the bot will serve {serves}."
    if settings.accounts:
        chats = ", ".join(settings.gingerbread_chats.split())
        yield True, f"Chats: {f'only {chats}' if chats else 'any that it is added to'}."
        yield True, f"Contact: {settings.gingerbread_contact or f'none. {contact.MISSING}'}"
    yield from ((True, line) for line in hidden().values())
    has_token = any(name.endswith("_token") for name in in_file())
    if has_token and sys.platform != "win32" and ENV_FILE.stat().st_mode & 0o044:
        yield True, f"Others on this computer can read {ENV_FILE}. Run `chmod 600 {ENV_FILE}`."


def check_storage(backups: DailyBackups) -> Iterator[Check]:
    yield from _database(backups)
    if not backups.keep:
        yield True, "Backups: none, since GINGERBREAD_BACKUPS is 0."
    elif os.access(nearest := _nearest(backups.folder), os.W_OK) and nearest.is_dir():
        yield True, f"Backups: one a day in {backups.folder}, the last {backups.keep} kept."
    else:
        yield False, f"Cannot write backups to {nearest}. Mend that, or set GINGERBREAD_BACKUP_DIR."


def _nearest(path: Path) -> Path:
    # `Path.exists` raises inside a folder that we may not enter.
    return next(filter(os.path.exists, (path.absolute(), *path.absolute().parents)))


def _database(backups: DailyBackups) -> Iterator[Check]:
    path = backups.database
    try:
        file.check_sqlite()
        recovery.require_not_lost(backups)
    except file.UnusableDatabase as error:
        yield False, str(error)
        return
    nearest = _nearest(path)
    if not os.access(nearest, os.W_OK) or not (nearest == path.absolute() or nearest.is_dir()):
        yield False, f"Cannot write to {nearest}. Mend its permissions, or set GINGERBREAD_DB."
    elif (free := shutil.disk_usage(nearest).free) < _LEAST_FREE_BYTES:
        yield False, f"Only {free // 10**6} MB are free for {path}. Make room on that disk."
    elif not path.exists():
        yield True, f"Database: {path} will be made at the first run."
    else:
        try:
            file.set_aside_a_foreign_log(path)
            version = file.examine(path, len(MIGRATIONS))
        except file.UnusableDatabase as error:
            yield False, str(error)
            return
        yield True, f"Database: {path} is sound, at schema {version} of {len(MIGRATIONS)}."
        if path.stat().st_mtime > time.time() + _MOST_CLOCK_ERROR:
            yield False, "The database was last written in the future. Set this computer's clock."


async def _platform(name: str, token: str, api_url: str | None) -> list[Check]:
    verdict, line = await accounts.check(name, token, api_url)
    if verdict != "good":
        return [(False, line)]
    return [(True, line), await _clock(name.capitalize(), api_url or ADAPTERS[name]().api_root)]


async def _clock(title: str, url: str) -> Check:
    """Every HTTP answer carries its server's time."""
    import aiohttp

    try:
        async with (
            aiohttp.ClientSession(
                connector=connector_for(url), timeout=aiohttp.ClientTimeout(_PATIENCE)
            ) as session,
            session.head(url) as response,
        ):
            error = time.time() - parsedate_to_datetime(response.headers["Date"]).timestamp()
    except (aiohttp.ClientError, OSError, KeyError, ValueError):
        return True, f"Clock: {title} did not tell its time, so this was not checked."
    if abs(error) > _MOST_CLOCK_ERROR:
        return False, f"The clock is {abs(error) / MINUTE:.0f} minutes off {title}'s. Turn on NTP."
    return True, f"Clock: agrees with {title}."
