"""The right phone rings: in the group, or in a player's private chat."""

import pytest

from tests.support.running_bot import RunningBot, execute


@pytest.fixture
async def chats(bot):
    """A Telegram group in UTC at Ann's turn, and the private chat in which Ben wants his calls."""
    group = await bot.chat("telegram")
    await group.say("Ann", "/rally zone UTC")
    await group.start_game("rally", "Ann", "Ben", taps=["First"])
    private = await bot.chat("telegram", place=group.id_of("Ben"))
    link = (await group.say("Ben", "/rally settings")).card.data("Call me in private")
    assert link == "https://t.me/GingerBot?start=calls"
    assert "I’ll call you here" in (await private.say("Ben", "/start calls")).text
    return group, private


async def test_a_call_goes_to_the_private_chat_with_a_link_and_the_group_is_silent(chats):
    group, private = chats
    await group.move()
    assert (group.board.alerts, group.board.silent) == ([], True)
    assert private.last.text == "Rally Fally with Ann\n🌙 Blue (Ben), your turn!"
    assert not private.last.silent
    assert private.last.data("Go to the board") == f"https://t.me/c/1000000001/{group.board.id}"
    await group.move()
    assert (group.board.alerts, len(private.history)) == ([group.id_of("Ann")], 2)


async def test_requests_and_the_end_go_there_too(chats):
    group, private = chats
    await group.say("Ann", "/rally end")
    assert "Ben, do you agree?" in private.last.text
    group.admins.add("Dan")
    await group.say("Dan", "/rally end")
    assert "An admin has ended" in private.last.text
    assert group.board.alerts == [group.id_of("Ann")]


async def test_quiet_hours_of_ones_own(bot, chats):
    group, private = chats
    await private.tap("Ben", "21:00–07:00", private.last)
    await private.say("Ben", "/rally calls Los Angeles")
    await group.move()
    assert private.last.silent, "it is one at night in Los Angeles"
    await bot.wait(hours=7)
    assert (private.reminders, private.last.silent) == (["Mon 15"], False)
    assert not any(message.alerts for message in group.history)


async def test_calls_go_back_to_the_group_on_request(chats):
    group, private = chats
    await private.tap("Ben", "Call me in the group again", private.last)
    await group.move()
    assert group.board.alerts == [group.id_of("Ben")]


async def test_a_call_that_cannot_be_delivered_is_made_in_the_group(chats):
    group, private = chats
    private.destroy()
    await group.move()
    assert (group.boards, group.board.alerts) == ([group.last], [group.id_of("Ben")])


async def test_a_call_that_is_late_is_dropped_once_the_player_has_moved(bot, chats):
    group, private = chats
    private.fail_posts(1)
    group.pause = 0
    await bot.wait(seconds=10)
    for _ in range(2):
        await group.move()
    await bot.wait(seconds=60)
    assert (group.mover, len(private.history)) == ("Ann", 1)


async def test_forget_takes_the_private_chat_with_it(bot, chats):
    group, _ = chats
    await group.tap("Ben", "Yes", (await group.say("Ben", "/rally forget")).card)
    assert execute(bot.path, "SELECT place FROM chats") == [(str(group.place),)]


async def test_a_listed_groups_player_may_have_calls_but_no_game_in_private(tmp_path):
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        group = await bot.chat("telegram", place=-5)
        await group.start_game("rally", "Ann", "Ben", taps=["First"])
        ben, eve = [await bot.chat("telegram", place=group.id_of(p)) for p in ("Ben", "Eve")]
        assert "private bot" in (await eve.say("Eve", "/start calls")).text
        assert "private bot" in (await ben.say("Ben", "/rally new")).text
        await ben.say("Ben", "/start calls")
        await group.tap("Ann", group.board.moves[0])
        assert "your turn" in ben.last.text


async def test_on_discord_calls_are_direct_messages(bot):
    chat = await bot.chat("discord")
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    card = (await chat.say("Ben", "/rally settings")).card
    await chat.tap("Ben", "Call me in private", card)
    direct = chat.direct_messages("Ben")
    await direct.tap("Ben", "23:00", direct.last)
    assert "✓ 23:00–09:00" in direct.last.labels
    await chat.move()
    assert (chat.board.alerts, chat.board.silent) == ([], True)
    assert direct.last.data("Go to the board").endswith(f"/{chat.channel.id}/{chat.board.id}")
    assert not direct.last.silent


@pytest.mark.parametrize("seed", range(3))
async def test_a_child_who_is_caught_is_told_though_plans_play_on(tmp_path, seed):
    async with RunningBot(tmp_path / "games.db", seed) as bot:
        chat = await bot.chat()
        await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
        told = []
        while not told:
            while not chat.is_over:
                await chat.plan(chat.mover)
            told = [m for m in chat.history if "the Witch has caught you" in m.text]
            assert sorted(chat.board.alerts) == sorted(chat.ids.values())
            await chat.tap("Ann", "Rematch")
    (line,) = (line for line in told[0].text.split("\n") if "has caught you" in line)
    caught = next(person for person in chat.ids if f"({person})" in line)
    assert (len(told), chat.id_of(caught) in told[0].alerts, told[0].silent) == (1, True, False)
