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


async def test_whoever_has_resigned_can_give_that_seat_to_the_computer_and_no_other(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", "Dan")
    for person in ("Cleo", "Dan"):
        await chat.choose(person, "More", "Resign", "Resign as")
    card = (await chat.tap("Cleo", "Computer…")).card
    assert card.labels == ["Join as Green", "Computer plays Green", "Close"]
    await chat.tap("Cleo", "gentle", (await chat.tap("Cleo", "Computer plays", card)).card)
    assert [label for label in chat.board.labels if "Join" in label] == ["Join as Yellow"]
    assert (await chat.tap("Eve", "Computer…")).card.labels == [
        *("Join as Green", "Join as Yellow", "Close")
    ]


async def test_more_offers_each_person_only_what_they_can_do(bot, chat):
    async def offered(person):
        labels = (await chat.tap(person, "More")).card.labels
        own = ("Take back", "Resign", "End the game", "Play this turn for them")
        return [label.split()[0] for label in own if label in labels]

    await chat.start_game("rally", "Ann", "Ben", "Cleo", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.say("Cleo", "/rally end")
    await bot.idle(hours=9)
    chat.admins.add("Dan")
    assert [await offered(person) for person in ("Ann", "Ben", "Cleo", "Dan", "Eve")] == [
        ["Take", "Resign", "End", "Play"],
        ["Resign", "End"],
        ["Resign", "Play"],
        ["End"],
        [],
    ]
    assert "no seat for you" in (await chat.choose("Eve", "More", "Seats")).text
    assert "Only the players" in (await chat.say("Eve", "/rally end my turn")).text
