"""Threads and processes that do jobs within a time limit.

The standard pool can stop no single job, and like pebble's it keeps idle processes for ever.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
# Most jobs are over sooner than another process would be ready, and each costs 50 MB.
_PATIENCE = 1.5
_SPARE_LINGERS = 3


class WorkerDied(Exception):
    pass


class TooSlow(Exception):
    """A job has passed its time limit."""


class Threads:
    """A thread cannot be stopped: one that passes the limit is left to end by itself."""

    def __init__(self, name: str, size: int) -> None:
        self._name, self._size = name, size
        self._executor = ThreadPoolExecutor(size, name)

    async def run(self, job: Callable[..., _T], args: tuple[object, ...], seconds: float) -> _T:
        executor = self._executor
        try:
            async with asyncio.timeout(seconds) as limit:
                return await asyncio.get_running_loop().run_in_executor(executor, job, *args)
        except TimeoutError:
            if not limit.expired():
                raise
        # It may never end, so later jobs get new threads.
        if self._executor is executor:
            self._executor = ThreadPoolExecutor(self._size, self._name)
            executor.shutdown(wait=False)
        raise TooSlow(f"{self._name} took over {seconds:g} s")

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


class _Process:
    def __init__(self) -> None:
        # `multiprocessing` would add a process of its own, to track resources.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.workers.main", str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Out of the reach of Ctrl-C.
            process_group=0,
        )
        self._line = ThreadPoolExecutor(1, "worker")

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    async def ask(self, order: bytes) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._line, self._ask, order)

    def _ask(self, order: bytes) -> bytes:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(order, self._child.stdin)
            self._child.stdin.flush()
            answer: bytes = pickle.load(self._child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._child.kill()
            raise WorkerDied(f"a worker ended with status {self._child.wait()}") from None
        return answer

    def end(self) -> None:
        self._child.kill()
        self._line.submit(self._bury)
        self._line.shutdown(wait=False)

    def _bury(self) -> None:
        self._child.wait()
        with suppress(OSError), self._child:
            pass


class Processes:
    """They start when they are needed. The last one ends after `lingers` idle seconds."""

    def __init__(self, name: str, size: int, lingers: float) -> None:
        self._name, self._lingers = name, lingers
        self._places = asyncio.Semaphore(size)
        self._all: set[_Process] = set()
        self._idle: dict[_Process, asyncio.TimerHandle] = {}
        self._freed = asyncio.Event()
        self._is_closed = False

    async def run(self, job: Callable[..., _T], args: tuple[object, ...], seconds: float) -> _T:
        order = pickle.dumps((job, args))
        async with self._places:
            try:
                answer = await self._ask(order, seconds)
            except WorkerDied as error:
                if self._is_closed:
                    raise
                # Only once, since it may be the job that kills its worker.
                _log.warning("%s: %s; its job runs again", self._name, error)
                answer = await self._ask(order, seconds)
        result: _T
        result, failure = pickle.loads(answer)
        if failure:
            raise failure
        return result

    def close(self) -> None:
        self._is_closed = True
        for process in list(self._all):
            self._end(process)

    async def _ask(self, order: bytes, seconds: float) -> bytes:
        process = await self._take()
        try:
            async with asyncio.timeout(seconds):
                answer = await process.ask(order)
        except BaseException as error:
            self._end(process)
            if isinstance(error, TimeoutError):
                raise TooSlow(f"{self._name} took over {seconds:g} s") from None
            raise
        lingers = _SPARE_LINGERS if self._idle else self._lingers
        self._idle[process] = asyncio.get_running_loop().call_later(lingers, self._end, process)
        self._freed.set()
        return answer

    async def _take(self) -> _Process:
        for dead in [process for process in self._idle if not process.is_alive]:
            self._end(dead)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                while self._all and not self._idle:
                    self._freed.clear()
                    await self._freed.wait()
        if self._is_closed:
            raise WorkerDied("the bot is stopping")
        if self._idle:
            # Always the same one, so that a spare one stays idle and ends.
            process = next(iter(self._idle))
            self._idle.pop(process).cancel()
        else:
            self._all.add(process := _Process())
        return process

    def _end(self, process: _Process) -> None:
        if timer := self._idle.pop(process, None):
            timer.cancel()
        if process in self._all:
            self._all.remove(process)
            process.end()
            self._freed.set()
