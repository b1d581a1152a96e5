"""A database of many open tables, and a sink in place of the platforms."""

import asyncio
import itertools
import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bot.budget import Budget
from bot.buttons import ButtonData, JoinButton, StartButton, Tap
from bot.chats.model import Address
from bot.cli.modes import MODES
from bot.clock import Clock
from bot.desk import double_taps
from bot.games import GAMES
from bot.platform import Platform, Visit
from bot.posts import Post
from bot.races.maker import make_ahead
from bot.service import Service
from bot.store import file
from bot.store.database import Store
from bot.store.migrations import MIGRATIONS
from bot.workers.workers import Workers

_DECISIVE = "[⚠🏁👧👦🧙🪔💍👑🐚]"
KINDS = 100
"""So many tables are really played, for 0 to 24 moves. The rest are copies with their own ids."""


class Sink(Platform):
    name = "sink"

    def __init__(self) -> None:
        super().__init__()
        self.overall = Budget(Clock())
        self.waiting: dict[str, asyncio.Future[Post]] = {}
        self.boards = 0
        self._stale: dict[str, int] = {}
        self._ids = itertools.count()

    def next_board(self, place: str, after: int = -1) -> "asyncio.Future[Post]":
        """`after` is a turn's counter: boards of that turn, such as a late edit, do not count."""
        self._stale[place] = after
        self.waiting[place] = asyncio.get_running_loop().create_future()
        return self.waiting[place]

    async def run(self) -> None:
        self.become_ready()
        await asyncio.Event().wait()

    async def close(self) -> None:
        pass

    def budget(self, address: Address, *, edits: bool) -> Budget:
        return self.overall

    async def send(self, address: Address, post: Post) -> str:
        if post.file:
            self.boards += 1
            stale = self._stale.get(address.place)
            is_stale = any(button.counter == stale for _, button in _choices(post)[1])
            if not is_stale and (waiting := self.waiting.pop(address.place, None)):
                del self._stale[address.place]
                waiting.set_result(post)
        return f"m{next(self._ids)}"

    async def edit(self, address: Address, message: str, post: Post) -> None:
        await self.send(address, post)

    async def retire(self, address: Address, message: str) -> None:
        pass


@dataclass(frozen=True)
class Turn:
    """A legal move at one of the played tables, and so at each of its copies."""

    player: int
    button: ButtonData
    message: str


@dataclass(frozen=True)
class Running:
    service: Service
    store: Store
    sink: Sink

    async def press(self, table: int, player: int, button: ButtonData, message: str = "") -> Post:
        """Returns the board that follows."""
        board = self.sink.next_board(str(table))
        data = Tap(button, table).data
        answer = await self.service.desk.press(_visit(table, player), data, message)
        assert answer.receipt, answer.text
        return await board

    async def turn(self, table: int, taps: list[Turn]) -> None:
        tap = taps[(table - 1) % KINDS]
        await self.press(table, tap.player, tap.button, tap.message)


@asynccontextmanager
async def running(path: Path) -> AsyncIterator[Running]:
    file.migrate(path, MIGRATIONS)
    double_taps.TIME_TO_READ = 0
    store, workers, stop = await Store.open(path, GAMES, MODES), Workers(), asyncio.Event()
    seeds = map(str, itertools.count())
    service = Service(store, Clock(), workers, MODES, new_seed=seeds.__next__)
    service.add(sink := Sink())
    # Otherwise the day's boards would be made in the middle of a measurement.
    await make_ahead(service.services)
    serving = asyncio.create_task(service.run(stop))
    try:
        yield Running(service, store, sink)
    finally:
        stop.set()
        await serving
        workers.close()
        await store.close()


def _visit(table: int, player: int) -> Visit:
    handle = str(2 * table - 1 + player)
    return Visit(Address(Sink.name, str(table)), str(table), handle, f"Player{player}")


async def play_the_originals(path: Path) -> list[Turn]:
    rng, taps = Random(1), []
    async with running(path) as bot:
        for table in range(1, KINDS + 1):
            game = GAMES[table % len(GAMES)]
            lobby = bot.sink.next_board(str(table))
            await bot.service.desk.command(_visit(table, 0), game.name, "new")
            await lobby
            await bot.press(table, 1, JoinButton(role=game.roles[-1]))
            board = await bot.press(table, 0, StartButton())
            for _ in range(rng.randrange(25)):
                player, moves = _choices(board)
                if not (
                    harmless := [
                        button for label, button in moves if not re.search(_DECISIVE, label)
                    ]
                ):
                    break
                board = await bot.press(table, player, rng.choice(harmless))
            await bot.service.settle()
            async with bot.store.transaction() as db:
                message = await db.value(
                    "SELECT message FROM table_chats WHERE table_id = ?", table
                )
            player, moves = _choices(board)
            taps.append(Turn(player, rng.choice(moves)[1], message))
    return taps


def _choices(board: Post) -> tuple[int, list[tuple[str, ButtonData]]]:
    taps = ((b.label, Tap.read(b.data)) for row in board.buttons for b in row)
    moves = [(label, tap.button) for label, tap in taps if tap and tap.button.verb == "move"]
    return int("Player1" in board.text.split("\n")[0]), moves


def multiply(path: Path, tables: int) -> None:
    """Copy the played tables, each with its own chat and people, until there are `tables`."""
    shifts = {
        "people": {"id": "id + 2 * n", "handle": "handle + 2 * n"},
        "players": {"id": "id + 2 * n", "person_id": "person_id + 2 * n"},
        "names": {
            "space": "rtrim(space, '0123456789') || ((player_id + 1) / 2 + n)",
            "player_id": "player_id + 2 * n",
        },
        "chats": {"id": "id + n", "place": "place + n", "space": "space + n"},
        "tables": {"id": "id + n", "opener": "opener + 2 * n"},
        "seats": {
            "table_id": "table_id + n",
            "person_id": "person_id + 2 * n",
            "chat_id": "chat_id + n",
        },
        "table_chats": {"id": "id + n", "table_id": "table_id + n", "chat_id": "chat_id + n"},
    }
    with closing(sqlite3.connect(path)) as db, db:
        for name, shifted in shifts.items():
            columns = (shifted.get(c[1], c[1]) for c in db.execute(f"PRAGMA table_info({name})"))
            db.execute(
                f"WITH RECURSIVE copies(n) AS (SELECT {KINDS} UNION ALL SELECT n + {KINDS} FROM"
                f" copies WHERE n + {KINDS} < {tables})"
                f" INSERT INTO {name} SELECT {', '.join(columns)} FROM copies, {name}"
            )
