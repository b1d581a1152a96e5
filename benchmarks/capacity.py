"""How much one machine holds: `python -m benchmarks.capacity`. Needs Linux, for memory figures."""

import asyncio
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from benchmarks.crowd import KINDS, Running, Turn, multiply, play_the_originals, running
from benchmarks.memory import megabytes

SIZES = (10_000, 100_000)
_AT_ONCE = 16
_WARM_UP, _ROUNDS, _TURNS_A_ROUND = 1500, 5, 1000
_PACED_TURNS = 1500
_REMINDERS = 1000


async def _flat_out(bot: Running, tables: list[int], taps: list[Turn]) -> float:
    """Turns a second."""

    async def family(queue: Iterator[int]) -> None:
        for table in queue:
            await bot.turn(table, taps)

    began, queue = time.perf_counter(), iter(tables)
    await asyncio.gather(*(family(queue) for _ in range(_AT_ONCE)))
    await bot.service.settle()
    return len(tables) / (time.perf_counter() - began)


async def _paced(
    bot: Running, tables: list[int], taps: list[Turn], rate: float
) -> dict[str, float]:
    """Turns arrive at random moments; each wait counts from when its tap was due."""
    waits, stalls = [], []

    async def turn(table: int, due: float) -> None:
        await bot.turn(table, taps)
        waits.append(time.perf_counter() - due)

    async def watch_the_loop() -> None:
        while True:
            before = time.perf_counter()
            await asyncio.sleep(0.005)
            stalls.append(time.perf_counter() - before - 0.005)

    watching, rng, due = asyncio.create_task(watch_the_loop()), Random(1), time.perf_counter()
    async with asyncio.TaskGroup() as turns:
        for table in tables:
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            turns.create_task(turn(table, due))
    watching.cancel()
    return {"p99": statistics.quantiles(waits, n=100)[98], "stall": max(stalls)}


async def _sweep(bot: Running, tables: list[int]) -> float:
    """Seconds for each reminder, when many fall due at once."""
    async with bot.store.transaction() as db:
        db.write_many(
            "UPDATE tables SET due_at = 0, state = json_set(state, '$.turn_clock.began', ?)"
            " WHERE id = ?",
            ((time.time() - 3 * 3600, table) for table in tables),
        )
    began, before = time.perf_counter(), bot.sink.boards
    await bot.service.settle()
    assert bot.sink.boards - before == len(tables)
    return (time.perf_counter() - began) / len(tables)


async def _measure(path: Path, size: int, taps: list[Turn]) -> dict[str, float]:
    # Every turn is at another table, so none is in a cache.
    order = iter(Random(1).sample(range(KINDS + 1, size + 1), 9_500))

    def take(count: int) -> list[int]:
        return [next(order) for _ in range(count)]

    async with running(path) as bot:
        await _flat_out(bot, take(_WARM_UP), taps)
        rates, memory = [], [megabytes()]
        for _ in range(_ROUNDS):
            rates.append(await _flat_out(bot, take(_TURNS_A_ROUND), taps))
            memory.append(megabytes())
        rate = statistics.median(rates)
        paced = await _paced(bot, take(_PACED_TURNS), taps, rate / 2)
        sweep = await _sweep(bot, take(_REMINDERS))
        memory.append(megabytes())
    costs = {"rate": rate, "turn": 1 / rate, "sweep": sweep}
    print(f"{size:,} tables, MB along the run:", *(f"{each:.0f}" for each in memory), flush=True)
    return {**costs, "peak": max(memory), **paced}


def measure(path: Path, size: int, taps: list[Turn]) -> dict[str, float]:
    return asyncio.run(_measure(path, size, taps))


def _start_up(path: Path) -> float:
    """Seconds from starting the real command until it serves."""
    settings = {"GINGERBREAD_DB": str(path), "GINGERBREAD_PORT": "0"}
    command, began = [Path(sys.executable).with_name("gingerbread"), "run"], time.perf_counter()
    with subprocess.Popen(command, env=settings, cwd=path.parent, stdout=subprocess.PIPE) as bot:
        assert bot.stdout and b"local chat" in bot.stdout.readline()
        seconds = time.perf_counter() - began
        bot.terminate()
    return seconds


def main() -> None:
    # The peer is kept out of the measured processes, whose memory it would add to.
    from benchmarks.pictures import peer_seconds

    peer_times, found = [], []
    with tempfile.TemporaryDirectory(dir=".") as folder:
        originals = Path(folder).resolve() / "originals.db"
        taps = asyncio.run(play_the_originals(originals))
        paths = [Path(shutil.copy(originals, originals.with_name(f"{size}.db"))) for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            multiply(path, size)
        # In turns, so that a slow minute of the machine weighs on both alike.
        starts = zip(*([_start_up(path) for path in paths] for _ in range(9)), strict=True)
        for path, size, start in zip(paths, SIZES, starts, strict=True):
            peer_times.append(peer_seconds())
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                found.append(fresh.submit(measure, path, size, taps).result())
            found[-1] |= {"start": statistics.median(start), "disk": path.stat().st_size / 1e6}
    small, large = found
    peer = 1 / statistics.mean([peer_times[-1], peer_seconds()])
    rate, p99, stall = large["rate"], large["p99"] * 1000, large["stall"] * 1000
    print(f"With {SIZES[1]:,} open tables ({large['disk']:.0f} MB), {os.cpu_count()} cores:")
    print(f"turns a second      {rate:.0f} (target 100)")
    print(f"  against the peer  {rate / peer:.1f} times its {peer:.1f} (target 20)")
    print(f"tap to board, 99%   {p99:.0f} ms at half that load (target 150)")
    print(f"longest loop stall  {stall:.0f} ms (target under 50)")
    print(f"memory              at most {large['peak']:.0f} MB (target 250)")
    print(f"Cost against {SIZES[0]:,} tables (target 1.3):")
    for name, key in (("a turn", "turn"), ("a reminder", "sweep"), ("start-up", "start")):
        print(f"{name:<20}{large[key] / small[key]:.2f} ({large[key] * 1000:.1f} ms)")


if __name__ == "__main__":
    main()
