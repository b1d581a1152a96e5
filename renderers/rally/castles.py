"""The four castles in the clouds, and their treasures."""

from engine.rally.board import Treasure
from renderers import signs
from renderers.geometry import arc, box, oval, star
from renderers.palette import AMBER, GOLD, INK, NIGHT, PINK, WHITE, Paint, darker, lighter, mix
from renderers.pen import Pen

_ROOFS = {"lamp": "#ff9447", "ring": "#35cbc0", "crown": "#b57af5", "pearl": "#ff82b4"}
_ONION = "M-10 0 C-22 -14 -4 -17 0 -29 C4 -17 22 -14 10 0"
_DOMES = {
    "lamp": _ONION,
    "ring": "M-13 0 Q-4 -11 0 -29 Q4 -11 13 0",
    "crown": "M-13 0 -13 -17 -7 -17 -7 -11 -3 -11 -3 -17 3 -17 3 -11 7 -11 7 -17 13 -17 13 0",
    "pearl": "M-13 0 C-14 -19 -3 -18 0 -23 C3 -18 14 -19 13 0",
}


def castle(pen: Pen, kept: Treasure) -> None:
    """Its treasure lies before the gate, large enough to be known in a chat's preview."""
    empty_castle(pen, kept)
    gate(pen.at(17j, 0.54), kept)


def gate(pen: Pen, kept: Treasure) -> None:
    pen.inked(GOLD, 4).ball(0, 50, NIGHT)
    treasure(pen.at(0, 0.92), kept)


def empty_castle(pen: Pen, kept: Treasure) -> None:
    roof = _ROOFS[kept]
    wall = lighter(roof, 0.72)
    pen = pen.inked(darker(roof, 0.7), 1.5)
    pen.shape(box(-30, 0, 30, 36), darker(wall, 0.12))
    _tower(pen.at(-15j, 1.15), kept, wall)
    pen.patch([*arc(0, 18, 7, 180, 360), 7 + 34j, -7 + 34j], darker(roof, 0.6))
    for side in pen.both_sides():
        _tower(side.at(31 - 8j, 0.82), kept, wall)
    for paint, lift in (("#b9b4ee", 0), (WHITE, 2.5j)):
        for x, y, radius in ((-37, 37, 9), (-22, 36, 12), (0, 37, 11), (22, 36, 12), (37, 37, 9)):
            pen.dot(complex(x, y) - lift, radius, paint)


def _tower(pen: Pen, kept: Treasure, wall: Paint) -> None:
    pen.shape(box(-10, 0, 10, 46), wall)
    pen.patch(box(4, 1, 9, 45), darker(wall, 0.12))
    pen.shape(_DOMES[kept], _ROOFS[kept])
    pen.shape(box(-12.5, -1.5, 12.5, 3, 2), GOLD)
    pen.patch([*arc(0, 11, 3.5, 180, 360), 3.5 + 18j, -3.5 + 18j], darker(_ROOFS[kept], 0.6))


def treasure(pen: Pen, name: Treasure) -> None:
    _TREASURES[name](pen.inked(INK, 3))


def _lamp(pen: Pen) -> None:
    pen.shape("M-42 -18 Q-53 -28 -40 -43 Q-31 -28 -42 -18", "#ff7a3d")
    pen.rope("M26 -3 C52 -22 54 18 24 16", GOLD, 5)
    pen.shape("M-2 20 10 20 22 36 -14 36", AMBER)
    pen.shape("M-49 -16 -37 -16 Q-30 -2 -16 -6 L28 -6 C38 32 -34 42 -49 -16", GOLD)
    pen.shape("M-12 -6 Q6 -30 24 -6", AMBER)
    pen.ball(6 - 23j, 5.5, GOLD)
    pen.line("M-20 6 Q-8 14 8 12", lighter(GOLD, 0.75), 4.5)


def _ring(pen: Pen) -> None:
    pen.rope(oval(0, 17, 24), GOLD, 9)
    pen.line(arc(0, 17, 24, 110, 170), lighter(GOLD, 0.75), 3.5)
    pen.shape("M-14 -45 14 -45 26 -29 0 -2 -26 -29", "#5fe3f0")
    pen.patch("M-9 -29 0 -43 9 -29 0 -6", "#d9fbff")
    pen.line("M-25 -29 25 -29", width=1.8)


def _pearl(pen: Pen) -> None:
    for angle in (-66, 66, -33, 33, 0):
        pen.at(22j, turn=angle).shape("M0 0 -13 -42 C-14 -60 14 -60 13 -42", PINK)
    pen.shape("M-42 18 Q0 8 42 18 Q34 42 0 42 Q-34 42 -42 18", darker(PINK, 0.12))
    pen.ball(5j, 22, "#dcd6f7")
    pen.dot(-2.5 + 2.5j, 17, WHITE)
    pen.patch(star(14, -10, 12, 3, 4), WHITE)


def pocket(pen: Pen) -> None:
    """A whirlwind in a hole in the sky."""
    pen.patch(box(-46, -46, 46, 46, 22), "#0a0724")
    whirlwind(pen.hazy("#0a0724", 0.3))


def whirlwind(pen: Pen) -> None:
    for level in reversed(range(6)):
        x, y, across = (0, 2, 0, -3, -3, 1)[level], 12 * level - 26, 35 - 5.8 * level
        paint = mix("#a9e4ff", "#6a55e0", level / 6)
        pen.inked(paint, 3.4).shape(oval(x, y, across, across * 0.3), mix(paint, NIGHT, 0.62))
    pen.line(oval(0, -26, 19, 4.5)[2:19], "#a9e4ff", 2.4)
    for spot in (-30 + 14j, 27 + 20j, -20 + 30j):
        pen.patch(star(spot.real, spot.imag, 5, 1.6, 4), "#a9e4ff")


_TREASURES = {"lamp": _lamp, "ring": _ring, "crown": signs.crown, "pearl": _pearl}
