"""What a position lays over the still house, from the bottom layer up."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.game import Step
from engine.gingerbread.board import WITCH
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import along
from renderers.gingerbread import figures, things, tokens, trails
from renderers.gingerbread.band import band
from renderers.gingerbread.crowding import Placed, place
from renderers.gingerbread.marks import on_show
from renderers.gingerbread.plan import BAND, Plan
from renderers.painter import Spot
from renderers.palette import GOLD
from renderers.sprites import Stamp, sprite

_LONG = ("key", "spare key", "broom", "finish")
# How far beside a field a tap still counts: in pitches, and at least a fingertip on a phone.
_REACH, _LEAST_REACH = 0.85, 75
# A circle round all of a figure or a long thing, in radii of the room that it takes.
_FIGURE, _UP, _LONG_THING = 1.55, -0.2j, 1.25
_PLATE = "#ffe27a"
_GLOWS = {"key": GOLD, f"piece {WITCH}": figures.TRAILS[WITCH][0]}


def moves_in(sights: Sequence[Position]) -> Sequence[Move]:
    """Those between the sights or, if there are none, the latest turn's."""
    moves = [after.trail[-1] for before, after in pairwise(sights) if before.rolled]
    return moves or sights[-1].trail


def turn(
    plan: Plan,
    position: Position,
    moves: Sequence[Move],
    headroom: int = 0,
    shown: Collection[Step] = (),
) -> list[Stamp]:
    signed = on_show(position, shown)
    placed = place(plan, things.on_fields(position, moves, signed))
    return [
        *(signs.confetti(plan.height) if position.winners else ()),
        *trails.ways_to(plan, position, signed),
        *trails.trails(plan, position.house, moves),
        *band(position, moves, headroom),
        *lit(position, placed),
    ]


def spots(
    plan: Plan, position: Position, moves: Sequence[Move], headroom: int, shown: Collection[Step]
) -> list[Spot]:
    """Everything stands for its own field. But a tap on the Witch must not run into her."""
    signed = on_show(position, shown)
    steps = {mark.field: mark.step for mark in signed}
    walks = steps | {position.places[WITCH] or "": ""} if position.turn != WITCH else steps
    reach, found = max(_LEAST_REACH, plan.pitch * _REACH), []
    for thing, centre, radius, field in place(plan, things.on_fields(position, moves, signed)):
        step = (steps if thing.kind == "letter" else walks).get(field, "")
        found.append(Spot(step, centre, radius))
        if thing.kind.startswith("piece"):
            found.append(Spot(step, centre + radius * _UP, min(radius * _FIGURE, reach - 1)))
        elif thing.kind in _LONG:
            found.append(Spot(step, centre, radius * _LONG_THING))
    for field, centre in plan.spots.items():
        found.append(Spot(walks.get(field, ""), centre, reach))
        if centre.imag - reach < BAND:
            # Its mirror image ends its reach at the band, which has faces and keys of its own.
            found.append(Spot("", centre.conjugate() + BAND * 2j, reach))
    return [spot._replace(centre=spot.centre + headroom * 1j) for spot in found]


def unmarked(plan: Plan, position: Position, *, with_pieces: bool = True) -> list[Stamp]:
    away = () if with_pieces else position.seats
    return list(lit(position, place(plan, things.on_fields(position, away=away))))


def opening(plan: Plan, position: Position) -> list[Stamp]:
    return [*band(position, ()), *unmarked(plan, position)]


def under_way(plan: Plan, before: Position, after: Position, share: float) -> list[Stamp]:
    """A piece at a share of its walk or flight."""
    move, house = after.trail[-1], before.house
    # Going back is filmed next, so until then the child stays where she was caught.
    walk = replace(move, caught=(), back_to=None) if move.back_to else move
    trail = trails.trails(plan, house, [walk])
    if share == 1:
        landed = _landed(after)
        if move.back_to:
            landed = replace(landed, places={**landed.places, move.caught[0]: move.target})
        placed = place(plan, things.on_fields(landed, [walk]))
        return [
            *trail,
            *band(replace(landed, may_fly=before.may_fly), [move]),
            *lit(landed, placed),
        ]
    brooms, traveller = list(before.brooms), [figures.piece(move.seat, plan.piece_size)]
    if move.kind == "fly":
        brooms.remove(move.origin)
        broom = sprite(tokens.broom, plan.piece_size, sticker=True)
        traveller.append(broom.at(plan.piece_size * 0.35j))
    left = replace(before, brooms=tuple(brooms))
    placed = place(plan, things.on_fields(left, away=[move.seat]))
    spot = along(trails.track(plan, house, move), share)
    return [*trail, *band(before, ()), *lit(left, placed), *(each.at(spot) for each in traveller)]


def going_back(plan: Plan, after: Position, share: float) -> list[Stamp]:
    """A child at a share of her way from the catch to the start."""
    move, landed = after.trail[-1], _landed(after)
    below = [*trails.trails(plan, after.house, [move]), *band(landed, [move])]
    if share == 1:
        return [*below, *lit(landed, place(plan, things.on_fields(landed, [move])))]
    placed = place(plan, things.on_fields(landed, away=move.caught))
    child = figures.piece(move.caught[0], plan.piece_size, sad=True)
    return [*below, *lit(landed, placed), child.at(along(trails.way_back(plan, move), share))]


def _landed(after: Position) -> Position:
    """The latest move has ended, and the turn has not passed on yet."""
    move = after.trail[-1]
    return replace(after, turn=move.seat, rolled=move.colour, may_fly=False, winners=())


def _plates(placed: Sequence[Placed]) -> Iterator[Stamp]:
    """A letter and what it leads to lie on one plate, so that no neighbour can claim it."""
    for letter in (each for each in placed if each.thing.kind == "letter"):
        for other in placed:
            if other.field == letter.field and other is not letter and not other.thing.corner:
                paint = figures.PAINTS[WITCH] if other.thing.kind == f"piece {WITCH}" else _PLATE
                yield from signs.ribbon([letter.centre, other.centre], paint, letter.radius * 2.2)


def lit(position: Position, placed: Sequence[Placed]) -> Iterator[Stamp]:
    """Light first, so that it lies under everything. Then what may stick out of its circle."""
    yield from _plates(placed)
    for thing, centre, radius, _ in placed:
        if thing.kind == f"piece {position.turn}":
            yield sprite(signs.sunburst, radius * 2.35).at(centre)
        elif paint := _GLOWS.get(thing.kind):
            yield sprite(tokens.glow, radius * 1.9, paint).at(centre)
    for each in sorted(placed, key=lambda each: (_layer(each.thing.kind), -each.radius)):
        yield from each.stamps()


def _layer(kind: str) -> int:
    return 0 if kind.startswith("piece") else 1 if kind in _LONG else 2
