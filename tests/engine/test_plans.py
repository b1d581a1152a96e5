"""Goals: which there are, when they are reached, and how they are pursued."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, VIEWS
from bot.views.words import LANGUAGES, words
from engine.game import SIZES, is_choice
from engine.gingerbread.board import GRETEL, HANSEL, WITCH
from engine.simulation import simulate
from tests.support.boards import BOARDS
from tests.support.hard_cases import HOUSE, play

COTTAGE = HOUSE.built_in("cottage-two")
START = play(HOUSE, COTTAGE, 0, most=0)[0]
GOLD, SILVER, COPPER = COTTAGE.keys


def holding(position, child, *keys):
    return replace(position, keys={**position.keys, child: frozenset(keys)})


def caught(position, child):
    return replace(position, places={**position.places, child: None})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@settings(max_examples=8)
@given(data=st.data())
def test_every_plan_on_offer_is_open_has_its_own_label_and_plays_a_legal_step(game, data, caplog):
    view, say = VIEWS[game.name], words(data.draw(st.sampled_from(LANGUAGES)))
    for position in filter(is_choice, play(game, data.draw(BOARDS[game.name]), 0, most=40)):
        sight = position.sight()
        for seat in game.roles:
            plans = game.plans(sight, seat)
            assert bool(plans) != game.is_out(sight, seat)
            assert len({view.short_plan_label(say, sight, goals) for goals in plans}) == len(plans)
            for goals in plans:
                assert re.fullmatch(r"[a-z0-9-]{1,12}(\+[a-z0-9-]{1,12})?", "+".join(goals))
                assert game.progress(goals[0], seat, sight, sight) == "open"
                if seat == position.turn:
                    assert game.pursue(sight, goals, Random(0)) in position.legal()
    assert not caplog.records


def test_a_child_plans_for_the_keys_that_it_lacks_and_then_the_way_out():
    away = COTTAGE.distances(START.places[GRETEL], witch=False)
    obvious, *others = HOUSE.plans(START, GRETEL)
    assert (obvious[0], len(others)) == (
        f"key-{COTTAGE.keys.index(min(COTTAGE.keys, key=away.get))}",
        8,
    )
    assert HOUSE.plans(holding(START, GRETEL, GOLD, COPPER), GRETEL) == (
        ("key-1", "exit"),
        ("key-1",),
    )
    assert HOUSE.plans(holding(START, GRETEL, *COTTAGE.keys), GRETEL) == (("exit",),)


@pytest.mark.parametrize(
    ("goal", "now", "progress"),
    [
        ("hunt", caught(START, GRETEL), "open"),
        ("hunt", holding(START, HANSEL, SILVER), "done"),
        ("hunt-gretel", caught(START, GRETEL), "done"),
        ("guard-0", holding(START, HANSEL, SILVER), "open"),
        ("guard-1", holding(START, HANSEL, SILVER), "done"),
    ],
)
def test_the_witch_hunts_or_guards_until_a_key_is_taken(goal, now, progress):
    assert HOUSE.progress(goal, WITCH, START, now) == progress


def test_a_key_that_nobody_needs_cannot_be_guarded():
    began = holding(START, HANSEL, GOLD)
    assert HOUSE.progress("guard-0", WITCH, began, caught(began, GRETEL)) == "impossible"


@pytest.mark.parametrize(
    ("seat", "targets"),
    [
        (GRETEL, {f"key-{n}": key for n, key in enumerate(COTTAGE.keys)}),
        (WITCH, {f"guard-{n}": key for n, key in enumerate(COTTAGE.keys)}),
        (WITCH, {f"hunt-{child}": START.places[child] for child in (GRETEL, HANSEL)}),
    ],
)
def test_each_goal_draws_its_seat_nearer_than_the_other_goals_do(seat, targets):
    def away(goal, target):
        total = 0
        for field in sorted(COTTAGE.fields.keys() - COTTAGE.lane - {*START.places.values()}):
            for colour in COTTAGE.colours:
                sight = replace(
                    START, places={**START.places, seat: field}, turn=seat, rolled=colour
                )
                end = sight.after(HOUSE.pursue(sight, (goal,), Random(0))).trail[-1].target
                total += COTTAGE.distances(end, witch=seat == WITCH)[target]
        return total

    for goal, target in targets.items():
        assert min(targets, key=lambda each: away(each, target)) == goal


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_usual_length_is_true(game, size):
    for seats in (game.lineup(()), game.roles):
        board, levels = game.board_for(size, seats), dict.fromkeys(seats, "clever")
        games = 60 if game == HOUSE else 8
        report = simulate(game, board, levels, {}, games=games, seed=0, workers=1, progress=int)
        assert game.usual_turns(size, seats, {}) == pytest.approx(report.median_turns, rel=0.25)
