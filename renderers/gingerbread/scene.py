"""What a position lays over the still house, from the bottom layer up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from engine.game import Seat
from engine.gingerbread.board import FINISH, WITCH, FieldId, House
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import Outline, Point, curve, spaced
from renderers.gingerbread import backdrop, figures, tokens
from renderers.gingerbread.marks import Mark, marks
from renderers.gingerbread.plan import MOST_BENT_WAYS, STRIP_HEIGHT, Plan
from renderers.gingerbread.strip import strip
from renderers.palette import NIGHT, WHITE, lighter
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH


def turn(plan: Plan, position: Position) -> list[Stamp]:
    lettered, numbered = marks(position)
    return [
        *_trail(plan, position),
        *_targets(plan, position.house, lettered),
        *_origin(plan, position),
        *_table(plan, position, {}),
        *_numbers(plan, numbered),
        *_letters(plan, lettered),
        *_ending(plan, position),
    ]


def unmarked(plan: Plan, position: Position, travelling: Mapping[Seat, Point]) -> list[Stamp]:
    """A position with no choices marked, and perhaps a piece between fields."""
    return [*_trail(plan, position), *_table(plan, position, travelling)]


def track(plan: Plan, house: House, move: Move) -> Outline:
    """The line along which a piece walks or flies."""
    start, end = plan.spots[move.origin], plan.spots[move.target]
    if move.kind == "go":
        return [point for pair in pairwise(_route(house, move)) for point in plan.way(*pair)]
    lift = (end - start) * (-0.25j if end.real >= start.real else 0.25j)
    return curve(start, (start + end) / 2 + lift, end)


def letter(sign: str, size: float) -> Stamp:
    return sprite(signs.letter, size, sign, NIGHT, WHITE, WHITE)


def _route(house: House, move: Move) -> Sequence[FieldId]:
    return house.route(move.origin, move.target, move.colour, witch=move.seat == WITCH)


def _trail(plan: Plan, position: Position) -> Iterator[Stamp]:
    house = position.house
    for move in position.trail:
        paint = figures.PAINTS[move.seat]
        if move.kind == "go":
            route = _route(house, move)
            for pair in pairwise(route):
                yield from signs.ribbon(plan.way(*pair), paint, plan.pitch * 0.17, paint)
            for place in route:
                yield sprite(tokens.halo, plan.field_size * 1.06, paint).at(plan.spots[place])
                yield backdrop.field(house, plan, place)
            yield from backdrop.arrows(house, plan, pairwise(route))
        elif move.kind == "fly":
            dust = sprite(signs.sparkle, plan.piece_size * 0.27, paint)
            yield from map(dust.at, spaced(track(plan, house, move), plan.piece_size * 0.3))


def _origin(plan: Plan, position: Position) -> Iterator[Stamp]:
    """A small face where the last move began."""
    for move in position.trail[:1]:
        if move.kind == "go":
            face = sprite(figures.head, plan.piece_size * 0.52, move.seat, False, sticker=True)
            yield face.at(plan.spots[move.origin] + plan.pitch * (0.3 + 0.3j))


def _targets(plan: Plan, house: House, lettered: Sequence[Mark]) -> Iterator[Stamp]:
    for mark in lettered:
        size = plan.pitch * 1.2 if mark.field == FINISH else plan.field_size * 1.14
        yield sprite(tokens.target, size).at(plan.spots[mark.field])
        yield backdrop.field(house, plan, mark.field)
    # The rings must hide no arrow.
    ringed = {mark.field for mark in lettered}
    if len(house.arrows) <= MOST_BENT_WAYS:
        yield from backdrop.arrows(house, plan, (p for p in house.arrows if ringed.intersection(p)))


def _table(plan: Plan, position: Position, travelling: Mapping[Seat, Point]) -> Iterator[Stamp]:
    standing = _standing(plan, position, travelling)
    spots = {**standing, **travelling}
    if position.turn is not None:
        yield sprite(signs.sunburst, plan.piece_size * 1.08).at(spots[position.turn])
    size = plan.piece_size
    for seat in sorted(spots, key=lambda seat: (seat in travelling, seat == position.turn)):
        sad = position.places[seat] is None
        yield sprite(figures.figure, size, seat, sad, reach=66 + 76j, sticker=True).at(spots[seat])
        if sad:
            yield sprite(tokens.cage, size).at(spots[seat])
    occupied = {position.places[seat] for seat in standing}
    for place, field in position.house.fields.items():
        if place in occupied:
            # A piece hides its field, so the field's colour is shown again at its feet.
            chip = sprite(tokens.field, size * 0.32, field.colour, sticker=True)
            yield chip.at(plan.spots[place] + size * (0.33 + 0.33j))
    yield from _things(plan, position, occupied)
    yield from strip(plan, position)


def _standing(
    plan: Plan, position: Position, travelling: Mapping[Seat, Point]
) -> dict[Seat, Point]:
    """Pieces on one field stand side by side. Children just caught are still to be seen."""
    caught = {child: move.target for move in position.trail for child in move.caught}
    crowds: dict[FieldId, list[Seat]] = {}
    for seat in position.seats:
        if seat not in travelling and (place := position.places[seat] or caught.get(seat)):
            crowds.setdefault(place, []).append(seat)
    spots, size = {}, plan.piece_size
    for place, crowd in crowds.items():
        step, spot = size * 0.56, plan.spots[place]
        half = step * (len(crowd) - 1) / 2
        left = min(max(spot.real - half, size / 2), WIDTH - size / 2 - 2 * half)
        for index, seat in enumerate(crowd):
            spots[seat] = complex(left + step * index, spot.imag - size * 0.1)
    return spots


def _things(plan: Plan, position: Position, occupied: set[FieldId | None]) -> Iterator[Stamp]:
    """Keys to the left of their fields and brooms below, clear of the shape and of a letter."""
    size = max(plan.pitch, 50)
    for place, count in Counter(position.brooms).items():
        for index in range(min(count, 3)):
            offset = size * (-0.06 + 0.23j + (0.09 + 0.12j) * index)
            aside = size * (-0.14 + 0.14j) if place in occupied else 0
            yield sprite(tokens.broom, size * 0.74, sticker=True).at(
                plan.spots[place] + offset + aside
            )
    for index, place in enumerate(position.house.keys):
        offset = size * (-0.42 - 0.02j if place in occupied else -0.3 - 0.12j)
        yield sprite(tokens.key, size * 0.7, index, sticker=True).at(plan.spots[place] + offset)


def _numbers(plan: Plan, numbered: Sequence[Mark]) -> Iterator[Stamp]:
    for mark in numbered:
        tag = sprite(signs.number, max(32, plan.pitch * 0.52), mark.sign, reach=66 + 34j)
        yield tag.at(plan.spots[mark.field] + plan.pitch * (0.23 - 0.31j))


def _letters(plan: Plan, lettered: Sequence[Mark]) -> Iterator[Stamp]:
    size = max(50, plan.pitch * 0.6)
    for mark in lettered:
        spot = plan.spots[mark.field] + (plan.pitch * 0.16 + size * 0.36) * (1 - 1j)
        yield letter(mark.sign, size).at(complex(min(spot.real, WIDTH - size * 0.55), spot.imag))


def _ending(plan: Plan, position: Position) -> Iterator[Stamp]:
    if not position.winners:
        return
    height = plan.height - STRIP_HEIGHT
    yield from signs.confetti(height)
    # In the corner farthest from the last move, which decided the game.
    last = plan.spots[position.trail[-1].target]
    centre = complex(
        230 if last.real > WIDTH / 2 else WIDTH - 230,
        220 if last.imag > height / 2 else height - 260,
    )
    paint = lighter(figures.PAINTS[WITCH], 0.3) if WITCH in position.winners else "#7cc8f5"
    yield sprite(signs.rosette, 380, paint).at(centre)
    for index, seat in enumerate(position.winners):
        spot = centre + 140 * (index - (len(position.winners) - 1) / 2) + 12j
        size = 240 if len(position.winners) == 1 else 200
        yield sprite(figures.figure, size, seat, False, reach=66 + 76j, sticker=True).at(spot)
    yield sprite(signs.crown, 110, sticker=True).at(centre - 168j)
