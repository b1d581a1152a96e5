"""Paints Gingerbread House."""

from collections.abc import Sequence
from itertools import pairwise

from engine.game import Setup
from engine.gingerbread.board import COLOURS, GRETEL, HANSEL, WITCH, House
from engine.gingerbread.rules import Position
from renderers import signs
from renderers.film import film
from renderers.gingerbread import backdrop, choices, figures, scene, tokens
from renderers.gingerbread.outside import CRUST, DOUGH
from renderers.gingerbread.plan import STRIP_HEIGHT
from renderers.legend import legend
from renderers.palette import WHITE
from renderers.race import race_film
from renderers.sprites import Stamp, sprite
from renderers.stage import stage_for

_EVERYONE = Setup((GRETEL, HANSEL, WITCH), {"keys": "own", "ending": "first"})


class HousePainter:
    def picture(self, sight: Position) -> bytes:
        stage = stage_for(sight.house, backdrop.build)
        return stage.picture(scene.turn(stage.plan, sight))

    def preview(self, board: House) -> bytes:
        return self.picture(Position.at_start(board, _EVERYONE).abandoned())

    def legend(self) -> bytes:
        people = ([figures.piece(seat, 215).at(12j)] for seat in _EVERYONE.seats)
        keys = [sprite(tokens.key, 140, n, sticker=True).at(84 * n - 98) for n in range(3)]
        arrow = [
            *signs.ribbon([-90, 80], CRUST, 30),
            *signs.ribbon([-90, 80], WHITE, 22),
            sprite(tokens.field, 96, "green").at(-92),
            sprite(tokens.field, 96, "orange").at(80),
            sprite(tokens.arrow, 68, 0).at(-6),
        ]
        choice = [sprite(tokens.target, 156), sprite(tokens.field, 130, "blue")]
        items = [
            *people,
            keys,
            [sprite(tokens.broom, 230, sticker=True)],
            arrow,
            [sprite(tokens.finish, 225, ("red", "yellow", "blue"), sticker=True)],
            [*(stamp.at(-20 + 20j) for stamp in choice), choices.letter("A", 116).at(54 - 54j)],
            [sprite(tokens.die, 226, COLOURS).at(6)],
        ]
        return legend(items, DOUGH, "#fbe7c2")

    def animation(self, sights: Sequence[Position]) -> bytes:
        stage = stage_for(sights[0].house, backdrop.build)
        moves = [
            (before, after)
            for before, after in pairwise(sights)
            if after.trail is not before.trail and after.trail[-1].kind in ("go", "fly")
        ]
        return film(
            stage,
            scene.unmarked(stage.plan, sights[0]),
            moves,
            lambda step, share: scene.under_way(stage.plan, *step, share),
            scene.turn(stage.plan, sights[-1]),
        )

    def race(self, runs: Sequence[Sequence[Position]]) -> bytes:
        """Every racer had a Witch of their own, so none is shown; a cage marks a capture."""
        stage = stage_for(runs[0][0].house, backdrop.build)
        size = stage.plan.piece_size

        def child(index: int, is_over: bool) -> list[Stamp]:
            is_caught = is_over and WITCH in runs[index][-1].winners
            piece = figures.piece((GRETEL, HANSEL)[index % 2], size, is_caught)
            return [piece, sprite(tokens.cage, size)] if is_caught else [piece]

        tracks = [scene.own_track(stage.plan, sights) for sights in runs]
        still = scene.things(stage.plan, runs[0][0])
        return race_film(stage.shortened(STRIP_HEIGHT + 12), still, tracks, child, size)
