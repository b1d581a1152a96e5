"""The scenes that a child wants to show someone: a key, a capture, an escape and a win."""

from collections.abc import Iterator, Sequence

from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import Point, Rect, box, spaced
from renderers.gingerbread import figures, tokens
from renderers.palette import GOLD, NIGHT, SWEETS, WHITE, Paint, lighter
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite

_SUNNY, _SPOOKY, _OPEN_AIR = "#ff9f2e", "#7a3cc4", "#4db4f5"
_GAP, _RAYS = 9, 28
_SPARKLES = (-0.42 - 0.3j, 0.42 - 0.33j, 0.02 - 0.38j, -0.43 + 0.3j, 0.43 + 0.28j)


def among(moves: Sequence[Move]) -> list[Move]:
    """The weightiest first and, of equals, the latest."""
    found = [m for m in reversed(moves) if m.caught or m.took_key or m.target == FINISH]
    return sorted(found, key=lambda move: move.took_key)


def scenes(
    position: Position, moments: Sequence[Move], room: Rect, ground: Paint | None
) -> Iterator[Stamp]:
    for index, move in enumerate(moments):
        width = room.width / len(moments)
        left = room.left + width * index
        panel = room._replace(left=left, right=left + width).grown(-_GAP)
        yield _panel(
            panel, _SPOOKY if move.caught else _SUNNY if move.took_key else _OPEN_AIR, ground
        )
        yield from _cast(position, move, panel)


def win(position: Position, room: Rect) -> Iterator[Stamp]:
    """The winners crowned in the middle, and beside them how it ended for the others."""
    panel, winners = room.grown(-_GAP), position.winners
    size = panel.height * 0.7
    yield _panel(panel, _SPOOKY if WITCH in winners else _OPEN_AIR, NIGHT)
    yield from _sparkles(panel, size * 0.22)
    for index, seat in enumerate(winners):
        spot = panel.centre + size * (1.05 * (index - (len(winners) - 1) / 2) + 0.16j)
        yield sprite(signs.sunburst, size * 1.0).at(spot - size * 0.1j)
        yield figures.piece(seat, size).at(spot)
        yield sprite(signs.crown, size * 0.46, sticker=True).at(spot - size * 0.64j)
    others = [seat for seat in position.seats if seat not in winners]
    sides = [panel.centre + panel.width * side + size * 0.22j for side in (0.32, -0.32)]
    for seat, spot in zip(others, sides, strict=False):
        stamps = [figures.piece(seat, size * 0.7, sad=True)]
        if position.places[seat] is None:
            stamps = figures.standing(seat, size * 0.8, is_caught=True)
        yield from (stamp.at(spot) for stamp in stamps)
    if len(others) == 1 and WITCH not in winners:
        gate = sprite(tokens.finish, size * 0.8, position.house.finish_colours, sticker=True)
        yield gate.at(sides[1])


def _cast(position: Position, move: Move, panel: Rect) -> Iterator[Stamp]:
    house = position.house
    if move.back_to:
        (child,), size = move.caught, min(panel.height * 0.8, panel.width / 2.8)
        back = sprite(tokens.back, size * 0.72, figures.PAINTS[child])
        cast = [[figures.piece(WITCH, size)], [figures.piece(child, size, sad=True)], [back]]
    elif move.caught:
        size = min(panel.height * 0.8, panel.width / (1 + len(move.caught)) * 1.05)
        cast = [[figures.piece(WITCH, size)]]
        cast += [figures.standing(child, size, is_caught=True) for child in move.caught]
    else:
        size = min(panel.height * 0.84, panel.width * 0.56)
        prize = sprite(tokens.finish, size * 0.8, house.finish_colours, sticker=True)
        if move.took_key:
            prize = sprite(tokens.key, size * 0.9, house.keys.index(move.target), sticker=True)
        cast = [[figures.piece(move.seat, size)], [prize]]
    if not move.caught:
        yield from _sparkles(panel, size * 0.17)
    for index, stamps in enumerate(cast):
        spot = panel.centre + size * (0.86 * (index - (len(cast) - 1) / 2) + 0.04j)
        yield from (stamp.at(spot) for stamp in stamps)


def _sparkles(panel: Rect, size: float) -> Iterator[Stamp]:
    for index, spot in enumerate(_SPARKLES):
        offset = complex(spot.real * panel.width, spot.imag * panel.height)
        yield sprite(signs.sparkle, size, (GOLD, *SWEETS[2:4])[index % 3]).at(panel.centre + offset)


def _panel(panel: Rect, paint: Paint, ground: Paint | None) -> Stamp:
    rays = sprite(_rays, 100, panel.half, paint, reach=panel.half + 4 + 4j, ground=ground)
    return rays.at(panel.centre)


def _rays(pen: Pen, half: Point, paint: Paint) -> None:
    across, down = half.real, half.imag
    outline = box(-across, -down, across, down, 28)
    pen.patch(outline, paint)
    rim = spaced([*outline, outline[0]], 4 * (across + down) / (3 * _RAYS))
    for first in range(0, len(rim) - 3, 6):
        pen.patch([0, *rim[first : first + 4]], lighter(paint, 0.22))
    pen.line([*outline, outline[0]], WHITE, 6)
