"""The buttons, prompts and stories of Rally Fally."""

from dataclasses import replace

import pytest

from bot.games import VIEWS
from bot.views.words import words
from tests.support.flights import RALLY, sights
from tests.support.hard_cases import plain_sky, play

VIEW, SAY = VIEWS["rally"], words("en")
_PHONE_LINE = 42


def told(sight, say=SAY):
    return VIEW.tell(say, sight, say.role)


def test_buttons_have_a_sign_and_a_colour_for_what_a_flight_would_do():
    (start,) = sights(pockets=["b2", "a3", "a2"], option="open", red="b3", blue="c3")
    buttons = {c.step: (c.label[2:], c.tone) for c in VIEW.choices(SAY, start)}
    assert buttons["fly DD"] == ("↓↓🪔", "success")
    assert buttons["fly D"] == ("↓🪔", "success")
    assert buttons["fly L"] == ("←🌀", "")
    assert buttons["fly R"] == ("→💥", "")
    assert buttons["fly U"] == ("↑", "")


def test_a_fall_away_from_the_castle_is_red_only_if_the_pocket_is_on_show():
    def tones(option):
        (start,) = sights(pockets=["b4"], option=option, order=("ring",), red="b3", blue="f6")
        return {choice.step: choice.tone for choice in VIEW.choices(SAY, start) if choice.tone}

    assert tones("open") == {"fly U": "danger", "fly UUL": "success"}
    assert tones("marked") == {"fly UUL": "success"}


def test_the_prompt_names_the_letter_of_the_treasure():
    near, far = (sights(red=cell, blue="f6")[0] for cell in ("b2", "e5"))
    (prize,) = (choice for choice in VIEW.choices(SAY, near) if choice.tone)
    assert VIEW.prompt(SAY, near) == f"Tap {prize.label[0]} for the lamp 🪔!"
    assert VIEW.prompt(SAY, far) == "Head for the lamp 🪔. Tap a letter!"


def test_labels_are_short_and_unlike_and_the_text_board_has_a_line_for_each():
    winding = plain_sky(8, 8, ["U", "UR", "UL", "UUURR", "URULUR"])
    for position in play(RALLY, winding, 0, most=20, sky="open"):
        sight = position.sight()
        labels = [choice.label for choice in VIEW.choices(SAY, sight)]
        assert len(set(labels)) == len(labels)
        assert max(map(len, labels)) <= 8
        lines = VIEW.text_board(SAY, sight)[-len(labels) :]
        assert [line[:3] for line in lines] == [label[:3] for label in labels]


@pytest.mark.parametrize(
    ("path", "layout", "story"),
    [
        ("LL", {"red": "c1"}, "Oops! Red flew right over the 🪔."),
        ("D", {"red": "b3"}, "Red flew right up to the 🪔!"),
        ("U", {"red": "a4"}, "Red flew to a castle with no 🪔."),
        ("D", {"red": "b2"}, "Red found the lamp 🪔, 1 of 2!"),
        ("D", {"red": "b3", "pockets": ["b2"]}, "What luck! Red fell onto the lamp 🪔, 1 of 2!"),
        (
            "L",
            {"red": "d1", "blue": "c1"},
            "Red flew into Blue. Bump! That gives Blue the lamp 🪔, 1 of 2!",
        ),
        (
            "U",
            {"red": "e3", "blue": "e4", "pockets": ["e5"]},
            "Red flew into Blue. Bump! Blue hit a pocket, but another carpet broke the fall.",
        ),
    ],
)
def test_a_story_tells_what_came_of_a_flight(path, layout, story):
    assert told(sights(path, **layout)[-1]) == story


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_plain_flight_takes_one_line_and_other_words_each_round(language):
    for path, cell in (("D", "e5"), ("U", "d4"), ("D", "b3"), ("D", "b2")):
        flown = sights(path, red=cell, blue="f6")[-1]
        stories = {told(replace(flown, turns=turns), words(language)) for turns in (3, 5, 7)}
        assert len(stories) == 3
        assert max(map(len, stories)) <= _PHONE_LINE
