"""Handing a seat over, and resigning."""

from tests.support.boards import CALM_SKY
from tests.support.flights import flyers


async def test_a_seat_is_handed_over_while_its_holder_plays_on(real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.tap("Ann", "Hand over Gretel", (await chat.say("Ann", "/gingerbread seat")).card)
    assert chat.mover == "Ann"
    await chat.tap("Cleo", "Join as Gretel")
    assert chat.mover == "Cleo"
    assert "watching" in (await chat.tap("Ann", chat.board.moves[0])).text


async def test_resign_asks_first_and_leaves_the_seat_open(real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    question = (await chat.say("Ann", "/gingerbread resign")).card
    assert "aren’t playing Gretel" in (await chat.tap("Ben", "Resign", question)).text
    assert chat.mover == "Ann"
    await chat.tap("Ann", "Resign", question)
    assert "seat is empty" in chat.board.text
    await chat.choose("Ben", "More", "Seats", "Computer plays Gretel", "gentle")
    assert chat.mover == "Ben"


async def test_the_story_does_not_put_old_moves_down_to_a_new_holder(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.choose("Ann", "More", "Resign", "Resign as")
    await chat.tap("Cleo", "Join as Red")
    story = chat.board.text.split("\n\n")[1].split("\n")
    assert (flyers(story[0]), story[1:]) == (["Red"], ["Red (Cleo) has joined the game."])
