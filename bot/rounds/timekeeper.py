"""Attends to tables that have fallen due: reminders, absence, idle lobbies, a computer's turn."""

import logging

from bot import jobs
from bot.clock import Clock
from bot.rounds.rounds import Rounds
from bot.store import lookups, tables
from bot.store.database import Store
from bot.tables import play, schedule
from bot.workers import Workers
from engine.game import Step

_log = logging.getLogger(__name__)


class Timekeeper(Rounds[int]):
    def __init__(self, store: Store, clock: Clock, workers: Workers) -> None:
        super().__init__(clock)
        self._store = store
        self._workers = workers

    async def _upcoming(self, by: float, most: int) -> list[tuple[int, float]]:
        async with self._store.transaction() as db:
            return await lookups.upcoming(db, by, most)

    async def _attend(self, key: int) -> None:
        async with self._store.transaction() as db:
            table = await tables.load(db, key)
            if table is None:
                return
            level = table.computer_to_move
            if level is None or table.record is None:
                schedule.attend(table, self._clock.now())
                tables.save(db, table, self._clock.now())
                _log.info("table=%d due phase=%s", key, table.phase)
                return
        try:
            step = await self._workers.run("thinking", jobs.choose, table.record.to_json(), level)
        except Exception:
            # A poor move is better than a game that cannot go on.
            _log.exception("table=%d the computer could not choose", key)
            step = table.position.legal()[0]
        await self._play(key, step, table.notes.counter)

    async def _play(self, table_id: int, step: Step, counter: int) -> None:
        async with self._store.transaction() as db:
            table = await tables.load(db, table_id)
            # A person may have taken the seat, or a move back, while the computer thought.
            if table and table.notes.counter == counter and table.computer_to_move:
                play.play(table, step, self._clock.now())
                tables.save(db, table, self._clock.now())
                _log.info("table=%d computer phase=%s steps=%d", table_id, table.phase, table.steps)
