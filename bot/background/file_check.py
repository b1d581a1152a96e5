"""Looks after the database's file: finds damage before a player does, and makes daily backups."""

import asyncio
import logging
from datetime import UTC, date, datetime
from threading import Event

from bot.clock import MINUTE, Clock
from bot.store import condition, file, memos
from bot.store.backups import DailyBackups
from bot.store.database import NotSaved, Store
from bot.store.migrations import MIGRATIONS

_log = logging.getLogger(__name__)
_PAUSE = 10
_ROUNDS_AFTER_A_FAILURE = 10 * MINUTE // _PAUSE


class FileCheck:
    def __init__(self, store: Store, clock: Clock, backups: DailyBackups | None) -> None:
        self._store = store
        self._clock = clock
        self._backups = backups
        self._done_on: date | None = None
        self._failure = ""
        self._rounds_to_rest = 0

    @property
    def ailments(self) -> list[str]:
        return [*self._store.condition.ailments, *filter(None, [self._failure])]

    async def run(self) -> None:
        while True:
            await self.look_round()
            await asyncio.sleep(_PAUSE)

    async def look_round(self) -> None:
        store, today = self._store, datetime.fromtimestamp(self._clock.now(), UTC).date()
        self._rounds_to_rest = max(0, self._rounds_to_rest - 1)
        if store.condition.damage:
            return
        try:
            self._require_the_file()
            if store.condition.cannot_write:
                await store.run(memos.try_writing)
            if self._done_on != today and not self._rounds_to_rest:
                await self._do_the_days_work(today)
                self._done_on, self._failure = today, ""
        except NotSaved:
            pass  # The store has noted why.
        except file.Damaged as damage:
            store.condition.note_damage(str(damage))
        except file.UnusableDatabase as error:
            work = "backup" if self._backups and self._backups.keep else "check"
            self._failure = f"The daily {work} failed. {error}"
            self._rounds_to_rest = _ROUNDS_AFTER_A_FAILURE
            _log.error("%s", self._failure)

    def _require_the_file(self) -> None:
        """SQLite plays on from its cache and its log, and would not notice that it is gone."""
        path = self._store.path
        with file.explained(path):
            if not path.exists():
                raise file.Damaged(condition.damaged(path, "it has been deleted or moved"))
        file.require_content(path)

    async def _do_the_days_work(self, today: date) -> None:
        """What is slow runs in a thread, on a connection of its own, while games go on."""
        stop = Event()
        try:
            await asyncio.to_thread(file.examine, self._store.path, len(MIGRATIONS), stop=stop)
            if self._backups:
                await asyncio.to_thread(self._backups.make, today, stop)
        finally:
            stop.set()
