"""The database as a file: who holds it, which schema it has, and how it is copied."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from threading import Event

from filelock import FileLock, Timeout

from bot.store import condition, layout, private
from bot.store.migrations import APPLICATION_ID, add_functions

# For RETURNING, and for ON CONFLICT with no target.
_OLDEST_SQLITE = (3, 35)
_log = logging.getLogger(__name__)
# Buttons, links and Discord's nonces carry the ids of nearly every table that numbers its rows.
_NUMBERED = (
    "SELECT name FROM sqlite_schema WHERE sql LIKE '%AUTOINCREMENT%'"
    " AND name NOT IN ('chats', 'table_chats')"
)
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
        private.make_folder(path.parent)
        private.make_folder(layout.real(path).parent)
        lock = FileLock(layout.beside(path, ".lock"), mode=private.FILE)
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
        for (name,) in db.execute(_NUMBERED).fetchall():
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
        leave_marker(path)
        for each in layout.everything(path):
            private.tighten(each)
        db.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(migrations):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.bak"))
        # A name that a migration moves must not stay in a free page, out of reach of `forget`.
        db.execute("PRAGMA secure_delete = ON")
        add_functions(db)
        for number, script in enumerate(migrations[version:], version + 1):
            db.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT"
            )


def _create(path: Path) -> None:
    """It appears with its header, so that an empty file is always a sign of damage."""
    with (
        private.whole_file(layout.real(path)) as new,
        closing(sqlite3.connect(new, isolation_level=None)) as db,
    ):
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def leave_marker(path: Path) -> None:
    if not (marker := layout.marker(path)).exists():
        with private.whole_file(marker) as new:
            new.write_text("Gingerbread has had a database here, and will miss it if it goes.\n")


def looks_like_a_backup(path: Path) -> bool:
    """By its header. A database that a bot has run on has a log."""
    with path.open("rb") as file:
        header = file.read(100)
    return header[_JOURNAL_BYTES] == _NO_LOG and int.from_bytes(header[68:72]) == APPLICATION_ID


def set_aside_a_foreign_log(path: Path) -> None:
    """A backup was copied over a database that had crashed. That one's log would spoil it.

    Every command calls this before it opens the database, even to read. Later it may not:
    closing the file would drop SQLite's locks.
    """
    with explained(path):
        log, aside = layout.beside(path, "-wal"), layout.beside(path, "-wal.replaced")
        if path.is_file() and log.exists() and log.stat().st_size and looks_like_a_backup(path):
            log.replace(aside)
            # Its days as an old copy count from now.
            aside.touch()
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
    with explained(out), private.whole_file(out) as partial:
        copy_into(path, partial, out, stop)


def copy_into(path: Path, empty: Path, shown_as: Path, stop: Event | None = None) -> None:
    """Damage is the source's fault; any other trouble in writing is told of `shown_as`."""
    with explained(path), closing(_existing(path, stop)) as db:
        db.execute("SELECT count(*) FROM sqlite_schema")
        with explained(shown_as):
            try:
                db.execute("VACUUM INTO ?", (str(empty),))
            except sqlite3.DatabaseError as error:
                if condition.is_damage(error):
                    raise Damaged(condition.describe(path, error)) from None
                raise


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
