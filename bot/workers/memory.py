"""Gives memory back to the system, which a small server shares with much else."""

import ctypes
import sys

from renderers import sprites, stage

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGEST_KEPT = 2**20


def be_thrifty() -> None:
    """Call it before the platforms' libraries are loaded."""
    # httpx does without its command line, and so without rich and pygments, if that fails to load.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    # Left alone, glibc keeps for each thread the most that it ever needed.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGEST_KEPT)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGEST_KEPT)


def let_go() -> None:
    """For when nobody plays. What was drawn last stays, since that game may well go on."""
    stage.let_go()
    sprites.let_go()
    make_room()


def make_room() -> None:
    """Gives back what is held but not used."""
    stage.free_spare_blocks()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *args: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*args)
