"""A spot lies where the finished picture shows its sign, and nothing else stands for it."""

from dataclasses import replace
from io import BytesIO
from itertools import product

import numpy as np
import pytest
from PIL import Image

from bot.adapters.local.touch import touched
from bot.games import VIEWS
from bot.posts import Target
from bot.views.pictures import recent_sights
from renderers.gingerbread import backdrop, band, scene, things, tokens
from renderers.gingerbread import marks as house_marks
from renderers.gingerbread.crowding import place
from renderers.gingerbread.painter import HousePainter
from renderers.gingerbread.plan import BAND
from renderers.rally import marks as sky_marks
from renderers.rally import night, tags
from renderers.rally.painter import SkyPainter
from renderers.sprites import paste, sprite
from renderers.stage import stage_for
from tests.support.hard_cases import HOUSE, RALLY, play

pytestmark = pytest.mark.real_pictures


def shows(picture, stamp, spot):
    """Whether drawing it there once more changes next to nothing."""
    left, top = round(spot.centre.real) - 60, round(spot.centre.imag) - 60
    image = picture.crop((left, top, left + 120, top + 120))
    again = image.copy()
    paste(again, [stamp.at(spot.centre)], left, top)
    changed = abs(np.asarray(image, np.int16) - np.asarray(again)).max(axis=2) > 90
    return changed.sum() < 0.08 * spot.radius**2


def test_letters_and_numbers_in_a_house_with_and_without_a_raised_band():
    painter, positions = HousePainter(), play(HOUSE, HOUSE.built_in("cottage-two"), 1, most=80)
    turns = {}
    for count, position in enumerate(positions, 1):
        if any(house_marks.marks(position)):
            *earlier, _ = recent_sights(positions[:count], 3)
            has_moment = any(each.trail and each.trail[-1].took_key for each in earlier[1:])
            turns[has_moment, position.may_fly] = position, earlier
    heights, kinds = set(), set()
    for sight, earlier in turns.values():
        risky = house_marks.risky_fields(sight)
        for signed in filter(None, (each[:3] for each in house_marks.marks(sight))):
            shown = [mark.step for mark in signed]
            picture = Image.open(BytesIO(painter.picture([*earlier, sight], shown)))
            spots = painter.spots([*earlier, sight], shown)
            heights.add(picture.height)
            assert {spot.step for spot in spots} == {"", *shown}
            for mark in signed:
                kinds.add(mark.sign.isdigit())
                glyph = mark.sign, mark.field in risky
                assert any(
                    shows(picture, sprite(tokens.glyph, 2 * s.radius, *glyph), s)
                    for s in spots
                    if s.step == mark.step
                )
    assert (len(heights), len(kinds)) == (2, 2)


def test_letters_in_a_sky():
    painter, sight = SkyPainter(), play(RALLY, RALLY.built_in("evening"), 1, most=3)[-1].sight()
    first, second = sky_marks.paged(sight)
    for page, shown in ((first, []), (second, [mark.step for mark in second])):
        picture = Image.open(BytesIO(painter.picture([sight], shown)))
        spots = {spot.step: spot for spot in reversed(painter.spots([sight], shown)) if spot.step}
        assert set(spots) == {mark.step for mark in page}
        for mark in (mark for mark in page if not mark.prize):
            spot = spots[mark.step]
            assert shows(picture, tags.letter(mark.sign, spot.radius / 0.54, sight.turn), spot)
            assert not shows(picture, tags.letter("Z", spot.radius / 0.54, sight.turn), spot)


def solid_points(stamp):
    rows, columns = np.nonzero(np.asarray(stamp.image)[::12, ::12, 3] > 200)
    return [stamp.corner + 12 * complex(x, y) for x, y in zip(columns, rows, strict=True)]


@pytest.mark.parametrize("may_fly", [False, True])
def test_a_tap_on_a_piece_a_field_or_the_band_of_a_house_goes_nowhere_else(may_fly):
    house = HOUSE.built_in("cottage-two")
    plan, positions = stage_for(house, backdrop.at_dusk).plan, play(HOUSE, house, 1, most=80)
    turns = [p for p in positions if p.may_fly == may_fly and any(house_marks.marks(p))][:6]
    assert turns
    for sight in turns:
        targets, moves = (
            [Target(*s) for s in HousePainter().spots([sight])],
            scene.moves_in([sight]),
        )
        shift, signed = band.headroom(plan, moves) * 1j, house_marks.marks(sight)[0]
        placed = place(plan, things.on_fields(sight, moves, signed))
        steps = {mark.field: [mark.step] for mark in signed}
        witch = sight.places["witch"]
        for field, centre in plan.spots.items():
            if field != witch:
                assert touched(targets, centre + shift) == steps.get(field, [])
        for piece in (each for each in placed if each.thing.kind.startswith("piece")):
            others = [each for each in placed if each is not piece]
            allowed = [[], steps.get(piece.field)] if piece.field != witch else [[]]
            for point in solid_points(piece.stamps()[0]):
                is_beside = any(abs(point - each.centre) < 1.4 * each.radius for each in others)
                assert is_beside or touched(targets, point + shift) in allowed
            assert touched(targets, piece.centre + shift) in allowed
        assert not any(touched(targets, complex(x, BAND - 20) + shift) for x in range(0, 1000, 20))


def test_a_tap_on_a_cell_or_beside_a_sky_goes_nowhere_else():
    sky = RALLY.built_in("evening")
    grid = stage_for(sky, night.build).plan
    for sight in (position.sight() for position in play(RALLY, sky, 1, most=8)):
        targets = [Target(*spot) for spot in SkyPainter().spots([sight])]
        for cell, aside in product(sky.cells, (0, 0.3, -0.3j, -0.3 + 0.3j)):
            ending_here = [mark.step for mark in sky_marks.paged(sight)[0] if mark.cell == cell]
            assert touched(targets, grid.centre(cell) + grid.cell * aside) == ending_here
        own = grid.centre(sight.places[sight.turn])
        assert not any(touched(targets, own + grid.cell * 0.55 * side) for side in (1, 1j, -1j))
        assert not any(touched(targets, complex(night.SIDE + 5, y)) for y in range(0, 768, 20))


def test_an_opening_marks_no_choice(monkeypatch):
    sky, house = (
        play(game, game.board_for("quick", game.roles), 0, 0)[0] for game in (RALLY, HOUSE)
    )
    sights = {"rally": sky.sight(), "gingerbread": replace(house, rolled=house.house.colours[0])}
    for game, sight in sights.items():
        assert VIEWS[game].painter.opening(sight) != VIEWS[game].painter.picture([sight])
    monkeypatch.setattr("renderers.rally.scene.on_show", lambda *_: [])
    monkeypatch.setattr("renderers.gingerbread.scene.on_show", lambda *_: [])
    for game, sight in sights.items():
        assert VIEWS[game].painter.opening(sight) == VIEWS[game].painter.picture([sight])
