"""The real command, forked from a process that has done the importing, which is most of a start.

Each life opens the database and its connections for itself. The test can set its clock, and make
a chore or the painters raise, through a small shared file.
"""

import asyncio
import ctypes
import mmap
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

_IMPORTED_ONCE = (
    "bot.cli.app",
    "bot.cli.run",
    "bot.cli.health",
    "bot.adapters.discord.platform",
    "bot.adapters.telegram.platform",
)


class Dials(ctypes.Structure):
    _fields_ = (
        ("wall", ctypes.c_double),
        ("monotonic", ctypes.c_double),
        ("chore_raises", ctypes.c_bool),
        ("painter_raises", ctypes.c_bool),
    )

    @classmethod
    def at(cls, path):
        with path.open("a+b") as file:
            file.truncate(ctypes.sizeof(cls))
            return cls.from_buffer(mmap.mmap(file.fileno(), 0))


class Nursery:
    """Starts lives for `Process`, and stands for the latest as an asyncio subprocess would."""

    def __init__(self, folder):
        self._dials_path = folder / "dials"
        self.dials = Dials.at(self._dials_path)
        self._parent = None

    async def start(self, *command, stdout, env, **options):
        if self._parent is None:
            root = str(Path(__file__).parents[2])
            self._parent = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", __name__, self._dials_path, *command[1:]),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env=env | {"PYTHONPATH": root, "OPENBLAS_NUM_THREADS": "1"},
                **options,
            )
        self._parent.stdin.write(b"\n")
        self.pid, self.returncode = int(await self._parent.stdout.readline()), None
        return self

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        if self.returncode is None:
            self._parent.stdin.write(b"\n")
            self.returncode = int(await self._parent.stdout.readline())
        return self.returncode

    async def close(self):
        if self._parent:
            self._parent.stdin.close()
            await self._parent.wait()

    def kill_idle_worker(self):
        """Returns whether there was one. It needs Linux."""
        with suppress(OSError):
            for pid in _descendants(self.pid):
                is_asleep = state_of(pid) == "S"
                if is_asleep and b"tracker" not in Path(f"/proc/{pid}/cmdline").read_bytes():
                    os.kill(pid, signal.SIGKILL)
                    return True
        return False

    def workers(self):
        with suppress(OSError):
            return list(_descendants(self.pid))
        return []

    def busy_workers(self):
        return [pid for pid in self.workers() if state_of(pid) == "R"]


def state_of(pid):
    """R while it runs, and Z once it has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2][1]
    return "Z"


def _descendants(pid):
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield from _descendants(child)
            yield child


def _obey(dials):
    from bot.background.poller import Poller
    from bot.clock import Clock
    from bot.desk import double_taps
    from bot.games import VIEWS

    now, monotonic, look = Clock.now, Clock.monotonic, Poller._start_what_is_due

    async def look_or_raise(poller):
        if dials.chore_raises:
            dials.chore_raises = False
            raise RuntimeError
        return await look(poller)

    def paint_or_raise(paint, *subjects):
        if dials.painter_raises:
            raise ZeroDivisionError
        return paint(*subjects)

    for view in VIEWS.values():
        view.painter.picture = partial(paint_or_raise, view.painter.picture)
    # The run's players tap a board as soon as it is there, and mean it.
    double_taps.TIME_TO_READ = 0
    Clock.now = lambda clock: now(clock) + dials.wall
    Clock.monotonic = lambda clock: monotonic(clock) + dials.monotonic
    Poller._start_what_is_due = look_or_raise


def main():
    for name in _IMPORTED_ONCE:
        import_module(name)
    words = import_module("bot.views.words")
    for language in words.LANGUAGES:
        words.words(language)
    _obey(Dials.at(Path(sys.argv.pop(1))))
    while os.read(0, 1):
        if not (pid := os.fork()):
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os.dup2(2, 1)
            return import_module("bot.cli").main()
        print(pid, flush=True)
        # Until it is asked for, a life that has ended keeps its id, so no signal goes astray.
        if not os.read(0, 1):
            os.kill(pid, signal.SIGKILL)
            break
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
    return None


if __name__ == "__main__":
    main()
