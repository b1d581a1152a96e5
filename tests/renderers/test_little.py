"""A little one's picture: a cat, a fish and a strawberry, each tied to its place."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.adapters.local.touch import touched
from bot.posts import Target
from engine.game import is_choice
from engine.gingerbread.rules import Move
from renderers.gingerbread import little, moments
from renderers.gingerbread.painter import HousePainter
from renderers.gingerbread.plan import lay_out
from renderers.rally import column, night
from renderers.rally import little as little_sky
from renderers.rally.marks import marks
from renderers.rally.painter import SkyPainter
from tests.support.hard_cases import HOUSE, RALLY, house_cases, play, sky_cases

pytestmark = pytest.mark.real_pictures
HOUSES, SKIES = HousePainter(), SkyPainter()
_GRAZE = 20
_YELLOW, _BLUE, _RED = (255, 194, 51), (61, 155, 233), (229, 48, 58)


def turns(game):
    """Each with up to three steps, and where in the board's picture each ends."""
    rng, board = Random(0), game.board_for("large", game.roles)
    for position in filter(is_choice, play(game, board, 1, most=30)):
        sight = position.sight()
        if game is HOUSE:
            here, spots = sight.places[sight.turn], lay_out(board).spots
            ends = {spots[step.partition(" ")[2] or here]: step for step in sight.legal()}
        else:
            ends = {night.lay_out(board).centre(mark.cell): mark.step for mark in marks(sight)}
        yield sight, {step: at for at, step in rng.sample(list(ends.items()), min(3, len(ends)))}


@pytest.mark.parametrize(
    ("game", "painter"), [(HOUSE, HOUSES), (RALLY, SKIES)], ids=["house", "sky"]
)
def test_each_step_has_its_picture_beside_its_place_and_none_covers_a_place(game, painter):
    for sight, ends in turns(game):
        steps = list(ends)
        image = np.asarray(Image.open(BytesIO(painter.little_picture([sight], steps))), int)
        spots = painter.little_spots([sight], steps)
        balloons, rings = spots[::2], spots[1::2]
        for step, paint, balloon, ring in zip(
            steps, (_YELLOW, _BLUE, _RED), balloons, rings, strict=False
        ):
            x, y = round(balloon.centre.real), round(balloon.centre.imag)
            inside = image[y - 45 : y + 45, x - 45 : x + 45]
            assert (abs(inside - paint).max(axis=2) < 30).mean() > 0.2
            assert ring.centre.real == ends[step].real
            for spot in (balloon, ring):
                assert touched([Target(*each) for each in spots], spot.centre) == [step]
        for a, b in combinations(spots, 2):
            assert {a, b} <= set(rings) or abs(a.centre - b.centre) > a.radius + b.radius - _GRAZE


def test_the_hard_cases_fit_a_chat_and_some_look_as_they_should(golden):
    cases = [
        *((HOUSES, "house", *c) for c in house_cases()),
        *((SKIES, "sky", *c) for c in sky_cases()),
    ]
    for painter, kind, name, position in cases:
        if position.turn and not position.by_chance:
            picture = painter.little_picture([position.sight()], position.legal()[:3])
            assert len(picture) <= 125_000
            if name in ("most-destinations", "broom-choice", "start"):
                golden.picture(f"little-{kind}-{name}", picture)


def test_her_own_find_is_cheered_whatever_the_others_have_found_since(monkeypatch):
    cheered = []
    monkeypatch.setattr(moments, "_cast", lambda _, move, __: cheered.append(move.seat) or ())
    monkeypatch.setattr(column, "snapshot", lambda moment, _: cheered.append(moment.seat) or ())
    sight, ends = next(turns(HOUSE))
    key = sight.house.keys[0]
    moves = [Move(seat, "go", "red", key, key, took_key=True) for seat in sight.children]
    little.turn(lay_out(sight.house), sight, moves, 0, list(ends))
    assert cheered.pop() == sight.turn
    sight, ends = list(turns(RALLY))[4]
    other = sight.last.seat
    flights = [replace(sight.last, finds=((seat, "lamp"),)) for seat in (sight.turn, other)]
    little_sky.turn(night.lay_out(sight.sky), sight, flights, list(ends))
    assert sight.turn in cheered
