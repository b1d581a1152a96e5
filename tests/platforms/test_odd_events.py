"""What a platform, or something on the way to it, may do to stop every chat."""

import itertools

import aiohttp
import pytest

from bot.adapters.discord import connection
from bot.adapters.discord.platform import DiscordPlatform
from bot.chats.model import Address
from bot.clock import DAY
from bot.platform import BadToken, TryLater
from bot.posts import Post
from tests.support import discord_api
from tests.support.discord_session import connected
from tests.support.loopback import Fault, proxy_page, until

STATUSES = (200, 302, 400, 401, 403, 404, 408)


def foreign_answers(request):
    pages = [proxy_page(status, request) for status in STATUSES]
    bodies = ({"message": "Forbidden"}, {"ok": False})
    return pages + [Fault(status, body, request) for status in (401, 403) for body in bodies]


async def test_an_update_that_cannot_be_read_is_skipped_alone(bot, caplog):
    chat = await bot.chat("telegram")
    chat.names["Ann"] = "Annunziata"
    chat.api.send_odd_sticker(chat.place, chat.user("Ann"))
    chat.api.push(callback_query={"id": "1"})
    await chat.say("Ann", "/rally new")
    assert "▶ Start" in chat.board.labels
    assert caplog.text.count("skipped an update") == 2
    assert "Annunziata" not in caplog.text


async def test_only_telegrams_own_answer_is_final(bot):
    chat = await bot.chat("telegram")
    chat.api.faults += foreign_answers("getUpdates") + foreign_answers("sendPhoto")
    await chat.say("Ann", "/rally new")
    await bot.wait(hours=3)
    assert not any(fault.times for fault in chat.api.faults)
    assert [bool(board.file) for board in chat.boards] == [True]


async def test_only_discords_own_answer_is_final(bot, discord):
    for fault in foreign_answers("GET /users/@me"):
        discord.faults.append(fault)
        with pytest.raises(Exception, match=str(fault.status)) as raised:
            await DiscordPlatform(bot.desk, bot.clock, discord_api.TOKEN, discord.url).run()
        assert not isinstance(raised.value, BadToken)
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        for fault in foreign_answers("POST /channels"):
            discord.faults.append(fault)
            with pytest.raises(TryLater):
                await platform.send(Address("discord", "1"), Post("Hello"))


async def test_a_discord_post_that_hangs_times_out(bot, discord, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE", aiohttp.ClientTimeout(sock_read=60))
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        # Only the post is held to the short time, so a slow machine still logs in.
        object.__setattr__(connection.PATIENCE, "sock_read", 0.05)
        discord.faults.append(discord_api.error(400, 50035, delay=10))
        with pytest.raises(TryLater):
            await platform.send(Address("discord", "1"), Post("Hello"))


async def test_identifies_back_off_also_over_a_restart(bot, discord):
    discord.rebuff = lambda: "invalid session"
    async with connected(bot, discord):
        await until(lambda: len(discord.identified_at) >= 17)
    before = len(discord.identified_at)
    await bot.restart()
    discord.rebuff = lambda: None
    async with connected(bot, discord) as platform:
        await until(platform.is_healthy)
    moments = discord.identified_at
    assert moments[16] - moments[13] > 200
    assert moments[before] - moments[16] > 100


@pytest.mark.parametrize("counted_by", ["the bot", "Discord"])
async def test_a_days_identifies_are_never_used_up(bot, discord, counted_by):
    began = bot.clock.now()
    if counted_by == "Discord":
        discord.session_starts = {"remaining": 50, "reset_after": DAY * 500}
    else:
        await bot.desk.remember("discord-identifies", f"{began - DAY / 2} " * 500)
    async with connected(bot, discord):
        await until(lambda: discord.greetings)
    assert discord.identified_at == [began + DAY / 2]


async def test_resumes_back_off(bot, discord):
    moments = []
    discord.rebuff = lambda: moments.append(bot.clock.now()) or 4000
    async with connected(bot, discord):
        await until(lambda: len(moments) >= 10)
    gaps = [later - earlier for earlier, later in itertools.pairwise(moments[:10])]
    assert gaps == [0, 0, 1, 2, 4, 8, 16, 30, 30]


@pytest.mark.parametrize("early", ["join", "new"])
async def test_what_comes_before_the_notice_of_migration_leaves_one_board(bot, early):
    group, supergroup = await bot.chat("telegram", place=-55), await bot.chat("telegram")
    await group.start_game("rally", "Ann", "Ben")
    invitation = (await group.say("Ann", "/rally invite")).text
    code = invitation.partition("join ")[2][:9] if early == "join" else ""
    await supergroup.say("Ann", f"/rally {early} {code}")
    assert len(supergroup.boards) == 1
    await supergroup.service_message(migrate_from_chat_id=-55)
    await bot.wait(seconds=5)
    assert [bool(board.moves) for board in supergroup.boards] == [True]
