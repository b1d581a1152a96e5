"""What a picture of Rally Fally shows, and what it must not cover."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.games import VIEWS
from engine.rally.board import Cell
from renderers.rally import cards, night, scene, tags
from renderers.rally.marks import marks
from renderers.rally.moments import Moment, moments
from renderers.rally.painter import recent_flights
from renderers.sprites import sprite
from tests.support.flights import EVENING, sights
from tests.support.hard_cases import RALLY, plain_sky, play

pytestmark = pytest.mark.real_pictures

PAINTER = VIEWS["rally"].painter
SKIES = {
    "evening": EVENING,
    "midnight": RALLY.built_in("midnight"),
    "largest": plain_sky(12, 12, ["U", "UUR", "UULL", "UUURR", "URUL" * 5 + "RRRR"]),
    "smallest": plain_sky(2, 2, ["U", "UR", "UL", "URD", "ULD"]),
    "crowded, with a round trip": plain_sky(4, 3, ["U", "UU", "UR", "UL", "URDL"]),
}


def pixels(picture):
    return np.asarray(Image.open(BytesIO(picture)), int)


def cell_of(picture, name):
    grid = night.lay_out(EVENING)
    corner = grid.centre(Cell.named(name)) - grid.cell * (0.4 + 0.4j)
    left, top, side = int(corner.real), int(corner.imag), int(grid.cell * 0.8)
    return pixels(picture)[top : top + side, left : left + side]


def differs(one, other):
    return (np.abs(one - other).max(-1) > 40).mean() > 0.01


def covered(stamp):
    """The pixels that a stamp hides, as points."""
    rows, columns = np.nonzero(np.asarray(stamp.image)[::2, ::2, 3] > 128)
    left, top = round(stamp.corner.real) // 2, round(stamp.corner.imag) // 2
    return 2 * (columns + left + 1j * (rows + top))


@pytest.mark.parametrize("name", SKIES)
def test_no_mark_covers_another_or_a_face_or_leaves_the_picture(name):
    sky, rng = SKIES[name], Random(0)
    grid = night.lay_out(sky)
    for seed in range(8):
        # Carpets that stand together round a castle make the most crowded cells.
        now = play(RALLY, sky, seed, most=0, sky="open")[0]
        castle = grid.centre(rng.choice(list(sky.castles.values())))
        near = sorted(sky.cells, key=lambda cell: abs(grid.centre(cell) - castle))[:6]
        places = dict(zip(now.seats, rng.sample(near, 4), strict=True))
        now, flights = replace(now, places=places), []
        while now.turn and len(flights) < 4:
            now = now.after(rng.choice(now.legal()))
            flights.append(now.last)
            sight = now.sight()
            choices = marks(sight)
            perches = list(scene.perches(grid, sight, choices).values())
            areas = [covered(s) for s in tags.tags(grid, sight, flights, choices, perches)]
            assert len(areas) >= len({mark.sign for mark in choices})
            points = np.concatenate([[], *areas])
            assert len(np.unique(points)) == len(points)
            assert all((abs(points - p.face.centre) > p.face.radius).all() for p in perches)
            assert ((points.imag >= 0) & (points.imag < night.SIDE)).all()
            assert ((points.real >= 0) & (points.real < night.SIDE)).all()


def test_the_movers_own_flight_shows_after_the_next_players():
    seen = sights("RR", "L", red="a3", blue="f5")
    assert differs(cell_of(PAINTER.picture(seen), "a3"), cell_of(PAINTER.picture(seen[-1:]), "a3"))


def test_a_memory_sky_shows_the_movers_own_fall_and_no_older_one():
    seen = sights("R", "L", "RR", "DD", pockets=["b4"], option="memory", red="a4", blue="f6")
    assert seen[2].known_pockets == {Cell.named("b4")}
    assert moments(recent_flights(seen[:3]), "red")[0] == Moment("fall", "red")
    assert PAINTER.picture(seen) == PAINTER.picture(seen[2:])


def test_a_way_leads_through_a_cell_that_is_no_choice():
    (start,) = sights(red="a3", blue="f6")
    far, near = (replace(start, cards={**start.cards, "red": (card,)}) for card in ("UUU", "U"))
    assert differs(cell_of(PAINTER.picture([far]), "c3"), cell_of(PAINTER.picture([near]), "c3"))


def test_only_the_letter_that_reaches_the_treasure_is_green_even_by_a_fall():
    (start,) = seen = sights(pockets=["b2"], option="open", red="a2", blue="f6")
    picture = PAINTER.picture(seen, start.legal())

    def is_green(cell):
        red, green, blue = cell_of(picture, str(cell)).T
        return ((green > red + 50) & (green > blue + 40)).mean() > 0.05

    assert {str(mark.cell) for mark in marks(start) if is_green(mark.cell)} == {"b1", "b2"}


def test_a_treasure_that_nobody_needs_is_gone():
    order = ("lamp", "pearl", "ring")
    (start,) = sights(order=order, red="c5", blue="c6")
    both, one, nobody = (
        cell_of(PAINTER.picture([replace(start, collected={"red": 2, "blue": n})]), "f2")
        for n in range(3)
    )
    assert (differs(both, one), differs(one, nobody)) == (False, True)


def test_a_treasure_is_the_moment_even_after_another_flight():
    seen = sights("D", "L", red="b2", blue="f6")
    assert moments(recent_flights(seen), "red")[0] == Moment("find", "red", "lamp")
    tiles = [pixels(PAINTER.picture(each))[300:500, night.SIDE :] for each in (seen, seen[1:])]
    assert differs(*tiles)


def test_a_lobby_shows_only_those_who_will_play():
    two, three = (PAINTER.preview(EVENING, ("red", "blue", "green")[:n]) for n in (2, 3))
    changed = [differs(cell_of(two, str(at)), cell_of(three, str(at))) for at in EVENING.starts]
    assert changed == [False, False, True, False]


def test_straight_cards_differ_without_colour_at_a_phones_size():
    faces = [sprite(cards.card, 22, "U" * n, ground="#ffffff").image for n in (1, 2, 3)]
    inks = [(np.asarray(face.convert("L")) < 128).sum() for face in faces]
    assert all(more > 1.3 * less for less, more in combinations(inks, 2))


def test_the_winner_fills_half_of_the_last_picture():
    seen = sights("D", order=("lamp",), red="b2", blue="f6")
    red, green, blue = pixels(PAINTER.picture(seen)).T
    assert ((red > green + 60) & (red > blue + 40)).mean() > 0.3
