"""A copy of the database for each day, of which the last few are kept."""

import logging
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from threading import Event

from bot.store import file

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class DailyBackups:
    database: Path
    folder: Path
    keep: int

    def make(self, day: date, stop: Event) -> None:
        """Slow. Older copies go only once the new one is whole, and no other file is touched."""
        new = self.folder / f"{self.database.stem}-daily-{day}.db"
        ours = re.compile(rf"{re.escape(self.database.stem)}-daily-\d{{4}}-\d\d-\d\d\.db")
        with file.explained(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            if not new.exists():
                file.back_up(self.database, new, stop)
                _log.info("backed up to %s", new)
            others = set(self.folder.iterdir()) - {new}
            copies = [each for each in others if ours.fullmatch(each.name)]
            # One that is dated ahead goes first, or it would pass for the newest for ever.
            copies.sort(key=lambda each: (each < new, each), reverse=True)
            for old in copies[self.keep - 1 :]:
                old.unlink()
            for each in others:
                if each.suffix == ".partial" and ours.fullmatch(each.stem):
                    each.unlink()
