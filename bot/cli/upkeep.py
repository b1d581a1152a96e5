"""`backup`, `restore`, `init` and `forget`: looking after the database."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import explained, fail
from bot.cli.modes import MODES
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import load_settings
from bot.clock import Clock
from bot.games import GAMES
from bot.operations import privacy
from bot.store import file, layout, people, recovery
from bot.store.backups import DailyBackups
from bot.store.database import Session, Store
from bot.store.migrations import MIGRATIONS
from bot.store.privacy import sweep


def backup(out: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Copy the database, even while games go on."""
    backups = load_settings().daily_backups
    database = backups.database
    with explained(), file.explained(out):
        recovery.require_not_lost(backups)
        file.require_content(database)
        _require_nothing_to_lose(out, backups)
        file.set_aside_a_foreign_log(database)
        file.back_up(database, layout.real(out))
    typer.echo(f"Copied {database} to {out}.")


def _require_nothing_to_lose(out: Path, backups: DailyBackups) -> None:
    """Only an empty file or an earlier backup is written over."""
    if out.is_dir():
        fail(f"{out} is a folder. Name a file in it.")
    if layout.is_reserved(backups.database, out) or backups.is_reserved(out):
        fail(f"{out} is the name of the database, or of one of its own files. Name another file.")
    if not out.exists():
        return
    is_spare = out.is_file() and (not out.stat().st_size or file.looks_like_a_backup(out))
    # Another bot's database looks like a backup from its restore until its next start.
    if not is_spare or layout.marker(out).exists():
        fail(f"{out} is there already, and is not a Gingerbread backup. Name another file.")


def restore(backup: Annotated[Path, typer.Argument(help="A file made by backup.")]) -> None:
    """Put a backup in place of the database. Stop the bot first."""
    backups = load_settings().daily_backups
    with explained():
        aside = recovery.restore(backup, backups.database, len(MIGRATIONS))
    typer.echo(f"Restored {backups.database}.")
    if aside:
        typer.echo(f"The old database is now {aside}. The bot deletes it {_in_time(backups)}.")


def init() -> None:
    """Begin with no games, where the database has gone. A first run does not need this."""
    backups = load_settings().daily_backups
    with explained(), file.explained(backups.folder):
        recovery.begin_afresh(backups.database, MIGRATIONS)
        has_copies = backups.dailies() or layout.copies(backups.database)
    typer.echo(f"Made {backups.database}, with no games.")
    if has_copies:
        typer.echo(
            f"The bot deletes each of its copies of the old database {_in_time(backups)} of "
            f"making it. Before you start it, move any that you want out of {backups.folder} "
            f"and {backups.database.parent}."
        )


def _in_time(backups: DailyBackups) -> str:
    return "within a day" if backups.days == 1 else f"within {backups.days} days"


def forget(
    platform: Annotated[str, typer.Argument(help=f"{', '.join(ADAPTERS)} or local.")],
    user_id: Annotated[str, typer.Argument(help="The person's id there; locally, their name.")],
) -> None:
    """Remove a person's name and id from the database. Stop the bot first."""
    backups = load_settings().daily_backups
    database = backups.database
    with explained():
        recovery.require_not_lost(backups)
        file.set_aside_a_foreign_log(database)
        file.examine(database, len(MIGRATIONS), thorough=False)
        with file.hold(database):
            file.migrate(database, MIGRATIONS)
            found = asyncio.run(_forget(database, platform.casefold(), user_id.casefold()))
    if not found:
        fail(f"Nobody with the id {user_id} on {platform} is stored.")
    typer.echo(
        f"Forgotten. Once it runs, the bot deletes its own earlier copies {_in_time(backups)}. "
        "Backups that you made yourself still hold the name."
    )


async def _forget(database: Path, platform: str, handle: str) -> bool:
    async def erase(db: Session) -> bool:
        if person := await people.find(db, platform, handle):
            await privacy.forget(db, platform, person, Clock().now())
        return person is not None

    store = await Store.open(database, GAMES, MODES)
    try:
        found = await store.run(erase)
        await store.bit_by_bit(sweep)
        return found
    finally:
        await store.close()
