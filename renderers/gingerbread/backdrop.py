"""All of a house that never moves: by day for a lobby, and at dusk behind a turn's spotlight."""

from collections.abc import Container, Iterator

from engine.gingerbread.board import FINISH, FieldId, House
from renderers.geometry import Outline, along, bearing
from renderers.gingerbread import outside, rooms, tokens
from renderers.gingerbread.grid import joined
from renderers.gingerbread.plan import MOST_WAYS, Plan, lay_out
from renderers.jpeg import grade_for
from renderers.palette import GOLD, WHITE, lighter
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite
from renderers.stage import Canvas, Stage

_SHARE_OF_BYTES = 0.55
_EVENING_LIGHT = "#7c6f9e"


def by_day(house: House) -> Stage[Plan]:
    return _build(house, is_dusk=False)


def at_dusk(house: House) -> Stage[Plan]:
    return _build(house, is_dusk=True)


def _build(house: House, *, is_dusk: bool) -> Stage[Plan]:
    plan = lay_out(house)
    canvas = Canvas(plan.height, [(0, "#7cc8f5"), (plan.walls.top, "#e3f5ff")])
    pen, pairs = canvas.pen, joined(house)
    ways = [plan.way(*pair) for pair in pairs[:MOST_WAYS]]
    outside.clearing(pen, plan)
    outside.garden(pen, plan, ways)
    outside.roof(pen, plan)
    outside.walls(pen, plan)
    _indoors(pen, plan, ways)
    outside.icing(pen, plan)
    if is_dusk:
        canvas.tint(_EVENING_LIGHT)
    _ways(pen.hazy(tokens.DUSK, 0.55) if is_dusk else pen, house, plan)
    # It would keep the large sheet alive.
    del pen
    fields = (field(house, plan, place, is_dim=is_dusk) for place in house.fields)
    still = canvas.finish([*fields, *arrows(house, plan, house.fields)])
    return Stage(plan, still, grade_for(still, _SHARE_OF_BYTES if is_dusk else 0.88), plan.height)


def field(house: House, plan: Plan, place: FieldId, *, is_dim: bool) -> Stamp:
    art = tokens.dim_field if is_dim else tokens.field
    return sprite(art, plan.field_size, house.fields[place].colour).at(plan.spots[place])


def arrows(house: House, plan: Plan, places: Container[FieldId]) -> Iterator[Stamp]:
    """The arrows to and from these fields. One each way is a plain path."""
    for origin, target in house.arrows[:MOST_WAYS]:
        if (origin in places or target in places) and origin not in house.child_ways[target]:
            way = plan.way(origin, target)
            degrees = bearing(way[-1] - way[0]) // 3 * 3
            yield sprite(tokens.arrow, plan.pitch * 0.3, degrees).at(along(way, 0.5))


def _indoors(pen: Pen, plan: Plan, ways: list[Outline]) -> None:
    rooms.paper(pen, "", plan.walls)
    for name, room in plan.rooms.items():
        rooms.paper(pen, name, room)
        rooms.furnish(pen, plan, ways, name, room)
    outside.beams(pen, [plan.walls, *plan.rooms.values()])


def _ways(pen: Pen, house: House, plan: Plan) -> None:
    """Piped in white icing, and the exit lane in gold. Ways that cross pass over each other."""
    pairs = joined(house)
    if len(pairs) > MOST_WAYS:
        for pair in pairs:
            pen.line(plan.way(*pair), WHITE + "40", 1)
        return
    for pair in pairs:
        pen.line(plan.way(*pair), outside.CRUST, plan.pitch * 0.16)
        outward = pair[1] == FINISH or not house.lane.isdisjoint(pair)
        pen.line(plan.way(*pair), lighter(GOLD, 0.2) if outward else WHITE, plan.pitch * 0.115)
