"""A cat, a fish and a strawberry, as like the emoji on a little one's buttons as we can draw."""

from renderers.geometry import oval
from renderers.palette import GREEN, INK, RED, WHITE, darker, lighter
from renderers.pen import Pen

FUR, _ROSE = "#ffc233", "#f2788f"
_SCALES, _FINS, _BELLY = "#3d9be9", "#1f6fc4", "#cfeaff"
_SEEDS = (-3j, 14 - 7j, 29 - 7j, 10 + 9j, 25 + 8j, 21j, 16 + 24j, 37j)
_HALF_A_BERRY = "M0 -28 C22 -38 43 -26 39 0 C36 22 14 48 0 49"
_HALF_A_CROWN = "M0 -35 19 -43 15 -34 35 -29 19 -24 22 -14 7 -22 0 -12"


def cat(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("M10 -27 Q24 -44 39 -46 Q45 -28 39 -6", FUR)
        side.patch("M20 -27 Q27 -36 35 -38 Q38 -28 35 -17", _ROSE)
    pen.shape(oval(0, 6, 44, 37), FUR)
    pen.patch(oval(0, 23, 20, 15), lighter(FUR, 0.75))
    for side in pen.both_sides():
        side.patch(oval(18, -1, 6, 8.5), INK)
        side.dot(16.5 - 4j, 2.2, WHITE)
        side.line("M0 17 Q1 28 8 27 Q12 27 14 23")
        side.line("M27 14 53 9")
        side.line("M27 21 52 25")
    pen.inked(INK, 1.6).shape("M-6 11 6 11 0 18", _ROSE)


def fish(pen: Pen) -> None:
    """It swims to the left, as the emoji does everywhere."""
    pen.shape("M24 0 Q36 -20 52 -25 Q47 -8 43 0 Q47 8 52 25 Q36 20 24 0", _FINS)
    pen.shape("M-20 -22 Q-6 -42 15 -36 Q12 -26 17 -14", _FINS)
    pen.shape("M-10 22 Q-2 38 13 35 Q9 26 12 16", _FINS)
    body = "M-52 2 C-36 -36 10 -32 33 0 C10 32 -36 36 -52 2"
    pen.patch(body, _SCALES)
    pen.patch("M-50 6 Q-10 14 30 4 C8 32 -34 34 -50 6", _BELLY)
    pen.line(body)
    pen.line("M-21 -14 Q-13 0 -21 15", _FINS, 3)
    pen.patch("M-9 3 Q2 -6 11 -3 Q8 12 -9 3", _FINS)
    pen.dot(-33 - 5j, 7, WHITE)
    pen.dot(-33.5 - 5j, 4.2, INK)


def strawberry(pen: Pen) -> None:
    for side in pen.both_sides():
        side.patch(_HALF_A_BERRY, RED)
    for side in pen.both_sides():
        side.line(_HALF_A_BERRY)
        for seed in _SEEDS:
            side.patch(oval(seed.real, seed.imag, 2.3, 3.6), "#ffeea8")
    leafy = pen.inked(darker(GREEN, 0.6), 2)
    leafy.rope("M0 -32 Q0 -43 6 -49", GREEN, 5)
    for side in leafy.both_sides():
        side.patch(_HALF_A_CROWN, GREEN)
        side.line(_HALF_A_CROWN)
