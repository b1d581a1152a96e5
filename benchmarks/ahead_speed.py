"""From a tap to its board, when moving ahead: `python -m benchmarks.ahead_speed`.

Real time, worker processes, pictures and durable commits. Beside the table of four, a table of two
people plays on, first alone and then at the same time.
"""

import asyncio
import itertools
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.crowd import Running, running
from bot.buttons import AheadButton, AheadMoveButton, JoinButton, MoveButton, StartButton, Tap
from bot.chats.model import Address
from bot.platform import Visit
from bot.store import chats, lookups, tables
from bot.tables import ahead as rules
from bot.tables import foresight
from bot.tables.turns import step_token
from engine.rally.board import CARPETS

_TAPS = 500
_TIME_TO_THINK = 0.05
_places = itertools.count(1)


ahead: list[float] = []
"""The waits for a private board."""


async def _move_ahead(bot: Running, table, visit: Visit, role: str, rng: Random, waits) -> None:
    """One tap: it opens the board, or chooses on it."""
    seen, button = foresight.foresee(table, role), AheadButton(role=role)
    if role in table.ahead:
        step = await asyncio.to_thread(table.game.choose, seen.position.sight(), "gentle", rng)
        tap = {"counter": table.counter, "stamp": seen.stamp, "token": step_token(step)}
        button = AheadMoveButton(role=role, **tap)
    began = time.perf_counter()
    answer = await bot.service.desk.press(visit, Tap(button, table.id, on_card=True).data, "")
    assert answer.card and answer.card.file, answer.text
    waits.append(time.perf_counter() - began)


async def _game(bot: Running, players: int, rng: Random, waits: list[float]) -> None:
    """With four players, three move ahead, and only taps that all three answer count."""
    place, desk = str(next(_places)), bot.service.desk
    address = Address(bot.sink.name, place)
    visits = {role: Visit(address, place, f"{place}{role}", role) for role in CARPETS[:players]}

    async def press(role: str, button) -> None:
        answer = await desk.press(visits[role], Tap(button, table.id).data, "")
        assert answer.receipt, answer.text

    async def newest(db):
        return (await lookups.open_in(db, await chats.meet(db, address, place)))[0]

    await desk.command(visits["red"], "rally", "new")
    table = await bot.store.run(newest)
    for role in CARPETS[1:players]:
        await press(role, JoinButton(role=role))
    await press("red", StartButton())
    while True:
        await asyncio.sleep(rng.uniform(1, 3) * _TIME_TO_THINK)
        table = await bot.store.run(partial(tables.load, table_id=table.id))
        if not table.is_running:
            return
        if table.plays_itself:
            continue
        early = [role for role in CARPETS[1:players] if players == 4 and not table.hold]
        if role := next((r for r in early if not foresight.foresee(table, r).stop), None):
            await _move_ahead(bot, table, visits[role], role, rng, ahead)
            continue
        if table.hold and table.hold.why == "surprise":
            return
        step = await asyncio.to_thread(table.game.choose, table.position.sight(), "gentle", rng)
        began, turns = time.perf_counter(), table.position.turns
        board = bot.sink.next_board(place, after=table.counter)
        await press(table.position.turn, MoveButton(counter=table.counter, token=step_token(step)))
        await board
        wait = time.perf_counter() - began
        table = await bot.store.run(partial(tables.load, table_id=table.id))
        if players == 2 or table.position.turns == turns + 4:
            waits.append(wait)


async def _play(bot: Running, players: int, taps: int) -> list[float]:
    rng, waits = Random(players), []
    while len(waits) < taps:
        await _game(bot, players, rng, waits)
    return waits


def _line(name: str, waits: list[float]) -> None:
    median, p99 = statistics.median(waits), statistics.quantiles(waits, n=100)[98]
    print(f"| {name} | {len(waits)} | {median * 1000:.0f} ms | {p99 * 1000:.0f} ms |", flush=True)


async def main() -> None:
    # Those who move ahead put the phone away at once, so that a stand-in's thinking is timed too.
    rules.AT_THE_PHONE_FOR = 0
    with tempfile.TemporaryDirectory(dir=".") as folder:
        async with running(Path(folder) / "games.db") as bot:
            # Workers start, and boards are drawn for the first time, once in a bot's life.
            await asyncio.gather(_play(bot, 4, 5), _play(bot, 2, 5))
            ahead.clear()
            print("| tap to board | taps | median | 99th percentile (target: 300 ms) |")
            _line("two people, alone", await _play(bot, 2, _TAPS // 2))
            busy, beside = asyncio.create_task(_play(bot, 4, _TAPS)), []
            while not busy.done():
                await _game(bot, 2, Random(len(beside)), beside)
            _line("three seats answer", await busy)
            _line("a private board", ahead)
            _line("two people, beside that", beside)


if __name__ == "__main__":
    asyncio.run(main())
