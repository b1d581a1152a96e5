"""The house rule `caught = "back"` at a table: the lobby, the words, and moves made ahead."""

from dataclasses import replace

import pytest

from bot.games import VIEWS
from bot.tables import foresight, turns
from bot.views.words import words
from tests.support.ahead import Ahead, table_in
from tests.support.boards import HUT
from tests.support.hard_cases import HOUSE, plain_house, play, winding

VIEW, SAY = VIEWS["gingerbread"], words("en")
# One path, f0 to f22, in the colours red, orange, yellow, green, blue, purple, white and again.
# Gretel starts on f0 and Hansel on f1.
LINE = plain_house(winding(24, 6))
POUNCE = ("roll orange", "go f15")


def sights(*steps, turn="witch", held=(), **places):
    start = play(HOUSE, LINE, 0, most=0, caught="back")[0]
    places = {"gretel": "f15", "hansel": "f20", "witch": "f12", **places}
    keys = dict.fromkeys(start.keys, frozenset(held))
    found = [replace(start, places=places, turn=turn, keys=keys, brooms=())]
    for step in steps:
        found.append(found[-1].after(step))
    return found


def twice_caught():
    """Gretel walks from her start to f3, where the Witch comes for her again."""
    steps = ("roll green", "go f3", "roll green", "go f10", "roll green", "go f3")
    return sights("roll red", "go f7", *steps, gretel="f7", witch="f8", hansel="f9")


@pytest.mark.parametrize(
    ("told", "english", "russian"),
    [
        (
            sights(*POUNCE),
            "Gretel goes back to the start. The next",
            "возвращается на старт. Поймают",
        ),
        (sights(*POUNCE, held=["f3", "f10"]), "and keeps the keys.", "на старт с ключами."),
        (
            sights("roll orange", "go f1", hansel="f1", witch="f2"),
            "Hansel goes back to the other start",
            "Гензель возвращается на другой старт",
        ),
        (sights("roll purple", "go f12", turn="gretel"), "caught! Gretel goes", "Ведьме! Гретель"),
        (sights(*POUNCE, hansel="f15"), "counts as two catches", "за два раза"),
        (twice_caught(), "the second catch", "второй раз"),
    ],
)
def test_the_story_tells_what_a_catch_has_led_to(told, english, russian):
    for say, expected in ((SAY, english), (words("ru"), russian)):
        assert expected in VIEW.tell(say, told[-1], say.role)


def test_a_sum_tells_the_two_catches_apart():
    assert VIEW.sum_up(SAY, twice_caught(), SAY.role)[-1].endswith(
        "caught Gretel and sent her back, caught Gretel again."
    )
    blunder, say = sights("roll purple", "go f12", turn="gretel"), words("ru")
    assert "попалась Ведьме и вернулась на старт" in VIEW.sum_up(say, blunder, say.role)[0]


def test_a_comeback_is_a_highlight_and_being_sent_back_is_no_narrow_escape():
    steps = (
        "roll white",
        "go f13",
        "roll red",
        "go f14",
        "roll red",
        "go f21",
        "roll red",
        "go f14",
    )
    game = sights(*steps, hansel="f22", held=LINE.keys)
    at_the_door = replace(game[-1], places={**game[-1].places, "gretel": "f22"})
    rolled = at_the_door.after("roll red")
    assert VIEW.highlights(SAY, [*game, rolled, rolled.after("go finish")]) == [
        "What a comeback: Gretel was sent back to the start, and still got out."
    ]


def test_the_text_board_says_what_is_at_stake():
    before, after = ("\n".join(VIEW.text_board(SAY, each)) for each in sights(*POUNCE)[1:])
    assert "needs two catches" in before
    assert "needs one more catch" in after
    assert "Gretel was caught there, and went back to 1 (red)." in after


async def test_the_lobby_offers_it_once_both_children_are_seated(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ben")
    assert "Caught" not in (await chat.tap("Ann", "Options")).card.text
    await chat.tap("Cleo", "Join as Hansel")
    await chat.set_options("Ann", "Caught: out")
    assert "the second catch ends the game" in chat.board.text
    await chat.tap("Ann", "Start")
    await chat.play_out()
    assert (await chat.record()).setup.options["caught"] == "back"
    assert not [each for each in chat.history if each.moves and "been caught by" in each.text]


@pytest.fixture
async def dice(chat, monkeypatch):
    """In the hut, Gretel (Ann) has gone to f and Hansel (Cleo) to i. The Witch (Ben) can catch her.

    Returns what each seat rolls from now on.
    """
    faces = {"gretel": "red", "hansel": "yellow", "witch": "red"}
    for module in (turns, foresight):
        monkeypatch.setattr(module, "roll", lambda _, __, position: f"roll {faces[position.turn]}")
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo", file=HUT, taps=["Caught"])
    await chat.tap("Cleo", next(move for move in reversed(chat.board.moves) if "🔑" in move))
    faces["gretel"] = "yellow"
    return faces


async def test_a_move_made_ahead_falls_when_she_is_sent_back_but_her_roll_comes(chat, dice):
    await (await Ahead(chat, "Ann").open()).move()
    dice["gretel"] = "blue"
    await chat.tap("Ben", "👧")
    assert "You were sent back to the start, so choose again. You rolled ⭐" in chat.board.text
    await chat.bot.wait(seconds=200)
    assert "Gretel had to start again, so the computer took over." in chat.board.text


async def test_the_second_catch_waits_for_the_witchs_own_tap(chat, dice):
    await chat.stand_in("Ben")
    table = await table_in(chat)
    assert (table.position.places["gretel"], chat.mover) == ("a", "Ann")
    dice["witch"] = "yellow"
    while chat.mover != "Ben":
        await chat.tap(chat.mover, chat.board.moves[0])
    assert "you can win" in chat.board.text
    await chat.tap("Ben", next(move for move in chat.board.moves if "👧" in move or "👦" in move))
    assert "The Witch (Ben) wins" in chat.board.text


async def test_the_rules_explain_its_signs(chat):
    text = (await chat.say("Ann", "/gingerbread rules")).card.text
    assert ("nets" in text, "↩" in text) == (True, True)
