"""Gretel, Hansel and the Witch. Braids, a feathered cap and a pointed hat tell them apart."""

from engine.game import Seat
from engine.gingerbread.board import GRETEL, HANSEL, WITCH
from renderers.geometry import box, oval, star
from renderers.gingerbread.tokens import cage
from renderers.palette import BLUSH, CREAM, GOLD, INK, RED, SKIN, WHITE, darker
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite

PAINTS = {GRETEL: "#ec2f7b", HANSEL: "#0d93a6", WITCH: "#5a2d96"}
TRAILS = {GRETEL: ("#ff86ba", -1 - 1j), HANSEL: ("#4fe3f0", 1 + 1j), WITCH: ("#b4f04c", 1 - 1j)}
"""The colour of each one's trail at dusk, and the side of the path on which it runs."""
_BLOND, _BROWN, _HAT, _WITCH_SKIN = "#ffcf45", "#8a4a22", "#33204f", "#a9d95e"


def piece(seat: Seat, size: float, sad: bool = False) -> Stamp:
    return sprite(_figure, size, seat, sad, reach=66 + 76j, sticker=True)


def standing(seat: Seat, size: float, is_caught: bool) -> list[Stamp]:
    if is_caught:
        return [piece(seat, size * 0.88, sad=True), sprite(cage, size * 0.95)]
    return [piece(seat, size)]


def _figure(pen: Pen, seat: Seat, sad: bool) -> None:
    _BODIES[seat](pen)
    head(pen.at(-13j), seat, sad)


def head(pen: Pen, seat: Seat, sad: bool) -> None:
    _HEADS[seat](pen, sad)


def _face(pen: Pen, sad: bool) -> None:
    for side in pen.both_sides():
        side.patch(oval(14.5, 10, 5, 3.6), BLUSH)
        side.patch(oval(9, 2.5, 3.3, 4.3), INK)
        side.dot(9.6 + 0.8j, 1.3, WHITE)
    if sad:
        pen.line("M-5 15 Q0 10 5 15", width=2)
        pen.patch("M11 7 Q5 17 11 17 Q17 17 11 7", "#58b7ff")
    else:
        pen.inked(INK, 1.6).shape("M-6 11 Q0 12.5 6 11 Q5 18 0 18 Q-5 18 -6 11", "#d9434f")


def _gretel_head(pen: Pen, sad: bool) -> None:
    for side in pen.both_sides():
        side.shape("M36 14 Q48 13 50 25 Q38 28 36 14", _BLOND)
        for knot, radius in ((34 + 11j, 6), (29 + 5j, 7), (23 - 1j, 7.5)):
            side.ball(knot, radius, _BLOND)
        side.inked(INK, 1.8).shape("M38 15 45 7 47 15 32 23 30 16", RED)
    pen.shape(oval(0, -3, 26, 25), _BLOND)
    pen.shape("M-22 1 Q-6 -2 0 -15 Q6 -2 22 1 C24 30 -24 30 -22 1", SKIN)
    pen.line("M-17 -12 Q-13 -19 -7 -21", "#fff0b0", 3)
    for side in pen.at(9 - 27j, turn=15).both_sides():
        side.shape("M0 0 Q16 -15 17 -2 Q17 11 0 0", PAINTS[GRETEL])
    pen.ball(9 - 27j, 4, PAINTS[GRETEL])
    _face(pen, sad)


def _gretel_body(pen: Pen) -> None:
    for side in pen.both_sides():
        side.rope("M8 36 8 45", WHITE, 5)
        side.shape(oval(10, 47, 7.5, 4), RED)
        side.rope("M12 15 24 25", SKIN, 5)
        side.ball(13 + 14j, 6, WHITE)
    pen.shape("M-10 8 10 8 Q14 24 27 37 Q0 46 -27 37 Q-14 24 -10 8", PAINTS[GRETEL])
    pen.patch("M-8 21 8 21 14 34 Q0 40 -14 34", WHITE)
    pen.patch("M0 34 C-10 27 -3 23 0 27 C3 23 10 27 0 34", RED)


def _hansel_head(pen: Pen, sad: bool) -> None:
    for side in pen.both_sides():
        side.ball(23 + 5j, 5, SKIN)
    pen.shape(oval(0, 1, 23, 22.5), SKIN)
    pen.shape("M-24 2 Q-27 -22 0 -22 Q27 -22 24 2 L18 -8 11 -4 7 -10 -2 -4 -5 -10 -17 -5", _BROWN)
    cap = pen.at(-17j, turn=-8)
    cap.shape("M12 -4 Q14 -26 38 -24 Q34 -5 12 -4", RED)
    cap.shape("M-21 0 Q-18 -21 -4 -21 L2 -18 8 -21 Q19 -16 21 0", PAINTS[HANSEL])
    cap.line("M-17 -5 Q0 -9 17 -5", GOLD, 4)
    cap.shape("M-31 3 Q0 -11 31 3 Q0 7 -31 3", darker(PAINTS[HANSEL]))
    _face(pen, sad)


def _hansel_body(pen: Pen) -> None:
    for side in pen.both_sides():
        side.rope("M9 36 10 45", CREAM, 6)
        side.shape(oval(12, 47, 8.5, 4.2), _BROWN)
        side.rope("M19 21 23 28", SKIN, 5)
        side.rope("M11 13 18 20", PAINTS[HANSEL], 7)
    pen.shape(box(-14, 8, 14, 30, 4), PAINTS[HANSEL])
    pen.shape("M-15 26 15 26 17 39 3 39 0 35 -3 39 -17 39", _BROWN)
    for side in pen.both_sides():
        side.line("M8 11 7 26", GOLD, 3.4)
    pen.line("M-7 19 7 19", GOLD, 3)


def _witch_head(pen: Pen, sad: bool) -> None:
    for side in pen.both_sides():
        side.shape("M16 -8 Q30 -2 35 12 L28 10 32 23 24 19 23 29 12 18", "#e9e4f2")
    pen.shape("M-20 -6 20 -6 Q24 18 2 27 Q-22 22 -20 -6", _WITCH_SKIN)
    for side in pen.both_sides():
        side.inked(INK, 1.4).shape(oval(9, 3.5, 5.4, 5), WHITE)
        side.dot(8 + 4.5j, 2.9, INK)
    if sad:
        pen.line("M-8 20 Q-1 15 7 21", width=2)
    else:
        pen.inked(INK, 1.6).shape("M-12 14 Q0 20 11 16 Q0 29 -12 14", "#7d2140")
        pen.patch(box(-6, 17, -2, 21), WHITE)
    pen.patch("M-1 6 Q14 6 27 17 Q10 17 -2 13", _WITCH_SKIN)
    pen.line("M2 7 Q16 7 27 17 Q10 17 -1 13.5", width=2)
    hat = pen.at(-9j, turn=-5)
    hat.shape("M-39 4 Q0 -17 39 4 Q0 7 -39 4", _HAT)
    hat.shape("M-19 -4 Q-9 -22 -3 -39 Q10 -47 27 -33 L11 -33 Q13 -16 19 -4 Q0 0 -19 -4", _HAT)
    hat.patch("M-14 -13 Q0 -10 14.5 -13 L17 -5 Q0 -1 -17 -5", "#b866f0")
    hat.patch(box(-5, -12, 5, -2, 2), GOLD)
    hat.patch(box(-2, -9, 2, -5), _HAT)


def _witch_body(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("M4 42 Q16 46 24 41 Q24 52 4 50", _HAT)
        side.ball(29 + 25j, 4.4, _WITCH_SKIN)
        side.shape("M9 10 29 19 23 31 9 24", _HAT)
    pen.shape(
        "M-11 8 11 8 Q15 28 27 43 L16 40 9 45 0 41 -9 45 -16 40 -27 43 Q-15 28 -11 8", "#7a3cc4"
    )
    for x, y in ((-8, 32), (8, 27), (13, 36)):
        pen.patch(star(x, y, 4.2, 1.9), GOLD)


_HEADS = {GRETEL: _gretel_head, HANSEL: _hansel_head, WITCH: _witch_head}
_BODIES = {GRETEL: _gretel_body, HANSEL: _hansel_body, WITCH: _witch_body}
