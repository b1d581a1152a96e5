"""The house rule `caught = "back"`. The hut is drawn in `test_gingerbread_rules.py`."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.game import LEVELS, Setup
from engine.gingerbread.chances import solve
from engine.gingerbread.chart import chart_of
from engine.gingerbread.game import GingerbreadHouse
from engine.record import Record, describe, read_record
from engine.simulation import simulate
from tests.support.boards import hut

GAME = GingerbreadHouse()
ALONE, TOGETHER = ("gretel", "witch"), ("gretel", "hansel", "witch")


def position(turn, *steps, held="", board=None, options=(), **places):
    house = GAME.parse_board(board or hut(), strict=True)
    seats = TOGETHER if "hansel" in places else ALONE
    start = GAME.start(
        house, GAME.deal(house, seats, {"caught": "back", **dict(options)}, Random(0))
    )
    keys = dict.fromkeys(start.keys, frozenset(held))
    return play(replace(start, turn=turn, places={**start.places, **places}, keys=keys), *steps)


def play(start, *steps):
    for step in steps:
        start = start.after(step)
    return start


def test_the_first_catch_sends_a_lone_child_back_with_her_keys():
    caught = position("witch", "roll yellow", "go g", gretel="g", held="bf")
    assert (caught.places["gretel"], caught.keys["gretel"]) == ("a", {"b", "f"})
    assert (caught.turn, caught.winners, GAME.is_out(caught, "gretel")) == ("gretel", (), False)


def test_a_child_who_walks_onto_the_witch_goes_back_without_the_key():
    caught = position("hansel", "roll yellow", "go i", hansel="j", witch="i")
    assert (caught.places["hansel"], caught.keys["hansel"], caught.turn) == ("h", set(), "witch")


@pytest.mark.parametrize("others", [{}, {"hansel": "j"}], ids=["alone", "together"])
def test_caught_on_her_own_start_she_goes_to_the_other(others):
    assert position("witch", "roll red", "go a", witch="b", **others).places["gretel"] == "h"


def test_going_back_is_no_landing():
    board = hut(keys=["a", "f", "i"], brooms=["a"])
    caught = position("gretel", "roll green", "go k", gretel="g", board=board)
    assert (caught.keys["gretel"], caught.may_fly, caught.turn) == (set(), False, "witch")


@pytest.mark.parametrize("options", [{}, {"ending": "all", "keys": "shared"}])
def test_the_second_catch_of_either_child_wins_and_is_the_witchs_to_take(options):
    first = position("hansel", "roll green", "go k", gretel="g", hansel="j", options=options)
    rolled = first.after("roll yellow")
    assert [step for step in rolled.legal() if GAME.finishes(rolled, step)] == ["go g"]
    end = describe(rolled.after("go g"))
    assert (end["turn"], end["winners"]) == (None, ("witch",))
    assert end["places"] == {"gretel": None, "hansel": "h", "witch": "g"}
    assert not GAME.finishes(replace(rolled, sent_back=None), "go g")


def test_both_at_once_count_as_two():
    end = position("witch", "roll yellow", "go g", gretel="g", hansel="g")
    assert (end.winners, end.places["gretel"], end.places["hansel"]) == (("witch",), None, None)


def test_a_child_who_has_escaped_wins_at_the_second_catch():
    steps = ("roll red", "go finish", "roll green", "go k")
    first = position(
        "gretel", *steps, gretel="z", hansel="g", held="bfi", options={"ending": "all"}
    )
    assert (first.places["hansel"], first.winners) == ("h", ())
    near = replace(first, places={**first.places, "hansel": "j"})
    assert play(near, "roll blue", "go j").winners == ("gretel",)


def test_a_record_keeps_the_rule_and_one_without_it_has_the_printed_rule():
    example = Path(__file__).parents[1] / "examples" / "hut-game.json"
    old = read_record(example.read_bytes(), [GAME])
    assert old.setup.options["caught"] == "out"
    walk = ("roll blue", "go h", "roll blue", "go j", "roll blue", "go j")
    stored = Record(GAME, old.board, Setup(ALONE, {"keys": "own", "ending": "first"}), walk)
    assert stored.last_position().winners == ("witch",)
    data = json.loads(stored.to_json()) | {"options": {"caught": "back"}}
    again = read_record(read_record(json.dumps(data).encode(), [GAME]).to_json(), [GAME])
    assert again.last_position().places["gretel"] == "a"


def test_only_the_choices_of_the_child_who_was_sent_back_lose_their_footing():
    before = position("witch", "roll yellow", gretel="g", hansel="j")

    def footings(sight):
        turns = [GAME.alone(replace(sight, turn=None), seat) for seat in TOGETHER]
        return [(GAME.footing(turn), GAME.footing(turn.after("roll red"))) for turn in turns]

    assert footings(before) == [("", "")] * 3
    assert footings(before.after("go g")) == [("", "sent back"), ("", ""), ("", "")]


def test_a_hint_knows_what_a_catch_brings():
    first = position("witch", "roll yellow", gretel="g")
    reasons = [GAME.advise(each).reason for each in (first, replace(first, sent_back="gretel"))]
    assert reasons == ["send-back", "catch"]


def test_fierce_chooses_otherwise_while_there_is_a_second_chance():
    house = GAME.built_in("cottage")
    start = GAME.start(house, GAME.deal(house, ALONE, {"caught": "back"}, Random(0)))
    indoors, rng, changed = [f for f in house.fields if f not in house.lane], Random(1), set()
    for turn in ALONE * 100:
        places = dict(zip(ALONE, rng.sample(indoors, 2), strict=True))
        first = replace(start, turn=turn, places=places).after(rng.choice(start.legal()))
        last = replace(first, sent_back="gretel")
        if GAME.choose(first, "fierce", rng) != GAME.choose(last, "fierce", rng):
            changed.add(turn)
    assert changed == set(ALONE)


def test_fierce_foresees_what_a_second_chance_is_worth():
    """Without brooms its tables are exact."""
    house, levels = GAME.parse_board(hut(brooms=[]), strict=True), dict.fromkeys(ALONE, "fierce")
    chart = chart_of(house)
    starts = tuple(chart.number[house.start[seat]] for seat in ALONE)
    one, two = (solve(chart, (), frozenset(), who).child_next[starts] for who in (None, "gretel"))
    chosen = {"caught": "back"}
    report = simulate(GAME, house, levels, chosen, games=400, seed=1, workers=1, progress=lambda: 0)
    assert one < report.sides[0].low < two < report.sides[0].high


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [ALONE, TOGETHER], ids=["alone", "together"])
def test_every_level_plays_it_to_the_end(level, seats):
    house, levels = GAME.parse_board(hut(), strict=True), dict.fromkeys(seats, level)
    chosen = {"caught": "back", "ending": "all"}
    report = simulate(GAME, house, levels, chosen, games=15, seed=1, workers=1, progress=lambda: 0)
    assert (report.unfinished, report.drawn) == (0, 0)
