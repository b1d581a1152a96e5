"""Across the roof: who is to move, the die, the keys and catches, and the latest moments."""

from collections.abc import Iterator, Sequence

from engine.game import Seat
from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.rules import Move, Position
from renderers import signs
from renderers.geometry import Point, Rect, box
from renderers.gingerbread import figures, moments, tokens
from renderers.gingerbread.plan import BAND, Plan
from renderers.palette import GOLD, NIGHT, WHITE, lighter
from renderers.pen import Pen
from renderers.sprites import Stamp, sprite
from renderers.stage import MOST_HEIGHT, WIDTH

_HEADROOM = 114
_MOVER, _ROW, _WITCH_ROW = 376, 270, 214


def headroom(plan: Plan, moves: Sequence[Move]) -> int:
    """A moment raises the band, if the picture is still no taller than wide."""
    fits = plan.height + _HEADROOM <= MOST_HEIGHT
    return _HEADROOM if fits and moments.among(moves) else 0


def band(position: Position, moves: Sequence[Move], headroom: int = 0) -> Iterator[Stamp]:
    whole = Rect(0, -headroom, WIDTH, BAND - 4)
    ground = NIGHT if headroom or position.winners else None
    if ground:
        yield sprite(_nothing, 100, reach=whole.half, ground=ground, has_edges=False).at(
            whole.centre
        )
    if position.winners:
        yield from moments.win(position, whole)
        return
    if position.turn:
        centre = _MOVER / 2 + (96 - headroom) * 1j
        yield sprite(_mover, 100, position.turn, reach=_MOVER / 2 + 90j, ground=ground).at(centre)
        yield _roll(position).at(centre + 88 - 4j)
    if headroom:
        rows, step, room = _MOVER / 2 + 103j, 57j, whole._replace(left=_MOVER)
    else:
        rows, step = WIDTH - 8 - _ROW / 2 + 40j, 62j
        room = whole._replace(left=_MOVER, right=WIDTH - _ROW - 8)
    for index, child in enumerate(position.children):
        yield from (stamp.at(rows + step * index) for stamp in _progress(position, child))
    if position.two_catches:
        yield from (stamp.at(WIDTH - 8 - _WITCH_ROW / 2 + 161j) for stamp in _catches(position))
        room = room._replace(bottom=room.bottom - 52) if headroom else room
    yield from moments.scenes(position, moments.among(moves)[: 2 if headroom else 1], room, ground)


def _nothing(_: Pen) -> None:
    """The ground is all."""


def _roll(position: Position) -> Stamp:
    if position.may_fly:
        return sprite(tokens.broom, 140, sticker=True)
    return sprite(
        tokens.die, 158, (position.rolled,) if position.rolled else position.house.colours
    )


def _mover(pen: Pen, seat: Seat) -> None:
    half = _MOVER / 2 - 11
    pen.inked(WHITE, 7).shape(box(-half, -86, half, 86, 34), lighter(GOLD, 0.25))
    signs.sunburst(pen.at(-88, 1.36))
    figures.head(pen.at(-88 + 18j, 1.66), seat, sad=False)


def _progress(position: Position, child: Seat) -> Iterator[Stamp]:
    place, face = position.places[child], 42 - _ROW / 2
    yield sprite(_row, 100, child, place is None, reach=_ROW / 2 + 44j)
    if place is None:
        yield sprite(tokens.cage, 56).at(face)
    if place == FINISH:
        yield sprite(signs.tick, 30).at(face + 26 + 16j)
    for index, key in enumerate(position.house.keys):
        art = tokens.key if key in position.keys[child] else tokens.missing_key
        socket: Point = 56 * index - 18
        yield sprite(art, 48, index).at(socket)


def _catches(position: Position) -> Iterator[Stamp]:
    """A net for each catch that the Witch still needs, and the face of whom she has had."""
    first, second = -2 + 0j, 62 + 0j
    yield sprite(_witch_row, 100, position.sent_back, first, reach=_WITCH_ROW / 2 + 44j)
    for socket in (first, second) if position.has_second_chance else (second,):
        yield sprite(tokens.net, 58).at(socket)


def _witch_row(pen: Pen, sent_back: Seat | None, socket: Point) -> None:
    half = _WITCH_ROW / 2 - 2
    pen.inked("#b866f0", 3).shape(box(-half, -26, half, 26, 25), figures.PAINTS[WITCH])
    figures.head(pen.at(40 - _WITCH_ROW / 2 + 6j, 0.66), WITCH, sad=False)
    if sent_back:
        figures.head(pen.at(socket + 4j, 0.6), sent_back, sad=True)


def _row(pen: Pen, child: Seat, is_caught: bool) -> None:
    half = _ROW / 2 - 2
    pen.inked("#6a62a8", 3).shape(box(-half, -26, half, 26, 25), "#2b2560")
    figures.head(pen.at(42 - _ROW / 2 + 6j, 0.66), child, is_caught)
