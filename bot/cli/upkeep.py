"""`backup`, `restore` and `forget`: looking after the database."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.changes import privacy
from bot.cli.console import explained, fail
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import load_settings
from bot.clock import Clock
from bot.games import GAMES
from bot.store import file, people
from bot.store.database import Session, Store
from bot.store.migrations import MIGRATIONS


def backup(out: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Copy the database, even while games go on."""
    database = load_settings().gingerbread_db
    if out.is_dir():
        fail(f"{out} is a folder. Name a file in it.")
    if out.resolve() in [Path(f"{database.resolve()}{end}") for end in ("", "-wal", "-shm")]:
        fail(f"{out} is the database itself. Name another file.")
    with explained():
        file.set_aside_a_foreign_log(database)
        file.back_up(database, out)
    typer.echo(f"Copied {database} to {out}.")


def restore(backup: Annotated[Path, typer.Argument(help="A file made by backup.")]) -> None:
    """Put a backup in place of the database. Stop the bot first."""
    database = load_settings().gingerbread_db
    with explained():
        aside = file.restore(backup, database, len(MIGRATIONS))
    typer.echo(f"Restored {database}." + (f" The old database is now {aside}." if aside else ""))


def forget(
    platform: Annotated[str, typer.Argument(help=f"{', '.join(ADAPTERS)} or local.")],
    user_id: Annotated[str, typer.Argument(help="The person's id there; locally, their name.")],
) -> None:
    """Remove a person's name and id from the database. Stop the bot first."""
    database = load_settings().gingerbread_db
    with explained():
        file.set_aside_a_foreign_log(database)
        file.examine(database, len(MIGRATIONS), thorough=False)
        with file.hold(database):
            file.migrate(database, MIGRATIONS)
            found = asyncio.run(_forget(database, platform.casefold(), user_id.casefold()))
    if not found:
        fail(f"Nobody with the id {user_id} on {platform} is stored.")
    typer.echo("Forgotten. Backups made before now still hold the name.")


async def _forget(database: Path, platform: str, handle: str) -> bool:
    async def erase(db: Session) -> bool:
        if person := await people.find(db, platform, handle):
            await privacy.forget(db, platform, person, Clock().now())
        return person is not None

    store = await Store.open(database, GAMES)
    try:
        return await store.run(erase)
    finally:
        await store.close()
