"""Deletes finished games, if the operator has asked for that."""

import logging
from contextlib import suppress

from bot.clock import DAY, HOUR, Clock
from bot.store import pruning
from bot.store.database import NotSaved, Store

_log = logging.getLogger(__name__)


class Pruner:
    def __init__(self, store: Store, clock: Clock, keep_days: float | None) -> None:
        self._store = store
        self._clock = clock
        self._keep_days = keep_days

    async def run(self) -> None:
        while self._keep_days is not None:
            with suppress(NotSaved):
                await self.prune()
            await self._clock.sleep(HOUR)

    async def prune(self) -> None:
        while self._keep_days is not None:
            now = self._clock.now()
            async with self._store.transaction() as db:
                pruned = await pruning.prune(db, now - self._keep_days * DAY, now)
            if not pruned:
                return
            _log.info("pruned %d finished games", pruned)
