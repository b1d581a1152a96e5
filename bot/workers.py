"""Keeps drawing and thinking off the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Literal, TypeVar

_T = TypeVar("_T")
Pool = Literal["drawing", "thinking", "filming"]
_SIZES: dict[Pool, int] = {"drawing": 2, "thinking": 2, "filming": 1}
_NICENESS = 5


class Workers:
    """Pillow lets go of the interpreter lock, so drawing uses threads; the rest needs processes.

    Replays and fresh boards have a pool of their own, so that no turn ever waits for one.
    """

    def __init__(self, *, processes: bool = True) -> None:
        self._processes = processes
        self._pools: dict[Pool, Executor] = {}

    async def run(self, pool: Pool, job: Callable[..., _T], *args: object) -> _T:
        executor = self._pools.get(pool) or self._pools.setdefault(pool, self._start(pool))
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *args)
        except BrokenExecutor:
            if self._pools.get(pool) is executor:
                del self._pools[pool]
            raise

    def close(self) -> None:
        for executor in self._pools.values():
            executor.shutdown(wait=False, cancel_futures=True)
        if self._processes:
            for child in multiprocessing.active_children():
                child.kill()

    def _start(self, pool: Pool) -> Executor:
        if pool == "drawing" or not self._processes:
            return ThreadPoolExecutor(_SIZES[pool], pool)
        return ProcessPoolExecutor(_SIZES[pool], multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    # Ctrl-C reaches the whole group; the parent decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
