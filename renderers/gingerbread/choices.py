"""The marks of a turn's choices: ringed fields with letters, and number tags for the rest."""

from collections.abc import Iterator, Sequence

from engine.gingerbread.board import FINISH, House
from engine.gingerbread.rules import Position
from renderers import signs
from renderers.geometry import Point, Rect
from renderers.gingerbread import backdrop, tokens
from renderers.gingerbread.marks import Mark
from renderers.gingerbread.plan import STRIP_HEIGHT, Plan
from renderers.palette import NIGHT, WHITE
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

_CORNERS = (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j)


def letter(sign: str, size: float) -> Stamp:
    return sprite(signs.letter, size, sign, NIGHT, WHITE, WHITE)


def rings(plan: Plan, house: House, lettered: Sequence[Mark]) -> Iterator[Stamp]:
    for mark in lettered:
        size = plan.pitch * 1.16 if mark.field == FINISH else plan.field_size * 1.14
        yield sprite(tokens.target, size).at(plan.spots[mark.field])
        yield backdrop.field(house, plan, mark.field)


def numbers(plan: Plan, numbered: Sequence[Mark]) -> Iterator[Stamp]:
    for mark in numbered:
        tag = sprite(signs.number, max(36, plan.pitch * 0.5), mark.sign, reach=66 + 34j)
        yield tag.at(plan.spots[mark.field] + plan.pitch * (0.3 - 0.3j))


def letters(plan: Plan, position: Position, lettered: Sequence[Mark]) -> Iterator[Stamp]:
    """Each at the corner of its field where it hides least, the top right if all are alike."""
    size, pitch, spots = max(52, plan.pitch * 0.68), plan.pitch, plan.spots
    frame = Rect(0, 0, WIDTH, plan.height - STRIP_HEIGHT).grown(-size * 0.4)
    pieces = [spots[place] for place in position.places.values() if place]
    precious = [
        *(spot + pitch * part for spot in pieces for part in (-0.3j, 0.33 + 0.33j)),
        *(spots[key] - pitch * (0.3 + 0.2j) for key in position.house.keys),
        *(spots[broom] - pitch * (0.3 - 0.3j) for broom in set(position.brooms)),
        *(spots[move.origin] + pitch * (0.3 + 0.3j) for move in position.trail[:1]),
    ]
    for mark in lettered:
        # Beside another lettered field, a letter could be taken for that field's.
        rivals = [spots[other.field] for other in lettered if other is not mark]
        reach = pitch * (0.55 if mark.field == FINISH else 0.395)
        corners = (spots[mark.field] + reach * corner for corner in _CORNERS)
        harm = {
            spot: _overlap(spot, precious, size)
            + _overlap(spot, rivals, pitch)
            + 9 * (not frame.holds(spot))
            for spot in corners
        }
        best = min(harm, key=harm.__getitem__)
        precious.append(best)
        yield letter(mark.sign, size).at(best)


def _overlap(spot: Point, others: Sequence[Point], reach: float) -> float:
    return sum(1 - gap / reach for other in others if (gap := abs(spot - other)) < reach)
