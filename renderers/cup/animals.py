"""The animals that stand for the winners, cheering, each with a medal."""

from collections.abc import Callable
from typing import NamedTuple

from renderers import emoji
from renderers.cup import heads
from renderers.geometry import oval, star
from renderers.palette import CREAM, INK, ORANGE, RED, WHITE, Paint, darker, lighter
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite

_WAIST = 80j
"""From a sprite's origin down to the feet, so that the drawing is centred in its reach."""


class Animal(NamedTuple):
    emoji: str
    head: Callable[[Pen], None]
    fur: Paint
    belly: Paint
    feet: Paint


ANIMALS = (
    Animal("🐱", emoji.cat, emoji.FUR, CREAM, CREAM),
    Animal("🐼", heads.panda, heads.PANDA, WHITE, heads.PANDA),
    Animal("🦊", heads.fox, heads.FOX, WHITE, heads.PANDA),
    Animal("🐸", heads.frog, heads.FROG, lighter(heads.FROG, 0.7), heads.FROG),
    Animal("🐰", heads.rabbit, heads.RABBIT, WHITE, heads.RABBIT),
    Animal("🐻", heads.bear, heads.BEAR, lighter(heads.BEAR, 0.7), heads.BEAR),
    Animal("🐧", heads.penguin, heads.PENGUIN, WHITE, ORANGE),
    Animal("🐶", heads.dog, heads.DOG, CREAM, CREAM),
    Animal("🐨", heads.koala, heads.KOALA, WHITE, heads.KOALA),
)


def standing(animal: Animal, size: float, metal: Paint) -> Stamp:
    """With its feet on the origin."""
    stamp = sprite(_whole, size, animal, metal, reach=66 + 106j, sticker=True)
    return stamp.at(-_WAIST * size / 100)


def _whole(pen: Pen, animal: Animal, metal: Paint) -> None:
    pen = pen.at(_WAIST)
    for side in pen.both_sides():
        side.rope("M16 -42 Q32 -44 40 -59", animal.fur, 12)
    pen.shape(oval(0, -33, 27, 29), animal.fur)
    pen.patch(oval(0, -29, 19, 22), animal.belly)
    for side in pen.both_sides():
        side.shape(oval(16, -7, 13, 7), animal.feet)
        side.line("M15 -57 0 -35", RED, 6)
    pen.inked(INK, 2).ball(-30j, 12, metal)
    pen.patch(star(0, -30, 8, 4), darker(metal, 0.3))
    animal.head(pen.at(-92j, 0.92))
