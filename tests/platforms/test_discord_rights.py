"""On Discord, no board is promised that cannot come."""

import discord
import pytest

from tests.support.flights import flyers
from tests.support.running_bot import execute


@pytest.fixture
async def chat(bot):
    return await bot.chat("discord")


async def test_what_is_lacking_is_named_before_anything_is_stored(bot, chat):
    backend, guild, ann = chat.env.backend, chat.guild, chat.member("Ann")

    async def new_in(channel):
        there = await bot.chat("discord", guild=guild, channel=channel)
        there._members, there.ids = chat._members, chat.ids
        return (await there.say("Ann", "/rally new")).text, len(there.boards)

    # The invite link asks for neither of these.
    withheld = discord.Permissions(manage_threads=True, connect=True, administrator=True).value
    for role in backend.get_guild(guild.id).roles.values():
        role.permissions &= ~withheld
    private = backend.create_thread(chat.channel.id, "ours", ann.id, type=12)
    locked = backend.create_thread(chat.channel.id, "old", ann.id, broadcast=False)
    locked.thread_metadata.locked = True
    chat.admins.add("Ann")
    threads = {thread.id: thread for thread in chat.channel.threads}
    for channel, words in [
        (threads[private.id], "Mention me"),
        (threads[locked.id], "is locked"),
        (guild.create_voice_channel("lounge"), "Connect permission"),
    ]:
        assert words in (await new_in(channel))[0]
    assert execute(bot.path, "SELECT count(*) FROM tables") == [(0,)]
    backend.add_thread_member(private.id, backend.bot_user.id)
    assert await new_in(threads[private.id]) == ("", 1)

    # Without the `bot` scope, the gateway never tells of the server.
    state = chat.world.platform.client._connection
    state._remove_guild(state._get_guild(guild.id))
    assert "“bot” scope" in (await new_in(chat.channel))[0]


async def test_a_refusal_that_came_unforeseen_is_told_and_the_board_follows(bot, chat):
    posts = f"/channels/{chat.channel.id}/messages"
    chat.env.inject_error("POST", posts, status=403, code=50001)
    await chat.say("Ann", "/rally new")
    (answer,) = chat.channel.history(viewer=chat.member("Ann"))
    assert "won’t let me post" in answer.content
    await bot.wait(seconds=60)
    await chat.tap("Ben", "Join as Blue")
    await chat.tap("Ann", "Start")
    chat.env.inject_error("POST", posts, status=403, code=160005)
    assert "is locked" in (await chat.move()).text
    await bot.wait(seconds=60)
    assert flyers(chat.board.text)


async def test_a_server_with_limited_uploads_gets_text(chat):
    chat.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    assert "Witch" in (await chat.say("Ann", "/gingerbread rules")).text
    chat.env.inject_error("POST", f"/channels/{chat.channel.id}/messages", status=403, code=400001)
    board = await chat.start_game("rally", "Ann", "Ben")
    assert (board.file, "Castles:" in board.text) == (None, True)
