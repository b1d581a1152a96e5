"""A database that is lost: noticing it, putting a backup in its place, or beginning afresh."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.store import condition, file, layout, private
from bot.store.backups import DailyBackups


def require_not_lost(backups: DailyBackups) -> None:
    """An empty database in place of a lost one would look well, and push out the good backups."""
    path = backups.database
    with file.explained(path):
        if path.exists():
            return
        dailies = backups.dailies()
        if dailies or layout.traces(path):
            raise file.UnusableDatabase(condition.missing(path, dailies[-1] if dailies else None))


def begin_afresh(path: Path, migrations: Sequence[str]) -> None:
    with file.hold(path), file.explained(path):
        if path.exists():
            raise file.UnusableDatabase(
                f"{path} is there already. To begin with no games, move it away first."
            )
        file.migrate(path, migrations)


def restore(backup: Path, path: Path, newest: int) -> Path | None:
    """Put a backup in place. Returns where the database that it replaces is kept.

    The old database stays where it is, and whole, until one rename puts the new one there.
    """
    try:
        is_ours = layout.real(backup) != layout.real(path) and file.examine(backup, newest)
    except file.Damaged:
        raise file.Damaged(f"{backup} is damaged, or is not a backup. Try an older one.") from None
    if not is_ours:
        raise file.UnusableDatabase(f"{backup} is not a backup.")
    with file.hold(path), file.explained(path):
        aside = layout.next_replaced(path)
        with private.whole_file(layout.real(path)) as incoming:
            file.copy_into(backup, incoming, path)
            _empty_the_log(path)
            for ending in ("", "-wal"):
                if (part := layout.beside(path, ending)).exists():
                    with private.whole_file(Path(f"{aside}{ending}")) as copy:
                        shutil.copyfile(part, copy)
            # SQLite would play a log that is left into the new file.
            for ending in layout.LOGS:
                layout.beside(path, ending).unlink(missing_ok=True)
        file.leave_marker(path)
        return aside if aside.exists() else None


def _empty_the_log(path: Path) -> None:
    """After a crash the newest moves are in the log alone. A ruined file cannot take them in."""
    if not (path.is_file() and path.stat().st_size):
        return
    file.set_aside_a_foreign_log(path)
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as db:
            is_busy = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if condition.is_damage(error):
            return
        raise
    if is_busy:
        raise file.UnusableDatabase(f"Another program is using {path}. Close it, and try again.")
