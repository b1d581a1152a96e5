"""A refusal stores nothing, and nothing slow holds the database."""

import asyncio

import aiosqlite
import pytest

from bot.games import VIEWS
from bot.store import memos, records
from bot.tables.lobby import MOST_OPEN_TABLES
from tests.support.boards import CALM_SKY, HUT
from tests.support.loopback import until
from tests.support.running_bot import everything_in


async def test_a_new_table_too_many_does_not_fix_the_chats_language(bot):
    for _ in range(MOST_OPEN_TABLES):
        await (await bot.chat()).say("Eve", "/rally new")
    chat, before = await bot.chat(), everything_in(bot.path)
    chat.languages["Eve"] = "ru"
    assert "много открытых игр" in (await chat.say("Eve", "/rally new")).text
    assert everything_in(bot.path) == before
    assert "Start" in (await chat.open_lobby("rally", "Ann")).text


@pytest.mark.parametrize(
    "line", ["board", "dance", "zone Narnia", "join ABCD-2345", "export", "new"]
)
async def test_a_refused_stranger_leaves_no_trace(bot, chat, line):
    await bot.settle()
    before = everything_in(bot.path)
    assert (await chat.say("Eve", f"/rally {line}", file=b"no board")).text
    assert everything_in(bot.path) == before


async def test_a_strangers_wrong_codes_are_not_held_against_the_next_stranger(bot):
    first, second = await bot.chat(), await bot.chat()
    for _ in range(5):
        await first.say("Eve", "/rally join ABCD-2345")
    assert "Too many" in (await first.say("Eve", "/rally join ABCD-2345")).text
    assert "doesn’t work" in (await second.say("Fay", "/rally join ABCD-2345")).text


async def test_others_go_on_while_a_table_is_dealt_and_a_late_joiner_is_dealt_in(chat, hold):
    await chat.open_lobby("rally", "Ann", "Ben")
    entered, released = hold(VIEWS["rally"].game, "deal")
    start = asyncio.create_task(chat.tap("Ann", "Start"))
    await until(entered.is_set)
    await chat.tap("Cleo", "Join as Green")
    assert "Green: Cleo" in chat.board.text
    released.set()
    await start
    assert "Green is on" in chat.board.alt


@pytest.mark.parametrize("slow", ["parse_board", "start"], ids=["parsing", "replaying"])
async def test_others_go_on_while_a_stored_table_is_read(bot, chat, hold, monkeypatch, slow):
    other = await bot.chat()
    await other.start_game("gingerbread", "Cleo", "Dan", file=HUT)
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY)
    await chat.move()
    await bot.restart()
    monkeypatch.setattr(records, "_MOST_QUICK_WORK", 0)
    entered, released = hold(VIEWS["rally"].game, slow)
    waiting, board = asyncio.create_task(chat.move()), other.board
    await until(entered.is_set)
    await other.move()
    assert (other.board != board, waiting.done()) == (True, False)
    released.set()
    assert (await waiting).text == ""


class KeepsNothing(records.LRUCache):
    def __setitem__(self, key, value):
        pass


async def test_a_board_that_no_cache_keeps_is_still_played(bot, chat, monkeypatch):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    monkeypatch.setattr(records, "LRUCache", KeepsNothing)
    monkeypatch.setattr(records, "_MOST_QUICK_WORK", 0)
    await bot.restart()
    assert "win" in (await chat.play_out()).text


def remembering(name):
    return lambda db: memos.write(db, name, "yes")


async def remembered(bot):
    await bot.restart()
    return [name for name in "abc" if await bot.desk.recall(name)]


async def test_writes_that_wait_together_share_a_commit(bot, monkeypatch):
    commits, commit = [], aiosqlite.Connection.commit
    monkeypatch.setattr(aiosqlite.Connection, "commit", lambda db: commits.append(db) or commit(db))
    await asyncio.gather(*(bot.store.write(remembering(name)) for name in "abc"))
    assert len(commits) == 1
    assert await remembered(bot) == ["a", "b", "c"]


async def test_a_write_that_fails_takes_no_other_with_it(bot):
    def faulty(db):
        remembering("b")(db)
        db.write("INSERT INTO people DEFAULT VALUES")

    writes = map(bot.store.write, [remembering("a"), faulty, remembering("c")])
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [each is None for each in outcomes] == [True, False, True]
    assert await remembered(bot) == ["a", "c"]
