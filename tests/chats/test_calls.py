"""The right phone rings: in the group, or in a player's private chat."""

import re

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
    await group.end("Dan", "rally")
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


async def test_every_game_whose_call_waits_for_a_lost_private_chat_makes_it_in_the_group(
    bot, chats
):
    group, private = chats
    other = await bot.chat("telegram")
    await other.start_game("rally", "Ann", "Ben", taps=["First"])
    private.fail_posts(2)
    group.pause = other.pause = 0
    await bot.wait(seconds=10)
    for chat in (group, other):
        await chat.move()
    private.destroy()
    await bot.wait(seconds=60)
    assert [group.board.alerts, other.board.alerts] == [[group.id_of("Ben")]] * 2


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
        assert "won’t send you reminders" in (await ben.say("Ben", "/mute")).text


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


async def with_a_child_caught(chat):
    """Everyone has a stand-in, game after game, until a board goes on without a child."""
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    while not (caught := re.search(r"\((\w+)\) has been caught by", chat.board.text)):
        if chat.is_over:
            await chat.tap("Ann", "Rematch")
        elif "yours to take" in (await chat.stand_in(chat.mover)).text:
            await chat.move()
    return caught[1]


async def test_a_child_who_is_caught_is_called_once_and_can_read_it_later(chat):
    caught = await with_a_child_caught(chat)
    assert (chat.id_of(caught) in chat.board.alerts, chat.board.silent) == (True, False)
    await chat.say(caught, "/gingerbread board")
    assert (f"({caught}) has been caught" in chat.board.text, chat.board.alerts) == (True, [])
    assert "no more turns" in (await chat.say(caught, "/gingerbread ahead")).text


async def test_the_witch_can_take_the_win_when_the_last_free_child_resigns(chat):
    caught = await with_a_child_caught(chat)
    witch = re.search(r"Witch \((\w+)", chat.board.text)[1]
    (child,) = set(chat.ids) - {caught, witch}
    await chat.choose(child, "More", "Resign", "Resign as")
    assert chat.board.alerts == [chat.id_of(witch)]
    assert "someone else" in (await chat.tap(caught, "Take the win")).text
    await chat.tap(witch, "Take the win")
    assert f"The Witch ({witch}) wins" in chat.board.text


@pytest.mark.parametrize("resigner", ["Ben", "Cleo"], ids=["on turn", "before the turn"])
async def test_a_turn_at_an_empty_seat_calls_the_others(chat, resigner):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await chat.move()
    await chat.choose(resigner, "More", "Resign", "Resign as")
    if resigner == "Cleo":
        await chat.stand_in("Ben")
    assert "seat is empty" in chat.board.text
    assert chat.board.alerts == [chat.id_of(person) for person in chat.ids if person != resigner]


@pytest.mark.parametrize("word", ["forget", "unlink"])
async def test_whoever_moved_last_is_called_when_the_seat_on_turn_is_emptied_later(bot, chat, word):
    guest = await bot.chat()
    await chat.open_lobby("rally", "Ann")
    await guest.say("Oma", f"/rally join {(await chat.say('Ann', '/rally invite')).text}")
    await guest.tap("Oma", "Join as Blue")
    await chat.set_options("Ann", "First")
    await chat.tap("Ann", "Start")
    await chat.move()
    if question := (await guest.say("Oma", f"/rally {word}")).card:
        await guest.tap("Oma", "Yes", question)
    assert ("seat is empty" in chat.board.text, chat.board.alerts) == (True, [chat.id_of("Ann")])


async def test_a_city_named_in_the_group_becomes_ones_own_zone(chats):
    group, private = chats
    await group.say("Ben", "/rally calls Tokyo")
    assert "Time zone: Tokyo" in private.last.labels
    assert "your city again" in (await group.say("Ann", "/rally calls Tokyo")).text


async def test_whoever_has_written_in_private_is_called_there_until_they_say_no(bot):
    group = await bot.chat("telegram")
    private = await bot.chat("telegram", place=group.id_of("Ben"))
    await private.say("Ben", "/start")
    await group.start_game("rally", "Ann", "Ben", taps=["First"])
    await group.move()
    assert (group.board.silent, group.board.alerts) == (True, [])
    assert ("your turn" in private.last.text, private.last.silent) == (True, False)
    await private.tap("Ben", "in the group again", private.last)
    await private.say("Ben", "/help")
    for _ in range(2):
        await group.hand_over()
    assert group.board.alerts == [group.id_of("Ben")]


async def test_calls_by_default_keep_the_groups_quiet_hours(bot):
    group = await bot.chat("telegram")
    private = await bot.chat("telegram", place=group.id_of("Ben"))
    await private.say("Ben", "/start")
    await group.say("Ann", "/rally zone UTC")
    await group.change_settings("Quiet", "21:00")
    bot.clock.set("2027-01-11 21:30")
    await group.start_game("rally", "Ann", "Ben", taps=["First"])
    await group.move()
    assert ("your turn" in private.last.text, private.last.silent) == (True, True)


async def test_a_players_first_call_offers_private_ones_and_no_later_one_does(real_chat):
    chat, offered = real_chat, []
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    for _ in range(5):
        offered.append(any("🔔" in label for label in chat.board.labels))
        await chat.hand_over()
    assert offered == [False, True, True, False, False]


async def test_the_offer_is_one_tap(bot):
    chat = await bot.chat("discord")
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await chat.move()
    assert "writing to you in private" in (await chat.tap("Ben", "🔔")).text
    for _ in range(2):
        await chat.hand_over()
    assert (chat.board.silent, "your turn" in chat.direct_messages("Ben").last.text) == (True, True)
