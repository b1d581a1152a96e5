import pytest

from engine import simulation
from engine.gingerbread.game import GingerbreadHouse
from engine.rally.game import RallyFally
from engine.simulation import Share, simulate

GINGERBREAD, RALLY = GingerbreadHouse(), RallyFally()


def play(game, levels, chosen=(), *, games=12, seed=1, workers=1, progress=lambda: None):
    board = game.board_for("quick", levels)
    return simulate(
        game,
        board,
        levels,
        dict(chosen),
        games=games,
        seed=seed,
        workers=workers,
        progress=progress,
    )


def test_the_report_depends_on_the_seed_and_not_on_the_workers():
    levels = {"red": "gentle", "blue": "clever"}
    alone = play(RALLY, levels)
    assert play(RALLY, levels, workers=2) == alone
    assert play(RALLY, levels, seed=2) != alone


def test_progress_is_told_once_a_game():
    told = []
    play(GINGERBREAD, {"gretel": "gentle", "witch": "gentle"}, progress=lambda: told.append(1))
    assert len(told) == 12


def test_the_children_are_one_side_in_whatever_order_the_seats_are_given():
    report = play(GINGERBREAD, dict.fromkeys(["witch", "hansel", "gretel"], "gentle"))
    assert [side.seats for side in report.sides] == [("gretel", "hansel"), ("witch",)]
    assert sum(side.share for side in report.sides) == pytest.approx(1)
    assert 0 < report.taps["gretel"] < report.median_turns <= report.p95_turns


def test_shares_by_order_follow_whoever_begins():
    report = play(RALLY, {"red": "fierce", "blue": "gentle"}, {"first": "blue"})
    red, blue = (side.share for side in report.sides)
    assert red > blue
    assert [place.share for place in report.by_order] == [blue, red]


def test_a_game_that_is_cut_off_has_no_winner(monkeypatch):
    monkeypatch.setattr(simulation, "TURN_CAP", 3)
    report = play(RALLY, {"red": "gentle", "blue": "gentle"})
    assert (report.unfinished, report.median_turns) == (12, 3)
    assert [side.share for side in report.sides] == [0, 0]


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_wilson_interval(wins, games, low, high):
    share = Share.of(wins, games)
    assert (share.low, share.high) == pytest.approx((low, high), abs=1e-4)
