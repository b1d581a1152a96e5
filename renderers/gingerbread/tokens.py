"""The things that count in play: fields, arrows, keys, brooms, the Finish and the die."""

from engine.gingerbread.board import Colour
from renderers import palette
from renderers.geometry import arc, box, oval, polar, star
from renderers.palette import GOLD, INK, NIGHT, WHITE, Paint, darker, lighter
from renderers.pen import Pen

PAINTS = {
    "red": palette.RED,
    "orange": palette.ORANGE,
    "yellow": palette.YELLOW,
    "green": palette.GREEN,
    "blue": palette.BLUE,
    "purple": palette.PURPLE,
    "white": "#f6f3ee",
}
DUSK = "#3a3260"
HEART = "M0 28 C-50 -6 -20 -42 0 -15 C20 -42 50 -6 0 28"
_SHAPES = {
    "red": HEART,
    "orange": "M0 -31 29 20 -29 20",
    "blue": "M0 -33 C8 -18 21 -6 21 9 C21 36 -21 36 -21 9 C-21 -6 -8 -18 0 -33",
    "purple": "M0 -33 25 0 0 33 -25 0",
}
_METALS = (GOLD, "#cfe0f0", "#f0814c")
_BOWS = (
    oval(0, -27, 21),
    box(-19, -46, 19, -8, 4),
    "M-8 -8 -22 -20 -26 -47 -11 -38 0 -53 11 -38 26 -47 22 -20 8 -8",
)


def field(pen: Pen, colour: Colour) -> None:
    """A boiled sweet, with the colour's shape on it."""
    paint = PAINTS[colour]
    pen.dot(2j, 52, darker(paint, 0.5))
    pen.dot(-0.5j, 47, paint)
    pen.line(arc(0, 0, 39, 208, 242), lighter(paint, 0.5), 5)
    _shape(pen, colour, INK if colour in ("yellow", "white") else WHITE)


def dim_field(pen: Pen, colour: Colour) -> None:
    field(pen.hazy(DUSK, 0.42), colour)


def _shape(pen: Pen, colour: Colour, paint: Paint) -> None:
    if colour == "white":
        pen.ring(22, paint, 11)
    elif colour == "green":
        for leaf in (-16j, -16 + 7j, 16 + 7j):
            pen.dot(leaf, 14, paint)
        pen.patch("M-4 -6 4 -6 3 18 8 32 -8 32 -3 18", paint)
    else:
        pen.inked(paint, 3).shape(_SHAPES.get(colour) or star(0, 1, 31, 13.5), paint)


def arrow(pen: Pen, degrees: int) -> None:
    pen.at(0, turn=degrees).inked(WHITE, 9).shape("M50 0 -36 -52 -20 0 -36 52", INK)


def key(pen: Pen, index: int) -> None:
    """Gold with a round bow, silver with a square one, copper with a crown."""
    pen, metal = pen.at(0, turn=28).inked(INK, 4), _METALS[index]
    pen.shape("M-6 -12 6 -12 6 16 23 16 23 26 14 26 14 33 23 33 23 44 6 44 6 48 -6 48", metal)
    pen.shape(_BOWS[index], metal)
    pen.ball(-26j, 7, WHITE)


def missing_key(pen: Pen, index: int) -> None:
    key(pen.hazy("#5d5590", 0.9), index)


def broom(pen: Pen) -> None:
    pen = pen.at(0, turn=68).inked(INK, 3)
    pen.rope("M0 14 Q-4 -20 2 -54", "#a5602b", 6)
    pen.shape("M-7 10 Q-21 28 -20 52 L-11 47 -6 55 1 48 8 55 12 47 20 51 Q21 28 7 10", "#f7cf62")
    for straw in ("M-5 24 -9 42", "M1 24 1 40", "M6 24 10 41"):
        pen.line(straw, "#b9812a", 2.2)
    pen.shape(box(-10, 9, 10, 18, 3), palette.RED)


def finish(pen: Pen, colours: tuple[Colour, ...]) -> None:
    """A chequered gate, with the way home behind it."""
    pen = pen.inked(INK, 1.8)
    pen.shape([*arc(0, -2, 46, 180, 360), 46 + 30j, -46 + 30j], "#bfeaff")
    pen.patch(star(0, -4, 24, 16, 12), GOLD)
    pen.dot(-4j, 13, lighter(GOLD, 0.6))
    for index in range(12):
        for band, (inner, outer) in enumerate(((30, 38), (38, 46))):
            start, end = 180 + 15 * index, 195 + 15 * index
            square = arc(0, -2, inner, start, end) + arc(0, -2, outer, end, start)
            pen.patch(square, INK if (index + band) % 2 else WHITE)
    pen.line(arc(0, -2, 30, 180, 360))
    pen.line(arc(0, -2, 46, 180, 360))
    pen.shape(box(-52, -2, 52, 37, 16), GOLD)
    for x, colour in zip((-33, 0, 33), colours, strict=True):
        field(pen.at(x + 17j, 0.315), colour)


def dim_finish(pen: Pen, colours: tuple[Colour, ...]) -> None:
    finish(pen.hazy(DUSK, 0.3), colours)


def die(pen: Pen, colours: tuple[Colour, ...]) -> None:
    """The face that was rolled or, before a roll, all faces."""
    pen.inked(INK, 2.6).shape(box(-48, -48, 48, 53, 18), "#d8c8ae")
    pen.patch(box(-46.5, -46.5, 46.5, 45, 17), WHITE)
    if len(colours) == 1:
        field(pen.at(-1j, 0.8), colours[0])
        return
    for index, colour in enumerate(colours[:6]):
        spot = polar(29, 360 * index / len(colours[:6]) - 90) - 1j
        field(pen.at(spot, 0.27), colour)
    for colour in colours[6:]:
        field(pen.at(-1j, 0.27), colour)


def glow(pen: Pen, paint: Paint) -> None:
    """Behind what has to be found at once."""
    for radius, opacity in ((62, "38"), (54, "70"), (45, "c0")):
        pen.dot(0, radius, paint + opacity)


def footprints(pen: Pen, paint: Paint) -> None:
    pen.inked(NIGHT, 6).ball(0, 47, paint)
    for foot in (pen.at(-15 + 7j, turn=-8), pen.at(15 - 7j, turn=8)):
        foot.patch(oval(0, -8, 11, 17), NIGHT)
        foot.dot(19j, 8, NIGHT)


def target(pen: Pen, colour: Colour, is_risky: bool) -> None:
    """Under a letter, with a rim of its field's colour.

    A risky one is dark and striped, like no face of the die, which a child would match it with.
    """
    pen.dot(0, 50, WHITE)
    pen.dot(0, 47, NIGHT if is_risky else PAINTS[colour])
    for angle in range(0, 360, 45) if is_risky else ():
        pen.patch([0, *arc(0, 0, 47, angle, angle + 24)], palette.YELLOW)
    pen.dot(0, 37 if is_risky else 39, NIGHT if is_risky else WHITE)


def glyph(pen: Pen, sign: str, is_risky: bool) -> None:
    pen.sign(sign, (68, 53, 39)[len(sign) - 1], WHITE if is_risky else NIGHT)


def warning(pen: Pen) -> None:
    """The ⚠️ of the buttons."""
    outline = "M0 -40 39 28 -39 28"
    pen.inked(NIGHT, 19).shape(outline, NIGHT)
    pen.inked(palette.YELLOW, 8).shape(outline, palette.YELLOW)
    pen.line("M0 -17 0 4", NIGHT, 11)
    pen.dot(19j, 6, NIGHT)


def net(pen: Pen) -> None:
    """One of the two catches that the Witch needs under the house rule."""
    pen = pen.at(0, turn=35).inked(NIGHT, 3)
    pen.rope("M0 14 0 56", "#a5602b", 10)
    pen.dot(-16j, 34, WHITE)
    for across in (-12, 12):
        pen.line([complex(across, -46), complex(across, 14)], DUSK, 4)
        pen.line([complex(-30, across - 16), complex(30, across - 16)], DUSK, 4)
    pen.rope(oval(0, -16, 34), "#b4f04c", 9)


def back(pen: Pen, paint: Paint) -> None:
    """A child was sent back to her start."""
    pen.inked(WHITE, 7).ball(0, 46, paint)
    pen.line([-8 - 14j, *arc(8, 5, 19, 270, 450), -14 + 24j], WHITE, 12)
    pen.patch("M-35 -14 -7 -35 -7 7", WHITE)


def cage(pen: Pen) -> None:
    pen = pen.inked(NIGHT, 1.6)
    pen.at(-52j).ring(6, NIGHT, 3.5)
    for x in (-44, -29, -15, 0, 15, 29, 44):
        # The bars stop short of the face.
        dome = [complex(p.real * x, p.imag * 40 - 6) for p in _DOME] if abs(x) > 20 else [x + 14j]
        pen.rope([x + 46j, *dome], "#c9c4e0", 2.4)
    pen.rope("M-44 14 44 14", "#c9c4e0", 2.4)
    pen.shape(box(-47, 42, 47, 51, 4), "#6a6485")


_DOME = arc(0, 0, 1, 0, -90)
