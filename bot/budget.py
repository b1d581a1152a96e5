"""Counts what was spent lately, to stay inside limits of the form "so many in so long"."""

from collections import OrderedDict
from collections.abc import Hashable

from cachetools import TLRUCache

from bot.clock import Clock

_MOST_HOLDS = 20_000


class Budget:
    def __init__(self, clock: Clock, *limits: tuple[int, float]) -> None:
        """Each limit is a count and a number of seconds. With none, nothing ever waits."""
        self._clock = clock
        self._limits = limits
        self._most = max((count for count, _ in limits), default=0)
        self._longest = max((seconds for _, seconds in limits), default=0)
        # Plain tuples, least recent key first. A TTLCache's objects for each key would give the
        # garbage collector enough to do to stall the event loop.
        self._spent: OrderedDict[Hashable, tuple[float, ...]] = OrderedDict()
        self._holds: TLRUCache[Hashable, float] = TLRUCache(
            _MOST_HOLDS, lambda key, until, now: until, clock.monotonic
        )

    def hold(self, key: Hashable, seconds: float) -> None:
        """Nothing may be spent for so long."""
        self._holds[key] = max(self._holds.get(key, 0), self._clock.monotonic() + seconds)

    def wait(self, key: Hashable = None, *, reserve: int = 0) -> float:
        """Seconds until one more may be spent, with `reserve` left in each limit larger than it."""
        spent, now = self._spent.get(key, ()), self._clock.monotonic()
        waits = [self._holds.get(key, now) - now]
        for count, seconds in self._limits:
            usable = count - reserve if count > reserve else count
            if len(spent) >= usable:
                waits.append(min(spent[-usable] + seconds - now, seconds))
        return max(0, *waits)

    def spend(self, key: Hashable = None) -> None:
        if not self._limits:
            return
        now = self._clock.monotonic()
        self._spent[key] = (*self._spent.pop(key, ()), now)[-self._most :]
        while next(iter(self._spent.values()))[-1] < now - self._longest:
            self._spent.popitem(last=False)

    async def take(self, key: Hashable = None, *, reserve: int = 0) -> None:
        """Wait as long as it takes, then spend one."""
        while seconds := self.wait(key, reserve=reserve):
            await self._clock.sleep(seconds + 0.001)
        self.spend(key)
