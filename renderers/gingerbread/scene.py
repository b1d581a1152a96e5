"""What a position lays over the still house, from the bottom layer up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.game import Seat
from engine.gingerbread.board import WITCH, FieldId, House
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import Outline, Point, along, curve, spaced
from renderers.gingerbread import backdrop, choices, figures, tokens
from renderers.gingerbread.marks import Mark, marks
from renderers.gingerbread.plan import STRIP_HEIGHT, Plan
from renderers.gingerbread.strip import strip
from renderers.palette import darker, lighter
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

_STEP = 0.6
"""From one piece to the next on a field, as a share of a piece."""
_MOST_BROOMS = 3


def turn(plan: Plan, position: Position) -> list[Stamp]:
    lettered, numbered = marks(position)
    return [
        *_table(plan, position, {}, lettered),
        *choices.numbers(plan, numbered),
        *choices.letters(plan, position, lettered),
        *_ending(plan, position),
    ]


def unmarked(plan: Plan, position: Position) -> list[Stamp]:
    return list(_table(plan, position, {}, ()))


def under_way(plan: Plan, before: Position, after: Position, share: float) -> list[Stamp]:
    """A piece at a share of its walk or flight."""
    move = after.trail[-1]
    if share == 1:
        return unmarked(plan, replace(after, turn=move.seat, rolled=move.colour, winners=()))
    spot = along(_track(plan, before.house, move), share)
    brooms, ridden = list(before.brooms), []
    if move.kind == "fly":
        brooms.remove(move.origin)
        broom = sprite(tokens.broom, plan.piece_size, sticker=True)
        ridden.append(broom.at(spot + plan.piece_size * 0.35j))
    moving = replace(before, trail=(replace(move, caught=()),), brooms=tuple(brooms))
    return [*_table(plan, moving, {move.seat: spot}, ()), *ridden]


def things(plan: Plan, position: Position) -> list[Stamp]:
    """The keys and brooms alone."""
    return list(_things(plan, position, {}))


def own_track(plan: Plan, sights: Sequence[Position]) -> list[Outline]:
    """The first seat's way, a line a turn."""
    racer = sights[0].seats[0]
    turns = [b.trail for a, b in pairwise(sights) if a.turn == racer and b.turns > a.turns]
    moved = ([m for m in trail if m.kind in ("go", "fly")] for trail in turns)
    return [
        [point for move in moves for point in _track(plan, sights[0].house, move)]
        or [plan.spots[trail[0].origin]]
        for trail, moves in zip(turns, moved, strict=True)
    ]


def _track(plan: Plan, house: House, move: Move) -> Outline:
    """The line along which a piece walks or flies."""
    start, end = plan.spots[move.origin], plan.spots[move.target]
    if move.kind == "go":
        return [point for pair in pairwise(_route(house, move)) for point in plan.way(*pair)]
    lift = (end - start) * (-0.25j if end.real >= start.real else 0.25j)
    return curve(start, (start + end) / 2 + lift, end)


def _route(house: House, move: Move) -> Sequence[FieldId]:
    return house.route(move.origin, move.target, move.colour, witch=move.seat == WITCH)


def _trail(plan: Plan, position: Position) -> Iterator[Stamp]:
    house = position.house
    for move in position.trail:
        paint = darker(figures.PAINTS[move.seat], 0.15)
        if move.kind == "go":
            route = _route(house, move)
            for pair in pairwise(route):
                yield from signs.ribbon(plan.way(*pair), paint, plan.pitch * 0.27)
            for place in route:
                yield sprite(tokens.halo, plan.field_size * 1.1, paint).at(plan.spots[place])
                yield backdrop.field(house, plan, place)
        elif move.kind == "fly":
            dust = sprite(signs.sparkle, plan.piece_size * 0.27, paint)
            yield from map(dust.at, spaced(_track(plan, house, move), plan.piece_size * 0.3))


def _origin(plan: Plan, position: Position) -> Iterator[Stamp]:
    """Footprints where the last move began."""
    for move in position.trail[:1]:
        if move.kind == "go":
            prints = sprite(tokens.footprints, plan.piece_size * 0.42, figures.PAINTS[move.seat])
            yield prints.at(plan.spots[move.origin] + plan.pitch * (0.3 + 0.3j))


def _table(
    plan: Plan, position: Position, travelling: Mapping[Seat, Point], lettered: Sequence[Mark]
) -> Iterator[Stamp]:
    house, size = position.house, plan.piece_size
    spots = {**_standing(plan, position), **travelling}
    crowds = Counter(_field_of(position, seat) for seat in spots if seat not in travelling)
    yield from _trail(plan, position)
    yield from choices.rings(plan, house, lettered)
    if position.turn is not None:
        yield sprite(signs.sunburst, size * 1.16).at(spots[position.turn])
    # Trail, rings and sunburst must hide no arrow.
    walked = [p for move in position.trail if move.kind == "go" for p in _route(house, move)]
    covered = {*walked, *crowds, *(mark.field for mark in lettered)}
    yield from backdrop.arrows(house, plan, covered)
    yield from _origin(plan, position)
    for seat in sorted(spots, key=lambda seat: seat == position.turn):
        caught = position.places[seat] is None
        yield figures.piece(seat, size, caught).at(spots[seat])
        if caught:
            yield sprite(tokens.cage, size).at(spots[seat])
    for place, count in crowds.items():
        if place in house.fields:
            # A piece hides its field, so the field's colour is shown again at its feet.
            chip = sprite(tokens.field, size * 0.32, house.fields[place].colour, sticker=True)
            yield chip.at(plan.spots[place] + size * (0.33 + 0.33j + _STEP / 2 * (count - 1)))
    yield from _things(plan, position, crowds)
    yield from strip(plan, position)


def _field_of(position: Position, seat: Seat) -> FieldId:
    """A child that has just been caught is still to be seen where it happened."""
    return position.places[seat] or position.trail[-1].target


def _standing(plan: Plan, position: Position) -> dict[Seat, Point]:
    """Pieces on one field stand side by side."""
    crowds: dict[FieldId, list[Seat]] = {}
    for seat in position.seats:
        if position.places[seat] or any(seat in move.caught for move in position.trail):
            crowds.setdefault(_field_of(position, seat), []).append(seat)
    spots, size = {}, plan.piece_size
    for place, crowd in crowds.items():
        step, spot = size * _STEP, plan.spots[place]
        half = step * (len(crowd) - 1) / 2
        left = min(max(spot.real - half, size / 2), WIDTH - size / 2 - 2 * half)
        for index, seat in enumerate(crowd):
            spots[seat] = complex(left + step * index, spot.imag - size * 0.1)
    return spots


def _things(plan: Plan, position: Position, crowds: Mapping[FieldId, int]) -> Iterator[Stamp]:
    """Keys to the left of their fields and brooms below, clear of the shape and of any piece."""
    size = max(plan.pitch, 50)
    for place, count in Counter(position.brooms).items():
        spot = plan.spots[place] + size * (-0.2 + 0.37j if place in crowds else -0.06 + 0.23j)
        for index in range(min(count, _MOST_BROOMS)):
            broom = sprite(tokens.broom, size * 0.74, sticker=True)
            yield broom.at(spot + size * (0.12 + 0.14j) * index)
    for index, place in enumerate(position.house.keys):
        aside = 0.2 + _STEP / 2 * crowds[place] if place in crowds else 0.3 + 0.12j
        spot = plan.spots[place] - size * aside
        key = sprite(tokens.key, size * 0.7, index, sticker=True)
        yield key.at(complex(max(spot.real, size * 0.25), spot.imag))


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
        yield figures.piece(seat, size).at(spot)
    yield sprite(signs.crown, 110, sticker=True).at(centre - 168j)
