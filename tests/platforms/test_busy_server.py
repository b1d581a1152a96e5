"""A Discord server with many people: threads, their settings, and the whole server's stats."""

import asyncio

import discord
import pytest

from tests.support.boards import HUT
from tests.support.running_bot import RunningBot, execute


@pytest.fixture
async def chat(bot):
    return await bot.chat("discord")


async def thread_of(chat, number=-1):
    thread = await chat.bot.chat("discord", guild=chat.guild, channel=chat.channel.threads[number])
    thread._members, thread.ids, thread.admins = chat._members, chat.ids, chat.admins
    return thread


async def test_new_from_someone_else_opens_one_thread_with_a_table_of_its_own(bot, chat):
    await chat.open_lobby("gingerbread", "Ann")
    offer = (await chat.say("Cleo", "/gingerbread new")).card
    assert not chat.channel.threads, "a lobby with a free seat comes first"
    way = (await chat.tap("Cleo", "my own table", offer)).card
    cleos = await thread_of(chat)
    assert way.data("Go to").endswith(f"/{chat.guild.id}/{cleos.channel.id}")
    assert cleos.channel.name == "Gingerbread House · Cleo"
    assert "Gretel: Cleo" in cleos.board.text

    await chat.tap("Ann", "Start")
    await cleos.tap("Cleo", "Start")
    board, once = chat.board, bot.desk.command

    async def twice(*command):
        return (await asyncio.gather(once(*command), once(*command)))[0]

    bot.desk.command = twice
    await chat.say("Dan", "/gingerbread new")
    await bot.restart()
    assert "in a thread already" in (await chat.say("Dan", "/gingerbread new", file=HUT)).text
    assert (len(chat.channel.threads), chat.board.id) == (2, board.id)
    assert "“Hut”" in (await thread_of(chat)).board.text
    assert "open already" in (await chat.say("Ann", "/gingerbread new")).text
    assert "open already" in (await cleos.say("Dan", "/gingerbread new")).text


async def test_the_second_to_ask_is_offered_the_lobby_that_waits_in_a_thread(bot, chat):
    await chat.start_game("gingerbread", "Ann")
    await chat.say("Cleo", "/gingerbread new")
    cleos = await thread_of(chat)
    dans, eves, fays = [
        (await chat.say(person, "/gingerbread new")).card for person in ("Dan", "Eve", "Fay")
    ]
    assert "Cleo is waiting" in dans.text
    assert execute(bot.path, "SELECT count(*) FROM people") == [(2,)]
    for _ in range(2):
        way = (await chat.tap("Dan", "Join them", dans)).card
        assert "You play the Witch" in way.text
        assert way.data("Go to").endswith(f"/{cleos.channel.id}")
    assert ("itch: Dan" in cleos.board.text, "Join as Hansel" in cleos.board.labels) == (True, True)

    await chat.tap("Eve", "my own table", eves)
    assert "Gretel: Eve" in (await thread_of(chat)).board.text
    await cleos.tap("Dan", "Start")
    late = (await chat.tap("Fay", "Join them", fays)).card
    assert ("no longer waiting" in late.text, late.labels) == (True, ["Open my own table"])
    assert "Eve is waiting" in (await chat.say("Fay", "/gingerbread new")).text


@pytest.mark.parametrize("hidden", ["private", "deleted"])
async def test_a_lobby_that_they_cannot_see_is_not_offered(chat, hidden):
    await chat.start_game("rally", "Ann")
    real = chat.world.platform.client.get_channel(chat.channel.id)
    kind = discord.ChannelType["private_thread" if hidden == "private" else "public_thread"]
    thread = await real.create_thread(name="ours", type=kind)
    await thread.add_user(discord.Object(chat.id_of("Ben")))
    assert await (await thread_of(chat)).open_lobby("rally", "Ben")
    if hidden == "deleted":
        await thread.delete()
    assert "opened one for you" in (await chat.say("Cleo", "/rally new")).text


async def test_the_right_that_a_thread_needs_is_named(bot, chat):
    await chat.start_game("rally", "Ann")
    real = chat.world.platform.client.get_channel(chat.channel.id)
    for right, name in [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ]:
        await real.set_permissions(real.guild.me, **{right: False})
        assert name in (await chat.say("Cleo", "/rally new")).text
    await real.set_permissions(real.guild.me, overwrite=None)
    chat.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "couldn’t open a thread" in (await chat.say("Cleo", "/rally new")).text
    assert execute(bot.path, "SELECT count(*) FROM tables") == [(1,)]
    assert "opened one for you" in (await chat.say("Cleo", "/rally new")).text


async def test_a_thread_has_its_channels_settings_and_its_place_on_the_list(tmp_path):
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat("discord")
        unlisted = await bot.chat("discord", guild=chat.guild)
        bot.options["allowed"] = [str(chat.channel.id)]
        await bot.restart()
        await chat.say("Ann", "/rally zone Tokyo")
        for each in (chat, unlisted):
            real = chat.world.platform.client.get_channel(each.channel.id)
            await real.create_thread(name="ours", type=discord.ChannelType.public_thread)
        assert "private bot" in (await (await thread_of(unlisted)).say("Eve", "/rally new")).text

        thread = await thread_of(chat)
        await thread.open_lobby("rally", "Ben")
        await thread.change_settings("Reminders", "Faster")
        chat.admins.add("Ann")
        await chat.change_settings("Reminders", "Slower", "Quiet", "21:00", "Who can", "Admins")
        own, channels = [(await c.say("Ben", "/rally settings")).card for c in (thread, chat)]
        assert "Time zone: Tokyo" in own.text
        assert set(own.text.split("\n")) - set(channels.text.split("\n")) == {
            "Reminders: after half an hour, 2 hours and 8 hours"
        }
        assert "Only admins" in (await thread.say("Ben", "/rally zone Berlin")).text
        await chat.say("Ann", "/rally language ru")
        assert "▶ Начать" in thread.board.labels


async def test_stats_show_the_whole_server_and_count_a_shared_table_once(bot, chat):
    other, stranger = await bot.chat("discord", guild=chat.guild), await bot.chat("discord")
    other._members = chat._members
    other.ids = chat.ids

    async def ann_wins(where, shared_with=None):
        await where.start_game("rally", "Ann", "Ben")
        if shared_with:
            code = (await where.say("Ann", "/rally invite")).text.split(" join ")[1].split()[0]
            await shared_with.say("Ann", f"/rally join {code}")
        await where.tap("Ben", "Resign", (await where.say("Ben", "/rally resign")).card)
        await where.tap("Ann", "Take the win")

    await ann_wins(stranger)
    assert not (await stranger.say("Ann", "/rally stats")).card
    await ann_wins(chat, shared_with=other)
    await ann_wins(other)
    here = (await chat.say("Cleo", "/rally stats")).card
    whole = (await chat.tap("Cleo", "The whole server", here)).card
    assert "One game among" in here.text
    assert "2 games among yourselves:\n🏆 Ann: won 2 of 2 (2 as Red)" in whole.text
    assert (await chat.tap("Cleo", "Only this chat", whole)).card.text == here.text


async def test_a_challenge_gets_a_thread_which_is_offered_only_to_the_challenged(chat):
    await chat.open_lobby("rally", "Ann")
    assert "Tap Join on its board" in (await chat.challenge("Ben", "Ann", "rally")).text
    assert "opened one for you" in (await chat.challenge("Cleo", "Dan", "rally")).text
    cleos = await thread_of(chat)
    assert cleos.board.alerts == [chat.id_of("Dan")]
    assert "already keeping" in (await chat.challenge("Cleo", "Dan", "rally")).text
    assert "Cleo is waiting" in (await chat.say("Dan", "/rally new")).text
    await chat.tap("Ann", "Start")
    assert "opened one for you" in (await chat.say("Eve", "/rally new")).text
    await chat.tap("Dan", "Join them", (await chat.challenge("Dan", "Cleo", "rally")).card)
    assert ("Dan" in cleos.board.text, "a challenge" in cleos.board.text) == (True, False)
