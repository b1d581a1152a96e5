"""Fresh boards. `benchmarks.fresh_boards` measures how fair they are."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from engine import race
from engine.gingerbread import colouring, maker
from engine.gingerbread.board import GRETEL, WITCH
from engine.gingerbread.playout import Playouts
from engine.rally import maker as sky_maker
from engine.record import read_board, read_record
from engine.simulation import simulate
from tests.support.boards import tall_house
from tests.support.early_losses import early_losses
from tests.support.hard_cases import HOUSE, RALLY


def first_movers_share(game, board, games, seats=()):
    levels = dict.fromkeys(game.lineup(seats), "clever")
    report = simulate(game, board, levels, {}, games=games, seed=0, workers=1, progress=int)
    return report.by_order[0].share


def test_a_fresh_house_is_valid_fair_and_has_short_walks():
    told = []
    house = read_board(maker.make_house(101, told.append).encode(), [HOUSE])[1]
    assert colouring.walks(house).are_short
    assert len({house.room_of(key) for key in house.keys}) == 3
    assert all(house.distances(a, witch=True)[b] >= 5 for a, b in combinations(house.keys, 2))
    assert set(house.start.values()).isdisjoint([*house.keys, *house.brooms])
    assert {house.fields[place].colour for place in house.lane} == set(house.finish_colours)
    assert 0.4 <= first_movers_share(HOUSE, house, 250) <= 0.6
    assert told == sorted(told) != []


def test_the_makers_quick_games_agree_with_the_real_ones():
    """On this house a lone child's chance is far from even, and children are often out early."""
    house, rng = tall_house("cottage-two"), Random(0)
    playouts = Playouts(house)
    alone, (together, early) = playouts.escapes(house, 800, rng), playouts.odds(house, 2, 800, rng)
    assert alone == pytest.approx(first_movers_share(HOUSE, house, 100), abs=0.08)
    assert together == pytest.approx(first_movers_share(HOUSE, house, 100, HOUSE.roles), abs=0.08)
    assert early == pytest.approx(early_losses(house, HOUSE.roles, 100, 0), abs=0.08)


def test_walks_are_measured_over_all_fields_and_rolls():
    far, crowded = colouring.walks(tall_house("cottage-two"))
    assert (round(far, 2), round(crowded, 2)) == (0.30, 0.33)


@pytest.fixture
def hurried_makers(monkeypatch):
    monkeypatch.setattr(sky_maker, "_TRIALS", ((2, 1),))
    monkeypatch.setattr(maker, "_TRIALS", ((2, 2),))
    monkeypatch.setattr(colouring, "_STEPS", 50)
    monkeypatch.setattr(colouring.Walks, "are_short", True)


@pytest.mark.parametrize(("size", "fields", "columns"), [("quick", 41, 8), ("large", 51, 10)])
def test_a_house_of_either_size_is_furnished(hurried_makers, size, fields, columns):
    made = maker.make_house(1, lambda _: None, size=size, children=2)
    house = read_board(made.encode(), [HOUSE])[1]
    assert (len(house.fields), house.finish_at) == (fields, (columns - 1, 5))
    assert (bool(house.brooms), "two children" in made) == (True, True)


@pytest.mark.parametrize("game", [HOUSE, RALLY], ids=lambda game: game.name)
def test_the_same_seed_gives_the_same_board_and_another_seed_another(game, hurried_makers):
    files = [game.make_board(seed, lambda _: None) for seed in (1, 1, 2, 3, 4)]
    assert files[0] == files[1]
    boards = [read_board(each.encode(), [game])[1] for each in files]
    varied = ("fields", "paths", "arrows", "keys", "brooms", "start")
    for name in varied if game == HOUSE else ("castles", "cards", "orders"):
        assert len({repr(getattr(board, name)) for board in boards}) >= 3


def test_a_sky_that_is_unfair_is_passed_over(monkeypatch):
    shares, tried = iter([0.8, 0.55, 0.7, 0.5, 0.5, 0.5]), []

    def play(game, sky, *_, **__):
        tried.append(sky)
        return SimpleNamespace(by_order=[SimpleNamespace(share=next(shares))])

    monkeypatch.setattr(sky_maker, "simulate", play)
    made = read_board(RALLY.make_board(1, lambda _: None).encode(), [RALLY])[1]
    assert (made, len(set(tried)), len(tried)) == (tried[-1], 3, 6)


def test_a_lone_carpets_record_replays():
    record = race.start(RALLY, RALLY.built_in("evening"), "seed")
    while (position := record.last_position()).turn:
        record = record.with_moves((*record.moves, RALLY.advise(position.sight()).step))
    assert read_record(record.to_json(), [RALLY]).last_position().winners == ("red",)


def test_a_later_try_is_judged_only_where_it_gets_further():
    house = HOUSE.built_in("cottage")
    record = race.start(HOUSE, house, "seed")
    rng = Random(3)
    while (position := record.last_position()).turn and position.turns < 8:
        record = record.with_moves((*record.moves, rng.choice(position.legal())))
    assert record.setup.seats == (GRETEL, WITCH)
    once, twice = race.review([record]), race.review([record, record])
    assert (once.choices > 2, twice.choices <= once.choices + 2) == (True, True)
