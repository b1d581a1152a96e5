"""The first `today` after a fresh install: `python -m benchmarks.first_race`.

From the command until the card's picture is ready to send, with a new database, worker processes
that have yet to start, and no race made.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from bot.cli.modes import MODES
from bot.clock import Clock
from bot.games import GAMES, RACES
from bot.service import Service
from bot.store import file
from bot.store.database import Store
from bot.store.migrations import MIGRATIONS
from bot.workers.workers import Workers
from tests.support.plain_chat import PlainWorld
from tests.support.running_bot import RunningBot

TRIES = 8


async def _first_today(path: Path, game: str) -> float:
    file.migrate(path, MIGRATIONS)
    bot = RunningBot(path)
    store, workers = await Store.open(path, GAMES, MODES), Workers()
    bot.service = Service(store, Clock(), workers, MODES)
    bot.desk = bot.service.desk
    await (world := PlainWorld(bot)).connect()
    chat, began = world.chat(), time.perf_counter()
    await chat.say("Ann", f"/{game} today")
    took = time.perf_counter() - began
    assert chat.last.file
    await store.close()
    workers.close()
    return took


async def main() -> None:
    for game in RACES:
        with tempfile.TemporaryDirectory(dir=".") as folder:
            took = [await _first_today(Path(folder) / f"{n}.db", game) for n in range(TRIES)]
        print(f"{game}: {min(took):.1f} to {max(took):.1f} s (target: 2)")


if __name__ == "__main__":
    asyncio.run(main())
