"""The second half of a double tap lands on whatever the first half has brought."""

import pytest

from bot.games import VIEWS
from tests.support.boards import CALM_SKY, HUT
from tests.support.races import Racer
from tests.support.running_bot import everything_in


async def is_ignored(chat, label, message=None, after=0.4):
    chat.pause, stored = after, everything_in(chat.bot.path)
    reply = await chat.tap("Ann", label, message)
    del chat.pause
    return "double tap" in reply.text and everything_in(chat.bot.path) == stored


async def test_a_double_tap_against_the_computer_is_one_move(real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", file=CALM_SKY, taps=["First"])
    await chat.move()
    board = chat.board
    assert await is_ignored(chat, board.moves[0])
    assert not await is_ignored(chat, board.moves[0], after=1)
    assert chat.board.rows != board.rows


@pytest.mark.parametrize("other", ["Ann", "Ben"])
async def test_so_it_is_on_a_shared_phone_and_against_a_stand_in_however_long_one_drums(
    chat, other
):
    await chat.start_game("rally", "Ann", other, file=CALM_SKY, taps=["First"])
    if other == "Ben":
        await chat.stand_in("Ben")
    await chat.move()
    for label in (chat.board.moves[0], "💡", chat.board.moves[0], chat.board.moves[1]):
        assert await is_ignored(chat, label)


async def test_it_holds_up_nobody_else_and_leaves_no_stand_in(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.hand_over()
    assert await is_ignored(chat, "🤖", after=0.1)
    chat.pause = 0
    await chat.hand_over()
    assert chat.mover == "Ann"


async def test_a_last_move_starts_no_rematch_and_a_rematch_plays_no_move(chat):
    await chat.start_game("gingerbread", "Ann", "Ann", file=HUT)
    await chat.play_out()
    assert await is_ignored(chat, "Rematch")
    await chat.tap("Ann", "Rematch")
    assert await is_ignored(chat, chat.board.labels[0])


@pytest.mark.parametrize(("label", "yes"), [("End the game", "Yes"), ("Resign", "Resign as")])
async def test_a_question_is_not_answered_by_the_tap_that_asked_it(chat, label, yes):
    await chat.start_game("rally", "Ann")
    assert await is_ignored(chat, yes, (await chat.choose("Ann", "More", label)).card)


async def test_no_setting_is_chosen_by_the_tap_that_opened_its_card(chat):
    await chat.start_game("rally", "Ann")
    for label in ("New York", "Not now"):
        assert await is_ignored(chat, label, (await chat.tap("Ann", "🕙")).card)
    settings = (await chat.choose("Ann", "More", "Settings")).card
    assert await is_ignored(chat, "Русский", (await chat.tap("Ann", "🌐", settings)).card)
    settings = (await chat.choose("Ann", "More", "Settings")).card
    reminders = (await chat.tap("Ann", "Reminders", settings)).card
    for label in reminders.labels[1:-1]:
        assert await is_ignored(chat, label, reminders)


async def test_in_a_race_the_time_to_read_begins_when_the_board_is_drawn(bot, chat, monkeypatch):
    def slow_picture(*_):
        bot.clock.moment += 3
        return b"picture"

    await chat.say("Ann", "/rally today")
    racer = await Racer(chat, "Ann").play()
    monkeypatch.setattr(VIEWS["rally"].painter, "picture", slow_picture)
    run = (await racer.move()).message
    assert await is_ignored(chat, run.moves[0], run)
    assert await is_ignored(chat, "Hint", run), "which would mark the run"


async def test_a_clock_that_is_set_back_locks_nobody_out(bot, chat):
    await chat.start_game("rally", "Ann", file=CALM_SKY, taps=["First"])
    await chat.move()
    bot.clock.moment -= 3600
    assert (await chat.move()).text == ""
