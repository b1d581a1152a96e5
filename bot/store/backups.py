"""A copy of the database for each day, and the end of every copy that the bot made for itself."""

import logging
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from pathlib import Path
from threading import Event

from bot.store import file, layout, private

DEFAULT_DAYS = 7
# A computer with no clock of its own wakes up long before this.
_FIRST_RELEASE = date(2026, 1, 1)
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class DailyBackups:
    database: Path
    folder: Path
    keep: int
    """How many. With 0 none is made, and those that are there still go in time."""

    @property
    def days(self) -> int:
        """A copy of any kind is deleted on the day that comes so many after its own."""
        return self.keep or DEFAULT_DAYS

    def dailies(self) -> list[Path]:
        """The oldest first."""
        return self._found("")

    def is_reserved(self, path: Path) -> bool:
        path = layout.real(path)
        return path.parent == layout.real(self.folder) and self._matches(path, "")

    def tighten(self) -> None:
        """A folder that holds anything else is the operator's, and may be shared on purpose."""
        # A folder that cannot be read stops no game: the day's backup tells of it.
        with suppress(OSError):
            ours = self._found(f"({layout.PARTIAL})?")
            for path in ours:
                private.tighten(path)
            if ours and len(ours) == len(list(self.folder.iterdir())):
                private.tighten(self.folder)

    def make(self, day: date, stop: Event) -> None:
        """Slow, and only for a database that has just been found sound.

        Nothing goes until the day's copy is whole, and no file but the bot's own is touched.
        """
        new = self.folder / f"{self.database.stem}-daily-{day}.db"
        with file.explained(self.folder):
            if self.keep and not _is_sound(new, stop):
                private.make_folder(self.folder)
                file.back_up(self.database, new, stop)
                _log.info("backed up to %s", new)
            self._drop_dailies(new, day)
        with file.explained(self.database.parent):
            self._drop_other_copies(day)

    def _drop_dailies(self, new: Path, today: date) -> None:
        others = [each for each in self.dailies() if each != new]
        # One that is dated ahead goes first, or it would pass for the newest for ever.
        others.sort(key=lambda each: (each < new, each), reverse=True)
        first_kept = date.fromordinal(max(1, today.toordinal() - self.days + 1))
        oldest = new.with_name(f"{self.database.stem}-daily-{first_kept}.db")
        for number, path in enumerate(others, 1):
            # With backups off, no newer one would ever push it out.
            is_ahead = path > new and today >= _FIRST_RELEASE
            if path < oldest or (number >= self.keep if self.keep else is_ahead):
                _delete(path)
        for path in self._found(layout.PARTIAL):
            path.unlink()

    def _drop_other_copies(self, today: date) -> None:
        for path in layout.copies(self.database):
            age = (today - datetime.fromtimestamp(path.stat().st_mtime, UTC).date()).days
            if age >= self.days:
                _delete(path)
            elif age < 0 and today >= _FIRST_RELEASE:
                # The clock was ahead when it was made, so its days count from now.
                now = datetime.combine(today, time(), UTC).timestamp()
                os.utime(path, (now, now))
        for path in layout.unfinished(self.database):
            path.unlink()

    def _found(self, ending: str) -> list[Path]:
        paths = self.folder.iterdir() if self.folder.is_dir() else ()
        return sorted(path for path in paths if self._matches(path, ending))

    def _matches(self, path: Path, ending: str) -> bool:
        name = rf"{re.escape(self.database.stem)}-daily-\d{{4}}-\d\d-\d\d\.db"
        return bool(re.fullmatch(name + ending, path.name))


def _is_sound(copy: Path, stop: Event) -> bool:
    """After a restart the day's copy is there already, and may be the only one that stays."""
    try:
        return copy.exists() and bool(file.examine(copy, sys.maxsize, stop=stop))
    except file.Damaged:
        return False


def _delete(path: Path) -> None:
    path.unlink()
    _log.info("deleted the old copy %s", path)
