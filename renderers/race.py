"""Several runs of one race at once, turn by turn."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from renderers import signs
from renderers.film import film
from renderers.geometry import Outline, Point, along, star
from renderers.palette import GOLD, NIGHT
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH, Stage

_ABREAST = 4
_TAG = 0.62
"""The width of a tag with two digits, as a share of its racer's size."""

Figure = Callable[[int, bool], list[Stamp]]
"""Draws a racer round the origin, from its index and whether its run is over."""


def race_film(
    stage: Stage[Any],
    still: list[Stamp],
    tracks: Sequence[Sequence[Outline]],
    places: Sequence[int | None],
    figure: Figure,
    size: float,
) -> bytes:
    """A racer's track has a line for each of its turns, and at least one."""
    tags = [sprite(_tag, size * _TAG, place, reach=66 + 44j) for place in places]
    # Three digits need more room, or neighbours would cover each other's.
    step = max(size * _TAG, *(tag.image.width for tag in tags))

    def scene(turn: int, share: float) -> list[Stamp]:
        spots = [_along(t[min(turn, len(t) - 1)], share if turn < len(t) else 1) for t in tracks]
        figures, worn = [], []
        for index, spot in enumerate(_side_by_side(spots, size, step, stage.height)):
            is_over = turn + share >= len(tracks[index])
            figures += [stamp.at(spot) for stamp in figure(index, is_over)]
            worn.append(tags[index].at(spot + size * 0.5j))
        return [*still, *figures, *worn]

    turns = range(max(map(len, tracks)))
    return film(stage, scene(0, 0), turns, scene, scene(len(turns), 1))


def _tag(pen: Pen, place: int | None) -> None:
    if place is None:
        pen.inked(NIGHT, 5).shape(star(0, 0, 40, 21), GOLD)
    else:
        signs.number(pen, str(place))


def _side_by_side(spots: list[Point], size: float, step: float, height: int) -> Iterator[Point]:
    """Racers at one spot stand in rows, which keep inside the picture."""
    crowds = Counter(spots)
    for index, spot in enumerate(spots):
        row, column = divmod(spots[:index].count(spot), _ABREAST)
        width = step * (min(crowds[spot], _ABREAST) - 1)
        depth = size * ((crowds[spot] - 1) // _ABREAST)
        left = min(max(spot.real - width / 2, size / 2), WIDTH - size / 2 - width)
        top = min(max(spot.imag - depth / 2, size * 0.6), height - size * 0.72 - depth)
        yield complex(left + step * column, top + size * row)


def _along(line: Outline, share: float) -> Point:
    if share >= 1 or len(set(line)) == 1:
        return line[-1]
    return along(line, share)
