"""Who is in a chat, the bot included, and how they are called."""

import asyncio

import pytest
from discord import HTTPException
from discord.http import Route

from bot.adapters.discord import platform as discord_platform
from bot.adapters.telegram import platform as telegram_platform
from bot.chats.model import Address
from bot.platform import ChatGone, Removed
from bot.posts import Post, mention
from tests.support import bot_api, discord_api
from tests.support.boards import HUT
from tests.support.discord_session import connected
from tests.support.loopback import until


async def test_someone_with_two_seats_is_mentioned_once(real_chat):
    chat, ann = real_chat, real_chat.id_of("Ann")
    place = getattr(chat, "place", None) or chat.channel.id
    text = f"Gretel ({mention(str(ann), 'Ann')}), Hansel ({mention(str(ann), 'Mia')})"
    await chat.world.platform.send(Address(chat.world.platform.name, str(place)), Post(text))
    assert (chat.last.alerts, chat.last.text.endswith("Hansel (Mia)")) == ([ann], True)


async def test_the_board_that_calls_both_children_of_one_person_arrives(bot, caplog):
    chat = await bot.chat("discord")
    await chat.start_game("gingerbread", "Ann", "Ben", "Ann", file=HUT)
    bot.rng.seed(2)
    # One child is told that she is caught, and the other that it is his turn.
    while not ("has been caught" in chat.board.text and chat.board.moves):
        await (chat.tap("Ann", "Rematch") if chat.is_over else chat.move())
        assert "50035" not in caplog.text
    assert chat.board.alerts == [chat.id_of("Ann")]


async def test_both_discord_stand_ins_refuse_a_repeated_mention(bot, discord):
    async def refusal(client, channel):
        body = {"content": "Hello", "allowed_mentions": {"users": [7, 7]}}
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel)
        with pytest.raises(HTTPException) as raised:
            await client.http.request(route, json=body)
        return raised.value.code

    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        assert await refusal(platform.client, 1) == 50035
    chat = await bot.chat("discord")
    assert await refusal(chat.world.platform.client, chat.channel.id) == 50035


async def test_telegram_is_believed_only_where_it_promises_the_truth(bot, monkeypatch):
    chat = await bot.chat("telegram")
    api, space = chat.api, str(chat.place)
    api.members |= {(chat.place, 2): "left", (chat.place, 3): "kicked"}

    async def answers():
        return [await chat.world.platform.is_member(space, handle) for handle in "123"]

    assert await answers() == [None, None, False]
    api.members[chat.place, bot_api.BOT["id"]] = "administrator"
    assert await answers() == [True, False, False]
    api.faults.append(bot_api.error(502, "Bad Gateway", "getChatMember", times=3))
    assert await answers() == [None] * 3
    monkeypatch.setattr(telegram_platform, "_QUESTION_PATIENCE", 0.01)
    api.faults.append(bot_api.error(502, "", "getChatMember", times=None))
    monkeypatch.setattr(api, "hang", never)
    assert await answers() == [None] * 3


async def test_discord_says_who_is_in_a_server(bot, discord, monkeypatch):
    discord.left = {2}
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)

        async def answers():
            return [await platform.is_member(str(discord_api.GUILD), handle) for handle in "12"]

        assert await answers() == [True, False]
        discord.faults.append(discord_api.error(404, 10004, "/members", times=None))
        assert await answers() == [None] * 2
        monkeypatch.setattr(discord_platform, "_MEMBER_PATIENCE", 0.01)
        monkeypatch.setattr(discord, "hang", never)
        assert await answers() == [None] * 2


async def never(fault):
    await asyncio.Future()


async def test_telegram_tells_being_out_of_a_group_from_losing_one_chat(bot):
    chat = await bot.chat("telegram")
    for status, text, kind in [
        (403, "Forbidden: bot was kicked from the supergroup chat", Removed),
        (403, "Forbidden: bot is not a member of the supergroup chat", Removed),
        (403, "Forbidden: the group chat was deleted", Removed),
        (403, "Forbidden: bot was blocked by the user", ChatGone),
        (400, "Bad Request: message thread not found", ChatGone),
    ]:
        chat.api.faults.append(bot_api.error(status, text))
        with pytest.raises(ChatGone) as raised:
            await chat.world.platform.send(Address("telegram", str(chat.place)), Post("Hello"))
        assert raised.type is kind, text
