"""What is wrong with the database or its disk, in words that tell the operator what to do."""

import errno
import logging
import sqlite3
from pathlib import Path

_log = logging.getLogger(__name__)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DISK = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
)
_WAY_BACK = "Stop the bot, and run `gingerbread restore BACKUP` with your newest backup."


def _code(error: BaseException) -> int:
    """Without the extended part."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return _code(error) in _DAMAGE


def damaged(path: Path, how: object) -> str:
    return f"{path} is damaged: {how}. {_WAY_BACK}"


def emptied(path: Path) -> str:
    afresh = "To begin with no games instead, delete it and run `gingerbread init`."
    return f"{damaged(path, 'it is empty (0 bytes)')} {afresh}"


def missing(path: Path, newest_daily: Path | None) -> str:
    daily = f" (the last daily one is {newest_daily})" if newest_daily else ""
    return (
        f"{path} is missing, and there has been a database there. Put it back, or run "
        f"`gingerbread restore BACKUP` with your newest backup{daily}. "
        "To begin with no games instead, run `gingerbread init`."
    )


def describe(path: Path, error: BaseException) -> str:
    cause = getattr(error, "strerror", None) or error
    if is_damage(error):
        return damaged(path, cause)
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return f"Cannot write {path}: the disk is full. Make room on it; nothing stored is lost."
    if _code(error) in _DISK:
        return f"Cannot use {path}: {cause}. See whether its disk is full, read-only or failing."
    return f"Cannot use {path}: {cause}."


class Condition:
    """Each trouble is logged when it begins, and not at every tap that meets it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.damage = ""
        """It lasts until the bot is stopped."""
        self.cannot_write = ""
        """It lasts until something is saved."""

    @property
    def ailments(self) -> list[str]:
        return [each for each in (self.damage, self.cannot_write) if each]

    def note_failure(self, error: BaseException) -> None:
        if is_damage(error):
            self.note_damage(describe(self._path, error))
        elif _code(error) in _DISK and not self.cannot_write:
            self.cannot_write = describe(self._path, error)
            _log.error("%s", self.cannot_write)

    def note_damage(self, message: str) -> None:
        if not self.damage:
            self.damage = message
            _log.error("%s", message)

    def note_saved(self) -> None:
        self.cannot_write = ""
        _log.warning("%s can be written again", self._path)
