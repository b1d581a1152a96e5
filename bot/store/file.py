"""The database as a file: who holds it, which schema it has, and copies of it."""

import itertools
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.migrations import APPLICATION_ID

# For RETURNING, and for ON CONFLICT with no target.
_OLDEST_SQLITE = (3, 35)


class UnusableDatabase(Exception):
    """The message says why, for the operator."""


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot use {path}: {cause}.") from None


def check_sqlite() -> None:
    """An old SQLite would open the database, and then fail at every command."""
    remedy = (
        "Upgrade the system, use Docker, or get a Python with its own SQLite: "
        "uv tool install --managed-python ."
    )
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        has, needs = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
        raise UnusableDatabase(
            f"This Python has SQLite {has}, and Gingerbread needs {needs} or newer. {remedy}"
        )
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT json_object()")
        except sqlite3.OperationalError:
            raise UnusableDatabase(
                f"This Python's SQLite was built without JSON. {remedy}"
            ) from None


@contextmanager
def hold(path: Path) -> Iterator[None]:
    """Claim the database for one running bot. The system lets go of it if the bot dies."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UnusableDatabase(
                f"Another Gingerbread is running on {path}. "
                "Stop it, or set GINGERBREAD_DB to another file."
            ) from None
    try:
        yield
    finally:
        lock.release()


def migrate(path: Path, migrations: Sequence[str]) -> None:
    """Create the schema, or bring it up to date after taking a backup."""
    check_sqlite()
    with _explained(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        version = _version(db, path, len(migrations))
        db.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(migrations):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.bak"))
        for number, script in enumerate(migrations[version:], version + 1):
            db.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT"
            )


def examine(path: Path, newest: int, *, thorough: bool = True) -> int:
    """The schema version of a sound database. Changes nothing."""
    with _explained(path), closing(_existing(path)) as db:
        version = _version(db, path, newest)
        if thorough and db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise UnusableDatabase(f"{path} is damaged. Restore a backup.")
        return version


def back_up(path: Path, out: Path) -> None:
    """A consistent copy in one file, even while a bot is writing. `out` appears only when whole."""
    partial = out.with_name(f"{out.name}.partial")
    with _explained(path), closing(_existing(path)) as db:
        db.execute("SELECT count(*) FROM sqlite_schema")
        with _explained(out):
            try:
                partial.unlink(missing_ok=True)
                db.execute("VACUUM INTO ?", (str(partial),))
                with partial.open("rb+") as file:
                    os.fsync(file.fileno())
                partial.replace(out)
            finally:
                partial.unlink(missing_ok=True)


def restore(backup: Path, path: Path, newest: int) -> Path | None:
    """Put a backup in place. Returns where the database that it replaces was moved to."""
    if not examine(backup, newest) or backup.resolve() == path.resolve():
        raise UnusableDatabase(f"{backup} is not a backup.")
    with hold(path), _explained(path):
        incoming = path.with_name(f"{path.name}.incoming")
        back_up(backup, incoming)
        names = (path.with_name(f"{path.name}.replaced-{n}") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        had_database = path.exists()
        # The old log must go with the old file, or SQLite would play it into the new one.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.replace(f"{aside}{suffix}")
        incoming.replace(path)
        return aside if had_database else None


def _existing(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    return sqlite3.connect(path, isolation_level=None)


def _version(db: sqlite3.Connection, path: Path, newest: int) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_empty = not db.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]
    if not is_empty and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database.")
    if version > newest:
        raise UnusableDatabase(
            f"{path} comes from a newer release of Gingerbread (schema {version}; this one knows "
            f"{newest}). Upgrade, or restore a backup."
        )
    return version
