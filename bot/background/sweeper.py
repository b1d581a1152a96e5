"""Erases what is left of the forgotten, and the chats that removed the bot long ago."""

from collections.abc import Mapping

from bot.background.poller import Poller, Queue
from bot.chats.quiet import after_awake_time
from bot.clock import HOUR, Clock
from bot.operations.privacy import KEPT_AFTER_REMOVAL, forget_space
from bot.platform import Platform
from bot.store import privacy, removals
from bot.store.database import Session, Store

_STEPS_AT_ONCE = 50


class Sweeper(Poller[str]):
    def __init__(self, store: Store, clock: Clock, platforms: Mapping[str, Platform]) -> None:
        super().__init__(clock)
        self._store = store
        self._platforms = platforms
        self._has_work = False
        self._next_look = 0.0

    def note_work(self) -> None:
        self._has_work = True
        self.wake()

    async def _upcoming(self, by: float, most: int) -> list[tuple[str, float, Queue]]:
        is_due = self._has_work or self._clock.monotonic() >= self._next_look
        return [("sweep", 0, "backlog")] if is_due else []

    async def _attend(self, key: str) -> None:
        self._has_work = False
        for _ in range(_STEPS_AT_ONCE):
            if not await self._store.run(self._step):
                self._next_look = self._clock.monotonic() + HOUR
                return
        self._has_work = True

    async def _step(self, db: Session) -> int:
        return await privacy.sweep(db) or await self._forget_a_space(db)

    async def _forget_a_space(self, db: Session) -> int:
        """Only time counts in which we could have heard of being added back."""
        now = self._clock.now()
        for name in (name for name, each in self._platforms.items() if each.ready):
            for space, at in await removals.before(db, name, now - KEPT_AFTER_REMOVAL, now):
                if after_awake_time(None, at, KEPT_AFTER_REMOVAL, db.outages.on(name)) <= now:
                    if not await forget_space(db, name, space, now):
                        removals.cancel(db, name, space)
                    return 1
        return 0
