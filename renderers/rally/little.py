"""A little one's turn in the sky: her few flights, each with a balloon."""

from collections.abc import Sequence

from engine.game import Step
from engine.rally.rules import Flight, Sight
from renderers import balloons
from renderers.balloons import Balloon
from renderers.geometry import Disc, Rect
from renderers.painter import Spot
from renderers.palette import GOLD
from renderers.rally import scene, trails
from renderers.rally.column import column
from renderers.rally.marks import Mark, on_show
from renderers.rally.moments import moments
from renderers.rally.night import SIDE, Grid
from renderers.sprites import Stamp

_RING, _THING = 0.5, 0.42


def turn(grid: Grid, sight: Sight, flights: Sequence[Flight], steps: Sequence[Step]) -> list[Stamp]:
    """The trails of the last flights are left out: she would take them for her ways."""
    chosen, tied = _laid_out(grid, sight, steps)
    seen = moments(flights, sight.turn)
    # Another's treasure must not crowd out the scene that cheers for hers.
    seen.sort(key=lambda moment: (moment.kind, moment.seat) != ("find", sight.turn))
    return [
        *column(sight, seen),
        *scene.board(grid, sight, under=trails.lit_ways(grid, chosen, GOLD)),
        *balloons.rings(tied),
        *balloons.stamps(tied),
    ]


def spots(grid: Grid, sight: Sight, steps: Sequence[Step]) -> list[Spot]:
    return [spot for each in _laid_out(grid, sight, steps)[1] for spot in each.spots]


def _laid_out(grid: Grid, sight: Sight, steps: Sequence[Step]) -> tuple[list[Mark], list[Balloon]]:
    assert sight.turn is not None
    chosen = on_show(sight, steps)
    ends, here = {mark.step: mark.cell for mark in chosen}, sight.places[sight.turn]
    rings = {step: Disc(grid.centre(ends.get(step, here)), grid.cell * _RING) for step in steps}
    castles, pockets = sight.sky.castles, sorted(sight.known_pockets)
    goal = [cell for name, cell in castles.items() if name == sight.wanted(sight.turn)]
    ways = [cell for mark in chosen for cell in mark.cells]
    vital, minor = (
        [Disc(grid.centre(cell), grid.cell * _THING) for cell in cells]
        for cells in ([*sight.places.values(), *goal], [*castles.values(), *pockets, *ways])
    )
    return chosen, balloons.tie(rings, Rect(0, 0, SIDE, SIDE), vital, minor)
