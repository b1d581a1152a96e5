"""The hard cases, drawn: for the golden pictures and the contact sheet."""

from collections.abc import Iterator
from dataclasses import replace

from renderers.gingerbread.painter import HousePainter
from renderers.rally.painter import SkyPainter
from tests.support.hard_cases import RALLY, house_cases, plain_house, sky_cases, winding


def pictures() -> Iterator[tuple[str, bytes]]:
    house, sky = HousePainter(), SkyPainter()
    yield from ((f"house-{name}", house.picture([p])) for name, p in house_cases())
    yield from ((f"sky-{name}", sky.picture([p.sight()])) for name, p in sky_cases())
    plain = replace(plain_house(winding(20, 4)), finish_colours=("red", "yellow", "blue"))
    yield "house-legend", house.legend(plain)
    yield "sky-legend", sky.legend(RALLY.built_in("evening"))
