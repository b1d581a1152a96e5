"""The names of the files that the bot keeps beside a database."""

import itertools
import os
import re
from pathlib import Path

LOGS = ("-wal", "-shm", "-journal")
"""SQLite's own endings."""
PARTIAL = r"(\.\w{8})?\.partial(-journal)?"
"""The ending of a file that is being written, or was when its process died."""
_LOG = f"({'|'.join(LOGS)})"
_COPY = rf"(\.schema-\d+\.bak|\.replaced-\d+|\.incoming){_LOG}?|-wal\.replaced"
_UNFINISHED = rf"({_COPY}|\.marker)?{PARTIAL}"
_ANY = rf"|{_LOG}|\.lock|\.marker|{_COPY}|{_UNFINISHED}"


def real(path: Path) -> Path:
    """`Path.resolve` raises at a loop of links."""
    return Path(os.path.realpath(path))


def beside(database: Path, ending: str) -> Path:
    """As SQLite does, it follows a link to the real file."""
    return Path(f"{real(database)}{ending}")


def marker(database: Path) -> Path:
    """It says that there has been a database. It stays in sight when a link's disk is away."""
    return Path(f"{database}.marker")


def next_replaced(database: Path) -> Path:
    taken = {each.name for each in copies(database)}
    names = (beside(database, f".replaced-{number}") for number in itertools.count(1))
    return next(n for n in names if not any(f"{n.name}{end}" in taken for end in ("", *LOGS)))


def copies(database: Path) -> list[Path]:
    """What an upgrade or a restore has put aside."""
    return _found(database, _COPY)


def unfinished(database: Path) -> list[Path]:
    return _found(database, _UNFINISHED)


def traces(database: Path) -> list[Path]:
    """What shows that there has been a database. A first start that failed leaves none of it."""
    return _found(database, rf"\.marker|{_LOG}|{_COPY}")


def everything(database: Path) -> list[Path]:
    return _found(database, _ANY)


def is_reserved(database: Path, path: Path) -> bool:
    """Whether the bot uses that name, or may come to."""
    path = real(path)
    return any(
        path.parent == each.parent and _matches(each, _ANY, path) for each in _both_ends(database)
    )


def _found(database: Path, ending: str) -> list[Path]:
    return sorted(
        {
            path
            for each in _both_ends(database)
            if each.parent.is_dir()
            for path in each.parent.iterdir()
            if _matches(each, ending, path) and path.is_file()
        }
    )


def _both_ends(database: Path) -> set[Path]:
    """The database's path may be a link."""
    return {real(database.parent) / database.name, real(database)}


def _matches(database: Path, ending: str, path: Path) -> bool:
    return bool(re.fullmatch(f"{re.escape(database.name)}({ending})", path.name))
