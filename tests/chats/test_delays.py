"""Posts that wait: for the clock, behind a backlog, or for good. And chores that fail."""

import asyncio
import logging

import pytest

from bot.background.pruner import Pruner
from bot.clock import HOUR
from bot.desk.pending import PendingCommands
from bot.platform import CannotPost, TryLater
from bot.store.payloads import Notice
from tests.support.loopback import until
from tests.support.plain_chat import PlainPlatform
from tests.support.running_bot import execute


@pytest.fixture
def troubles(monkeypatch):
    """What the next posts meet."""
    waiting, send = [], PlainPlatform.send

    async def troubled(self, address, post):
        if waiting:
            raise waiting.pop()
        return await send(self, address, post)

    monkeypatch.setattr(PlainPlatform, "send", troubled)
    return waiting


@pytest.fixture
async def serve(bot, monkeypatch):
    """Starts the service's own loops. Sleeping no longer moves the clock."""

    async def sleep(seconds):
        end = bot.clock.monotonic() + seconds
        await until(lambda: bot.clock.monotonic() >= end)

    def start():
        monkeypatch.setattr(bot.clock, "sleep", sleep)
        monkeypatch.setattr(PlainPlatform, "run", lambda _: stop.wait())
        serving.append(asyncio.create_task(bot.service.run(stop)))

    stop, serving = asyncio.Event(), []
    monkeypatch.setattr("bot.service._TIME_TO_FINISH", 0)
    monkeypatch.setattr("gc.freeze", lambda: None)
    yield start
    stop.set()
    assert await serving[0]


async def test_limits_do_not_go_by_the_wall_clock(bot):
    chat = await bot.chat("telegram")
    await chat.start_game("rally", "Ann", "Ben")
    bot.clock.moment -= HOUR
    for _ in range(3):
        before = chat.board.id
        await chat.move()
        assert chat.board.id != before


async def test_a_question_counts_as_answered_for_a_minute_whatever_the_clock_says(bot, chat):
    pending_commands, address = PendingCommands(bot.clock), chat.visit("Ann").address
    pending_commands.note_answered(address, "1")
    bot.clock.moment -= HOUR
    bot.clock.moment += 61
    assert not pending_commands.is_answered(address, "1")


@pytest.mark.parametrize("while_stopped", [False, True])
@pytest.mark.parametrize("stated", [None, 30])
async def test_a_wait_keeps_its_length_when_the_clock_is_set_back(
    bot, chat, troubles, stated, while_stopped
):
    troubles.append(TryLater(stated))
    await chat.say("Ann", "/rally new")
    bot.clock.moment -= HOUR
    await (bot.restart() if while_stopped else bot.settle())
    assert not chat.boards
    await bot.wait(seconds=stated or 1)
    assert chat.boards


@pytest.mark.parametrize("trouble", [TryLater(), TryLater(20), CannotPost()], ids=repr)
async def test_health_tells_of_posts_that_are_stuck(bot, chat, troubles, trouble):
    troubles += [trouble] * 100
    await chat.say("Ann", "/rally new")
    told = []
    for _ in range(30):
        await bot.wait(seconds=10)
        told.append(bot.service.ailments())
    # A right that one chat withholds is not the operator's to mend.
    expected = [] if isinstance(trouble, CannotPost) else ["posts to plain are stuck"]
    assert (told[10], told[-1]) == ([], expected)
    if trouble.args == (None,):
        await bot.restart()
        assert bot.service.ailments() == expected
    troubles.clear()
    await bot.wait(hours=1)
    assert (bot.service.ailments(), len(chat.boards)) == ([], 1)


class AsSlowAsAFilm(Notice):
    kind = "film"
    effort = "film"


@pytest.mark.parametrize("kind", ["notice", "film"])
async def test_whoever_has_just_tapped_goes_first(bot, chat, serve, monkeypatch, kind):
    async def send(self, address, post):
        if address.place != chat.place:
            held.append(address)
            await asyncio.Event().wait()
        return await real(self, address, post)

    await chat.start_game("rally", "Ann", "Ben")
    held, real, board = [], PlainPlatform.send, chat.board
    monkeypatch.setattr(PlainPlatform, "send", send)
    execute(
        bot.path,
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n WHERE i < 600) INSERT INTO"
        " chats (id, platform, place, topic, space) SELECT i, 'plain', i, '', i FROM n",
    )
    execute(
        bot.path,
        "INSERT INTO outbox (chat_id, platform, kind, detail, due_at)"
        " SELECT id, platform, ?, json_object('code', 'no-files'), ? FROM chats WHERE id >= 100",
        *(kind, bot.clock.now() - 1),
    )
    serve()
    await until(lambda: held)
    bot.clock.read()
    await bot.desk.press(chat.visit(chat.mover), board.data(board.moves[0]), board.id)
    await until(lambda: chat.board.id != board.id)


@pytest.mark.parametrize("is_busy", [False, True])
async def test_a_backlog_spends_no_requests_on_asking_who_has_left(bot, chat, monkeypatch, is_busy):
    async def has_left(*question):
        asked.append(question)
        return False

    board, asked = await chat.start_game("rally", "Ann", "Ben"), []
    monkeypatch.setattr(PlainPlatform, "has_left", has_left)
    bot.clock.moment += 3 * HOUR
    bot.service._platforms["plain"].overall.hold(None, is_busy)
    await bot.settle()
    assert (chat.board.id != board.id, len(asked)) == (True, not is_busy)


@pytest.fixture
def broken_pruner(monkeypatch):
    async def run(self):
        if errors:
            raise errors.pop()
        await asyncio.Event().wait()

    errors = [KeyError(), asyncio.CancelledError(), OSError()]
    monkeypatch.setattr(Pruner, "run", run)
    return errors


async def test_a_loop_that_raises_is_logged_restarted_and_shown(
    broken_pruner, bot, serve, caplog, monkeypatch
):
    async def make_ahead(services):
        pass

    monkeypatch.setattr("bot.races.maker.make_ahead", make_ahead)
    await bot.chat()
    serve()
    for left in (2, 1, 0):
        await until(lambda left=left: len(broken_pruner) == left)
        assert bot.service.ailments() == ["the pruner keeps failing"] * (left == 0)
        bot.clock.moment += 5
    await bot.wait(seconds=301)
    assert bot.service.ailments() == []
    assert [r.levelno for r in caplog.records if "pruner failed" in r.message] == [
        logging.ERROR
    ] * 3
    caplog.clear()
