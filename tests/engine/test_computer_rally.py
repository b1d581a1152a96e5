from dataclasses import replace
from random import Random

import pytest

from engine.game import LEVELS
from engine.rally.board import CARPETS
from engine.rally.game import RallyFally
from engine.rally.routes import Hazards, routes
from engine.simulation import simulate
from tests.support.unseen_boards import wide_sky

GAME = RallyFally()
EVENING = GAME.built_in("evening")


def positions(board, players, level, games, **chosen):
    """Each position of some whole games in which a seat is to move."""
    rng = Random(0)
    for _ in range(games):
        position = GAME.start(board, GAME.deal(board, CARPETS[:players], chosen, rng))
        while position.turn:
            assert position.turns < 1000, "the race stalls"
            yield position
            position = position.after(GAME.choose(position.sight(), level, rng))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("option", GAME.options["sky"])
def test_no_level_misses_a_win_that_it_can_see(level, option):
    for position in positions(EVENING, 3, level, 2, sky=option, treasures="2"):
        sight = position.sight()
        wins = [s for s in sight.legal() if sight.turn in sight.imagine().after(s).winners]
        assert GAME.choose(sight, level, Random(position.turns)) in (wins or sight.legal())


@pytest.mark.parametrize("level", LEVELS)
def test_races_end_in_the_largest_sky_with_pockets_to_forget(level):
    sky = wide_sky(["U", "UU", "UR", "UUL", "UURR"], 25)
    assert len(list(positions(sky, 2, level, 1, sky="memory"))) < 300


def test_what_is_cached_changes_no_choice():
    sights = [position.sight() for position in positions(EVENING, 2, "fierce", 1)]
    for sight, advice in [(sight, GAME.advise(sight)) for sight in sights]:
        routes.cache_clear()
        assert GAME.choose(sight, "fierce", Random(sight.turns)) == advice.step


def test_a_route_is_as_long_as_the_shortest_race_that_the_rules_allow():
    first = next(positions(EVENING, 2, "gentle", 1, treasures="2"))
    seat = first.turn
    lone = replace(first, places={seat: first.places[seat]}, seats=(seat, seat))
    edge, turns = [lone], 0
    while not any(position.winners for position in edge):
        flown = (position.after(step) for position in edge for step in position.legal())
        edge = list({(p.places[seat], p.cards[seat], p.collected[seat]): p for p in flown}.values())
        turns += 1
    plan = routes(EVENING, Hazards(first.pockets, 0.0), first.orders[seat])
    assert plan.turns(EVENING, first.places[seat], EVENING.cards, at_rest=True) == turns


@pytest.mark.parametrize(("weaker", "stronger"), [LEVELS[:2], LEVELS[1:]])
def test_each_level_beats_the_one_below(weaker, stronger):
    levels = {"red": stronger, "blue": weaker}
    report = simulate(GAME, EVENING, levels, {}, games=60, seed=0, workers=1, progress=lambda: None)
    assert report.sides[0].share > 0.5
