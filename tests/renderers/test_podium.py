from io import BytesIO

import pytest
from PIL import Image

from renderers import sprites
from renderers.podium import FIGURES, Winner, podium

USUAL = [Winner(1, 4, 21), Winner(2, 0, 14), Winner(3, 2, 9)]


def crowd(*counts):
    places = [place for place, count in enumerate(counts, 1) for _ in range(count)]
    return [Winner(place, figure, (128, 30, 7)[place - 1]) for figure, place in enumerate(places)]


def drawn(winners):
    picture = podium(winners)
    image = Image.open(BytesIO(picture))
    assert (image.format, image.size) == ("JPEG", (1000, 700))
    assert len(picture) <= 125_000
    return picture


@pytest.mark.parametrize(
    ("name", "winners"), [("usual", USUAL), ("tie", crowd(2, 0, 1)), ("full", crowd(3, 3, 3))]
)
def test_a_podium_looks_as_it_should(name, winners, golden):
    golden.picture(f"podium-{name}", drawn(winners))


def test_every_step_shows_any_number_of_winners():
    # Steps are drawn apart from each other, so these stand for all 64 arrangements.
    cases = [(0, 0, 0), *(each for n in (1, 2, 3) for each in ((n, 0, 0), (0, n, 0), (0, 0, n)))]
    assert len({drawn(crowd(*counts)) for counts in cases}) == len(cases)


def test_each_of_nine_figures_has_its_own_emoji_and_look():
    assert len(set(FIGURES)) == len(FIGURES) == 9
    assert len({drawn([Winner(1, figure, 5)]) for figure in range(9)}) == 9


def test_the_points_show():
    assert drawn([Winner(1, 0, 0)]) != drawn([Winner(1, 0, 1040)])


def test_an_empty_cache_and_another_order_of_places_give_the_same_bytes():
    expected = podium(USUAL)
    sprites.cache.clear()
    assert podium(USUAL[::-1]) == expected
