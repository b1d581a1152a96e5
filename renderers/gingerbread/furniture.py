"""What stands in the rooms. Each piece fits 100 units, with its feet at y = 42."""

from renderers.geometry import arc, box, oval, star
from renderers.palette import BLUE, CREAM, GOLD, GREEN, INK, MINT, ORANGE, PINK, RED, SWEETS, WHITE
from renderers.pen import Pen

WOOD, DARK_WOOD, IRON = "#c98546", "#8f5429", "#5b5670"


def bed(pen: Pen) -> None:
    pen.shape(box(-50, -24, -40, 42, 5), WOOD)
    pen.shape(box(-42, 4, 44, 30, 4), WHITE)
    pen.shape(oval(-27, -1, 14, 9), WHITE)
    pen.shape("M-16 32 -16 2 Q10 -14 43 0 L43 32", RED)
    for spot in (-5 + 8j, 12 + 3j, 30 + 8j, 4 + 22j, 22 + 21j):
        pen.dot(spot, 3.6, CREAM)
    pen.shape(box(41, -6, 50, 42, 4), WOOD)


def lamp(pen: Pen) -> None:
    pen.rope("M0 -12 0 38", DARK_WOOD, 3)
    pen.shape(oval(0, 39, 16, 4), DARK_WOOD)
    pen.shape("M-13 -44 13 -44 26 -10 Q0 -3 -26 -10", GOLD)


def chest(pen: Pen) -> None:
    pen.shape("M-40 42 -40 0 Q-40 -22 -20 -22 L20 -22 Q40 -22 40 0 L40 42", WOOD)
    for side in pen.both_sides():
        side.shape(box(20, -22, 28, 42), GOLD)
    pen.line("M-40 4 40 4")
    pen.shape(box(-7, -3, 7, 15, 3), GOLD)


def teddy(pen: Pen) -> None:
    for side in pen.both_sides():
        side.ball(17 - 32j, 9, WOOD)
        side.ball(23 + 10j, 9, WOOD)
    pen.shape(oval(0, 18, 21, 23), WOOD)
    pen.patch(oval(0, 22, 11, 13), CREAM)
    pen.ball(-16j, 22, WOOD)
    pen.patch(oval(0, -9, 10, 8), CREAM)
    pen.dot(-11j, 3.5, INK)
    for side in pen.both_sides():
        side.ball(19 + 33j, 10, WOOD)
        side.dot(9 - 21j, 2.6, INK)
        side.shape("M0 6 11 1 11 12", RED)


def rocking_horse(pen: Pen) -> None:
    for side in pen.both_sides():
        side.rope("M16 8 26 35", WHITE, 6)
    pen.rope("M-44 28 Q0 52 44 28", RED, 5)
    pen.rope("M-26 -4 Q-42 -6 -40 14", ORANGE, 6)
    pen.rope("M20 -38 Q6 -30 6 -12", ORANGE, 8)
    pen.shape(
        "M-20 -10 8 -10 20 -38 26 -45 29 -36 46 -22 40 -13 28 -18 24 14 -20 14 Q-38 2 -20 -10",
        WHITE,
    )
    pen.shape("M-14 -11 6 -11 Q6 6 -4 6 Q-14 6 -14 -11", BLUE)
    pen.dot(29 - 28j, 2.2, INK)


def blocks(pen: Pen) -> None:
    for corner, paint in ((-36 + 8j, BLUE), (2 + 8j, GOLD), (-18 - 26j, RED)):
        pen.at(corner).shape(box(0, 0, 34, 34, 4), paint)
        pen.at(corner).patch(star(17, 18, 11, 5), WHITE)


def bookcase(pen: Pen) -> None:
    pen.shape(box(-40, -46, 40, 42, 4), WOOD)
    for shelf, floor in enumerate((-17, 10, 37)):
        pen.patch(box(-34, floor - 23, 34, floor), "#5f3620")
        for book in range(6):
            left, tall = -32 + book * 11, 15 + (book * 5 + shelf * 3) % 7
            pen.patch(box(left, floor - tall, left + 9, floor), SWEETS[(book + 2 * shelf) % 6])


def armchair(pen: Pen) -> None:
    pen.shape(box(-29, -36, 29, 24, 20), RED)
    pen.shape(box(-28, 10, 28, 34, 6), PINK)
    for side in pen.both_sides():
        side.rope("M28 34 30 41", DARK_WOOD, 4)
        side.shape(box(23, -4, 41, 35, 8), RED)
        side.dot(10 - 14j, 2.6, GOLD)


def bathtub(pen: Pen) -> None:
    pen.rope("M-38 0 -38 -30 Q-36 -42 -22 -34", GOLD, 4)
    for foam, radius in ((-22 - 4j, 11), (-6 - 9j, 13), (10 - 3j, 10), (-2 - 33j, 5)):
        pen.inked("#6db4dd", 2).ball(foam, radius, WHITE)
    duck(pen.at(28 - 15j, 0.42))
    for side in pen.both_sides():
        side.rope("M26 32 32 40", GOLD, 5)
    pen.shape("M-45 4 45 4 Q44 36 20 36 L-20 36 Q-44 36 -45 4", WHITE)
    pen.shape(box(-50, -2, 50, 7, 4), "#a9dcf5")


def duck(pen: Pen) -> None:
    pen.shape("M-24 -14 -42 -8 -24 -2", ORANGE)
    pen.shape("M-22 8 Q10 16 36 -2 Q42 42 0 42 Q-38 40 -22 8", GOLD)
    pen.ball(-10 - 10j, 19, GOLD)
    pen.dot(-16 - 14j, 3, INK)
    pen.line("M-4 22 Q8 34 20 20")


def oven(pen: Pen) -> None:
    pen.shape(box(-11, -50, 11, -20), IRON)
    pen.shape([*arc(0, 8, 42, 180, 360), 42 + 42j, -42 + 42j], "#dd7350")
    for brick in (-24 - 15j, -2 - 25j, 20 - 15j, -34 + 8j, 33 + 6j):
        pen.at(brick).patch(box(-6, -3, 6, 3, 2), "#f5b08a")
    pen.shape([*arc(0, 16, 24, 180, 360), 24 + 36j, -24 + 36j], INK)
    pen.patch("M-15 35 Q-22 22 -10 11 L-6 19 Q-6 6 3 -1 Q5 14 11 12 Q22 24 15 35", ORANGE)
    pen.patch("M-7 35 Q-10 26 1 17 Q10 28 7 35", GOLD)


def cauldron(pen: Pen) -> None:
    for bubble, radius in ((-12 - 14j, 12), (10 - 14j, 14), (-4 - 38j, 5), (15 - 42j, 3.5)):
        pen.ball(bubble, radius, "#9fe060")
    for side in pen.both_sides():
        side.rope("M18 32 24 41", IRON, 5)
    pen.shape("M-28 -6 C-58 52 58 52 28 -6", IRON)
    pen.shape(box(-35, -13, 35, -3, 5), IRON)
    pen.line("M-24 8 Q-27 18 -20 24", "#a09cb8", 3)


def cake(pen: Pen) -> None:
    pen.shape("M-6 24 6 24 16 42 -16 42", WHITE)
    pen.shape(box(-42, 20, 42, 27, 3), WHITE)
    for half, top in ((34, -4), (22, -26)):
        pen.shape(box(-half, top, half, top + 24, 5), PINK)
        for x in range(-half + 7, half - 4, 10):
            pen.line([complex(x, top + 6), complex(x, top + 8 + x % 3 * 2)], WHITE, 9)
    pen.ball(-33j, 7, RED)


def cat(pen: Pen) -> None:
    pen.rope("M14 37 Q42 38 34 10", IRON, 6)
    pen.shape("M-10 -6 Q-30 26 -20 42 L20 42 Q30 26 10 -6", IRON)
    pen.shape("M-21 -18 -20 -44 -7 -33 7 -33 20 -44 21 -18 C20 6 -20 6 -21 -18", IRON)
    pen.patch(oval(0, 20, 8, 14), WHITE)
    pen.dot(-11j, 2.6, PINK)
    for side in pen.both_sides():
        side.dot(9 - 19j, 4.8, GOLD)
        side.patch(oval(9, -19, 1.6, 4), INK)


def tall_clock(pen: Pen) -> None:
    pen.shape(box(-16, -16, 16, 42, 2), WOOD)
    pen.shape(box(-8, 0, 8, 34, 6), DARK_WOOD)
    pen.line("M0 2 0 24", GOLD)
    pen.dot(25j, 5, GOLD)
    pen.ball(-27j, 22, WOOD)
    pen.ball(-27j, 15, CREAM)
    pen.line("M0 -37 0 -27 7 -23")


def plant(pen: Pen) -> None:
    for turn in (-52, 52, -24, 24, 0):
        pen.at(14j, turn=turn).shape("M0 0 Q-17 -32 0 -54 Q17 -32 0 0", GREEN)
    pen.shape("M-17 16 17 16 12 42 -12 42", "#dd7350")
    pen.shape(box(-20, 10, 20, 19, 3), "#dd7350")


def barrel(pen: Pen) -> None:
    pen.shape("M-24 -32 24 -32 Q42 5 24 42 L-24 42 Q-42 5 -24 -32", WOOD)
    for side in pen.both_sides():
        side.line("M8 -31 Q14 5 8 41", DARK_WOOD, 2)
    for y in (-14, 24):
        pen.rope([complex(-30, y), complex(30, y)], IRON, 3)


def pumpkin(pen: Pen) -> None:
    pen.rope("M0 -12 Q0 -22 8 -26", GREEN, 5)
    for across in (38, 26, 11):
        pen.shape(oval(0, 15, across, 27), ORANGE)


def jars(pen: Pen) -> None:
    for x, paint in ((-30, RED), (0, GOLD), (30, MINT)):
        jar = pen.at(x)
        jar.shape(box(-12, -14, 12, 18, 6), paint)
        jar.shape(box(-11, -22, 11, -13, 2), WHITE)
        jar.patch(oval(0, 3, 7, 5), CREAM)
    pen.shape(box(-48, 18, 48, 26, 3), WOOD)


def window(pen: Pen) -> None:
    pen.shape([*arc(0, -10, 31, 180, 360), 31 + 34j, -31 + 34j], "#a8e0ff")
    pen.line("M0 -39 0 33", WHITE, 4)
    pen.line("M-29 -2 29 -2", WHITE, 4)
    for side in pen.both_sides():
        side.shape("M8 -42 38 -42 38 30 26 30 30 6 Q10 -10 8 -42", PINK)
    pen.rope("M-42 -42 42 -42", DARK_WOOD, 3)
    pen.shape(box(-40, 32, 40, 40, 3), WHITE)


def painting(pen: Pen) -> None:
    pen.line("M-18 -26 0 -42 18 -26")
    pen.shape(box(-38, -27, 38, 33, 4), GOLD)
    pen.shape(box(-29, -18, 29, 24), "#a8e0ff")
    pen.patch("M-28 23 -28 12 Q-12 -8 2 12 Q16 0 28 10 L28 23", GREEN)
    pen.dot(14 - 6j, 6, CREAM)


def spider(pen: Pen) -> None:
    pen.line("M0 -48 0 0", width=1.6)
    for side in pen.both_sides():
        for leg in ("M8 4 Q22 -16 32 -2", "M8 10 Q28 0 35 16", "M8 16 Q24 14 27 32"):
            side.line(leg, width=3)
    pen.ball(10j, 17, IRON)
    for side in pen.both_sides():
        side.dot(6.5 + 9j, 5.5, WHITE)
        side.dot(5.5 + 10j, 2.5, INK)
