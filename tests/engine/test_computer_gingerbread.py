from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.game import LEVELS
from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.chances import solve
from engine.gingerbread.chart import chart_of
from engine.gingerbread.game import GingerbreadHouse
from tests.support.solver import Solution, losses
from tests.support.unseen_boards import random_house

GAME = GingerbreadHouse()
ALONE, TOGETHER = ("gretel", "witch"), ("gretel", "hansel", "witch")
SMALL = random_house(1, fields=20, brooms=1, shortcuts=3)


def start(house, seats=ALONE, **chosen):
    return GAME.start(house, GAME.deal(house, seats, chosen, Random(0)))


def rolled_positions(position, level, games):
    """Each position of some whole games in which a seat has rolled and is to move."""
    rng, first = Random(0), position
    for _ in range(games):
        position = first
        while position.turn:
            assert position.turns < 1000, "the game stalls"
            if position.by_chance:
                position = position.after(rng.choice(position.legal()))
            else:
                yield position
                position = position.after(GAME.choose(position, level, rng))


@pytest.mark.parametrize("seed", range(4))
def test_the_chart_agrees_with_the_rules(seed):
    house = random_house(seed, fields=25, brooms=0, shortcuts=3 * seed)
    chart, targets = chart_of(house), np.array([*house.fields, FINISH])
    movers = [
        (chart.witch, True, False),
        (chart.seeking, False, False),
        (chart.fleeing, False, True),
    ]
    for rolls, witch, all_keys in movers:
        for colour, leads in zip(house.colours, rolls.leads, strict=True):
            for origin, marked in zip(house.fields, leads, strict=True):
                expected = house.destinations(origin, colour, witch=witch, all_keys=all_keys)
                assert tuple(targets[marked]) == expected


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("chosen", [{}, {"keys": "shared", "ending": "all", "first": "hansel"}])
def test_no_level_misses_a_win_or_walks_onto_the_witch(level, chosen):
    for position in rolled_positions(start(SMALL, TOGETHER, **chosen), level, 15):
        outcomes = [position.after(step) for step in position.legal()]
        after = position.after(GAME.choose(position, level, Random(position.turns)))
        if position.turn == WITCH:
            assert after.winners or not any(outcome.winners for outcome in outcomes)
        elif "go finish" in position.legal():
            assert after.places[position.turn] == FINISH
        else:
            assert not after.trail[-1].caught or len(outcomes) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_games_end_in_a_ring_where_a_careful_child_could_hide_for_ever(level):
    ring = random_house(1, fields=30, brooms=1, shortcuts=0, weights=(1, 1, 1))
    assert max(position.turns for position in rolled_positions(start(ring), level, 3)) < 300


def test_fierce_plays_the_largest_house():
    house = random_house(0, fields=200, brooms=50, shortcuts=5000)
    position = start(house, TOGETHER).after("roll red")
    assert GAME.advise(position).step in position.legal()


def test_what_is_cached_changes_no_choice():
    positions = list(rolled_positions(start(SMALL, TOGETHER), "fierce", 2))
    for position, advice in [(position, GAME.advise(position)) for position in positions]:
        solve.cache_clear()
        assert GAME.choose(position, "fierce", Random(position.turns)) == advice.step


def test_fierce_gives_away_little_and_the_exact_solver_predicts_its_results():
    solution = Solution(SMALL)
    lost = losses(SMALL, solution, games=60)
    for seat in ALONE:
        assert lost[seat, "fierce"] < 0.05 * lost[seat, "random"]
        assert lost[seat, "fierce"] < lost[seat, "clever"] < lost[seat, "random"]
    played = rolled_positions(start(SMALL), "fierce", 400)
    escapes = sum("go finish" in position.legal() for position in played)
    assert escapes / 400 == pytest.approx(solution.chance(start(SMALL)), abs=0.06)


def test_a_flight_goes_for_the_last_key():
    house = GAME.built_in("cottage")
    *held, last = house.keys
    position = start(house)
    position = replace(
        position,
        places={**position.places, "gretel": house.brooms[0]},
        keys={"gretel": frozenset(held)},
        rolled="red",
        may_fly=True,
    )
    for level in ("gentle", "clever"):
        assert GAME.choose(position, level, Random(0)) == f"fly {last}"
