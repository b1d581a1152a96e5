"""A little one's turn in the house: her few choices, each with a balloon."""

from collections.abc import Sequence

from engine.game import Step
from engine.gingerbread.board import FINISH
from engine.gingerbread.rules import Move, Position
from renderers import balloons
from renderers.balloons import Balloon
from renderers.geometry import Disc, Rect, spaced
from renderers.gingerbread import backdrop, scene, things, trails
from renderers.gingerbread.band import band
from renderers.gingerbread.crowding import Placed, place
from renderers.gingerbread.marks import Mark
from renderers.gingerbread.plan import BAND, Plan
from renderers.painter import Spot
from renderers.sprites import Stamp
from renderers.stage import WIDTH

_LEAST_RING = 0.4


def turn(
    plan: Plan, position: Position, moves: Sequence[Move], headroom: int, steps: Sequence[Step]
) -> list[Stamp]:
    """The trails of the last moves are left out: she would take them for her ways."""
    chosen, placed, tied = _laid_out(plan, position, steps)
    fields = [mark.field for mark in chosen if mark.field != FINISH]
    return [
        *trails.ways_to(plan, position, chosen),
        *trails.flights_to(plan, position, chosen),
        *(backdrop.field(position.house, plan, field, is_dim=False) for field in fields),
        *band(position, _hers_first(position, moves), headroom),
        *balloons.rings(tied),
        *scene.lit(position, placed),
        *balloons.stamps(tied),
    ]


def _hers_first(position: Position, moves: Sequence[Move]) -> Sequence[Move]:
    """Another child's key must not crowd out the scene that cheers for hers."""
    if any(move.took_key and move.seat == position.turn for move in moves):
        return [move for move in moves if move.seat == position.turn or not move.took_key]
    return moves


def spots(plan: Plan, position: Position, headroom: int, steps: Sequence[Step]) -> list[Spot]:
    found = (spot for each in _laid_out(plan, position, steps)[2] for spot in each.spots)
    return [spot._replace(centre=spot.centre + headroom * 1j) for spot in found]


def _laid_out(
    plan: Plan, position: Position, steps: Sequence[Step]
) -> tuple[list[Mark], list[Placed], list[Balloon]]:
    here = position.places[position.turn or ""]
    assert here is not None
    chosen = [Mark("", step, step.partition(" ")[2] or here) for step in steps]
    placed = place(plan, things.on_fields(position, marks=chosen))
    rings = {mark.step: _ring(plan, mark, placed) for mark in chosen}
    vital = [Disc(e.centre, e.radius) for e in placed if e.thing.kind.startswith(("piece", "key"))]
    minor = [Disc(each.centre, each.radius) for each in placed]
    ways = [plan.spots[field] for route in trails.routes_to(position, chosen) for field in route]
    for mark in chosen if position.may_fly else ():
        ways += spaced([plan.spots[here], plan.spots[mark.field]], plan.pitch * 0.6)
    minor += [Disc(point, plan.field_size / 2) for point in ways]
    return chosen, placed, balloons.tie(rings, Rect(0, BAND, WIDTH, plan.height), vital, minor)


def _ring(plan: Plan, mark: Mark, placed: Sequence[Placed]) -> Disc:
    centre = plan.spots[mark.field]
    large = (each for each in placed if each.field == mark.field and not each.thing.corner)
    reaches = [abs(each.centre - centre) + each.radius * 1.08 for each in large]
    return Disc(centre, max([plan.pitch * _LEAST_RING, *reaches]))
