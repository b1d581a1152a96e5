"""Notes when the bot was out of a platform's reach, so that this time counts against nobody."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from bot.clock import MINUTE, Clock
from bot.platform import Platform
from bot.store import memos, outages
from bot.store.database import NotSaved, Session, Store

_LOOK_EVERY = MINUTE
_WRITE_EVERY = 5 * MINUTE
# After a crash the last note may be five minutes old, and that is no outage.
_SHORTEST_OUTAGE = 10 * MINUTE


class Uptime:
    def __init__(self, store: Store, clock: Clock, platforms: Mapping[str, Platform]) -> None:
        self._store = store
        self._clock = clock
        self._platforms = platforms
        self._up_at: dict[str, float] = {}
        self._down: set[str] = set()
        self._lead: float | None = None
        """How far the wall clock was ahead of the monotonic one, when we last looked."""
        self._looking = asyncio.Lock()

    async def run(self) -> None:
        while True:
            await self.look()
            await asyncio.sleep(_LOOK_EVERY)

    async def notice_a_gap(self) -> None:
        """To be called before acting on the time: after a start, or a sleep of the machine."""
        if self._has_gap():
            await self.look()

    async def look(self) -> None:
        async with self._looking:
            now, has_gap = self._clock.now(), self._has_gap()
            for name, platform in self._platforms.items():
                with suppress(NotSaved):
                    await self._look_at(name, now, has_gap=has_gap, is_up=platform.is_healthy())
            self._lead = now - self._clock.monotonic()

    async def note_stop(self) -> None:
        await self.notice_a_gap()
        with suppress(NotSaved):
            for name in self._platforms.keys() - self._down:
                await self._note_up(name, self._clock.now())

    def _has_gap(self) -> bool:
        lead = self._clock.now() - self._clock.monotonic()
        return self._lead is None or lead - self._lead > _SHORTEST_OUTAGE

    async def _look_at(self, name: str, now: float, *, has_gap: bool, is_up: bool) -> None:
        if name not in self._up_at:
            async with self._store.transaction() as db:
                self._up_at[name] = float(await memos.read(db, f"{name}-up") or 0)
        up_at, was_down = self._up_at[name], has_gap or name in self._down or not is_up
        self._down = self._down - {name} if is_up else self._down | {name}
        if up_at and was_down and now - up_at > _SHORTEST_OUTAGE:
            # One that goes on must reach past our next look.
            outage = name, up_at, now if is_up else now + 2 * _LOOK_EVERY
            self._store.outages.note(*outage)
            await self._store.write(lambda db: db.write(outages.SAVE, *outage))
        if is_up and not 0 <= now - up_at < _WRITE_EVERY:
            await self._note_up(name, now)

    async def _note_up(self, name: str, now: float) -> None:
        def note(db: Session) -> None:
            memos.write(db, f"{name}-up", repr(now))

        self._up_at[name] = now
        await self._store.write(note)
