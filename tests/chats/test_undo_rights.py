"""Who may ask to take a move back, who may answer, and what goes with the move."""

import pytest

from tests.support.boards import CALM_SKY

ASKING = "would like to take the move back"


async def start(chat, *people):
    """They fly in this order."""
    return await chat.start_game("rally", *people, file=CALM_SKY, taps=["First"])


async def ask(chat, person="Ann"):
    return (await chat.say(person, "/rally undo")).text


@pytest.fixture
async def asking(chat):
    await start(chat, "Ann", "Ben", "Cleo")
    await chat.move()
    await ask(chat)
    assert ASKING in chat.board.text
    return chat.board


async def test_a_request_is_one_new_board_that_calls_the_next_player(chat):
    await start(chat, "Ann", "Ben", "Cleo")
    await chat.move()
    posts = len(chat.history)
    await ask(chat)
    assert "asked already" in await ask(chat)
    assert [post.alerts for post in chat.history[posts:]] == [[chat.id_of("Ben")]]


@pytest.mark.parametrize("person", ["Cleo", "Eve"])
async def test_nobody_but_the_next_player_answers(chat, asking, person):
    for answer in ("Take it back", "Keep the move"):
        assert "for the next player to decide" in (await chat.tap(person, answer)).text
    assert ASKING in chat.board.text


async def test_the_asker_may_withdraw_but_not_agree(chat, asking):
    assert "for the next player to decide" in (await chat.tap("Ann", "Take it back")).text
    await chat.tap("Ann", "Keep the move")
    assert (chat.mover, "The move stands" in chat.board.text) == ("Ben", True)


async def test_a_no_is_not_turned_into_a_yes(chat, asking):
    await chat.tap("Ben", "Keep the move")
    assert "settled" in (await chat.tap("Ben", "Take it back", asking)).text
    assert chat.mover == "Ben"


async def test_an_old_requests_button_does_not_answer_a_new_one(chat, asking):
    for _ in range(3):
        await chat.move()
    await ask(chat)
    assert "settled" in (await chat.tap("Ben", "Take it back", asking)).text
    assert ASKING in chat.board.text


async def test_whoever_takes_a_seat_over_cannot_take_its_last_move_back(chat):
    await start(chat, "Ann", "Ben")
    await chat.move()
    await chat.choose("Ann", "More", "Seats", "Hand over")
    await chat.tap("Cleo", "Join as Red")
    assert "Only your own last move" in await ask(chat, "Cleo")


async def test_a_move_stands_once_its_seat_is_handed_over_though_another_is_kept(chat):
    await start(chat, "Ann", "Ben", "Ann")
    await chat.move()
    await chat.choose("Ann", "More", "Seats", "Hand over Red")
    await chat.tap("Cleo", "Join as Red")
    assert "Only your own last move" in await ask(chat)


async def test_nobody_is_asked_if_the_asker_has_the_next_seat_too(chat):
    before = await start(chat, "Ann", "Ann", "Ben")
    await chat.move()
    await ask(chat)
    assert ("took the last move back" in chat.board.text, chat.board.moves) == (True, before.moves)


async def test_a_stand_ins_earlier_answer_does_not_hold_a_later_move(chat):
    await start(chat, "Ann", "Ben", "Cleo")
    await chat.stand_in("Cleo")
    for _ in range(3):
        await chat.move()
    await ask(chat)
    assert ASKING in chat.board.text


async def test_a_move_stands_while_a_stand_in_is_about_to_answer(bot, chat, monkeypatch):
    async def at_once():
        pass

    await start(chat, "Ann", "Ben")
    await chat.stand_in("Ben")
    monkeypatch.setattr(bot, "settle", at_once)
    await chat.move()
    assert "answered already" in await ask(chat)


async def test_a_turn_that_was_taken_back_is_no_longer_put_down_to_the_stand_in(chat):
    await start(chat, "Ann", "Ann")
    await chat.stand_in("Ann", "Blue")
    await chat.move()
    assert "the computer played" in chat.board.text
    await ask(chat)
    card = (await chat.say("Ann", "/rally ahead")).card
    await chat.tap("Ann", "myself", (await chat.tap("Ann", "Blue", card)).card)
    for _ in range(2):
        await chat.move()
    assert "computer" not in chat.board.text


async def test_whoever_moved_before_the_move_is_not_asked(chat):
    await start(chat, "Ben", "Ann", "Ann")
    for _ in range(2):
        await chat.move()
    await ask(chat)
    assert "took the last move back" in chat.board.text
