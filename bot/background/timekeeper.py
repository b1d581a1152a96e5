"""Attends to tables that fall due: reminders, absence, lobbies, the computer's turn."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from bot.background.poller import LEFT_FOR_THE_AWAITED, Poller, Queue
from bot.background.uptime import Uptime
from bot.chats.model import Chat, Person
from bot.clock import MINUTE, Clock
from bot.operations import membership
from bot.operations.saving import save_table
from bot.operations.thinking import think
from bot.platform import Platform
from bot.store import lookups, tables
from bot.store.database import Session, Store
from bot.tables import schedule, turns
from bot.tables.model import Table
from bot.workers.workers import Workers
from engine.game import Step, is_choice

_log = logging.getLogger(__name__)
_LONGEST_ASKING = 5
_LONGEST_POSTPONING = 2 * MINUTE


class Timekeeper(Poller[int]):
    def __init__(
        self,
        store: Store,
        clock: Clock,
        workers: Workers,
        platforms: Mapping[str, Platform],
        uptime: Uptime,
    ) -> None:
        super().__init__(clock)
        self._store = store
        self._workers = workers
        self._platforms = platforms
        self._uptime = uptime
        self._began = clock.monotonic()

    async def _upcoming(self, by: float, most: int) -> list[tuple[int, float, Queue]]:
        await self._uptime.notice_a_gap()
        async with self._store.transaction() as db:
            found = await lookups.upcoming(db, by, most)
        return [
            (table_id, due, "awaited" if schedule.has_head_start(due, by) else "backlog")
            for table_id, due in found
        ]

    async def _attend(self, key: int) -> None:
        if table := await self._store.run(partial(self._keep_time, key)):
            await self._store.run(partial(self._play, table, await think(self._workers, table)))

    async def _keep_time(self, table_id: int, db: Session) -> Table | None:
        """Returns the table instead if it plays itself, which takes thought."""
        table, now = await tables.load(db, table_id), self._clock.now()
        if table is None or (table.plays_itself and is_choice(table.position)):
            return table
        # Platforms do not always tell us who leaves, so we ask about a player who is late.
        late, chat = table.waiting_for, table.chat(table.mover.chat_id)
        platform = self._platforms.get(chat.address.platform) if chat else None
        if platform and not platform.ready:
            # It can neither be asked nor post. The longer we have run, the less often we look.
            running = self._clock.monotonic() - self._began
            tables.postpone(db, table, now + min(1 + running, _LONGEST_POSTPONING))
            return None
        ask = partial(self._has_left, in_any_case=table.absence.noticed)
        if late and chat and db.prepared((late, chat.id), partial(ask, late, chat)):
            await membership.person_left(db, late, [chat], now)
        else:
            schedule.attend(table, now)
            save_table(db, table, now)
        _log.info("table=%d due phase=%s", table_id, table.phase)
        return None

    async def _has_left(self, person: Person, chat: Chat, *, in_any_case: bool) -> bool:
        platform = self._platforms.get(chat.address.platform)
        if platform and not chat.gone:
            # In a backlog the question would take a reminder's place. The next one asks again.
            if platform.overall.wait(reserve=LEFT_FOR_THE_AWAITED) and not in_any_case:
                return False
            await platform.overall.take(reserve=LEFT_FOR_THE_AWAITED)
            # A reminder too many is better than none.
            with suppress(Exception):
                async with asyncio.timeout(_LONGEST_ASKING):
                    return await platform.has_left(chat.address, chat.space, person.handle)
        return False

    async def _play(self, before: Table, step: Step, db: Session) -> None:
        table, now = await tables.load(db, before.id), self._clock.now()
        # Meanwhile a person may have taken the seat or a move back, or sent the stand-in away.
        if table and table.plays_itself and _task(table) == _task(before):
            db.is_awaited = True
            turns.play(table, step, now)
            save_table(db, table, now)
            _log.info("table=%d computer phase=%s steps=%d", table.id, table.phase, table.steps)


def _task(table: Table) -> tuple[object, ...]:
    return table.counter, table.computer_to_move, table.stands_in
