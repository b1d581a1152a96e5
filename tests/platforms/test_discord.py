"""What only Discord does, through the real library on simcord."""

import asyncio
import re

import discord
import pytest

from bot.chats.model import Address
from bot.posts import Answer, Post, bold, plain
from bot.typed.commands import SUBCOMMANDS
from tests.support import specs
from tests.support.flights import flyers


@pytest.fixture
async def chat(bot):
    return await bot.chat("discord")


def synced(chat):
    return next(r.json for r in chat.env.http_requests if r.path.endswith("/commands"))


async def test_every_command_is_a_described_subcommand_in_both_languages(chat):
    assert [group["name"] for group in synced(chat)] == ["gingerbread", "rally", "privacy"]
    for group in synced(chat)[:-1]:
        assert [command["name"] for command in group["options"]] == SUBCOMMANDS
        assert len(SUBCOMMANDS) <= 12
        for command in group["options"]:
            assert re.fullmatch("[a-z]{1,32}", command["name"])
            assert re.fullmatch("[А-Я].{5,99}", command["description_localizations"]["ru"])


async def test_privacy_is_a_command_by_itself(bot, chat):
    async def echo(visit, game, line, upload):
        return Answer(f"{game} {line}")

    bot.desk.command = echo
    assert (await chat.say("Ann", "/privacy")).text == "gingerbread privacy"
    privacy = synced(chat)[-1]
    assert re.fullmatch("[А-Я].{5,99}", privacy["description_localizations"]["ru"])
    assert privacy["integration_types"] == [0]


async def test_no_line_becomes_a_list_or_a_heading(chat):
    starts = ["4.", "4.", " 12.", "-", "  -", "*", "#", "-#", ">", ">>>", bold("1."), bold("- a")]
    text = "\n".join(f"{start} Ann" for start in starts)
    await chat.world.platform.send(Address("discord", str(chat.channel.id)), Post(text))
    assert chat.last.text == plain(text)


@specs.needs("discord-openapi")
async def test_what_is_sent_matches_discords_description(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.choose("Ann", "More", "Rules")
    schemas = {
        ("POST", "channels"): "MessageCreateRequest",
        ("PATCH", "channels"): "MessageEditRequestPartial",
        ("POST", "webhooks"): "IncomingWebhookRequestPartial",
    }
    sent = [(schemas.get((r.method, r.path.split("/")[1])), r.json) for r in chat.env.http_requests]
    sent += [("ApplicationCommandUpdateRequest", group) for group in synced(chat)]
    assert {schema for schema, _ in sent} > set(schemas.values())
    assert [fault for s, body in sent if s for fault in specs.discord_faults(s, body)] == []


async def test_the_picture_has_the_text_board_as_its_alt_text(chat):
    assert "Gretel is on field" in (await chat.start_game("gingerbread", "Ann", "Ben")).alt


async def test_an_old_button_is_answered_with_a_link_to_the_board(chat):
    old = await chat.start_game("rally", "Ann", "Ben")
    await chat.move()
    reply = await chat.tap(chat.mover, old.moves[0], old)
    assert reply.text.endswith(f"/{chat.channel.id}/{chat.board.id}")


async def test_a_board_that_a_timer_causes_needs_no_interaction_token(bot, chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    chat.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await bot.wait(hours=2)
    assert "still your turn" in chat.board.text


async def test_a_move_counts_though_its_acknowledgement_came_too_late(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await chat.move()
    assert flyers(chat.board.text)


async def test_an_archived_thread_gets_a_new_post(bot, chat):
    parent = chat.world.platform.client.get_channel(chat.channel.id)
    real = await parent.create_thread(name="game", type=discord.ChannelType.public_thread)
    thread = await bot.chat("discord", guild=chat.guild, channel=chat.channel.threads[0])
    old = await thread.start_game("gingerbread", "Ann", "Ben")
    chat.env.inject_error("PATCH", f"/channels/{real.id}/*", status=400, code=50083, times=None)
    await thread.say("Ann", "/gingerbread name Mia")
    assert (thread.board.id != old.id, "Mia" in thread.board.text) == (True, True)
    await bot.wait(hours=2)
    assert "still your turn" in thread.last.text
    assert not chat.boards


async def test_a_channel_where_the_bot_may_not_post_is_told_what_is_lacking(bot, chat):
    closed = {chat.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = chat.guild.create_text_channel("news", overwrites=closed)
    elsewhere = await bot.chat("discord", guild=chat.guild, channel=channel)
    assert "Send Messages" in (await elsewhere.say("Ann", "/rally new")).text
    board = await chat.start_game("rally", "Ann", "Ben")
    real = chat.world.platform.client.get_channel(chat.channel.id)
    await real.set_permissions(real.guild.me, send_messages=False)
    assert "Send Messages" in (await chat.move()).text
    assert chat.board.id == board.id


async def test_the_bot_greets_a_server_once_and_goes_on_after_a_kick(bot, chat):
    client = chat.world.platform.client
    await chat.env.settle()
    guild = client.get_guild(chat.guild.id)

    async def happen(event):
        await getattr(client, f"on_{event}")(guild)
        await bot.settle()

    await happen("guild_join")
    assert [message.labels for message in chat.messages] == [
        [
            "New game: Gingerbread House",
            "New game: Rally Fally",
            "🏠 Today’s race: Gingerbread House",
            "🌙 Today’s race: Rally Fally",
        ]
    ]
    await chat.start_game("rally", "Ann", "Ben")
    await happen("guild_remove")
    requests = chat.request_count
    await bot.wait(hours=9)
    assert chat.request_count == requests
    await happen("guild_join")
    assert "still your turn" in chat.last.text


async def test_helps_button_for_a_word_counts_once_and_end_asks_first(bot):
    chat = await bot.chat("discord")
    await chat.start_game("rally", "Ann", "Ben")
    card = (await chat.say("Ann", "/rally help")).card
    assert "have to agree" in (await chat.press("Ann", card, dict(card.buttons)["end"])).text
    assert "would like to end" not in chat.board.text
    plain, mute = await bot.chat(), dict(card.buttons)["mute"]
    taps = (bot.desk.press(plain.visit("Cleo"), mute, "1") for _ in range(2))
    assert ["won’t" in answer.text for answer in await asyncio.gather(*taps)] == [True, False]
    assert "on again" in (await plain.say("Cleo", "/rally mute")).text
