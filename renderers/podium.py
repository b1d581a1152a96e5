"""The podium of the week's cup. Animals stand for the winners, whom the post's text names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from renderers import jpeg
from renderers.cup import animals, backdrop, prizes
from renderers.geometry import Point
from renderers.palette import GOLD, Paint
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

FIGURES: tuple[str, ...] = tuple(animal.emoji for animal in animals.ANIMALS)
"""The emoji of each figure, for the text to put before its winner's name."""


class Winner(NamedTuple):
    place: int
    """1 to 3. At most three winners share one."""
    figure: int
    """An index into `FIGURES`."""
    points: int


class _Step(NamedTuple):
    metal: Paint
    x: float
    height: int

    @property
    def top(self) -> Point:
        return complex(self.x, _FLOOR - self.height)


_FLOOR = backdrop.HEIGHT - 34
# Gold comes last, so that its edges lie over its neighbours'.
_STEPS = {
    3: _Step("#d98a4e", WIDTH / 2 + prizes.STEP_WIDTH, 156),
    2: _Step("#c5cfe0", WIDTH / 2 - prizes.STEP_WIDTH, 180),
    1: _Step(GOLD, WIDTH / 2, 210),
}
_SIZES = {1: 148, 2: 136, 3: 100}
"""Of a figure, by how many share its step."""


def podium(winners: Sequence[Winner]) -> bytes:
    """Those who tie stand from left to right. An empty step shows no points."""
    canvas = backdrop.evening()
    stamps = [sprite(prizes.cup, 182, reach=66 + 104j, sticker=True).at(backdrop.PEAK)]
    for place, step in _STEPS.items():
        prizes.step(canvas.pen.at(step.top), place, step.metal, step.height)
        if tied := [winner for winner in winners if winner.place == place]:
            stamps += _on_step(step, tied)
    image = canvas.finish(stamps)
    return jpeg.encode(image, jpeg.grade_for(image, share=1))


def _on_step(step: _Step, tied: Sequence[Winner]) -> Iterator[Stamp]:
    room = (prizes.STEP_WIDTH - 12) / len(tied)
    for index, winner in enumerate(tied):
        figure = animals.standing(animals.ANIMALS[winner.figure], _SIZES[len(tied)], step.metal)
        yield figure.at(step.top + room * (index - (len(tied) - 1) / 2) + 2j)
    plate = sprite(prizes.score, 100, tied[0].points, reach=prizes.STEP_WIDTH / 2 + 34j)
    yield plate.at(complex(step.x, _FLOOR - 6))
