"""Paints Gingerbread House."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import pairwise

from engine.game import Seat, Setup, Step
from engine.gingerbread.board import GRETEL, HANSEL, WITCH, House
from engine.gingerbread.rules import Position
from renderers import signs
from renderers.film import film
from renderers.gingerbread import backdrop, band, figures, little, scene, things, tokens, trails
from renderers.gingerbread.outside import CRUST, DOUGH
from renderers.legend import legend
from renderers.painter import Painter, Spot
from renderers.palette import WHITE
from renderers.race import race_film
from renderers.sprites import Stamp, sprite
from renderers.stage import stage_for

_EVERYONE = (GRETEL, HANSEL, WITCH)


class HousePainter(Painter[House, Position]):
    def picture(self, sights: Sequence[Position], shown: Collection[Step] = ()) -> bytes:
        sight, moves = sights[-1], scene.moves_in(sights)
        stage = stage_for(sight.house, backdrop.at_dusk)
        headroom = band.headroom(stage.plan, moves)
        return stage.picture(scene.turn(stage.plan, sight, moves, headroom, shown), headroom)

    def spots(self, sights: Sequence[Position], shown: Collection[Step] = ()) -> list[Spot]:
        sight, moves = sights[-1], scene.moves_in(sights)
        plan = stage_for(sight.house, backdrop.at_dusk).plan
        return scene.spots(plan, sight, moves, band.headroom(plan, moves), shown)

    def little_picture(self, sights: Sequence[Position], steps: Sequence[Step]) -> bytes:
        sight, moves = sights[-1], scene.moves_in(sights)
        stage = stage_for(sight.house, backdrop.at_dusk)
        headroom = band.headroom(stage.plan, moves)
        return stage.picture(little.turn(stage.plan, sight, moves, headroom, steps), headroom)

    def little_spots(self, sights: Sequence[Position], steps: Sequence[Step]) -> list[Spot]:
        plan = stage_for(sights[-1].house, backdrop.at_dusk).plan
        return little.spots(plan, sights[-1], band.headroom(plan, scene.moves_in(sights)), steps)

    def opening(self, sight: Position) -> bytes:
        stage = stage_for(sight.house, backdrop.at_dusk)
        return stage.picture(scene.opening(stage.plan, sight))

    def preview(self, board: House, seats: Sequence[Seat]) -> bytes:
        stage = stage_for(board, backdrop.by_day)
        start = Position.at_start(board, Setup(tuple(seats), {"keys": "own", "ending": "first"}))
        return stage.picture(scene.unmarked(stage.plan, start.abandoned()))

    def legend(self, board: House) -> bytes:
        people = ([figures.piece(seat, 215).at(12j)] for seat in _EVERYONE)
        keys = [sprite(tokens.key, 140, n, sticker=True).at(84 * n - 98) for n in range(3)]
        arrow = [
            *signs.ribbon([-90, 80], CRUST, 30),
            *signs.ribbon([-90, 80], WHITE, 22),
            sprite(tokens.field, 96, "green").at(-92),
            sprite(tokens.field, 96, "orange").at(80),
            sprite(tokens.arrow, 68, 0).at(-6),
        ]
        choices = [
            *(stamp.at(-70 + 40j) for stamp in things.letter("A", "blue", False).draw(64)),
            *(stamp.at(62 + 10j) for stamp in things.letter("B", "blue", True).draw(64)),
            sprite(tokens.warning, 76).at(90 - 80j),
        ]
        items = [
            *people,
            keys,
            [sprite(tokens.broom, 230, sticker=True)],
            arrow,
            [sprite(tokens.finish, 225, board.finish_colours, sticker=True)],
            choices,
            [sprite(tokens.die, 226, board.colours).at(6)],
        ]
        return legend(items, DOUGH, "#fbe7c2")

    def animation(self, sights: Sequence[Position]) -> bytes:
        stage, last = stage_for(sights[0].house, backdrop.at_dusk), sights[-1]
        steps: list[Callable[[float], list[Stamp]]] = []
        for before, after in pairwise(sights):
            if after.trail is not before.trail and after.trail[-1].kind in ("go", "fly"):
                steps.append(partial(scene.under_way, stage.plan, before, after))
                if after.trail[-1].back_to:
                    steps.append(partial(scene.going_back, stage.plan, after))
        return film(
            stage,
            scene.opening(stage.plan, sights[0]),
            steps,
            lambda step, share: step(share),
            scene.turn(stage.plan, last, last.trail),
        )

    def race(self, runs: Sequence[Sequence[Position]], places: Sequence[int | None]) -> bytes:
        """Every racer had a Witch of their own, so none is shown; a cage marks a capture."""
        stage = stage_for(runs[0][0].house, backdrop.by_day)
        size = stage.plan.piece_size

        def child(index: int, is_over: bool) -> list[Stamp]:
            is_caught = is_over and WITCH in runs[index][-1].winners
            return figures.standing((GRETEL, HANSEL)[index % 2], size, is_caught)

        tracks = [trails.own_track(stage.plan, sights) for sights in runs]
        still = scene.unmarked(stage.plan, runs[0][0].abandoned(), with_pieces=False)
        return race_film(stage, still, tracks, places, child, size)
