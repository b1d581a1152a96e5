"""How long a tap waits for its board behind a backlog: `python -m benchmarks.backlog`."""

import asyncio
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.crowd import KINDS, Turn, multiply, play_the_originals, running
from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import HOUR, Clock

_REMINDERS, _REPLAYS, _TAPS = 3000, 80, 20
_BACKLOGS = {
    "no backlog": "SELECT ?",
    f"{_REMINDERS:,} overdue reminders": (
        f"UPDATE tables SET due_at = ?1 - {HOUR},"
        f" state = json_set(state, '$.turn_clock.began', ?1 - {3 * HOUR}) WHERE id > {KINDS}"
    ),
    f"{_REPLAYS} replays": (
        "INSERT INTO outbox (chat_id, platform, kind, table_id, due_at)"
        " SELECT chat_id, 'sink', 'replay', table_id, ? FROM table_chats"
        f" WHERE table_id > {KINDS} LIMIT {_REPLAYS}"
    ),
}


async def _measure(path: Path, taps: list[Turn]) -> tuple[list[float], int]:
    """The wait of each tap, from the start on, and how many other posts went out meanwhile."""
    waits, unlimited = [], Budget(Clock())

    def budget(address: Address, *, edits: bool) -> Budget:
        return unlimited

    async with running(path) as bot:
        # Telegram's limit, for all chats together.
        bot.sink.overall = Budget(Clock(), (28, 1))
        bot.sink.budget = budget  # type: ignore[method-assign]
        for table in range(1, _TAPS + 1):
            await asyncio.sleep(0.5)
            began = time.perf_counter()
            await bot.turn(table, taps)
            waits.append(time.perf_counter() - began)
        return waits, bot.sink.boards - _TAPS


def main() -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        originals = Path(folder).resolve() / "originals.db"
        taps = asyncio.run(play_the_originals(originals))
        multiply(originals, KINDS + _REMINDERS)
        print(f"Tap to board, for {_TAPS} taps after a restart (target 1,000 ms):")
        for number, (name, sql) in enumerate(_BACKLOGS.items()):
            path = Path(shutil.copy(originals, originals.with_name(f"{number}.db")))
            with closing(sqlite3.connect(path)) as db, db:
                db.execute(sql, (time.time(),))
            waits, others = asyncio.run(_measure(path, taps))
            median, longest = statistics.median(waits) * 1000, max(waits) * 1000
            print(
                f"{name:<26}median {median:.0f} ms, longest {longest:.0f} ms, {others} other posts"
            )


if __name__ == "__main__":
    main()
