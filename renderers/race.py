"""Several runs of one race at once, turn by turn."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from renderers import signs
from renderers.film import film
from renderers.geometry import Outline, Point, along
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH, Stage

_ABREAST = 4

Figure = Callable[[int, bool], list[Stamp]]
"""Draws a racer round the origin, from its index and whether its run is over."""


def race_film(
    stage: Stage[Any],
    still: list[Stamp],
    tracks: Sequence[Sequence[Outline]],
    figure: Figure,
    size: float,
) -> bytes:
    """A racer's track has a line for each of its turns, and at least one."""

    def scene(turn: int, share: float) -> list[Stamp]:
        places = [_along(t[min(turn, len(t) - 1)], share if turn < len(t) else 1) for t in tracks]
        figures, tags = [], []
        for index, spot in enumerate(_side_by_side(places, size, stage.height)):
            is_over = turn + share >= len(tracks[index])
            figures += [stamp.at(spot) for stamp in figure(index, is_over)]
            tag = sprite(signs.number, size * 0.62, str(index + 1), reach=66 + 34j)
            tags.append(tag.at(spot + size * 0.5j))
        return [*still, *figures, *tags]

    turns = range(max(map(len, tracks)))
    return film(stage, scene(0, 0), turns, scene, scene(len(turns), 1))


def _side_by_side(places: list[Point], size: float, height: int) -> Iterator[Point]:
    """Racers at one place stand in rows, which keep inside the picture."""
    crowds, step = Counter(places), size * 0.62
    for index, place in enumerate(places):
        row, column = divmod(places[:index].count(place), _ABREAST)
        width = step * (min(crowds[place], _ABREAST) - 1)
        depth = size * ((crowds[place] - 1) // _ABREAST)
        left = min(max(place.real - width / 2, size / 2), WIDTH - size / 2 - width)
        top = min(max(place.imag - depth / 2, size * 0.6), height - size * 0.72 - depth)
        yield complex(left + step * column, top + size * row)


def _along(line: Outline, share: float) -> Point:
    if share >= 1 or len(set(line)) == 1:
        return line[-1]
    return along(line, share)
