"""Discord's rate limits, its list of commands, and what changed while the bot was away."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from discord import ChannelType

from bot.adapters.discord import mentions
from bot.chats.model import Address
from bot.platform import TryLater, Visit
from bot.posts import Post
from bot.views.messages import FILES
from tests.support import discord_api
from tests.support.discord_session import connected, events_handled
from tests.support.loopback import until

CHANNEL = Address("discord", "1")


async def test_a_bucket_with_a_long_reset_gives_all_it_has_and_then_states_the_wait(bot, discord):
    discord.bucket, discord.guilds = (5, 300), {discord_api.GUILD: [1]}
    async with connected(bot, discord) as platform:
        channel = await until(lambda: platform.client.get_channel(1))
        for name in ("first", "second"):
            await channel.create_thread(name=name, type=ChannelType.public_thread)
        posts = (platform.send(CHANNEL, Post("Hello")) for _ in range(8))
        results = await asyncio.gather(*posts, return_exceptions=True)
        assert [each.seconds for each in results if isinstance(each, TryLater)] == [300] * 3
        assert len(discord.history[1]) == 5
        await platform.send(Address("discord", "2"), Post("Hello"))
        bot.clock.moment += 300
        await platform.send(CHANNEL, Post("Hello"))


async def test_a_long_429_comes_back_at_once_and_is_kept(bot, discord):
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        discord.faults.append(discord_api.too_many(600))
        for left in (600, 300):
            with pytest.raises(TryLater) as raised:
                await platform.send(CHANNEL, Post("Hello"))
            assert raised.value.seconds == left
            bot.clock.moment += 300
        await platform.send(CHANNEL, Post("Hello"))
        assert [line for line, *_ in discord.requests].count("POST /channels/1/messages") == 2


async def test_an_entry_point_command_is_kept_at_sync(bot, discord):
    launch = {"name": "launch", "description": "", "type": 4, "handler": 2}
    discord.commands = [launch | {"id": "4", "application_id": "9"}]
    async with connected(bot, discord):
        await until(lambda: discord.greetings)
    names = [each["name"] for each in discord.commands]
    assert names == ["gingerbread", "rally", "privacy", "launch"]


async def test_the_commands_are_set_again_only_if_they_have_changed_or_gone(
    bot, discord, monkeypatch
):
    async def syncs():
        greeted = len(discord.greetings)
        async with connected(bot, discord):
            await until(lambda: len(discord.greetings) > greeted)
        return [line for line, *_ in discord.requests].count("PUT /applications/9/commands")

    counts = [await syncs()]
    monkeypatch.setattr(mentions, "_IDS", {})
    counts.append(await syncs())
    assert mentions.tappable("/rally new") == "</rally new:5>"
    discord.commands = []
    counts.append(await syncs())
    monkeypatch.setitem(FILES, "pl", FILES["pl"] * 2)
    assert [*counts, await syncs()] == [1, 1, 2, 3]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50001), (503, 0)])
async def test_a_refused_sync_stops_nothing_and_is_tried_again(
    bot, discord, caplog, monkeypatch, status, code
):
    monkeypatch.setattr(mentions, "_IDS", {})
    later = asyncio.Event()
    monkeypatch.setattr(
        bot.clock, "sleep", lambda seconds: later.wait() if seconds else asyncio.sleep(0)
    )
    earlier = {"id": "4", "application_id": "9", "name": "rally", "description": "", "type": 1}
    discord.commands = [earlier]
    discord.faults.append(discord_api.error(status, code, "PUT /applications", times=2))
    async with connected(bot, discord) as platform:
        bot.service.add(platform)
        await until(platform.is_healthy)
        assert f"code {code}" in bot.service.ailments()[0]
        assert mentions.tappable("/rally new") == "</rally new:4>"
        await platform.send(CHANNEL, Post("Hello"))
        later.set()
        await until(lambda: not bot.service.ailments())
    assert len(discord.commands) == 3
    assert caplog.text.count("could not be set") == 1
    caplog.clear()


async def test_a_server_that_added_the_bot_while_it_was_down_is_greeted_once(bot):
    known, new = await bot.chat("discord"), await bot.chat("discord")
    played_in = await bot.chat("discord", guild=known.guild)
    await played_in.say("Ann", "/rally help")
    await bot.desk.bot_removed("discord", str(known.guild.id))
    for _ in range(2):
        await bot.restart()
    assert (len(known.history), len(played_in.history), len(new.history)) == (0, 0, 1)
    assert "New game: Rally Fally" in new.last.labels


async def test_each_login_tells_where_the_bot_is_and_where_it_is_no_longer(bot, discord):
    stays, unavailable, removes, removes_later = 11, 12, 13, 14
    for guild in (stays, unavailable, removes, removes_later):
        await bot.desk.bot_added(Visit(Address("discord", f"{guild}0"), str(guild), None))
    new, new_and_unavailable = 15, 16
    discord.guilds = {stays: [111], unavailable: None, removes_later: []}
    discord.guilds |= {new_and_unavailable: None, new: [151]}
    present = bot.desk.bot_present = AsyncMock(wraps=bot.desk.bot_present)
    removed = bot.desk.bot_removed = AsyncMock(wraps=bot.desk.bot_removed)

    def told(call):
        return {int(each.args[1]) for each in call.await_args_list}

    async with connected(bot, discord) as platform:
        bot.service.add(platform)
        await until(lambda: told(present) >= {stays, removes_later, new, new_and_unavailable})
        await events_handled()
        assert told(removed) == {removes}
        await discord.make_available(new_and_unavailable, [161])
        await discord.make_available(unavailable, [121])
        await until(lambda: unavailable in told(present))
        await events_handled()
        await bot.settle()
        assert [len(discord.history[channel]) for channel in (111, 121, 151, 161)] == [0, 0, 1, 1]
        del discord.guilds[removes_later]
        await discord.socket.send_json({"op": 9, "d": False})
        await until(lambda: len(told(removed)) > 1)
        await events_handled()
    assert told(removed) == {removes, removes_later}
