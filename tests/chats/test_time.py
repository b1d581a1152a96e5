"""Reminders, quiet hours and absence. The clock starts on Monday 11 January at 09:00 UTC."""

from datetime import UTC, datetime

import pytest

from tests.support.boards import HUT


def reminders(chat):
    found = [message for message in chat.history if "still your turn" in message.text]
    return [f"{datetime.fromtimestamp(message.at, UTC):%a %H}" for message in found]


async def change(chat, *labels):
    card = (await chat.say("Ann", "/gingerbread settings")).card
    for label in labels:
        card = (await chat.tap("Ann", label, card)).card


async def test_three_reminders_and_then_silence(bot, chat, game):
    await chat.start_game(game, "Ann", "Ben")
    await bot.wait(hours=100)
    assert reminders(chat) == ["Mon 11", "Mon 17", "Tue 09"]
    assert chat.boards == [chat.last]
    assert chat.board.alerts == [chat.id_of(chat.mover)]


async def test_a_reminder_has_working_buttons_and_a_move_stops_the_rest(bot, real_chat):
    await real_chat.start_game("rally", "Ann", "Ben")
    await bot.wait(hours=2)
    assert real_chat.board.alerts == [real_chat.id_of(real_chat.mover)]
    await bot.wait(hours=5)
    await real_chat.move()
    await bot.wait(hours=1.5)
    assert len(reminders(real_chat)) == 1


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["Reminders"], ["Mon 09", "Mon 11", "Mon 17"]),
        (["Reminders"] * 2, ["Mon 17", "Tue 09", "Thu 09"]),
        (["Reminders"] * 3, []),
        (["Mute"], []),
    ],
)
async def test_a_chat_chooses_its_pace_and_a_player_can_mute(bot, chat, taps, expected):
    await chat.start_game("gingerbread", "Ann", "Ben")
    await change(chat, *taps)
    await bot.wait(hours=100)
    assert reminders(chat) == expected


async def test_the_zone_is_asked_for_once_without_holding_up_the_game(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    question, board = chat.messages
    assert board.moves
    assert "Berlin 10:00" in (await chat.tap("Ben", "Berlin", question)).text
    await chat.start_game("rally", "Ann", "Ben")
    assert sum("What time is it" in message.text for message in chat.history) == 1


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Berlin", "Berlin 10:00"),
        ("europe/berlin", "Berlin 10:00"),
        ("new  york", "New York 04:00"),
        ("Москва", "Moscow 12:00"),
        ("нью-йорк", "New York 04:00"),
        ("São Paulo", "Paulo 06:00"),
        ("Japan", "Tokyo 18:00"),
        ("UTC+3", "UTC+03:00 12:00"),
        ("gmt - 5:30", "UTC-05:30 03:30"),
        ("utc", "UTC 09:00"),
        ("Narnia", "don’t know that place"),
        ("UTC+99", "don’t know that place"),
        ("../../etc/passwd", "don’t know that place"),
    ],
)
async def test_a_zone_is_read_as_people_type_it(chat, typed, shown):
    assert shown in (await chat.say("Ann", f"/gingerbread zone {typed}")).text


@pytest.mark.parametrize(
    ("evening", "morning"),
    [
        ("2027-01-11 20:30", "Tue 07"),
        ("2027-03-27 20:30", "Sun 06"),
        ("2027-10-30 19:30", "Sun 07"),
    ],
    ids=["winter", "clocks go forward", "clocks go back"],
)
async def test_the_nights_reminders_become_one_at_eight(bot, chat, evening, morning):
    bot.clock.set(evening)
    await chat.say("Ann", "/gingerbread zone Berlin")
    await chat.start_game("gingerbread", "Ann", "Ben")
    await bot.wait(hours=16)
    assert reminders(chat) == [morning]


async def test_boards_arrive_silently_at_night(bot, real_chat):
    await real_chat.say("Ann", "/rally zone UTC+12")
    assert not (await real_chat.start_game("rally", "Ann", "Ben")).silent
    await bot.wait(hours=1)
    await real_chat.move()
    assert real_chat.board.silent


async def test_reminders_due_while_the_bot_was_stopped_come_once_at_start(bot, real_chat):
    await real_chat.start_game("gingerbread", "Ann", "Ben")
    await real_chat.start_game("rally", "Ann", "Ben")
    await bot.restart(hours_later=30)
    assert len(reminders(real_chat)) == 2
    await bot.wait(hours=5)
    assert len(reminders(real_chat)) == 2


async def test_a_start_in_the_night_keeps_overdue_reminders_for_the_morning(bot, chat):
    await chat.say("Ann", "/gingerbread zone UTC")
    await chat.start_game("gingerbread", "Ann", "Ben")
    await bot.restart(hours_later=16)
    await bot.wait(hours=12)
    assert reminders(chat) == ["Tue 08"]


async def test_after_eight_waking_hours_the_others_may_have_the_turn_played(bot, chat, game):
    bot.clock.set("2027-01-11 18:00")
    await chat.say("Ann", "/gingerbread zone UTC")
    await change(chat, *["Reminders"] * 3)
    await chat.start_game(game, "Ann", "Ben")
    absent, waiting, posts = chat.mover, chat.other(), len(chat.history)
    await bot.wait(hours=17)
    assert "in an hour" in (await chat.say(waiting, f"/{game} skip")).text
    await bot.wait(hours=1)
    assert len(chat.history) == posts, "the button appears without a new message"
    assert "players" in (await chat.tap("Cleo", "Play this turn")).text
    await chat.tap(waiting, "Play this turn")
    assert f"({absent}) is away, so the others had the computer play this turn" in chat.board.text
    assert chat.mover == waiting
    await chat.hand_over()
    assert (chat.mover, chat.board.alerts) == (absent, [chat.id_of(absent)])


@pytest.mark.parametrize("taps", [[], ["Reminders"] * 3], ids=["reminders", "none"])
async def test_a_leaver_is_not_reminded_and_the_rest_finish(bot, real_chat, taps):
    chat = real_chat
    await change(chat, *taps)
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    leaver = chat.mover
    chat.leave_unannounced(leaver)
    await bot.wait(hours=9)
    assert not reminders(chat)
    await chat.tap("Cleo", "Join as")
    del chat.ids[leaver]
    assert "win" in (await chat.play_out()).text


async def test_an_idle_lobby_expires_without_a_new_message(bot, real_chat):
    await real_chat.open_lobby("gingerbread", "Ann")
    await bot.restart(hours_later=72.1)
    assert (len(real_chat.history), real_chat.last.rows) == (1, [])
    assert "put it away" in real_chat.last.text
    assert "Gretel: Ben" in (await real_chat.open_lobby("gingerbread", "Ben")).text


async def test_a_week_with_nights_a_restart_and_an_absent_player(bot, real_chat):
    chat = real_chat
    await chat.say("Ann", "/rally zone Berlin")
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["Treasures"] * 2)
    covered = 0
    for hour in range(1, 7 * 24):
        bot.clock.moment += 3600
        posts = len(chat.history)
        await (bot.restart() if hour == 50 else bot.settle())
        is_night = not 8 <= (datetime.fromtimestamp(bot.clock.moment, UTC).hour + 1) % 24 < 22
        assert not (is_night and len(chat.history) > posts), "the bot keeps quiet at night"
        if is_night or chat.is_over or hour % 3:
            continue
        if chat.mover != "Cleo" or hour < 24:
            await chat.move()
        elif "Play this turn for them" in chat.board.labels:
            await chat.tap("Ann", "Play this turn")
            covered += 1
    assert covered >= 3
    assert all(len(message.alerts) <= 1 for message in chat.history)
    assert "win" in (await chat.play_out()).text
