"""Workers that hang, die or idle, and chats that ask too much of them."""

import asyncio
import os
import signal
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.games import GAMES
from bot.store import database
from bot.workers import jobs
from bot.workers.pools import TooSlow, WorkerDied
from bot.workers.workers import Workers
from engine.faults import Invalid
from renderers import sprites, stage
from tests.support import odd_jobs
from tests.support.boards import HUT
from tests.support.loopback import until

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def has_ended(pid):
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return True


@on_linux
async def test_a_job_runs_again_if_its_worker_is_killed_idle_or_busy(tmp_path):
    with closing(Workers()) as workers:
        os.kill(await workers.run("thinking", os.getpid), signal.SIGKILL)
        assert await workers.run("thinking", abs, -1) == 1
        assert await workers.run("thinking", odd_jobs.die_once, tmp_path / "mark") == "done"
        with pytest.raises(WorkerDied):
            await workers.run("thinking", os._exit, 3)


@on_linux
async def test_a_hung_worker_is_killed_and_an_idle_one_ends(tmp_path):
    with closing(Workers()) as workers:
        for pool in ("thinking", "making"):
            hung = await workers.run(pool, os.getpid)
            with pytest.raises(TooSlow):
                await workers.run(pool, sum, range(10**13), seconds=0.05)
            assert await workers.run(pool, os.getpid) != hung
            await until(lambda hung=hung: has_ended(hung))
    with closing(Workers(lingers=0.01)) as workers:
        idle = await workers.run("thinking", os.getpid)
        await until(lambda: has_ended(idle))
        assert await workers.run("thinking", abs, -1) == 1


@on_linux
async def test_a_busy_worker_ends_when_the_bot_is_killed(tmp_path):
    mark = tmp_path / "mark"
    script = (
        "import asyncio, pathlib, sys; from bot.workers.pools import Processes;"
        "from tests.support.odd_jobs import spin;"
        "asyncio.run(Processes('', 1, 1).run(spin, (pathlib.Path(sys.argv[1]),), 100))"
    )
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", script, mark, cwd=ROOT)
    worker = int(await until(lambda: mark.exists() and mark.read_text()))
    bot.kill()
    await bot.wait()
    try:
        await until(lambda: has_ended(worker), 20)
    finally:
        if not has_ended(worker):
            os.kill(worker, signal.SIGKILL)


async def test_a_thinking_worker_passes_faults_on_and_loads_no_painter():
    with closing(Workers()) as workers:
        with pytest.raises(Invalid, match="file-empty"):
            await workers.run("thinking", jobs.board, GAMES, b" ", {})
        assert not {"PIL", "bot.views", "asyncio"} & await workers.run("thinking", odd_jobs.loaded)


async def test_hung_drawings_leave_room_for_the_next():
    never = threading.Event()
    with closing(Workers()) as workers:
        try:
            for _ in range(2):
                with pytest.raises(TooSlow):
                    await workers.run("drawing", never.wait, seconds=0.02)
            assert await workers.run("drawing", abs, -1) == 1
        finally:
            never.set()


async def test_a_film_needs_no_process_and_holds_up_no_picture():
    done = threading.Event()
    with closing(Workers()) as workers:
        assert await workers.run("filming", os.getpid) == os.getpid()
        films = [asyncio.create_task(workers.run("filming", done.wait)) for _ in range(2)]
        try:
            await asyncio.sleep(0)
            assert await workers.run("drawing", abs, -1) == 1
        finally:
            done.set()
            await asyncio.gather(*films)


async def test_a_film_s_time_begins_when_its_turn_comes():
    done = threading.Event()
    with closing(Workers()) as workers:
        first = asyncio.create_task(workers.run("filming", done.wait))
        second = asyncio.create_task(workers.run("filming", done.wait, seconds=0.001))
        await asyncio.sleep(0.05)
        has_given_up = second.done()
        done.set()
        await asyncio.gather(first, second, return_exceptions=True)
        assert not has_given_up


async def test_a_second_worker_starts_while_the_first_is_held_up(monkeypatch):
    monkeypatch.setattr("bot.workers.pools._PATIENCE", 0.01)
    with closing(Workers()) as workers:
        held = [
            asyncio.create_task(workers.run("thinking", time.sleep, 50, chat=1)) for _ in range(2)
        ]
        await asyncio.sleep(0)
        assert await workers.run("thinking", abs, -1, chat=2) == 1
        assert not any(task.done() for task in held)
        for task in held:
            task.cancel()
        await asyncio.wait(held)


async def test_one_chat_s_uploads_leave_the_computer_to_the_others(bot, monkeypatch):
    greedy, other = await bot.chat(), await bot.chat()
    await other.start_game("rally", "Cat", "Dan")
    begun, go_on, read = [], threading.Event(), jobs.board

    def slowly(*args):
        begun.append(args)
        go_on.wait()
        return read(*args)

    monkeypatch.setattr(jobs, "board", slowly)
    uploads = asyncio.gather(*(greedy.say(p, "/gingerbread new", file=HUT) for p in "AB"))
    try:
        await until(lambda: begun)
        hint = await asyncio.wait_for(other.tap(other.mover, "Hint"), 20)
        assert any(label in hint.text for label in other.board.moves)
        assert len(begun) == 1
    finally:
        go_on.set()
        await uploads


async def test_a_board_that_takes_too_long_is_refused_in_words(bot, monkeypatch):
    chat, never = await bot.chat(), threading.Event()
    monkeypatch.setattr(jobs, "board", lambda *_: never.wait())
    monkeypatch.setattr("bot.desk.uploads._LONGEST_READING", 0.01)
    try:
        assert "too long to check" in (await chat.say("Ann", "/gingerbread new", file=HUT)).text
    finally:
        never.set()
    assert not chat.boards


async def test_an_idle_bot_keeps_only_what_it_drew_last(monkeypatch):
    for module in (stage, sprites):
        monkeypatch.setattr(module, "cache", type(module.cache)(module.CACHE_BYTES, int))
        module.cache.update(dict.fromkeys(range(6), 4_200_000))
    with closing(Workers(lingers=0.01)) as workers:
        await workers.run("drawing", int)
        await until(lambda: len(stage.cache) < 6, 20)
    assert (set(stage.cache), set(sprites.cache)) == ({3, 4, 5}, {5})


async def test_slow_work_for_a_transaction_has_a_time_limit_too(bot, monkeypatch):
    never = threading.Event()

    async def wait_for_ever(db):
        return db.computed(never.wait)

    monkeypatch.setattr(database, "MOST_SECONDS", 0.02)
    try:
        with pytest.raises(TooSlow):
            await bot.store.run(wait_for_ever)
    finally:
        never.set()
