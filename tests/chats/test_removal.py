"""What becomes of a group's data after the bot is removed from it."""

import pytest

from tests.chats.test_links import link
from tests.support import bot_api
from tests.support.races import set_out
from tests.support.running_bot import RunningBot, execute


async def lived_in(bot):
    group = await bot.chat("telegram", place=-987654321)
    bot.ids["Ben"], group.names["Ben"] = 555000111222, "Zanzibar"
    await group.start_game("rally", "Ann", "Ben")
    await group.say("Ann", "/rally name Quixote")
    await group.win("Ann", "Ben", "rally")
    await group.tap("Ann", "Rematch")
    return group


def traces(bot):
    stored = b"".join(path.read_bytes() for path in bot.path.parent.iterdir())
    return [t for t in ("Zanzibar", "Quixote", "555000111222", "987654321") if t.encode() in stored]


@pytest.mark.parametrize("is_told", [True, False])
async def test_it_goes_after_ninety_days_with_those_who_were_known_nowhere_else(bot, is_told):
    group, other = await lived_in(bot), await bot.chat("telegram")
    await set_out(other, "Ann")
    if is_told:
        await group.set_bot_status("member", "left")
    else:
        kicked = "Forbidden: bot was kicked from the group chat"
        group.api.faults.append(bot_api.error(403, kicked, "", chat=group.place, times=None))
        await bot.idle(hours=3)
    await bot.idle(hours=89 * 24)
    await bot.restart(hours_later=30 * 24)
    assert len(traces(bot)) == 4, "time for which the bot was down does not count"
    await bot.idle(hours=25)
    assert traces(bot) == []
    assert execute(bot.path, "SELECT count(*) FROM tables") == [(1,)]
    assert execute(bot.path, "PRAGMA foreign_key_check") == []
    assert "Ann: one race" in (await other.say("Ann", "/rally stats")).text


async def test_it_stays_if_the_bot_is_added_back(bot):
    group = await lived_in(bot)
    await group.set_bot_status("member", "left")
    await bot.idle(hours=89 * 24)
    await group.set_bot_status("left", "member")
    await bot.idle(hours=100 * 24)
    assert "Quixote: won 1" in (await group.say("Ann", "/rally stats")).text


async def test_a_table_that_it_shared_stays_with_the_other_chat(bot):
    host, guest = await bot.chat(), await bot.chat()
    await link(host, guest)
    await bot.desk.bot_removed("plain", host.place)
    await bot.idle(hours=91 * 24)
    assert ("Join as Gretel" in guest.board.labels, "Ann" in guest.board.text) == (True, False)
    assert execute(bot.path, "SELECT place FROM chats") == [(guest.place,)]


@pytest.mark.parametrize("contact", ["", "mum@example.org"])
async def test_anyone_can_ask_what_is_stored_without_being_stored(tmp_path, contact):
    async with RunningBot(tmp_path / "games.db", allowed=["-5"], contact=contact) as bot:
        private = await bot.chat("telegram", place=7001)
        told = (await private.say("Eve", "/privacy")).text
        assert ("90 days" in told, (contact or "no address") in told) == (True, True)
        assert execute(bot.path, "SELECT 1 FROM people UNION SELECT 1 FROM chats") == []


async def test_playing_in_a_new_topic_shows_that_the_bot_is_back(bot):
    group = await lived_in(bot)
    await group.set_bot_status("member", "left")
    await (await bot.chat("telegram", place=group.place, topic=5)).open_lobby("rally", "Ann")
    await bot.idle(hours=91 * 24)
    assert len(traces(bot)) == 4


async def test_someone_who_only_said_hello_goes_with_the_private_chat_that_they_blocked(bot):
    bot.ids["Ben"] = 555000111222
    private = await bot.chat("telegram", place=555000111222)
    await private.say("Ben", "/start")
    await private.set_bot_status("member", "kicked")
    assert traces(bot)
    await bot.idle(hours=91 * 24)
    assert traces(bot) == []
