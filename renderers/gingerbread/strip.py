"""The players' cards and the die, along the bottom of the picture."""

from collections.abc import Iterator

from engine.game import Seat
from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.rules import Position
from renderers.geometry import Point, box
from renderers.gingerbread import figures, tokens
from renderers.gingerbread.plan import STRIP_HEIGHT, Plan
from renderers.palette import GOLD, WHITE, lighter
from renderers.pen import Pen
from renderers.signs import crown, sunburst, tick
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

CHOCOLATE = "#55301d"
_CHILD_CARD, _WITCH_CARD, _DIE, _GAP = 334, 146, 122, 12


def strip(plan: Plan, position: Position) -> Iterator[Stamp]:
    widths = [_WITCH_CARD if seat == WITCH else _CHILD_CARD for seat in position.seats]
    used = sum(widths) + _GAP * len(widths) + _DIE
    edge = complex((WIDTH - used) / 2, plan.height - STRIP_HEIGHT / 2)
    for seat, width in zip(position.seats, widths, strict=True):
        yield from (stamp.at(edge + width / 2) for stamp in _player(position, seat, width))
        edge += width + _GAP
    rolled = position.trail[-1].colour if position.winners else position.rolled
    faces = (rolled,) if rolled else position.house.colours
    yield sprite(tokens.die, _DIE - 4, faces).at(edge + _DIE / 2 - 2j)


def _player(position: Position, seat: Seat, width: int) -> Iterator[Stamp]:
    place = position.places[seat]
    lit = seat == position.turn or seat in position.winners
    yield sprite(_card, 100, seat, width, lit, reach=complex(width / 2 + 4, 62), ground=CHOCOLATE)
    portrait: Point = 0 if seat == WITCH else 72 - width / 2
    if lit:
        yield sprite(sunburst, 96).at(portrait)
    sad = seat not in position.winners and (place is None or bool(position.winners))
    size, drop = (122, 18j) if seat == WITCH else (128, 10j)
    yield sprite(figures.head, size, seat, sad).at(portrait + drop)
    if place is None:
        yield sprite(tokens.cage, 110).at(portrait + 2j)
    if place == FINISH:
        yield sprite(tick, 44).at(portrait + 42 + 34j)
    if seat in position.winners:
        yield sprite(crown, 56, sticker=True).at(portrait - 34 - 48j)
    for index, key in enumerate(position.house.keys if seat != WITCH else ()):
        socket = complex(60 * index - 4, -2)
        if key in position.keys[seat]:
            yield sprite(tokens.key, 84, index, sticker=True).at(socket)
            yield sprite(tick, 28).at(socket + 14 + 34j)
        else:
            yield sprite(tokens.missing_key, 76, index).at(socket)


def _card(pen: Pen, seat: Seat, width: int, lit: bool) -> None:
    outline = box(3 - width / 2, -55, width / 2 - 3, 55, 22)
    if lit:
        pen.inked(GOLD, 12).shape(outline, GOLD)
    paint = figures.PAINTS[seat]
    pen.inked(paint if lit else lighter(paint, 0.3), 4).shape(outline, WHITE if lit else "#f0dfc0")
