"""The buttons, prompts and stories of Rally Fally."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.games import VIEWS
from bot.views.words import words
from engine.game import Advice
from tests.support.flights import EVENING, RALLY, sights
from tests.support.hard_cases import plain_sky, play

VIEW, SAY = VIEWS["rally"], words("en")
_PHONE_LINE = 42
_ALWAYS_TOLD = 8


def choices(sight):
    return [
        *VIEW.choices(SAY, sight),
        *(c for page in VIEW.pages(SAY, sight) for c in page.choices),
    ]


def told(sight, say=SAY):
    return VIEW.tell(say, sight, say.role)


@pytest.mark.parametrize(
    ("reason", "start", "chosen", "is_plain"),
    [
        ("treasure", "b3", "D", True),
        ("treasure", "b3", "U", False),
        ("next-turn", "b5", "D", True),
        ("next-turn", "b5", "RR", False),
    ],
)
def test_a_review_gives_no_reason_that_fits_the_chosen_flight_too(reason, start, chosen, is_plain):
    (sight,) = sights(pockets=["b2", "a3", "a2"], option="open", red=start, blue="f6")
    advice = Advice("fly DD", reason, {"treasure": "lamp"})
    assert ("long run" in VIEW.why_better(SAY, sight, advice, f"fly {chosen}")) == is_plain


def test_buttons_have_a_sign_and_a_colour_for_what_a_flight_would_do():
    (start,) = sights(pockets=["b2", "a3", "a2"], option="open", red="b3", blue="c3")
    buttons = {c.step: (c.label[2:], c.tone) for c in choices(start)}
    assert buttons["fly DD"] == ("↓↓🪔", "success")
    assert buttons["fly D"] == ("↓🪔", "success")
    assert buttons["fly L"] == ("←🌀", "")
    assert buttons["fly R"] == ("→💥", "")
    assert buttons["fly U"] == ("↑", "")


def test_a_fall_away_from_the_castle_is_red_only_if_the_pocket_is_on_show():
    def tones(option):
        (start,) = sights(pockets=["b4"], option=option, order=("ring",), red="b3", blue="f6")
        return {choice.step: choice.tone for choice in choices(start) if choice.tone}

    assert tones("open") == {"fly U": "danger", "fly UUL": "success"}
    assert tones("marked") == {"fly UUL": "success"}


def test_the_prompt_names_the_letter_of_the_treasure():
    near, far = (sights(red=cell, blue="f6")[0] for cell in ("b2", "e5"))
    (prize,) = (choice for choice in choices(near) if choice.tone)
    assert VIEW.prompt(SAY, near, [prize.step]) == f"Tap {prize.label[0]} for the lamp 🪔!"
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
            "Red flew into Blue. Bump! Blue was pushed onto the lamp 🪔, 1 of 2!",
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


def test_a_carpet_drops_when_the_one_below_it_leaves():
    flown = sights("L", "R", pockets=["d4"], red="e4", blue="d3")
    assert told(flown[1]) == "Red hit a pocket, but another carpet broke the fall."
    assert told(flown[2]).endswith(". With no carpet below any more, Red fell one cell.")
    assert told(flown[2], words("ru")).endswith("Красный теряет опору и падает на 1 клетку.")


def claims(before, after, seat):
    """Words of a story, and whether they are true of a carpet. Those always told come first."""
    flight, was, now = after.last, before.places[seat], after.places[seat]
    cells = [stage[seat] for stage in flight.stages]
    moved, fell = len(set(cells)) > 1, cells[-1] != now
    castle = before.sky.castles[before.wanted(seat)]
    found = after.collected[seat] > before.collected[seat]
    away, was_away = (
        abs(at.column - castle.column) + abs(at.row - castle.row) for at in (now, was)
    )
    is_plain = seat == before.turn and moved and not fell and not found
    name = SAY.role(seat)
    return {
        f"{name} hit a pocket and fell": moved and fell and now not in after.pockets,
        f"{name} hit a pocket, but": moved and now in after.pockets,
        f"any more, {name} fell": fell and not moved,
        f"{name} fell onto": fell and found,
        f"{name} was pushed onto": seat != before.turn and moved and found and not fell,
        f"{name} (found|grabbed|scooped)": seat == before.turn and found and not fell,
        f"{name} was stuck": seat == before.turn and not moved,
        f"(into|pushed|gave) [\\w, ]*{name}": seat != before.turn and moved,
        f"{name} flew right over": is_plain and castle in cells,
        f"{name} (flew right up|is one cell|can almost)": is_plain and away == 1,
        f"{name} flew to a castle": is_plain and now in before.sky.castles.values(),
        f"{name} (sped|is closing|flew on)": is_plain and away < was_away,
        f"{name} (took the long|went for|flew a detour)": is_plain and away >= was_away,
    }


def test_every_line_of_a_story_is_true_and_every_fall_and_find_is_told():
    seen = set()
    for seed in range(20):
        for before, after in pairwise(play(RALLY, EVENING, seed, most=150, sky="open")):
            story = told(after.sight())
            for seat in after.seats:
                all_claims = claims(before, after, seat)
                said = [claim for claim in all_claims if re.search(claim, story)]
                assert all(all_claims[claim] for claim in said), story
                assert said or not any(list(all_claims.values())[:_ALWAYS_TOLD]), story
                seen |= {claim.replace(SAY.role(seat), "") for claim in said}
    assert len(seen) == len(all_claims)


def test_a_memory_sky_shows_a_pocket_for_as_long_as_its_option_says():
    assert "one round once found" in SAY("option-sky.long", value="memory")
    layout = {"pockets": ["d4"], "option": "memory", "red": "e4", "blue": "a3"}
    shown = [bool(sight.known_pockets) for sight in sights("L", "U", "UU", **layout)]
    assert shown == [False, True, True, False]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_plain_flight_takes_one_line_and_other_words_each_round(language):
    for path, cell in (("D", "e5"), ("U", "d4"), ("D", "b3"), ("D", "b2")):
        flown = sights(path, red=cell, blue="f6")[-1]
        stories = {told(replace(flown, turns=turns), words(language)) for turns in (3, 5, 7)}
        assert len(stories) == 3
        assert max(map(len, stories)) <= _PHONE_LINE
