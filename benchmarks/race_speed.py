"""From a tap to its picture while 200 people race at once: `python -m benchmarks.race_speed`.

Until the picture is ready to send: no platform, and so no rate limit, is involved.
Real time, fresh boards, durable commits, and the cards of 20 chats kept up to date meanwhile. Each
person taps every five seconds, half of them in each game; whoever finishes is followed by another.
"""

import asyncio
import itertools
import statistics
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from benchmarks.crowd import Running, running
from bot.buttons import Tap
from bot.chats.model import Address
from bot.games import RACES
from bot.platform import Visit
from bot.races.buttons import RaceButton

RACERS, CHATS, EVERY, SECONDS = 200, 20, 5, 60
_handles = itertools.count(1)


async def _racer(bot: Running, number: int, began: float, waits: list[float]) -> None:
    """Each wait counts from when its tap was due."""
    rng, place, post = Random(number), str(number % CHATS), None
    play = Tap(RaceButton(game=RACES[number % len(RACES)], day=datetime.now(UTC).date())).data
    first = began + rng.uniform(0, EVERY)
    for due in (first + EVERY * tap for tap in range(SECONDS // EVERY)):
        await asyncio.sleep(due - time.perf_counter())
        buttons = [b for row in post.buttons for b in row if b.primary] if post else []
        if not buttons or ":review:" in buttons[0].data:
            handle, data = str(next(_handles)), play
        else:
            data = rng.choice([b for b in buttons if b.tone == "success"] or buttons).data
        visit = Visit(Address(bot.sink.name, place), f"group {place}", handle, f"P{handle}")
        post = (await bot.service.desk.press(visit, data, "")).card
        assert post and post.file
        waits.append(time.perf_counter() - due)


async def main() -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        async with running(Path(folder) / "games.db") as bot:
            for game in RACES:
                card = bot.sink.next_board("0")
                await bot.service.desk.command(Visit(Address("sink", "0"), "0", "0"), game, "today")
                await card
            began, waits = time.perf_counter(), []
            await asyncio.gather(*(_racer(bot, n, began, waits) for n in range(RACERS)))
    median, p99 = statistics.median(waits), statistics.quantiles(waits, n=100)[98]
    print(f"{len(waits)} taps: median {median * 1000:.0f} ms, 99% within {p99 * 1000:.0f} ms")
    print("(target: 250 ms)")


if __name__ == "__main__":
    asyncio.run(main())
