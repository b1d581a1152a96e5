"""One connection and one transaction at a time, so no action sees half of another."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store import outages
from bot.store.condition import Condition, is_damage
from bot.store.file import explained
from bot.store.hooks import Hooks
from bot.store.records import Records
from bot.tables.model import Table
from bot.workers.pools import Threads
from engine.game import AnyGame

_PATIENCE_MS = 1000
MOST_SECONDS, _THREADS = 60.0, 6
_PRAGMAS = f"""
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA busy_timeout = {_PATIENCE_MS};
"""


def _board_triggers(hooks: Sequence[Hooks]) -> str:
    """A board may hold names, so it goes with its last user, whichever statement removes that."""
    users = ["tables", *(name for each in hooks for name in each.board_tables)]
    unused = " AND ".join(f"NOT EXISTS (SELECT 1 FROM {n} WHERE board = old.board)" for n in users)
    events = ["UPDATE OF board ON main.tables", *(f"DELETE ON main.{name}" for name in users)]
    return "".join(
        f"""CREATE TEMP TRIGGER drop_board_{number} AFTER {event} BEGIN
            DELETE FROM boards WHERE digest = old.board AND {unused};
        END;"""
        for number, event in enumerate(events)
    )


Row = sqlite3.Row
_T = TypeVar("_T")


class NotSaved(Exception):
    """The disk is full, or the database is locked, damaged or failing. Nothing has changed."""


class Unprepared(Exception):
    """The transaction needs slow work, which `Store.run` does while the database is free."""

    def __init__(self, jobs: dict[Hashable, Callable[[], Awaitable[Any]]]) -> None:
        self.jobs = jobs


_Results = dict[Hashable, Any]
_Writes = list[tuple[str, Sequence[Any]]]


def _connection_type(writes: _Writes) -> type[sqlite3.Connection]:
    """A trip to the database's thread costs more than a write, so writes ride with the next one."""

    class Connection(sqlite3.Connection):
        def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
            self._catch_up()
            return super().execute(sql, values)

        def commit(self) -> None:
            self._catch_up()
            super().commit()

        def rollback(self) -> None:
            writes.clear()
            super().rollback()

        def _catch_up(self) -> None:
            while writes:
                super().execute(*writes.pop(0))

    return Connection


class Session:
    """The database, for the length of one transaction."""

    def __init__(
        self, store: "Store", connection: aiosqlite.Connection, writes: _Writes, results: _Results
    ) -> None:
        self._store = store
        self._connection = connection
        self._writes = writes
        self._results = results
        self.records = store.records
        self.outages = store.outages
        self.hooks = store.hooks
        self.finished: list[tuple[Table, float]] = []
        self.outbox_changed = False
        self.posted_to: set[int] = set()
        self.is_awaited = False
        """Someone is looking, so the chats in `posted_to` go before any backlog."""
        self.saved_tables: list[int] = []
        self.needs_scrub = False
        self.needs_sweep = False
        self.due_at: float | None = None

    def prepared(self, key: Hashable, job: Callable[[], Awaitable[_T]]) -> _T:
        """What a slow job returns or raises. `key` holds all that the job depends on."""
        if key not in self._results:
            raise Unprepared({key: job})
        if isinstance(self._results[key], Exception):
            raise self._results[key]
        result: _T = self._results[key]
        return result

    def computed(self, function: Callable[..., _T], *args: Any) -> _T:
        """`prepared`, for a function of its hashable arguments alone."""
        return self.in_a_thread((function, *args), partial(function, *args))

    def in_a_thread(self, key: Hashable, work: Callable[[], _T]) -> _T:
        """`prepared`, for work that would hold up the event loop. It may raise `TooSlow`."""
        return self.prepared(key, partial(self._store.threads.run, work, (), MOST_SECONDS))

    async def all(self, sql: str, *values: Any) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: Any) -> Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def value(self, sql: str, *values: Any) -> Any:
        row = await self.one(sql, *values)
        return row[0] if row else None

    def write(self, sql: str, *values: Any) -> None:
        """It takes effect before the next query, or with the commit."""
        self._writes.append((sql, values))

    def write_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._writes.extend((sql, row) for row in rows)


class Store:
    def __init__(
        self,
        path: Path,
        connection: aiosqlite.Connection,
        writes: _Writes,
        games: Sequence[AnyGame],
        hooks: Sequence[Hooks],
    ) -> None:
        self.path = path
        self.hooks = hooks
        self.condition = Condition(path)
        self._needs_scrub = False
        self._connection = connection
        self._writes = writes
        self.records = Records(games)
        self.outages = outages.Outages()
        self.threads = Threads("preparing", _THREADS)
        self._lock = asyncio.Lock()
        self._shared: tuple[_Writes, asyncio.Task[None]] | None = None
        self.on_commit: Callable[[Session], None] = lambda session: None

    @classmethod
    async def open(cls, path: Path, games: Sequence[AnyGame], hooks: Sequence[Hooks]) -> Self:
        """The file must have been migrated."""
        # The first write begins the transaction, so an action that only reads takes no lock.
        writes: _Writes = []
        with explained(path):
            connection = await aiosqlite.connect(
                path, isolation_level="IMMEDIATE", factory=_connection_type(writes)
            )
            connection.row_factory = sqlite3.Row
            try:
                await connection.executescript(_PRAGMAS + _board_triggers(hooks))
                past = await connection.execute_fetchall(outages.LOAD)
            except sqlite3.Error:
                await connection.close()
                raise
        store = cls(path, connection, writes, games, hooks)
        for outage in past:
            store.outages.note(*outage)
        return store

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()
        self.threads.close()

    async def run(self, work: Callable[[Session], Awaitable[_T]]) -> _T:
        """One transaction that may load tables, or need anything else that is slow.

        When `work` asks for something that is not `Session.prepared` yet, it is rolled back, the
        job is done while others use the database, and `work` begins again.
        """
        results: _Results = {}
        while True:
            try:
                async with self.transaction(results) as db:
                    return await work(db)
            except Unprepared as unprepared:
                jobs = unprepared.jobs
            for key, job in jobs.items():
                try:
                    results[key] = await job()
                except Exception as error:
                    results[key] = error

    async def bit_by_bit(self, batch: Callable[[Session], Awaitable[int]]) -> None:
        """A long job as many short transactions, until one finds nothing left to do."""
        while await self.run(batch):
            pass

    async def write(self, change: Callable[[Session], None]) -> None:
        """A transaction with no queries. Those that wait at one time share a commit."""
        own: _Writes = []
        change(session := Session(self, self._connection, own, {}))
        if self._shared is None:
            writes: _Writes = []
            self._shared = writes, asyncio.create_task(self._commit(writes))
        writes, commit = self._shared
        writes += own
        try:
            await asyncio.shield(commit)
        except (sqlite3.Error, NotSaved):
            if writes == own:
                raise
            # The fault may have been another's.
            await self._commit(own)
        self.on_commit(session)

    async def _commit(self, writes: _Writes) -> None:
        async with self.transaction():
            if self._shared and self._shared[0] is writes:
                self._shared = None
            self._writes += writes

    @asynccontextmanager
    async def transaction(self, results: _Results | None = None) -> AsyncIterator[Session]:
        """Everything in it is stored durably, or nothing is. Nothing slow may run inside."""
        async with self._lock:
            session = Session(self, self._connection, self._writes, results or {})
            changes = self._connection.total_changes if self.condition.cannot_write else 0
            try:
                yield session
                for table, now in session.finished:
                    for hooks in self.hooks:
                        await hooks.on_finish(session, table, now)
                if self._writes or self._connection.in_transaction:
                    await self._connection.commit()
                    if self.condition.cannot_write and self._connection.total_changes > changes:
                        self.condition.note_saved()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await asyncio.shield(self._connection.rollback())
                if isinstance(error, sqlite3.OperationalError) or is_damage(error):
                    self.condition.note_failure(error)
                    raise NotSaved(str(error)) from None
                raise
            if session.needs_scrub or self._needs_scrub:
                self._needs_scrub = not await _scrub(session)
        self.on_commit(session)


async def _scrub(db: Session) -> bool:
    """Empties the write-ahead log, which still holds what was deleted.

    While a backup reads, it cannot. Nobody waits for that: a later transaction tries again.
    """
    with suppress(sqlite3.DatabaseError):
        try:
            await db.all("PRAGMA busy_timeout = 0")
            return not await db.value("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await db.all(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
    return False
