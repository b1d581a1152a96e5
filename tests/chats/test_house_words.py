"""What a turn of Gingerbread House says, and what its buttons show."""

import re
from dataclasses import replace

import pytest

from bot.games import VIEWS
from bot.views.words import words
from engine.game import Advice
from engine.gingerbread.board import GRETEL, HANSEL, WITCH
from tests.support.hard_cases import HOUSE, plain_house, play, winding

VIEW, SAY = VIEWS["gingerbread"], words("en")
# One path, f0 to f22, in the colours red, orange, yellow, green, blue, purple, white and again.
# The keys are on f3, f10 and f17, and the Finish is red, orange and yellow.
LINE = plain_house(winding(24, 6))


def on_the_line(gretel, witch, *steps, keys=(), **changes):
    position = replace(
        play(HOUSE, LINE, 0, most=0)[0],
        places={GRETEL: gretel, HANSEL: "f0", WITCH: witch},
        keys={GRETEL: frozenset(keys), HANSEL: frozenset()},
        **{"brooms": (), **changes},
    )
    for step in steps:
        position = position.after(step)
    return position


def buttons(position):
    return [(choice.label, choice.tone) for choice in VIEW.choices(SAY, position)]


def test_buttons_show_the_goal_and_the_danger():
    assert buttons(on_the_line("f6", "f16", "roll green")) == [
        ("A 🔑⚠️", ""),
        ("B 🔑", "success"),
    ]
    assert buttons(on_the_line("f6", "f16", "roll green", keys=["f3"]))[0] == ("A 🔑⚠️", "success")
    assert buttons(on_the_line("f6", "f10", "roll green"))[0] == ("A 🧙‍♀️", "danger")
    assert buttons(on_the_line("f6", "f16", "roll green", brooms=("f10",)))[0][0] == "A 🔑🧹"
    assert ("B 👧", "success") in buttons(on_the_line("f15", "f12", "roll orange", turn=WITCH))
    assert ("A 🏁", "success") in buttons(on_the_line("f22", "f1", "roll red", keys=LINE.keys))


def test_a_warning_is_on_just_the_choices_where_the_witch_could_catch_the_child():
    house, warned = HOUSE.built_in("cottage"), []
    for position in (p for seed in range(6) for p in play(HOUSE, house, seed, most=40)):
        if position.turn != HANSEL or position.by_chance:
            continue
        pages = VIEW.pages(SAY, position)
        for choice in [*VIEW.choices(SAY, position), *(c for p in pages for c in p.choices)]:
            after = position.after(choice.step)
            rolls = [after.after(roll) for roll in after.legal()] if after.turn == WITCH else []
            ends = [roll.after(step) for roll in rolls for step in roll.legal()]
            is_risky = after.in_house(HANSEL) and any(end.places[HANSEL] is None for end in ends)
            assert ("⚠️" in choice.label) == is_risky, choice
            warned.append(is_risky)
    assert warned.count(True) > 10 < warned.count(False)


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (on_the_line("f6", "f7", "roll yellow", "go f9"), "slipped right past the Witch"),
        (on_the_line("f6", "f9", "roll orange", "go f8"), "stopped right beside the Witch"),
        (on_the_line("f6", "f20", "roll yellow", "go f9"), "one step from a key"),
        (on_the_line("f6", "f7", "roll blue", "go f4", turn=WITCH), "swept right past Gretel"),
        (on_the_line("f6", "f9", "roll red", "go f7", turn=WITCH), "missed Gretel by one step"),
        (on_the_line("f6", "f20", "roll green", "go f3", brooms=("f3",)), "key 🔑 and a broom"),
        (on_the_line("f20", "f1", "roll orange", "go f22", keys=LINE.keys), "from the Finish"),
    ],
)
def test_the_story_is_alive_to_near_misses(position, told):
    assert told in VIEW.tell(SAY, position, SAY.role)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("seats", [2, 3])
def test_a_plain_walk_is_told_in_several_ways(language, seats):
    walked, say = on_the_line("f6", "f20", "roll red", "go f7"), words(language)
    told = {VIEW.tell(say, replace(walked, turns=n * seats), say.role) for n in range(5)}
    assert len(told) == 5


@pytest.mark.parametrize(
    ("held", "is_shared", "english", "russian"),
    [
        ([], False, "found the gold key 🔑.", "нашла золотой ключ 🔑."),
        (["f10"], False, "🔑 (now 2 of 3).", "🔑 (уже 2 из 3)."),
        (["f10"], True, "🔑 (2 of 3 together).", "🔑 (на двоих 2 из 3)."),
    ],
)
def test_a_sum_tells_the_keys_found_from_the_keys_held(held, is_shared, english, russian):
    before = on_the_line("f6", "f20", "roll green", keys=held, shared_keys=is_shared)
    for say, ending in ((SAY, english), (words("ru"), russian)):
        (line,) = VIEW.sum_up(say, [before, before.after("go f3")], say.role)
        assert line.endswith(ending)


def test_the_length_of_a_game_is_counted_in_one_seats_turns():
    sights = [on_the_line("f22", "f8", keys=LINE.keys)]
    for colour in ("blue", "blue", "blue", "red"):
        sights.append(sights[-1].after(f"roll {colour}"))
        sights.append(sights[-1].after(sights[-1].legal()[0]))
    assert VIEW.highlights(SAY, sights) == ["It was all decided in 2 turns."]


@pytest.mark.parametrize(
    ("witch", "keys", "why"),
    [("f16", [], "can’t reach it"), ("f22", [], "long run"), ("f16", ["f10"], "a key")],
)
def test_a_review_gives_a_reason_that_tells_the_two_moves_apart(witch, keys, why):
    sight = on_the_line("f6", witch, "roll green", keys=keys)
    assert why in VIEW.why_better(SAY, sight, Advice("go f3", "key"), "go f10")


def test_a_child_with_all_keys_is_told_the_colours_of_the_finish():
    leaving = on_the_line("f12", "f1", "roll red", keys=LINE.keys)
    assert "you need ❤️, 🟠, or ⭐" in VIEW.prompt(SAY, leaving)
    assert "Finish" not in VIEW.prompt(SAY, on_the_line("f12", "f1", "roll red"))


def test_the_text_board_has_one_choice_a_line():
    assert VIEW.text_board(SAY, on_the_line("f6", "f16", "roll green"))[-2:] == [
        "A: 8 (green), key, ⚠️ in the Witch’s reach",
        "B: 4 (green), key",
    ]


async def test_a_board_names_each_player_once(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    await chat.play_out()
    for board in (message for message in chat.history if message.moves):
        story = "\n".join(board.text.split("\n\n")[:2])
        named = re.findall(r"\((Ann|Ben|Cleo)\)", story)
        assert "been caught by" in story or len(named) == len(set(named)), story
