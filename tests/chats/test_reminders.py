"""Reminders and quiet hours. The clock starts on Monday 11 January at 09:00 UTC."""

import pytest


async def test_three_reminders_and_then_silence(bot, chat, game):
    await chat.start_game(game, "Ann", "Ben")
    await bot.wait(hours=100)
    assert chat.reminders == ["Mon 11", "Mon 17", "Tue 09"]
    assert chat.boards == [chat.last]
    assert chat.board.alerts == [chat.id_of(chat.mover)]


async def test_a_reminder_has_working_buttons_and_a_move_stops_the_rest(bot, real_chat):
    await real_chat.start_game("rally", "Ann", "Ben")
    await bot.wait(hours=2)
    assert real_chat.board.alerts == [real_chat.id_of(real_chat.mover)]
    await bot.wait(hours=5)
    await real_chat.move()
    await bot.wait(hours=1.5)
    assert len(real_chat.reminders) == 1


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["Reminders", "Faster"], ["Mon 09", "Mon 11", "Mon 17"]),
        (["Reminders", "Slower"], ["Mon 17", "Tue 09", "Thu 09"]),
        (["Reminders", "Never"], []),
        (["Reminders", "Mute"], []),
    ],
)
async def test_a_chat_chooses_its_pace_and_a_player_can_mute(bot, chat, taps, expected):
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.change_settings(*taps)
    await bot.wait(hours=100)
    assert chat.reminders == expected


@pytest.mark.parametrize(
    ("first", "hours", "then", "expected"),
    [
        ("Faster", 9, "Slower", ["Mon 09", "Mon 11", "Mon 17", "Tue 09", "Thu 09"]),
        ("Faster", 3, "Slower", ["Mon 09", "Mon 11", "Mon 17", "Tue 09", "Thu 09"]),
        ("Slower", 9, "Normal", ["Mon 17", "Tue 09"]),
        ("Normal", 25, "Faster", ["Mon 11", "Mon 17", "Tue 09"]),
        ("Never", 10, "Normal", ["Mon 19", "Tue 09"]),
        ("Never", 16, "Faster", ["Tue 08"]),
    ],
)
async def test_a_new_pace_keeps_its_promise_with_no_burst_and_not_at_night(
    bot, chat, first, hours, then, expected
):
    await chat.say("Ann", "/rally zone UTC")
    await chat.change_settings("Reminders", first)
    await chat.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally text")
    await bot.wait(hours=hours)
    await chat.change_settings(*["Reminders", "Never", "Reminders", then] * 2)
    await bot.wait(hours=74 - hours)
    assert chat.reminders == expected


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
    assert chat.reminders == [morning]


async def test_boards_arrive_silently_at_night(bot, real_chat):
    await real_chat.say("Ann", "/rally zone UTC+12")
    await real_chat.start_game("rally", "Ann", "Ben")
    await real_chat.move()
    assert not real_chat.board.silent
    await bot.wait(hours=1)
    await real_chat.move()
    assert real_chat.board.silent


async def test_reminders_due_while_the_bot_was_stopped_come_once_at_start(bot, real_chat):
    await real_chat.start_game("gingerbread", "Ann", "Ben")
    await real_chat.start_game("rally", "Ann", "Ben")
    await bot.restart(hours_later=30)
    assert len(real_chat.reminders) == 2
    await bot.wait(hours=5)
    assert len(real_chat.reminders) == 2


async def test_a_start_in_the_night_keeps_overdue_reminders_for_the_morning(bot, chat):
    await chat.say("Ann", "/gingerbread zone UTC")
    await chat.start_game("gingerbread", "Ann", "Ben")
    await bot.restart(hours_later=16)
    await bot.wait(hours=12)
    assert chat.reminders == ["Tue 08"]
