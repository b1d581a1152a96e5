"""The cup, and the podium's steps: cakes glazed in gold, silver and bronze."""

from itertools import cycle

from renderers.geometry import box, oval, spaced, star
from renderers.gingerbread.outside import CRUST
from renderers.gingerbread.tokens import HEART
from renderers.palette import AMBER, GOLD, INK, NIGHT, RED, SWEETS, WHITE, Paint, darker, lighter
from renderers.pen import Pen

STEP_WIDTH = 316
_BOWL = "M-33 -88 33 -88 C34 -58 22 -42 0 -40 C-22 -42 -34 -58 -33 -88"


def cup(pen: Pen) -> None:
    """It stands on the origin."""
    pen = pen.inked(INK, 1.7)
    for side in pen.both_sides():
        side.rope("M31 -78 C58 -90 56 -56 22 -52", AMBER, 5)
    pen.shape("M-5 -42 5 -42 Q4 -22 18 -16 L-18 -16 Q-4 -22 -5 -42", GOLD)
    pen.shape(oval(0, -37, 10, 4), AMBER)
    pen.patch(_BOWL, GOLD)
    pen.patch("M22 -88 33 -88 C34 -58 22 -42 0 -40 C16 -48 23 -64 22 -88", "#f5ae1e")
    pen.line(_BOWL)
    pen.line("M-25 -79 Q-24 -64 -18 -55", lighter(GOLD, 0.8), 3.6)
    pen.shape(box(-37, -94, 37, -85, 4), lighter(GOLD))
    pen.at(-65j, 0.52).inked(WHITE, 5).shape(HEART, RED)
    pen.shape(box(-26, -17, 26, 0, 4), CRUST)
    for index, x in enumerate(range(-16, 17, 8)):
        pen.dot(x - 8.5j, 2.7, SWEETS[index])


def step(pen: Pen, place: int, metal: Paint, height: int) -> None:
    """The origin is in the middle of its top."""
    half, edge = STEP_WIDTH / 2, darker(metal, 0.65)
    outline = box(-half, 0, half, height, 12)
    pen.patch(outline, metal)
    pen.patch(box(-half, height - 30, half, height, 12), darker(metal, 0.2))
    pen.patch(box(-half, height - 32, half, height - 20), metal)
    for x, width in ((-half + 62, 30), (-half + 104, 10)):
        gleam = [x, x + width, complex(x + width - 46, height - 20), complex(x - 46, height - 20)]
        pen.patch(gleam, lighter(metal, 0.3))
    pen.line([*outline, outline[0]], edge, 4)
    _icing(pen, half - 9, edge)
    numeral = pen.at(complex(0, height / 2 - 1))
    radius = min(52, height / 2 - 46)
    numeral.inked(edge, 3).shape(star(0, 0, radius + 9, radius + 2, 16), lighter(metal, 0.75))
    numeral.sign(str(place), radius * 1.9, INK)


def score(pen: Pen, points: int) -> None:
    """A dark plate with a star, so that it is not read as a place."""
    digits = str(points)
    half = 40 + 15 * len(digits)
    pen.inked(WHITE, 4).shape(box(-half, -29, half, 29, 28), NIGHT)
    pen.patch(star(33 - half, 1, 20, 10), GOLD)
    pen.at(19).sign(digits, 50, WHITE)


def _icing(pen: Pen, half: float, edge: Paint) -> None:
    top = [-half + 5j, half + 5j]
    drips = list(zip(spaced(top, 25), cycle((20, 9, 26, 12, 16, 7, 7, 7, 18, 10, 24, 11, 20))))
    for paint, more in ((edge, 6), (WHITE, 0)):
        pen.line(top, paint, 22 + more)
        for spot, length in drips:
            pen.line([spot, spot + length * 1j], paint, 19 + more)
