"""Who is stored, and being forgotten."""

import pytest

from bot.buttons import Tap
from tests.chats.test_buttons import POSTED
from tests.support.boards import HUT
from tests.support.messages import Message
from tests.support.plain_chat import PlainChat
from tests.support.random_play import leave_out_the_slow_parts
from tests.support.running_bot import RunningBot, execute

EVE = 555000111222


def traces_of_eve(bot):
    stored = b"".join(path.read_bytes() for path in bot.path.parent.iterdir())
    return [trace for trace in ("Zanzibar", str(EVE)) if trace.encode() in stored]


def with_eve(*chats):
    for chat in chats:
        chat.bot.ids["Eve"], chat.names["Eve"] = EVE, "Eve Zanzibar"
    return chats


async def test_forget_leaves_no_trace_of_the_name_or_the_id(bot):
    bot.ids["Ann"] = 555000111222
    group, private = await bot.chat("telegram"), await bot.chat("telegram", place=555000111222)
    group.names["Ann"] = private.names["Ann"] = "Ann Zanzibar"
    await group.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await group.say("Ann", "/gingerbread name Ann Quixote")
    await group.play_out()
    await group.start_game("rally", "Ann", "Ben")
    await private.start_game("rally", "Ann")

    def traces():
        stored = b"".join(path.read_bytes() for path in bot.path.parent.iterdir())
        return [trace for trace in (b"Zanzibar", b"Quixote", b"555000111222") if trace in stored]

    assert len(traces()) == 3
    question = (await group.say("Ann", "/gingerbread forget")).card
    assert "someone else" in (await group.tap("Ben", "Yes", question)).text
    assert "removed your name" in (await group.tap("Ann", "Yes", question)).text
    assert traces() == []
    assert "Join as Red" in group.board.labels
    stats = (await group.say("Ben", "/gingerbread stats")).text
    assert ("One game" in stats, "Ben" in stats, "Ann" in stats) == (True, True, False)


async def test_a_second_tap_or_an_older_card_stores_nobody_again(bot):
    group, private = with_eve(await bot.chat("telegram"), await bot.chat("telegram", place=EVE))
    await group.open_lobby("rally", "Eve")
    older = (await private.say("Eve", "/rally settings")).card
    question = (await private.say("Eve", "/rally forget")).card
    assert "removed your name" in (await private.tap("Eve", "Yes", question)).text
    assert "I store nothing" in (await private.tap("Eve", "Yes", question)).text
    await private.tap("Eve", "Close", older)
    assert "I store nothing" in (await group.say("Eve", "/rally forget")).text
    assert traces_of_eve(bot) == []


@pytest.mark.parametrize(
    ("place", "needed"),
    [
        ("group", "mute race"),
        ("private", "mute race new start thread today language zone set own-quiet"),
    ],
)
async def test_no_route_stores_a_stranger_without_need(bot, chat, monkeypatch, place, needed):
    """Whatever is stored for a good reason, `forget` must then remove."""
    leave_out_the_slow_parts(monkeypatch)
    await chat.start_game("rally", "Ann", "Ben", "Cleo")
    ((table, counter),) = execute(bot.path, "SELECT id, state ->> 'counter' FROM tables")
    (here,) = with_eve(chat if place == "group" else PlainChat(bot, chat.world, str(EVE)))
    stored_by = set()

    async def check(route):
        if traces_of_eve(bot):
            stored_by.add(route)
            await here.tap("Eve", "", (await here.say("Eve", "/rally forget")).card)
            assert not traces_of_eve(bot), route

    for word in bot.desk.routes.words:
        await here.say("Eve", f"/rally {word}")
        await check(word)
    for data in POSTED:
        live = data.replace(":7:3", f":7:{counter}").replace(":7", f":{table}", 1)
        await here.press("Eve", Message("0", ""), live)
        await check(Tap.read(data).button.verb)
    assert stored_by == set(needed.split())


@pytest.mark.parametrize("word", ["calls", "settings", "text"])
async def test_a_bot_with_a_list_keeps_whom_it_sends_to_the_private_chat(tmp_path, word):
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        group, private = with_eve(*[await bot.chat("telegram", place=p) for p in (-5, EVE)])
        await group.say("Ann", "/rally new")
        await group.tap("Ann", "Start")
        await group.say("Eve", "/rally help")
        assert not traces_of_eve(bot)
        await group.say("Eve", f"/rally {word}")
        assert "I’ll call you here" in (await private.say("Eve", "/start calls")).text
