"""The real process: starting, stopping, logging, and what only real sockets show."""

import asyncio
import re
import socket

import aiohttp
import pytest

from tests.support import bot_api, discord_api
from tests.support.boards import HUT
from tests.support.chat import PRIZE
from tests.support.loopback import until
from tests.support.process import Process, for_quick_readers, settings_for

ANN = {"id": 7001, "is_bot": False, "first_name": "Annunziata"}


@pytest.fixture
async def telegram():
    async with bot_api.BotApi() as api:
        yield api
    assert not api.violations


@pytest.fixture
async def discord():
    async with discord_api.DiscordApi() as api:
        yield api
    assert not api.violations


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def test_a_game_outlives_kill_9_and_is_finished_after_the_restart(tmp_path, telegram):
    def board_after(old):
        """A kill can bring the same board twice, and a slow computer one with no moves."""
        new = telegram.board(7001)
        return new and new.rows != old.rows and (new.moves or "Rematch" in new.labels) and new

    async def tap(board, label):
        telegram.press(7001, ANN, board.id, board.data(label))
        return await until(lambda: board_after(board))

    telegram.files["hut"] = HUT
    async with Process(tmp_path, launch=for_quick_readers, **settings_for(telegram)) as bot:
        telegram.say(
            7001, ANN, "/gingerbread new", document={"file_id": "hut", "file_unique_id": "h"}
        )
        lobby = await until(lambda: telegram.board(7001))
        # The first board is stored, but stuck on its way out, when the process dies.
        telegram.faults.append(stuck := bot_api.error(502, "Bad Gateway", "sendPhoto", delay=60))
        telegram.press(7001, ANN, lobby.id, lobby.data("Start"))
        await until(lambda: stuck.times == 0)
        await bot.kill()
        await bot.start()
        board = await until(lambda: board_after(lobby))
        await bot.kill()
        await bot.start()
        await bot.prints("Telegram: add")
        while "Rematch" not in board.labels:
            board = await tap(
                board, next((m for m in board.moves if re.search(PRIZE, m)), board.moves[-1])
            )
        assert "win" in board.text
        assert await bot.terminate() == 0
    assert " ERROR " not in bot.output


async def test_a_move_made_ahead_outlives_kill_9(tmp_path, telegram):
    async def shown(pattern):
        messages = telegram.history[-1]
        return await until(lambda: next((m for m in messages if re.search(pattern, m.text)), None))

    async def tap(user, message, label):
        _, query = telegram.press(-1, user, message.id, message.data(label))
        await until(lambda: query in telegram.answers)

    ben = {"id": 7002, "is_bot": False, "first_name": "Ben"}
    async with Process(tmp_path, launch=for_quick_readers, **settings_for(telegram)) as bot:
        telegram.say(-1, ANN, "/rally new")
        lobby = await shown("tap Start")
        await tap(ben, lobby, "Join as Blue")
        await tap(ANN, lobby, "Options")
        await tap(ANN, await shown("Tap an option"), "First")
        await tap(ANN, lobby, "Start")
        board = await shown("Ben, off for a while")
        telegram.say(ben["id"], ben, f"/start {board.data('⏩').partition('=')[2]}")
        private = await until(lambda: next(iter(telegram.history[ben["id"]]), None))
        _, query = telegram.press(ben["id"], ben, private.id, private.data(private.moves[0]))
        await until(lambda: query in telegram.answers)
        await bot.kill()
        await bot.start()
        await tap(ANN, board, next(move for move in board.moves if "💥" not in move))
        # The real process deals at random, so Ann may have landed in his way.
        assert await shown(r"Blue \(Ben, moved ahead\)|The move that you made ahead is no longer")


async def test_sigterm_finishes_the_post_in_hand_and_abandons_a_hung_one(tmp_path, telegram):
    slow = bot_api.error(502, "Bad Gateway", "sendPhoto", chat=-2, delay=300)
    telegram.faults.append(slow)
    async with Process(tmp_path, **settings_for(telegram)) as bot:
        telegram.say(-2, ANN, "/rally new")
        await until(lambda: slow.times == 0)
        update = telegram.say(-1, ANN, "/rally new")
        await until(lambda: telegram.confirmed > update)
        assert await bot.terminate() == 0
    assert (bool(telegram.board(-1)), telegram.board(-2)) == (True, None)


async def test_discord_logs_in_resumes_and_logs_in_again(tmp_path, discord):
    def posts():
        return [at for line, _, at in discord.requests if line == "POST /channels/1/messages"]

    async with Process(tmp_path, launch=for_quick_readers, **settings_for(discord=discord)) as bot:
        await bot.prints(r"authorize\?client_id=9&scope=bot\+applications.commands.*=309237763072")
        await until(lambda: discord.greetings == ["identify"])
        await discord.socket.close(code=4000)
        await until(lambda: discord.greetings == ["identify", "resume"])
        await discord.slash(1, ANN, "rally", "new")
        lobby = await until(lambda: discord.board(1))
        await discord.socket.send_json({"op": 9, "d": False})
        await until(lambda: discord.greetings == ["identify", "resume", "identify"])
        # Were the computer to begin, a slow machine would show it thinking, in one more post.
        red_first = lobby.data("Start").replace("b1:start", "c1:choose") + ":first:red"
        await discord.press(1, ANN, lobby, red_first)
        await until(lambda: "First move: Red" in discord.board(1).text)
        discord.faults.append(discord_api.too_many(1))
        discord.faults.append(discord_api.error(0, after_effect=True))
        await discord.press(1, ANN, lobby, lobby.data("Start"))
        # The lobby, and three tries at the board.
        await until(lambda: len(posts()) >= 4 and lobby.id not in discord.chats[1])
        assert await bot.terminate() == 0
    assert len(posts()) == 4
    assert posts()[2] - posts()[1] >= 1, "the stated wait is kept"
    assert [bool(m.moves) for m in discord.chats[1].values()] == [True], "nothing came twice"


async def test_rejected_tokens_give_one_line_each_and_reach_no_log(tmp_path, telegram, discord):
    wrong = {"TELEGRAM_TOKEN": "1:wrong-secret", "DISCORD_TOKEN": "wrong.secret"}
    settings = settings_for(telegram, discord) | wrong | {"GINGERBREAD_LOG_LEVEL": "debug"}
    async with Process(tmp_path, **settings) as bot:
        assert await bot.exit_status() == 1
    lines = [line for line in bot.output.splitlines() if "backed up" not in line]
    first, second = sorted(line.split(" ", 2)[2] for line in lines)
    assert first.startswith("Discord rejected DISCORD_TOKEN. Get a new one at https://")
    assert second.startswith("Telegram rejected TELEGRAM_TOKEN. Get a new one from @BotFather")
    assert "secret" not in bot.output


async def test_one_platform_down_stops_no_other_and_fails_the_health_check(
    tmp_path, telegram, discord
):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status, await response.text()

    port, outage = free_port(), bot_api.error(0, "", "", times=None)
    telegram.faults.append(outage)
    extra = {"GINGERBREAD_HEALTH_PORT": str(port), "GINGERBREAD_LOG_LEVEL": "DEBUG"}
    async with Process(tmp_path, **settings_for(telegram, discord), **extra) as bot:
        await until(lambda: discord.greetings)
        await discord.slash(1, ANN, "rally", "new")
        await until(lambda: discord.board(1))
        assert await health() == (503, "telegram is down")
        outage.times = 0
        telegram.say(-1, ANN, "/rally new")
        await until(lambda: telegram.board(-1))
        assert await health() == (200, "ok")
    assert re.search(r"table=\d{6,} new", bot.output), "numbered on from the time"
    assert "secret" not in bot.output
    assert "Annunziata" not in bot.output
    assert all(line.startswith("20") for line in bot.output.splitlines()), "one line an event"


async def test_a_database_that_another_bot_holds_is_refused_but_can_be_backed_up(tmp_path):
    async with Process(tmp_path) as first:
        await first.prints("The local chat is at http://127.0.0.1:")
        await first.prints("backed up to .*backups/games-daily-")
        async with Process(tmp_path) as second, Process(tmp_path, "backup", "copy.db") as backup:
            assert await asyncio.gather(second.exit_status(), backup.exit_status()) == [1, 0]
    assert second.output.startswith("Another Gingerbread is running on")


async def test_the_doctor_says_what_to_mend(tmp_path, telegram, discord):
    settings = settings_for(telegram, discord) | {"DISCORD_TOKEN": "wrong.secret"}
    (tmp_path / ".env").write_bytes("gingerbread_chat = -5\r\n".encode("utf-16"))
    async with Process(tmp_path, "doctor", **settings) as doctor:
        assert await doctor.exit_status() == 1
    assert (
        "MEND GINGERBREAD_CHAT is not a setting. Did you mean GINGERBREAD_CHATS?" in doctor.output
    )
    assert "MEND Discord rejected DISCORD_TOKEN" in doctor.output
    assert "ok   Telegram: @GingerBot" in doctor.output
    assert "ok   Clock: agrees with Telegram" in doctor.output
    assert "secret" not in doctor.output
