from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine import race
from renderers import film
from renderers.gingerbread.painter import HousePainter
from renderers.rally.painter import SkyPainter
from tests.support.hard_cases import HOUSE, RALLY, endless, play

pytestmark = pytest.mark.parametrize(
    ("game", "painter"), [(HOUSE, HousePainter()), (RALLY, SkyPainter())], ids=["house", "sky"]
)


def sights_of(game, steps):
    return [p.sight() for p in play(game, game.board_for("quick", game.roles), 0, most=steps)]


def frames_of(gif):
    frames = ImageSequence.Iterator(Image.open(BytesIO(gif)))
    return [np.asarray(frame.convert("RGB"), int) for frame in frames]


def test_pieces_travel_and_the_loop_begins_and_ends_on_the_last_picture(game, painter):
    sights = sights_of(game, 2)
    gif = painter.animation(sights)
    frames = frames_of(gif)
    assert Image.open(BytesIO(gif)).info["loop"] == 0
    assert len({frame.tobytes() for frame in frames}) > 2 * len(sights)
    last = Image.open(BytesIO(painter.picture(sights[-1:]))).reduce(2)
    assert np.abs(frames[-1] - np.asarray(last)).mean() < 8
    assert (frames[0] == frames[-1]).all()
    assert (frames[1] != frames[-1]).any()


def runs_of(game, count, turns):
    board = game.board_for("quick", ())
    start, runs = race.start(game, board, "seed").last_position(), []
    for seed in range(count):
        rng, positions = Random(seed), [start]
        while positions[-1].turn and positions[-1].turns < turns:
            positions.append(positions[-1].after(rng.choice(positions[-1].legal())))
        runs.append([position.sight() for position in positions])
    return runs


def test_a_race_shows_every_run_with_its_place(game, painter, golden):
    gif = painter.race(runs_of(game, 6, turns=4), [1, 1, 28, 100, 888, None])
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]
    assert len(frames) > 10
    for name, frame in (("start", frames[1]), ("end", frames[-1])):
        frame.save(file := BytesIO(), "PNG")
        golden.picture(f"{game.name}-race-{name}", file.getvalue())


def test_ties_long_places_and_stars_each_give_another_film(game, painter):
    runs = runs_of(game, 2, turns=1)
    cases = [1, 2], [1, 1], [1, 100], [1, None], [None, None]
    assert len({painter.race(runs, places) for places in cases}) == len(cases)


def test_a_game_with_no_step_is_still_a_gif(game, painter):
    assert len(frames_of(painter.animation(sights_of(game, 0)))) == 3


def test_a_long_game_is_thinned_until_it_fits(game, painter, monkeypatch):
    monkeypatch.setattr(film, "MOST_BYTES", 400_000)
    monkeypatch.setattr(film, "_MOST_FRAMES", 40)
    positions = endless(game, game.board_for("quick", game.roles), 300)
    gif = painter.animation([position.sight() for position in positions])
    assert len(gif) <= 400_000
    assert len(frames_of(gif)) > 4
