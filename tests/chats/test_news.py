"""A line of news goes once it is stale."""

import re

import pytest

from tests.support.boards import CALM_SKY


@pytest.fixture
async def moved(chat):
    """Ann has made the first move, and Ben is next."""
    await chat.start_game("rally", "Ann", "Ben", "Cleo", file=CALM_SKY, taps=["First"])
    await chat.move()
    return chat


@pytest.mark.parametrize("then", ["a move", "the same request", "the end"])
@pytest.mark.parametrize(
    ("word", "answer", "line"),
    [
        ("undo", "Keep the move", "The move stands"),
        ("undo", "Take it back", "took the last move back"),
        ("end", "Play on", "the game goes on"),
    ],
)
async def test_the_answer_to_a_request_is_told_on_one_board(moved, word, answer, line, then):
    chat = moved
    await chat.say("Ann", f"/rally {word}")
    await chat.tap("Ben", answer)
    assert line in chat.board.text
    if then == "the end":
        chat.admins.add("Dan")
        await chat.end("Dan", "rally")
    elif then == "a move" or answer == "Take it back":
        await chat.move()
    else:
        await chat.say("Ann", f"/rally {word}")
    assert line not in chat.board.text


async def test_an_ended_board_offers_no_seat(moved):
    chat = moved
    chat.admins.add("Dan")
    await chat.choose("Dan", "More", "Seats", "Cleo")
    await chat.choose("Ben", "More", "Resign", "Resign as")
    assert chat.board.text.count("Anyone can take") == 2
    await chat.end("Ann", "rally")
    assert "Anyone can take" not in chat.board.text


async def test_a_change_of_seats_is_told_to_a_player_once(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.choose("Ben", "More", "Seats", "Computer plays Blue", "gentle")
    assert "has taken over" in chat.board.text
    await chat.move()
    assert "has taken over" not in chat.board.text
    await chat.choose("Ann", "More", "Seats", "Computer plays Blue", "clever")
    assert "has taken over" not in chat.board.text


async def test_a_turn_that_was_played_for_someone_is_no_news_once_it_is_taken_back(bot, chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await bot.idle(hours=9)
    await chat.tap("Ann", "Play this turn")
    assert "was away" in chat.board.text
    await chat.choose("Ben", "More", "Seats", "Computer plays Blue", "gentle")
    await chat.say("Ann", "/rally undo")
    assert re.findall("was away|took the last move back", chat.board.text) == [
        "took the last move back"
    ]
