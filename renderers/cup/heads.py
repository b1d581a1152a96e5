"""Animals' heads, as like their emoji as we can draw, and as large as the cat's."""

from renderers.geometry import Point, oval
from renderers.palette import BLUSH, CREAM, INK, ORANGE, PINK, WHITE, darker, lighter
from renderers.pen import Pen

FOX, FROG, BEAR, KOALA = "#f5762a", "#74c947", "#a8693a", "#a9b0c2"
PANDA, PENGUIN, RABBIT, DOG = "#3a3542", "#35446e", "#f3eef7", "#ecc590"
_MOUTH = "#d9434f"


def fox(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("M8 -26 Q22 -48 40 -54 Q47 -30 39 -6", FOX)
        side.patch("M20 -27 Q27 -39 36 -44 Q39 -30 35 -17", INK)
    face = "M0 43 Q-32 38 -51 12 L-42 4 C-40 -42 40 -42 42 4 L51 12 Q32 38 0 43"
    pen.patch(face, FOX)
    for side in pen.both_sides():
        side.patch("M0 43 Q32 38 51 12 Q12 2 5 27 L0 27", WHITE)
    pen.line(face)
    _eyes(pen, 18 + 0j)
    pen.patch(oval(0, 24, 7, 5), INK)
    _smile(pen.at(26j, 0.75))


def panda(pen: Pen) -> None:
    for side in pen.both_sides():
        side.ball(32 - 26j, 15, PANDA)
    pen.shape(oval(0, 5, 45, 38), WHITE)
    for side in pen.both_sides():
        side.at(19 + 2j, turn=-28).patch(oval(0, 0, 11, 15), PANDA)
        side.dot(18 + 0j, 5.6, WHITE)
        side.dot(17.5 + 0.5j, 3.4, INK)
        side.patch(oval(30, 22, 6, 4), BLUSH)
    pen.patch(oval(0, 18, 7, 5), INK)
    _smile(pen.at(21j))


def frog(pen: Pen) -> None:
    for side in pen.both_sides():
        side.ball(23 - 21j, 18, FROG)
    pen.shape(oval(0, 11, 47, 32), FROG)
    for side in pen.both_sides():
        side.dot(23 - 21j, 16.8, FROG)
        side.dot(23 - 21j, 12, WHITE)
        side.dot(5 + 3j, 1.8, INK)
        side.patch(oval(36, 11, 6, 4.5), BLUSH)
    _eyes(pen, 22 - 21j)
    pen.shape("M-27 14 Q0 22 27 14 C18 39 -18 39 -27 14", _MOUTH)


def rabbit(pen: Pen) -> None:
    for side in pen.both_sides():
        ear = side.at(19 - 40j, turn=12)
        ear.shape(oval(0, 0, 13, 30), RABBIT)
        ear.patch(oval(0, -1, 6, 21), PINK)
    pen.shape(oval(0, 9, 41, 34), RABBIT)
    for side in pen.both_sides():
        side.patch(oval(28, 19, 6.5, 4.5), BLUSH)
    _eyes(pen, 17 + 3j)
    pen.inked(INK, 1.6).shape("M-5 26 0 24 5 26 5 35 -5 35", WHITE)
    _smile(pen.at(17j))
    pen.inked(INK, 1.6).shape("M-6 12 6 12 0 19", PINK)


def bear(pen: Pen) -> None:
    for side in pen.both_sides():
        side.ball(32 - 26j, 15, BEAR)
        side.dot(32 - 26j, 8, lighter(BEAR, 0.55))
    pen.shape(oval(0, 5, 44, 38), BEAR)
    pen.patch(oval(0, 22, 20, 16), lighter(BEAR, 0.7))
    _eyes(pen, 19 - 2j)
    pen.patch(oval(0, 15, 8, 5.5), INK)
    _smile(pen.at(19j))


def penguin(pen: Pen) -> None:
    pen.shape(oval(0, 4, 43, 39), PENGUIN)
    for side in pen.both_sides():
        side.patch("M0 -4 C6 -28 36 -22 36 10 Q33 38 0 41", WHITE)
        side.patch(oval(25, 18, 6, 4.5), BLUSH)
    _eyes(pen, 17 + 1j)
    pen.inked(INK, 2).shape("M-12 15 Q0 6 12 15 Q6 25 0 29 Q-6 25 -12 15", ORANGE)


def koala(pen: Pen) -> None:
    for side in pen.both_sides():
        side.ball(35 - 18j, 19, KOALA)
        side.dot(36 - 17j, 11.5, lighter(PINK, 0.6))
    pen.shape(oval(0, 7, 40, 36), KOALA)
    for side in pen.both_sides():
        side.patch(oval(26, 20, 6, 4), BLUSH)
    _eyes(pen, 21 + 2j)
    pen.patch(oval(0, 11, 10, 15), PANDA)
    pen.line("M-4 3 -5 8", KOALA)
    pen.line("M-8 31 Q0 37 8 31")


def dog(pen: Pen) -> None:
    pen.shape(oval(0, 5, 39, 38), DOG)
    pen.patch("M-4 -31 4 -31 Q5 4 17 13 C32 47 -32 47 -17 13 Q-5 4 -4 -31", CREAM)
    for side in pen.both_sides():
        side.shape("M20 -31 C44 -38 58 0 49 16 C38 28 31 -4 20 -31", darker(BEAR))
    _eyes(pen, 17 + 0j)
    pen.inked(INK, 1.6).shape("M-7 27 0 24 7 27 C9 44 -9 44 -7 27", "#f2788f")
    pen.patch(oval(0, 15, 8, 5.5), INK)
    _smile(pen.at(18j))


def _eyes(pen: Pen, right: Point) -> None:
    for side in pen.both_sides():
        side.patch(oval(right.real, right.imag, 5.5, 7.5), INK)
        side.dot(right - 1.5 - 3j, 2.1, WHITE)


def _smile(pen: Pen) -> None:
    for side in pen.both_sides():
        side.line("M0 0 Q1 10 7 9 Q11 9 13 5")
