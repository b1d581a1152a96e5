"""Paints Rally Fally."""

from collections.abc import Sequence
from itertools import pairwise

from engine.game import Setup
from engine.rally.board import CARPETS, TREASURES, Sky
from engine.rally.rules import Sight
from engine.rally.setup import starting_position
from renderers.film import film
from renderers.legend import legend
from renderers.palette import NIGHT
from renderers.race import race_film
from renderers.rally import carpets, castles, night, panels, scene
from renderers.sprites import Stamp, sprite
from renderers.stage import Stage, stage_for


class SkyPainter:
    def picture(self, sight: Sight) -> bytes:
        stage = _stage(sight)
        return stage.picture(scene.turn(stage.plan, sight))

    def preview(self, board: Sky) -> bytes:
        layout = {
            "pockets": [],
            "starts": dict(zip(CARPETS, map(str, board.starts), strict=True)),
            "orders": dict(zip(CARPETS, board.orders, strict=True)),
        }
        position = starting_position(board, Setup(CARPETS, {"sky": "marked"}, layout))
        return self.picture(position.abandoned().sight())

    def legend(self) -> bytes:
        corners = (-46 - 62j, 66 - 42j, -70 + 52j, 50 + 72j)
        fleet = zip(CARPETS, corners, strict=True)
        items = [
            [sprite(carpets.carpet, 112, seat, sticker=True).at(spot) for seat, spot in fleet],
            [sprite(castles.castle, 250, "lamp")],
            [sprite(castles.pocket, 240)],
            [sprite(panels.card, 180, "UUL")],
            [stamp.at(-8) for stamp in panels.progress(TREASURES[:3], 1, 96)],
            [scene.letter("A", 170, "red")],
        ]
        return legend(items, NIGHT, night.DUSK)

    def animation(self, sights: Sequence[Sight]) -> bytes:
        stage = _stage(sights[0])
        return film(
            stage,
            scene.unmarked(stage.plan, sights[0]),
            [(before, after) for before, after in pairwise(sights) if after.turns > before.turns],
            lambda step, share: scene.under_way(stage.plan, *step, share),
            scene.turn(stage.plan, sights[-1]),
        )

    def race(self, runs: Sequence[Sequence[Sight]]) -> bytes:
        """Only the pockets that someone met are shown."""
        stage = stage_for(runs[0][0].sky, night.build).shortened(night.PANELS_HEIGHT)
        grid, size = stage.plan, stage.plan.cell * 0.7
        flights = [[sight.last for sight in sights if sight.last] for sights in runs]
        pockets = frozenset().union(*(flight.pockets for run in flights for flight in run))

        def carpet(index: int, is_over: bool) -> list[Stamp]:
            return [sprite(carpets.carpet, size, CARPETS[index % len(CARPETS)], sticker=True)]

        tracks = [
            [[*map(grid.centre, (*f.cells, *(fall.target for fall in f.falls)))] for f in run]
            for run in flights
        ]
        return race_film(stage, scene.scenery(grid, runs[0][0].sky, pockets), tracks, carpet, size)


def _stage(sight: Sight) -> Stage[night.Grid]:
    stage = stage_for(sight.sky, night.build)
    # Two players need only the upper row of panels.
    return stage if len(sight.seats) > 2 else stage.shortened(night.PANELS_HEIGHT // 2)
