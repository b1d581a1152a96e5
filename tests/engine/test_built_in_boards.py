"""The shape of the built-in boards. `benchmarks.fairness` and `.houses` measure games on them."""

from collections import defaultdict
from itertools import combinations, product
from random import Random

import pytest

from engine.gingerbread.board import COLOURS, ROOMS
from engine.gingerbread.colouring import walks
from engine.gingerbread.game import GingerbreadHouse
from engine.rally.board import CARPETS
from engine.rally.game import RallyFally

GINGERBREAD, RALLY = GingerbreadHouse(), RallyFally()


@pytest.fixture(params=GINGERBREAD.board_files())
def house(request):
    return GINGERBREAD.built_in(request.param)


@pytest.fixture(params=RALLY.board_files())
def sky(request):
    return RALLY.built_in(request.param)


@pytest.mark.parametrize(
    ("size", "seats", "name"),
    [
        ("quick", [], "cottage"),
        ("quick", ["hansel", "witch"], "cottage"),
        ("quick", ["gretel", "hansel"], "cottage-two"),
        ("large", ["gretel", "witch"], "manor"),
        ("large", ["hansel", "gretel", "witch"], "manor-two"),
    ],
)
def test_the_house_suits_the_number_of_children(size, seats, name):
    assert GINGERBREAD.board_for(size, seats) == GINGERBREAD.built_in(name)


def test_a_house_is_worth_playing_in(house):
    joined = [*house.paths, *house.arrows]
    assert 40 <= len(house.fields) <= 60
    assert house.colours == COLOURS[:6]
    assert len(joined) >= len(house.fields) + 3, "it has loops"
    assert sum(house.lane.isdisjoint(arrow) for arrow in house.arrows) >= 2
    assert sum(house.fields[a].colour == house.fields[b].colour for a, b in joined) <= 3
    assert len({house.room_of(key) for key in house.keys}) == 3
    assert all(house.distances(a, witch=True)[b] >= 5 for a, b in combinations(house.keys, 2))
    assert {house.fields[place].colour for place in house.lane} >= set(house.finish_colours)
    assert set(house.start.values()).isdisjoint([*house.keys, *house.brooms])


def test_the_nearest_field_is_seldom_across_the_house(house):
    assert walks(house).far <= 0.10


def test_a_roll_seldom_has_more_than_four_destinations(house):
    assert walks(house).crowded <= 0.15


def test_paths_join_neighbours_on_a_grid_that_is_wider_than_tall(house):
    spots = [*(field.at for field in house.fields.values()), house.finish_at]
    assert set(spots) <= set(product(range(10), range(6)))
    for pair in [*house.paths, *house.arrows]:
        (x, y), (u, v) = (house.fields[place].at for place in pair)
        assert abs(x - u) + abs(y - v) == 1


def test_rooms_tile_the_house_to_the_left_of_the_garden(house):
    assert set(house.rooms) <= set(ROOMS)
    assert all(map(house.room_of, house.fields))
    assert set(house.rooms["garden"]) == house.lane
    cells = {}
    for room, places in house.rooms.items():
        axes = zip(*(house.fields[place].at for place in places), strict=True)
        cells[room] = list(product(*(range(int(min(a)), int(max(a)) + 1) for a in axes)))
    width = int(house.finish_at[0])
    assert [*cells.pop("garden"), house.finish_at] == [(width, y) for y in range(2, 6)]
    indoors = sorted(cell for room in cells.values() for cell in room)
    assert indoors == list(product(range(width), range(6)))


def test_a_lone_carpet_reaches_every_castle_from_anywhere_with_any_hand(sky):
    hands = [frozenset(hand) for size in range(1, 6) for hand in combinations(sky.cards, size)]
    for seed in range(10):
        pockets = RALLY.start(sky, RALLY.deal(sky, CARPETS, {}, Random(seed))).pockets
        assert len(pockets) == sky.pockets
        states = set(product(set(sky.cells) - pockets, hands))
        sources = defaultdict(set)
        for cell, hand in states:
            flights = [(sky.card_of[path], end) for path, end in sky.lone_flights[cell].items()]
            for card, end in [f for f in flights if f[0] in hand] or product(hand, [cell]):
                while end in pockets:
                    end = end.toward("D")
                sources[end, hand - {card} or hands[-1]].add((cell, hand))
        for castle in sky.castles.values():
            reached, edge = set(), set(product([castle], hands))
            while edge := set().union(*(sources[state] for state in edge)) - reached:
                reached |= edge
            assert reached == states


@pytest.mark.parametrize("players", [2, 3, 4])
def test_deals_vary_and_give_each_carpet_its_own_circle_and_card(sky, players):
    deals = [RALLY.deal(sky, CARPETS[:players], {"first": "red"}, Random(n)) for n in range(20)]
    for deal in deals:
        assert len(set(RALLY.check_setup(sky, deal).layout["starts"].values())) == players
        assert len({tuple(card) for card in deal.layout["orders"].values()}) == players
    assert len({tuple(deal.layout["orders"]["red"]) for deal in deals}) > 1
