"""Commands and taps at ten times the history: `python -m benchmarks.history`.

Three pairs of databases differ tenfold: in days raced, in racers, or in shared games and threads.
Each action is timed with all that follows from it, by turns on the small and the large one, with
durable commits and no drawing. "Held" is the longest transaction in any try, sweeping included.
"""

import asyncio
import gc
import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import pytest

from bot.games import VIEWS
from bot.races.maker import make_ahead
from tests.chats.test_links import invite
from tests.support.history import FIRST_ID, add_crowd, add_threads, repeat_games
from tests.support.races import Racer, borrow_built_in_boards, race_card
from tests.support.running_bot import RunningBot, execute

TRIES = 9
# Racers, days, shared games and threads.
PAIRS = {
    "500 racers, 73 and 730 days": ((500, 73, 100), (500, 730, 100)),
    "500 and 5,000 racers, 180 days": ((500, 180, 100), (5000, 180, 100)),
    "100 and 1,000 shared games and old threads": ((10, 10, 100), (10, 10, 1000)),
}
_Timed = Callable[[str, Awaitable[Any]], Awaitable[Any]]


async def _prepare(path: Path, racers: int, days: int, games: int) -> None:
    async with RunningBot(path) as bot:
        home, guest = await bot.chat(), await bot.chat()
        await home.open_lobby("rally", "Ann")
        await guest.say("Oma", f"/rally join {await invite(home, game='rally')}")
        await guest.tap("Oma", "Join as Blue")
        await home.tap("Ann", "Start")
        await home.resign("Ann", "rally")
        await guest.tap("Oma", "Take the win")
        await make_ahead(bot.service.services)
    repeat_games(path, games - 1)
    add_threads(path, games)
    add_crowd(path, racers, days=days)
    # The first of them has yet to race today.
    today = f"SELECT max(id) FROM runs WHERE player_id = {FIRST_ID}"
    execute(path, f"DELETE FROM entries WHERE run_id = ({today})")
    execute(path, f"DELETE FROM runs WHERE id = ({today})")


async def _visit(bot: RunningBot, timed: _Timed) -> None:
    home, guest = await bot.chat(), await bot.chat()
    bot.ids |= {"Ann": 7001, "Oma": 7002, "Regular": "crowd0"}
    home.admins.add("Ann")

    async def say(line: str, person: str = "Ann", chat: Any = home, name: str = "") -> Any:
        return (await timed(name or line, chat.say(person, f"/rally {line}"))).card

    async def tap(label: str, card: Any, person: str = "Ann", name: str = "") -> Any:
        return (await timed(name or label, home.tap(person, label, card))).card

    await home.say("Ann", "/rally help")
    stats = await say("stats", "Regular")
    if stats.buttons and "everyone" in stats.labels[0]:
        await tap("Show everyone", stats)
    await say("today")
    racer = Racer(home, "Regular")
    racer.message = await tap("▶", race_card(home), "Regular", "Play")
    await timed("a run's first move", racer.move())
    await timed("the card's edit", bot.wait(seconds=11))
    await say("today Mia", "Regular")
    await say("games", "Regular")
    await say("games", "Oma", guest, "games, of a player")
    await say("board", "Oma", guest, "board, with no game open")
    await say("export", "Oma", guest)
    await say("unlink", "Oma", guest)
    await say("unlink", "Oma", guest, "unlink, refused")
    await say("new", "Oma")
    await tap("Options", home.board, "Oma")
    await tap("Start", home.board, "Oma")
    await timed("a move", home.tap("Oma", home.board.moves[0]))
    await say("zone Berlin")
    listed = await tap("Racers", await say("settings"))
    await tap("🚫", listed, name="taking a racer off")
    await timed("the morning post", _morning(bot, 12))
    if "📍 My place" in race_card(home).labels:
        await tap("My place", race_card(home), "Regular")
    await say("stats", "Regular", name="stats, with the week's cup")
    await _morning(bot, 17)
    await timed("the cup's podium", _morning(bot, 18))
    for person in ("Regular", "Oma"):
        question = (await home.say(person, "/rally forget")).card
        bot.clock.read()
        yes = bot.desk.press(home.visit(person), question.data("Yes"), question.id)
        await timed(f"forget, {'a racer' if person == 'Regular' else 'a player'}", yes)
        await timed("", bot.settle())


async def _morning(bot: RunningBot, day: int) -> None:
    bot.clock.set(f"2027-01-{day} 08:00")
    await bot.settle()


def _copy(original: Path) -> Path:
    """On the disk, so that no commit has to wait for it."""
    path = Path(shutil.copy(original, original.with_name("copy.db")))
    with path.open("rb+") as file:
        os.fsync(file.fileno())
    return path


async def _try(original: Path, took: dict[str, list[float]], held: list[float]) -> None:
    async def timed(name: str, action: Awaitable[Any]) -> Any:
        began = time.perf_counter()
        result = await action
        took[name].append(time.perf_counter() - began)
        return result

    async with RunningBot(_copy(original)) as bot:
        lock = bot.store._lock

        class Watched:
            async def __aenter__(self) -> None:
                await lock.acquire()
                self.began = time.perf_counter()

            async def __aexit__(self, *_: object) -> None:
                held.append(time.perf_counter() - self.began)
                lock.release()

        bot.store._lock = Watched()
        gc.collect()
        await _visit(bot, timed)


async def main() -> None:
    patch = pytest.MonkeyPatch()
    borrow_built_in_boards(patch)
    for view in VIEWS.values():
        for name in ("picture", "opening", "preview"):
            patch.setattr(view.painter, name, lambda *_: b"picture")
    patch.setattr("bot.cups.views.podium", lambda _: b"picture")
    for title, sizes in PAIRS.items():
        with tempfile.TemporaryDirectory(dir=".") as folder:
            paths = [Path(folder) / name for name in ("small.db", "large.db")]
            for path, size in zip(paths, sizes, strict=True):
                await _prepare(path, *size)
            gc.freeze()
            took, held = [defaultdict(list), defaultdict(list)], [[], []]
            for _ in range(TRIES):
                for each in zip(paths, took, held, strict=True):
                    await _try(*each)
        print(f"{title}: held at most {max(held[0]) * 1000:.0f} and {max(held[1]) * 1000:.0f} ms")
        for name in filter(None, took[0]):
            small, large = (statistics.median(each[name]) * 1000 for each in took)
            print(f"  {name:26}{small:6.1f} ms{large:7.1f} ms{large / small:6.2f}")
    print("(targets: 1.5 times, and 50 ms held)")


if __name__ == "__main__":
    asyncio.run(main())
