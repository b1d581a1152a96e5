"""Double taps, old buttons and awkward names, on both platforms."""

import asyncio

import pytest

from tests.support.boards import HUT


async def test_two_taps_at_once_make_one_move(chat):
    board = await chat.start_game("gingerbread", "Ann", "Ben")
    posts = len(chat.history)
    first, second = await asyncio.gather(*(chat.tap("Ann", m, board) for m in board.moves[:2]))
    assert (first.text, "already moved" in second.text) == ("", True)
    assert len(chat.history) == posts + 1


async def test_a_second_tap_is_acknowledged_and_changes_nothing(real_chat, game):
    board = await real_chat.start_game(game, "Ann", "Ben")
    mover = real_chat.mover
    first = await real_chat.tap(mover, board.moves[0], board)
    after = real_chat.board
    second = await real_chat.tap(mover, board.moves[1], board)
    assert (first.acknowledged, second.acknowledged) == (True, True)
    assert "already moved" in second.text
    assert real_chat.last.id == after.id


async def test_a_button_of_an_earlier_turn_or_game_points_to_the_current_board(real_chat):
    chat = real_chat
    old = await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.move()
    assert "earlier board" in (await chat.tap("Ben", old.moves[0], old)).text
    await chat.play_out()
    await chat.tap("Ann", "Rematch")
    board = chat.board
    assert "That game is over" in (await chat.tap("Ann", old.moves[0], old)).text
    assert chat.last.id == board.id


async def test_a_waiting_player_and_an_onlooker_are_told_why_not(real_chat):
    board = await real_chat.start_game("gingerbread", "Ann", "Ben")
    assert (await real_chat.tap("Ben", board.moves[0])).text == "Not yet: Gretel is to move."
    assert "watching" in (await real_chat.tap("Cleo", board.moves[0])).text
    assert real_chat.last.id == board.id


async def test_a_button_works_twenty_hours_and_a_restart_later(bot, real_chat, game):
    board = await real_chat.start_game(game, "Ann", "Ben")
    mover = real_chat.mover
    await bot.restart(hours_later=20)
    assert (await real_chat.tap(mover, board.moves[0], board)).text == ""
    assert real_chat.board.rows != board.rows


@pytest.mark.parametrize("name", ["@everyone", "@grandma", "<b>_a*[x](y)&", "<@1>`|~", "' OR 1;--"])
async def test_a_name_stays_text_and_alerts_nobody_else(real_chat, name):
    real_chat.names["Ben"] = name
    await real_chat.start_game("gingerbread", "Ann", "Ben")
    while "Gretel" in real_chat.board.text.split("\n")[0]:
        await real_chat.move()
    await real_chat.tap("Ben", real_chat.board.moves[0])
    assert f"The Witch ({name})" in real_chat.board.text.replace("\u2060", "")
    players = {real_chat.id_of("Ann"), real_chat.id_of("Ben")}
    assert all(len(m.alerts) <= 1 and set(m.alerts) <= players for m in real_chat.history)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u3164\u200b\u200d ", "a player"),
        ("W" * 64, "W" * 23 + "…"),
        ("\u202eשלום", "\u2068שלום\u2069"),
        ("two\nlines\x02\x0e1\x1fx\x0f", "two lines1 x"),
        ("Z" + "\u0489" * 50, "Z" + "\u0489" * 3),
        ("👩\u200d👧", "👩\u200d👧"),
    ],
)
async def test_an_odd_name_becomes_a_readable_label(chat, name, shown):
    chat.names["Ann"] = name
    assert f"Gretel: {shown}\n" in (await chat.open_lobby("gingerbread", "Ann")).text


async def test_a_player_who_renames_keeps_the_seat(real_chat):
    await real_chat.start_game("gingerbread", "Ann", "Ben")
    real_chat.names["Ann"] = "Annabel"
    await real_chat.tap("Ann", real_chat.board.moves[0])
    assert "Gretel (Annabel)" in real_chat.board.text


@pytest.mark.real_pictures
async def test_leaving_and_joining_again_gains_nothing(real_chat):
    chat = real_chat
    board = await chat.start_game("gingerbread", "Ann", "Ben")
    for person in ("Ann", "Ben"):
        await chat.tap(person, "Resign", (await chat.say(person, "/gingerbread resign")).card)
    assert "only go back" in (await chat.tap("Ann", "Join as the Witch")).text
    await chat.tap("Ann", "Join as Gretel")
    assert (chat.board.file, chat.board.moves) == (board.file, board.moves)


async def test_a_button_from_another_chat_does_nothing(bot, chat):
    board = await chat.start_game("gingerbread", "Ann", "Ben")
    elsewhere = await bot.chat()
    await elsewhere.tap("Ann", board.moves[0], board)
    assert (chat.boards, elsewhere.messages) == ([board], [])
