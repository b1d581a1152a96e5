"""Keeps drawing and thinking off the event loop."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.clock import MINUTE
from bot.workers import memory
from bot.workers.pools import Processes, Threads

_T = TypeVar("_T")
Pool = Literal["drawing", "thinking", "filming", "making"]


class _Terms(NamedTuple):
    size: int
    seconds: float
    """For one job."""
    lingers: float
    """How long it is idle before it gives its memory back."""
    in_processes: bool


_TERMS: dict[Pool, _Terms] = {
    "drawing": _Terms(2, MINUTE, 5 * MINUTE, in_processes=False),
    "filming": _Terms(1, 3 * MINUTE, 5 * MINUTE, in_processes=False),
    "thinking": _Terms(2, MINUTE, 5 * MINUTE, in_processes=True),
    "making": _Terms(1, 3 * MINUTE, 2, in_processes=True),
}


class Workers:
    """Pictures and films are made in threads, which share the drawn boards; Pillow lets go of the
    interpreter lock. The rest needs processes, at 50 MB each.

    Films and fresh boards have pools of their own, so that no turn ever waits for one.
    """

    def __init__(self, *, processes: bool = True, lingers: float | None = None) -> None:
        self._lingers = lingers or _TERMS["drawing"].lingers
        self._pools: dict[Pool, Threads | Processes] = {
            name: Processes(name, terms.size, lingers or terms.lingers)
            if processes and terms.in_processes
            else Threads(name, terms.size)
            for name, terms in _TERMS.items()
        }
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._camera = asyncio.Lock()
        self._rest: asyncio.TimerHandle | None = None

    async def run(
        self,
        pool: Pool,
        job: Callable[..., _T],
        *args: object,
        chat: int | None = None,
        seconds: float | None = None,
    ) -> _T:
        """Raises `TooSlow` after `seconds`, or else after the pool's own limit.

        A chat has one job in a pool at a time, and its next goes to the end of the line.
        """
        turn = self._turns.setdefault((pool, chat), asyncio.Lock()) if chat else nullcontext()
        if self._rest:
            self._rest.cancel()
        self._rest = asyncio.get_running_loop().call_later(self._lingers, memory.let_go)
        # A morning's films wait here and not in their pool, where the wait would count as work.
        async with turn, self._camera if pool == "filming" else nullcontext():
            if pool in ("filming", "making"):
                memory.make_room()
            return await self._pools[pool].run(job, args, seconds or _TERMS[pool].seconds)

    def close(self) -> None:
        if self._rest:
            self._rest.cancel()
        for pool in self._pools.values():
            pool.close()
