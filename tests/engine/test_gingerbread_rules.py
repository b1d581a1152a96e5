"""The rules on the example hut:

a - b - c - d > x > y > z > Finish
|       |   |
e       f   g       keys on b, f and i; a broom on e
|       |   |
h - i - j - k
"""

from dataclasses import replace

from hypothesis import given, settings

from engine.game import Setup
from engine.gingerbread.game import GingerbreadHouse
from tests.support.boards import houses, hut

GAME = GingerbreadHouse()
ALL_KEYS = "bfi"


def position(turn="gretel", held="", board=None, options=None, **places):
    seats = ("gretel", "hansel", "witch") if "hansel" in places else ("gretel", "witch")
    house = GAME.parse_board(board or hut(), strict=True)
    start = GAME.start(house, Setup(seats, GAME.settle_options(options or {})))
    keys = dict.fromkeys(start.keys, frozenset(held))
    return replace(start, turn=turn, places={**start.places, **places}, keys=keys)


def play(start, *steps):
    for step in steps:
        start = start.after(step)
    return start


def test_the_lane_and_the_finish_exist_only_with_all_keys():
    assert set(play(position(gretel="d"), "roll red").legal()) == {"go a", "go f"}
    assert "go x" in play(position(gretel="d", held=ALL_KEYS), "roll red").legal()
    assert "fly x" not in play(position(), "roll green", "go e").legal()
    flights = play(position(held=ALL_KEYS), "roll green", "go e").legal()
    assert "fly z" in flights
    assert not {"fly finish", "fly e", "fly k"} & set(flights)


def test_the_finish_is_a_field_of_its_colours_next_to_the_door():
    on_y = position(gretel="y", held=ALL_KEYS)
    assert play(on_y, "roll red").legal() == ("go finish",)
    assert play(on_y, "roll green").legal() == ("go z",)
    assert play(on_y, "roll blue").legal() == ("wait",)


def test_the_witch_walks_arrows_backwards_and_never_leaves():
    assert play(position("witch", witch="z"), "roll red").legal() == ("go x",)


def test_capture_comes_before_key_and_broom():
    on_key = play(position(witch="b"), "roll yellow", "go b")
    assert (on_key.places["gretel"], on_key.keys["gretel"]) == (None, set())
    assert play(position(witch="e"), "roll green", "go e").winners == ("witch",)


def test_the_witch_catches_both_children_at_once():
    end = play(position("witch", gretel="g", hansel="g"), "roll yellow", "go g")
    assert (end.winners, end.trail[-1].caught) == (("witch",), ("gretel", "hansel"))


def test_a_shared_key_counts_for_a_caught_child_too():
    start = position(hansel=None, options={"keys": "shared"})
    assert play(start, "roll yellow", "go b").keys == {"gretel": {"b"}, "hansel": {"b"}}


def test_with_ending_all_only_those_who_escaped_win():
    start = position(gretel="z", hansel="g", held=ALL_KEYS, options={"ending": "all"})
    escaped = play(start, "roll red", "go finish")
    assert (escaped.turn, escaped.winners) == ("hansel", ())
    assert play(escaped, "roll green", "go k").winners == ("gretel",)


def test_a_flight_moves_one_broom_and_is_the_only_one_of_its_turn():
    start = position(board=hut(brooms=["e", "e", "j"]))
    flown = play(start, "roll green", "go e", "fly j")
    assert (flown.brooms, flown.turn) == (("e", "j", "j"), "witch")


def test_the_third_key_under_a_broom_opens_the_lane_for_that_flight():
    start = position(held="fi", board=hut(brooms=["b"]))
    assert "fly z" in play(start, "roll yellow", "go b").legal()


def test_waiting_on_a_broom_is_not_landing_on_it():
    start = position(gretel="y", held=ALL_KEYS, board=hut(brooms=["y"]))
    assert play(start, "roll blue", "wait").turn == "witch"


def by_the_rule_sheet(house, origin, colour, witch, all_keys):
    """Walks every route that visits no field twice."""
    ways = {*house.paths, *house.arrows, *((b, a) for a, b in house.paths)}
    if witch:
        ways |= {(b, a) for a, b in house.arrows}
    elif all_keys:
        ways.add((house.door, "finish"))
    else:
        ways = {(a, b) for a, b in ways if not b.startswith("lane")}

    def walk(route):
        for ahead in (b for a, b in ways if a == route[-1] and b not in route):
            colours = house.finish_colours if ahead == "finish" else [house.fields[ahead].colour]
            yield from [ahead] if colour in colours else walk([*route, ahead])

    return set(walk([origin]))


@settings(max_examples=40)
@given(houses())
def test_destinations_are_those_of_the_rule_sheet(house):
    for origin in house.fields:
        for colour in house.colours:
            for witch, all_keys in ((True, False), (False, True), (False, False)):
                found = house.destinations(origin, colour, witch=witch, all_keys=all_keys)
                assert set(found) == by_the_rule_sheet(house, origin, colour, witch, all_keys)
                assert found or not witch
