"""Playing on alone, and the moves that no longer make sense."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import GAMES
from engine.game import is_choice

HOUSE, RALLY = GAMES


def choices_in(game, seats, games=12):
    for seed in range(games):
        rng, board = Random(seed), game.board_for("quick", seats)
        position = game.start(board, game.deal(board, seats, {}, rng))
        while position.turn:
            if is_choice(position):
                yield position
                position = position.after(game.choose(position.sight(), "gentle", rng))
            else:
                position = position.after(rng.choice(position.legal()))


def can_be_caught(after, child):
    """By the Witch's next roll, which is played out."""
    hers = replace(after, turn="witch", rolled=None, may_fly=False)
    rolled = map(hers.after, hers.legal())
    return any(child in r.after(step).trail[-1].caught for r in rolled for step in r.legal())


def test_a_child_is_stopped_exactly_where_she_runs_a_needless_risk():
    verdicts = set()
    for position in choices_in(HOUSE, ("gretel", "witch"), games=8):
        if position.turn == "gretel" and not position.may_fly:
            ends = {step: position.after(step) for step in position.legal()}
            caught = {step for step, end in ends.items() if end.trail[-1].caught}
            safe = {
                step
                for step, end in ends.items()
                if step not in caught
                and (end.winners or end.may_fly or not can_be_caught(end, "gretel"))
            }
            keys = {step for step, end in ends.items() if end.trail[-1].took_key}
            for step in ends:
                is_needless = safe and step not in safe and (step not in keys or keys & safe)
                expected = "witch" if step in caught or is_needless else ""
                assert HOUSE.objection(position, step) == expected
                verdicts.add((expected, step in safe))
    assert verdicts == {("witch", False), ("", False), ("", True)}


def test_the_witch_misses_no_catch_and_follows_no_cold_trail():
    found = set()
    for position in choices_in(HOUSE, HOUSE.roles):
        if position.turn == "witch":
            catches = {step for step in position.legal() if position.after(step).trail[-1].caught}
            why = {step: HOUSE.objection(position, step) for step in position.legal()}
            assert {step for step in why if why[step] == "prey"} == (catches and set(why) - catches)
            assert not why[HOUSE.choose(position, "clever", Random(1))]
            found |= set(why.values())
    assert found == {"", "prey", "astray"}


def test_a_carpet_pushes_no_rival_to_the_win():
    position = next(
        each
        for each in choices_in(RALLY, RALLY.roles)
        if any(s != each.turn for step in each.legal() for s, _ in each.after(step).last.finds)
    )
    step, (rival, treasure) = next(
        (step, find)
        for step in position.legal()
        for find in position.after(step).last.finds
        if find[0] != position.turn
    )
    known = replace(position, found=position.pockets)
    assert RALLY.objection(known.sight(), step) == ("gift" if known.after(step).winners else "")
    last = replace(
        known,
        orders={**known.orders, rival: (treasure,)},
        collected={**known.collected, rival: 0},
    )
    assert RALLY.objection(last.sight(), step) == "gift"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_alone_a_seat_keeps_the_turn_and_nobody_is_knocked_out(game):
    rng = Random(1)
    for real in list(choices_in(game, game.roles, games=3))[::3]:
        sight = real.sight()
        for seat in (seat for seat in game.roles if game.is_in(sight, seat)):
            position = game.alone(sight, seat)
            for _ in range(8):
                if not position.winners:
                    position = game.after_alone(position, rng.choice(position.legal()))
            assert (position.turn, position.winners) in ((seat, ()), (seat, (seat,)))
            out = [game.is_out(each, r) for each in (sight, position.sight()) for r in game.roles]
            assert out[: len(game.roles)] == out[len(game.roles) :]
