"""Files and folders for their owner alone, from the moment they exist and whatever the umask."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

FILE, _FOLDER = 0o600, 0o700
_OTHERS = 0o077
_log = logging.getLogger(__name__)


def make_folder(path: Path) -> None:
    """One that is there may be shared on purpose, and stays as it is."""
    if not path.is_dir():
        if path.parent != path:
            make_folder(path.parent)
        path.mkdir(_FOLDER, exist_ok=True)
        _set_mode(path, _FOLDER)


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """An empty file to fill, which then takes the place of `path` in one step.

    SQLite gives a database's mode to the files that it makes beside it.
    """
    handle, name = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    os.close(handle)
    partial = Path(name)
    try:
        _set_mode(partial, FILE)
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(path)
        _sync_folder(path.parent)
    finally:
        partial.unlink(missing_ok=True)


def tighten(path: Path) -> None:
    try:
        if (mode := path.stat().st_mode) & _OTHERS:
            path.chmod(mode & _FOLDER)
    except FileNotFoundError:
        pass
    except OSError as error:
        _log.warning("Cannot keep other users out of %s: %s", path, error.strerror)


def _set_mode(path: Path, mode: int) -> None:
    """A umask may take away the owner's rights too. Some disks, such as FAT, have no modes."""
    with suppress(OSError):
        path.chmod(mode)


def _sync_folder(folder: Path) -> None:
    """So that a power cut undoes no rename that a later step builds on. Windows cannot do it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
