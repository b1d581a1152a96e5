"""Paints Rally Fally."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from engine.game import Seat, Step
from engine.rally.board import CARPETS, TREASURES, Sky
from engine.rally.rules import Flight, Sight
from renderers.film import film
from renderers.legend import legend
from renderers.painter import Painter, Spot
from renderers.palette import NIGHT
from renderers.race import race_film
from renderers.rally import cards, carpets, castles, column, little, night, scene, tags
from renderers.rally.victory import victory
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH, Stage, stage_for


class SkyPainter(Painter[Sky, Sight]):
    def picture(self, sights: Sequence[Sight], shown: Collection[Step] = ()) -> bytes:
        stage = stage_for(sights[-1].sky, night.build)
        return stage.picture(_still(stage, sights, shown))

    def spots(self, sights: Sequence[Sight], shown: Collection[Step] = ()) -> list[Spot]:
        return scene.spots(stage_for(sights[-1].sky, night.build).plan, sights[-1], shown)

    def little_picture(self, sights: Sequence[Sight], steps: Sequence[Step]) -> bytes:
        stage = stage_for(sights[-1].sky, night.build)
        return stage.picture(little.turn(stage.plan, sights[-1], recent_flights(sights), steps))

    def little_spots(self, sights: Sequence[Sight], steps: Sequence[Step]) -> list[Spot]:
        return little.spots(stage_for(sights[-1].sky, night.build).plan, sights[-1], steps)

    def opening(self, sight: Sight) -> bytes:
        stage = stage_for(sight.sky, night.build)
        return stage.picture(scene.unmarked(stage.plan, sight))

    def preview(self, board: Sky, seats: Sequence[Seat]) -> bytes:
        stage = stage_for(board, night.build)
        grid = stage.plan
        fleet = [
            sprite(carpets.carpet, grid.cell * 0.9, seat, sticker=True).at(grid.centre(start))
            for seat, start in zip(seats, board.starts, strict=False)
        ]
        scenery = scene.scenery(grid, board, frozenset())
        return stage.picture([*column.line_up(seats), *scenery, *fleet])

    def legend(self, board: Sky) -> bytes:
        corners = (-46 - 62j, 66 - 42j, -70 + 52j, 50 + 72j)
        fleet = zip(CARPETS, corners, strict=True)
        items = [
            [sprite(carpets.carpet, 112, seat, sticker=True).at(spot) for seat, spot in fleet],
            [sprite(castles.castle, 250, "lamp")],
            [sprite(castles.pocket, 240)],
            [sprite(cards.card, 220, "UUL")],
            [sprite(cards.progress, 92, TREASURES[:3], 1, night.DUSK, reach=150 + 50j).at(-8)],
            [tags.letter("A", 170, "red")],
        ]
        return legend(items, NIGHT, night.DUSK)

    def animation(self, sights: Sequence[Sight]) -> bytes:
        stage = stage_for(sights[0].sky, night.build)
        return film(
            stage,
            scene.unmarked(stage.plan, sights[0]),
            [(before, after) for before, after in pairwise(sights) if after.turns > before.turns],
            lambda step, share: scene.under_way(stage.plan, *step, share),
            _still(stage, sights[-1:]),
        )

    def race(self, runs: Sequence[Sequence[Sight]], places: Sequence[int | None]) -> bytes:
        """Only the pockets that someone met are shown."""
        stage = night.build(runs[0][0].sky, WIDTH)
        grid, size = stage.plan, stage.plan.cell * 0.7
        flights = [[sight.last for sight in sights if sight.last] for sights in runs]
        pockets = frozenset().union(*(flight.pockets for run in flights for flight in run))

        def carpet(index: int, is_over: bool) -> list[Stamp]:
            return [sprite(carpets.carpet, size, CARPETS[index % len(CARPETS)], sticker=True)]

        tracks = [
            [[*map(grid.centre, (*f.cells, *(fall.target for fall in f.falls)))] for f in run]
            for run in flights
        ]
        still = scene.scenery(grid, runs[0][0].sky, pockets)
        return race_film(stage, still, tracks, places, carpet, size)


def recent_flights(sights: Sequence[Sight]) -> list[Flight]:
    """In a memory sky, a trail older than a round would give a hidden pocket away."""
    sight, flights = sights[-1], [each.last for each in sights[1:] or sights if each.last]
    return flights[-len(sight.seats) :] if sight.option == "memory" else flights


def _still(
    stage: Stage[night.Grid], sights: Sequence[Sight], shown: Collection[Step] = ()
) -> list[Stamp]:
    sight, flights = sights[-1], recent_flights(sights)
    if sight.winners:
        return victory(stage, sight, flights)
    return scene.turn(stage.plan, sight, flights, shown)
