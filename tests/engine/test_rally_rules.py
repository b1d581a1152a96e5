"""The rules on the example sky: 6 by 6, with lamp a1, ring a6, crown f6 and pearl f1."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import VIEWS
from bot.views.words import words
from engine.game import Setup
from engine.rally.game import RallyFally
from tests.support.boards import skies, sky

GAME = RallyFally()


def position(pockets=(), option="marked", order=("lamp", "ring"), **starts):
    layout = {"pockets": pockets, "starts": starts, "orders": dict.fromkeys(starts, order)}
    board = GAME.parse_board(sky(), strict=True)
    return GAME.start(board, Setup(tuple(starts), {"sky": option}, layout))


def places(after):
    return after.describe()["places"]


def test_katrin_pushes_henry_into_a_pocket_and_he_falls_two_cells():
    after = position(["e4", "e3"], red="c4", blue="d4").after("fly RD")
    assert places(after) == {"red": "d3", "blue": "e2"}
    told = VIEWS["rally"].tell(words("en"), after.sight(), {"red": "Katrin"}.get)
    assert told == "Katrin flew into Blue. Bump! Blue hit a pocket and fell 2 cells."


def test_a_card_is_turned_and_never_mirrored():
    legal = position(red="c4", blue="f1").legal()
    assert "fly RRU" in legal
    assert "fly UUR" not in legal


def test_a_push_moves_the_whole_line_and_nobody_off_the_board():
    start = position(red="b3", blue="c3", green="d3", yellow="f3")
    assert places(start.after("fly R")) == {
        "red": "c3",
        "blue": "d3",
        "green": "e3",
        "yellow": "f3",
    }
    assert "fly RR" not in start.legal()


def test_a_card_is_given_up_only_when_nothing_can_fly_and_the_hand_then_comes_back():
    def with_last_card(**starts):
        start = position(**starts)
        return replace(start, cards={**start.cards, "red": ("UURR",)})

    assert with_last_card(red="a6", blue="c1").legal() == ("fly RRDD",)
    jammed = with_last_card(red="a5", blue="c3", green="c2", yellow="c1")
    assert jammed.legal() == ("skip UURR",)
    after = jammed.after("skip UURR")
    assert (after.places, after.cards["red"]) == (jammed.places, jammed.sky.cards)


def test_crossing_a_pocket_is_safe_and_does_not_find_it():
    after = position(["b3"], red="a3", blue="f6").after("fly RR")
    assert (places(after)["red"], after.found) == ("c3", set())


def test_a_carpet_stops_on_top_of_another_and_falls_on_when_that_one_leaves():
    perched = position(["b3"], red="a3", blue="b2").after("fly R")
    assert places(perched)["red"] == "b3"
    assert places(perched.after("fly R")) == {"red": "b2", "blue": "c2"}


def test_the_lowest_falls_first():
    after = position(["b3", "b4"], red="b5", blue="b4").after("fly D")
    assert places(after) == {"red": "b3", "blue": "b2"}


def test_treasures_count_in_order_whether_by_flight_fall_or_push():
    assert position(["a2"], red="b2", blue="f6").after("fly L").collected["red"] == 1
    assert position(red="c1", blue="b1").after("fly L").collected == {"red": 0, "blue": 1}
    assert position(red="b6", blue="f6").after("fly L").collected["red"] == 0


def test_when_two_finish_at_once_the_mover_wins_and_the_other_collects_nothing():
    start = position(red="f3", blue="a1")
    orders = {"red": ("ring", "pearl"), "blue": ("ring", "lamp")}
    end = replace(start, orders=orders, collected={"red": 1, "blue": 1}).after("fly DD")
    assert (end.winners, end.collected) == (("red",), {"red": 2, "blue": 1})


def test_what_each_sky_shows():
    def known(option, *steps):
        now = position(["b3", "e5"], option, red="a3", blue="f6")
        for step in steps:
            now = now.after(step)
        return {str(cell) for cell in now.sight().known_pockets}

    assert (known("marked"), known("marked", "fly R", "fly L")) == (set(), {"b3"})
    steps = ("fly R", "fly L", "fly RR")
    assert [known("memory", *steps[:count]) for count in (1, 2, 3)] == [{"b3"}, {"b3"}, set()]
    assert known("open") == {"b3", "e5"}


@settings(max_examples=30)
@given(skies(), st.integers(0, 10**6))
def test_carpets_never_share_a_cell_or_hang_in_empty_air(board, seed):
    rng = Random(seed)
    now = GAME.start(board, GAME.deal(board, GAME.roles, {}, rng))
    for _ in range(100):
        if now.turn is None:
            break
        now = now.after(rng.choice(now.legal()))
        cells = set(now.places.values())
        assert len(cells) == 4
        assert all(map(board.holds, cells))
        assert all(cell.toward("D") in cells for cell in cells & now.pockets)
        assert now.found <= now.pockets
