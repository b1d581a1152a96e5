"""The database as a file: who holds it, which schema it has, and copies of it."""

import itertools
import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from threading import Event

from filelock import FileLock, Timeout

from bot.store import condition
from bot.store.migrations import APPLICATION_ID, add_functions

# For RETURNING, and for ON CONFLICT with no target.
_OLDEST_SQLITE = (3, 35)
_log = logging.getLogger(__name__)
# Buttons, links and Discord's nonces carry these tables' ids.
_NUMBERED_IN_POSTS = ("tables", "people", "runs", "outbox")
_START_OF_2026 = 1_767_225_600
_IDS_A_SECOND = 10
_LONGEST_LEAP = 1_000_000
# The two bytes of a file's header that say "no write-ahead log", as in every backup.
_JOURNAL_BYTES, _NO_LOG = slice(18, 20), b"\x01\x01"


class UnusableDatabase(Exception):
    """The message says why, for the operator."""


class Damaged(UnusableDatabase):
    """Only a backup helps."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        kind = Damaged if condition.is_damage(error) else UnusableDatabase
        raise kind(condition.describe(path, error)) from None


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
    with explained(path):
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


def make_ready(path: Path, migrations: Sequence[str], now: float) -> None:
    """All that a start does to the file. None of it reads through the games."""
    migrate(path, migrations)
    # Nothing in a file says that it is an old copy, whose next ids are on posted buttons already.
    # So each start numbers on from the time, which no copy takes back.
    first = int((now - _START_OF_2026) * _IDS_A_SECOND)
    # A clock that is behind the ids is no help, but two starts will hardly leap alike.
    leap = Random(now).randrange(_LONGEST_LEAP)
    with explained(path), closing(sqlite3.connect(path)) as db, db:
        for name in _NUMBERED_IN_POSTS:
            sql = "DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq"
            last = max((seq for (seq,) in db.execute(sql, (name,)).fetchall()), default=0)
            seq = first if first > last else last + leap
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, seq))


def migrate(path: Path, migrations: Sequence[str]) -> None:
    """Create the schema, or bring it up to date after taking a backup."""
    check_sqlite()
    with explained(path):
        if not path.exists():
            _create(path)
    set_aside_a_foreign_log(path)
    with explained(path), closing(_existing(path)) as db:
        version = _version(db, path, len(migrations))
        db.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(migrations):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.bak"))
        add_functions(db)
        for number, script in enumerate(migrations[version:], version + 1):
            db.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT"
            )


def _create(path: Path) -> None:
    """It appears with its header, so that an empty file is always a sign of damage."""
    new = Path(f"{path.resolve()}.new")
    new.unlink(missing_ok=True)
    with closing(sqlite3.connect(new, isolation_level=None)) as db:
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    new.replace(path.resolve())


def set_aside_a_foreign_log(path: Path) -> None:
    """A backup was copied over a database that had crashed. That one's log would spoil it.

    Every command calls this before it opens the database, even to read. Later it may not:
    closing the file would drop SQLite's locks.
    """
    log = Path(f"{path.resolve()}-wal")
    with explained(path):
        if not (path.is_file() and log.exists() and log.stat().st_size):
            return
        with path.open("rb") as file:
            header = file.read(100)
        if header[_JOURNAL_BYTES] == _NO_LOG and int.from_bytes(header[68:72]) == APPLICATION_ID:
            log.replace(aside := f"{log}.replaced")
            _log.warning("%s belongs to the database that was replaced, and is now %s", log, aside)


def require_content(path: Path) -> None:
    """SQLite would take an empty file for a new database, and delete the log beside it."""
    with explained(path):
        if not path.is_file():
            raise UnusableDatabase(f"There is no database at {path}.")
        if not path.stat().st_size:
            raise Damaged(condition.emptied(path))


def examine(path: Path, newest: int, *, thorough: bool = True, stop: Event | None = None) -> int:
    """The schema version of a sound database. Changes nothing."""
    with explained(path), closing(_existing(path, stop)) as db:
        version = _version(db, path, newest)
        if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged(condition.damaged(path, "some of its pages cannot be read"))
        return version


def back_up(path: Path, out: Path, stop: Event | None = None) -> None:
    """A consistent copy in one file, even while a bot is writing. `out` appears only when whole."""
    partial = out.with_name(f"{out.name}.partial")
    with explained(path), closing(_existing(path, stop)) as db:
        db.execute("SELECT count(*) FROM sqlite_schema")
        with explained(out):
            try:
                partial.unlink(missing_ok=True)
                db.execute("VACUUM INTO ?", (str(partial),))
                with partial.open("rb+") as file:
                    os.fsync(file.fileno())
                partial.replace(out)
            except sqlite3.DatabaseError as error:
                if condition.is_damage(error):
                    raise Damaged(condition.describe(path, error)) from None
                raise
            finally:
                partial.unlink(missing_ok=True)


def restore(backup: Path, path: Path, newest: int) -> Path | None:
    """Put a backup in place. Returns where the database that it replaces was moved to."""
    try:
        is_ours = backup.resolve() != path.resolve() and examine(backup, newest)
    except Damaged:
        raise Damaged(f"{backup} is damaged, or is not a backup. Try an older one.") from None
    if not is_ours:
        raise UnusableDatabase(f"{backup} is not a backup.")
    with hold(path), explained(path):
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


def _existing(path: Path, stop: Event | None = None) -> sqlite3.Connection:
    """Setting `stop` breaks off a long statement."""
    require_content(path)
    db = sqlite3.connect(path, isolation_level=None)
    if stop:
        db.set_progress_handler(stop.is_set, 100_000)
    return db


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
