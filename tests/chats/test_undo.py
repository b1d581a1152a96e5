"""Taking a move back."""

import json
import re

import pytest

from bot.games import VIEWS
from tests.support.boards import CALM_SKY, as_toml, sky
from tests.support.chat import PRIZE
from tests.support.running_bot import execute


@pytest.mark.real_pictures
async def test_a_slip_is_taken_back_if_the_next_player_agrees_and_the_same_roll_comes(real_chat):
    chat = real_chat
    before = await chat.start_game("gingerbread", "Ann", "Ben")
    slip = next(label for label in before.moves if not re.search(f"{PRIZE}|🧹|🧙", label))
    await chat.tap("Ann", slip)
    after = chat.board
    await chat.choose("Ann", "More", "Take back")
    assert chat.board.alerts == [chat.id_of("Ben")]
    assert "next player" in (await chat.tap("Ann", "Take it back")).text
    await chat.tap("Ben", "Take it back")
    assert (chat.board.file, chat.board.alerts) == (before.file, [chat.id_of("Ann")])
    assert "earlier board" in (await chat.tap("Ann", slip, before)).text
    await chat.tap("Ann", slip)
    assert chat.board.file == after.file


async def test_the_next_player_can_say_no_or_simply_move(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Keep the move")
    assert "The move stands" in chat.board.text
    await chat.say("Ann", "/rally undo")
    asking = chat.board
    await chat.move()
    assert "settled" in (await chat.tap("Ben", "Take it back", asking)).text
    assert "Only your own last move" in (await chat.say("Ann", "/rally undo")).text


async def test_a_move_that_found_a_pocket_stands(chat):
    await chat.start_game("rally", "Ann", "Ben", file=as_toml(sky(pockets=12)))
    while not re.search("pocket|fell", chat.board.text):
        mover = chat.mover
        await chat.move()
    assert "something hidden" in (await chat.say(mover, "/rally undo")).text


async def test_an_old_card_takes_back_the_latest_move_but_revives_no_finished_game(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    card = (await chat.tap("Ann", "More")).card
    for _ in range(2):
        await chat.move()
    await chat.tap("Ann", "Take back", card)
    assert "would like to take the move back" in chat.board.text
    for person in ("Ann", "Ben"):
        await chat.say(person, "/rally end")
    await chat.tap("Ann", "Rematch")
    assert "over" in (await chat.tap("Ann", "Text board", card)).text
    assert chat.last.moves


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ann"]])
@pytest.mark.real_pictures
async def test_alone_a_move_is_taken_back_after_its_answer_and_the_same_rolls_come(chat, people):
    await chat.open_lobby("gingerbread", *people)
    await chat.tap("Ann", "Start")
    if len(people) > 1:
        await chat.stand_in("Ann", "Witch")
    before = chat.board
    slip = next(label for label in before.moves if not re.search(f"{PRIZE}|🧹|🧙", label))
    await chat.tap("Ann", slip)
    after = chat.board
    assert re.search(r"Witch \(.*computer", after.text)
    await chat.choose("Ann", "More", "Take back")
    assert (chat.board.file, chat.board.moves) == (before.file, before.moves)
    assert "Only your own last move" in (await chat.say("Ann", "/gingerbread undo")).text
    await chat.tap("Ann", slip)
    assert (chat.board.file, chat.board.moves) == (after.file, after.moves)
    assert chat.board.text.split("Tap")[0] == after.text.split("Tap")[0]


async def test_the_computers_answer_stands_if_another_person_plays(chat):
    await chat.open_lobby("rally", "Ann", file=CALM_SKY)
    await chat.tap("Ben", "Join as Green")
    await chat.set_options("Ann", "Computer", "Blue")
    await chat.set_options("Ann", "First")
    await chat.tap("Ann", "Start")
    await chat.tap("Ann", chat.board.moves[0])
    assert (chat.mover, "Blue (computer)" in chat.board.text) == ("Ben", True)
    assert "Only your own last move" in (await chat.say("Ann", "/rally undo")).text


async def test_a_move_stands_if_the_computers_answer_found_a_pocket(bot, chat):
    await chat.start_game("rally", "Ann", taps=["First"])
    hide = "UPDATE tables SET record = json_set(record, '$.setup.pockets', json(?))"
    cells = [str(cell) for cell in VIEWS["rally"].game.built_in("evening").pocket_cells]
    await bot.restart(meanwhile=lambda: execute(bot.path, hide, json.dumps(cells[::2])))
    for _ in range(30):
        await chat.move()
        own, *answer = chat.board.text.split("\n\n")[1].split("\n")
        if "pocket" not in own and "pocket" in "".join(answer):
            break
    else:
        raise AssertionError("the computer finds no pocket")
    assert "something hidden" in (await chat.say("Ann", "/rally undo")).text


@pytest.mark.parametrize("how", ["move", "resign"])
async def test_a_request_that_is_overtaken_does_not_vanish_without_a_word(chat, how):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.say("Ann", "/rally undo")
    await (chat.move() if how == "move" else chat.resign("Ben", "rally"))
    assert "can no longer be taken back" in chat.board.text
