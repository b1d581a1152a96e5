"""Looks after the database's file: finds damage before a player does, and makes daily backups."""

import asyncio
import logging
import os
from contextlib import suppress
from datetime import UTC, date, datetime
from threading import Event

from bot.clock import MINUTE, Clock
from bot.store import condition, file, upkeep
from bot.store.backups import DailyBackups
from bot.store.database import NotSaved, Store
from bot.store.migrations import MIGRATIONS

_log = logging.getLogger(__name__)
_PAUSE = 10
_ROUNDS_BETWEEN_FAILED_BACKUPS = 10 * MINUTE // _PAUSE


class Caretaker:
    def __init__(self, store: Store, clock: Clock, backups: DailyBackups | None) -> None:
        self._store = store
        self._clock = clock
        self._backups = backups
        self._checked_on: date | None = None
        self._backup_failure = ""
        self._rounds_to_rest = 0

    @property
    def ailments(self) -> list[str]:
        return [*self._store.condition.ailments, *filter(None, [self._backup_failure])]

    async def run(self) -> None:
        while True:
            await self.look_round()
            await self._clock.sleep(_PAUSE)

    async def look_round(self) -> None:
        """What is slow runs in a thread, on a connection of its own, while games go on."""
        today, stop = datetime.fromtimestamp(self._clock.now(), UTC).date(), Event()
        try:
            self._require_the_file()
            if not self._store.condition.damage:
                await self._check(today, stop)
                await self._back_up(today, stop)
        except file.Damaged as damage:
            self._store.condition.note_damage(str(damage))
        finally:
            stop.set()

    def _require_the_file(self) -> None:
        """SQLite plays on from its cache and its log, and would notice neither."""
        path = self._store.path
        if not os.path.isfile(path):
            raise file.Damaged(condition.damaged(path, "it has been deleted or moved"))
        file.require_content(path)

    async def _check(self, today: date, stop: Event) -> None:
        store = self._store
        if store.condition.cannot_write:
            with suppress(NotSaved):
                await store.run(upkeep.try_writing)
        elif self._checked_on != today:
            await asyncio.to_thread(file.examine, store.path, len(MIGRATIONS), stop=stop)
            self._checked_on = today
            with suppress(NotSaved):
                await store.bit_by_bit(upkeep.drop_unused_boards)

    async def _back_up(self, today: date, stop: Event) -> None:
        self._rounds_to_rest = max(0, self._rounds_to_rest - 1)
        if self._backups is None or self._rounds_to_rest:
            return
        try:
            if not os.path.exists(self._backups.of(today)):
                await asyncio.to_thread(self._backups.make, today, stop)
                _log.info("backed up to %s", self._backups.of(today))
            self._backup_failure = ""
        except file.Damaged:
            raise
        except file.UnusableDatabase as error:
            self._backup_failure = f"The daily backup failed. {error}"
            self._rounds_to_rest = _ROUNDS_BETWEEN_FAILED_BACKUPS
            _log.error("%s", self._backup_failure)
