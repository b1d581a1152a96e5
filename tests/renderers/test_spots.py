"""A spot lies where the finished picture shows its sign."""

from io import BytesIO

import numpy as np
from PIL import Image

from bot.views.pictures import recent_sights
from renderers.gingerbread import marks as house_marks
from renderers.gingerbread import tokens
from renderers.gingerbread.painter import HousePainter
from renderers.rally import marks as sky_marks
from renderers.rally import tags
from renderers.rally.painter import SkyPainter
from renderers.sprites import paste, sprite
from tests.support.hard_cases import HOUSE, RALLY, play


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
        picture = Image.open(BytesIO(painter.picture(sight, earlier)))
        spots = painter.spots(sight, earlier)
        heights.add(picture.height)
        risky = house_marks.risky_fields(sight)
        for art, signed in zip((tokens.glyph, tokens.tag), house_marks.marks(sight), strict=True):
            for mark in signed[:3]:
                kinds.add(art)
                assert any(
                    shows(picture, sprite(art, 2 * s.radius, mark.sign, mark.field in risky), s)
                    for s in spots
                    if s.step == mark.step
                )
    assert (len(heights), len(kinds)) == (2, 2)


def test_letters_in_a_sky():
    painter, sight = SkyPainter(), play(RALLY, RALLY.built_in("evening"), 1, most=3)[-1].sight()
    picture = Image.open(BytesIO(painter.picture(sight)))
    spots = {spot.step: spot for spot in painter.spots(sight)}
    assert set(spots) == set(sight.legal())
    for mark in (mark for mark in sky_marks.marks(sight) if not mark.prize):
        spot = spots[mark.step]
        assert shows(picture, tags.letter(mark.sign, spot.radius / 0.54, sight.turn), spot)
        assert not shows(picture, tags.letter("Z", spot.radius / 0.54, sight.turn), spot)
