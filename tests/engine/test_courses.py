"""The day's dice and pockets are chosen so that care pays."""

from random import Random

import pytest

from bot.games import VIEWS
from bot.races import jobs
from engine import race
from tests.support import contest
from tests.support.races import UNCHOSEN, borrow_built_in_boards


def runs(game, board, course, kind, count):
    start, choose = race.start(game, board, course.seed), contest.player(game, kind, Random(1))
    return [contest.run(start, course.seed, choose) for _ in range(count)]


def at_par(scores, course):
    return sum(score <= (1, course.par) for score in scores) / len(scores)


@pytest.fixture
def fresh_race(monkeypatch):
    """With the real search over a few seeds, on a board that needs no making."""
    thorough = race.THOROUGH._replace(seeds=4)
    borrow_built_in_boards(monkeypatch)
    monkeypatch.setattr(race, "THOROUGH", thorough)
    return jobs.fresh_race


def test_the_search_imagines_the_buttons_that_a_board_really_has(game):
    game, rng = VIEWS[game].game, Random(1)
    board = game.board_for("quick", game.lineup(()))

    def choose(sight):
        assert set(game.tempting(sight)) == set(contest.best_looking(game, sight))
        return rng.choice(game.tempting(sight))

    for seed in map(str, range(20)):
        contest.run(race.start(game, board, seed), seed, choose)


def test_a_fresh_house_is_not_won_at_par_by_the_buttons_alone(fresh_race):
    game, secret = VIEWS["gingerbread"].game, "day 1754"
    board, course = fresh_race(game, secret)
    unchosen = race.find_course(game, board, secret, UNCHOSEN)
    assert at_par(runs(game, board, unchosen, "button", 10), unchosen) > 0.5
    scores = runs(game, board, course, "button", 20)
    assert at_par(scores, course) <= 0.1
    assert scores.count(contest.LOST) < 10
    assert 8 <= course.taps <= 12


def test_in_a_fresh_sky_the_clever_do_not_all_tie(fresh_race):
    game, secret = VIEWS["rally"].game, "day 10"
    board, course = fresh_race(game, secret)
    unchosen = race.find_course(game, board, secret, UNCHOSEN)
    assert len(set(runs(game, board, unchosen, "clever", 8))) == 1
    scores = runs(game, board, course, "clever", 8)
    assert scores.count(min(scores)) <= 4


def test_a_race_that_is_made_at_once_passes_over_an_easy_course_and_follows_from_the_secret():
    game, secret = VIEWS["gingerbread"].game, "day 1754"
    board, course = jobs.built_in_race(game, secret)
    assert at_par(runs(game, board, course, "button", 10), course) <= 0.1
    assert jobs.built_in_race(game, secret) == (board, course)
