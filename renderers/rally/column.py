"""The column beside the sky: the mover, what has just happened, and how far the others are."""

from collections.abc import Iterator, Sequence
from functools import cache

from PIL import Image

from engine.game import Seat
from engine.rally.board import Path
from engine.rally.rules import Sight
from renderers import signs
from renderers.geometry import Point, box
from renderers.palette import NIGHT, Paint
from renderers.pen import Pen
from renderers.rally import cards, carpets, night
from renderers.rally.moments import Moment, snapshot
from renderers.rally.night import SIDE
from renderers.sprites import Stamp, sprite
from renderers.stage import WIDTH

ROW = 84
_ACROSS = WIDTH - SIDE
_MIDDLE = SIDE + _ACROSS / 2
_MOVER, _FRAME, _GAP = 288, 12, 4
_STRIP, _LEAST_FIND, _LEAST_MOMENT, _MOST_MOMENT = 44, 180, 220, 272
_PLATE, _FESTIVE = "#2d2964", "#6233b8"


def column(sight: Sight, moments: Sequence[Moment] = ()) -> Iterator[Stamp]:
    """In order of play. A player's row grows into their moment, as far as there is room."""
    seats, top = sight.seats, _GAP
    if sight.turn is not None:
        yield from _mover(sight, sight.turn)
        first = seats.index(sight.turn)
        seats, top = seats[first:] + seats[:first], _MOVER + _GAP
    rows, room = set(seats) - {sight.turn}, SIDE - _GAP - top
    shown: dict[Seat, Moment] = {}
    height = 0
    for moment in moments:
        each = (room - ROW * len(rows - {moment.seat, *shown})) // (len(shown) + 1)
        # Only another treasure is worth making a moment small for.
        if each >= (_LEAST_FIND if moment.kind == "find" else _LEAST_MOMENT):
            shown[moment.seat], height = moment, min(each, _MOST_MOMENT)
    for seat in seats:
        if seat in shown or seat in rows:
            tile = _moment(sight, shown[seat], height) if seat in shown else row(sight, seat)
            tall = height if seat in shown else ROW
            yield from (stamp.at(complex(_MIDDLE, top + tall / 2)) for stamp in tile)
            top += tall
    if SIDE - top > _ACROSS - 32:
        moon = sprite(night.moon, 100, reach=98 + 98j, ground=NIGHT)
        yield moon.at(complex(_MIDDLE, (top + SIDE) // 2))


def line_up(seats: Sequence[Seat]) -> Iterator[Stamp]:
    """For a lobby, where no card has been dealt yet."""
    height = min(_MOST_MOMENT, (SIDE - 2 * _GAP) // len(seats))
    for index, seat in enumerate(seats):
        spot = complex(_MIDDLE, SIDE / 2 + height * (index - (len(seats) - 1) / 2))
        yield _plate(height, _PLATE, carpets.PAINTS[seat]).at(spot)
        yield sprite(carpets.carpet, 160, seat, "glad", sticker=True).at(spot + 2j)


def row(sight: Sight, seat: Seat) -> Iterator[Stamp]:
    yield _plate(ROW, _PLATE, _PLATE)
    yield sprite(carpets.carpet, 62, seat).at(-72)
    yield _progress(sight, seat, 35, _PLATE).at(34 - 18j)
    yield _hand(sight, seat, 32, _PLATE).at(34 + 18j)


def _mover(sight: Sight, seat: Seat) -> Iterator[Stamp]:
    """A tab in the mover's colour, all of a piece with a frame round the sky."""
    paint = carpets.PAINTS[seat]
    for edge in (0, SIDE - _FRAME):
        yield _block(complex(SIDE, _FRAME), paint).at(edge * 1j)
        yield _block(complex(_FRAME, SIDE), paint).at(edge)
    yield _block(complex(_ACROSS, _MOVER), paint).at(SIDE)
    yield sprite(signs.sunburst, 122, reach=63 + 63j, ground=paint).at(SIDE + 72 + 80j)
    yield sprite(carpets.carpet, 126, seat, sticker=True).at(SIDE + 72 + 82j)
    if name := sight.wanted(seat):
        yield sprite(cards.wanted, 92, name).at(SIDE + 180 + 62j)
    yield sprite(_shelf, 100, reach=110 + 24j, ground=paint).at(_MIDDLE - 4 + 181j)
    yield _progress(sight, seat, 42, NIGHT).at(_MIDDLE - 4 + 181j)
    for index, path in enumerate(sight.sky.cards):
        if path in sight.cards[seat]:
            face = sprite(cards.card, 72, path, reach=28 + 50j, ground=paint)
        else:
            face = sprite(cards.back, 72, reach=28 + 50j, ground=paint)
        yield face.at(_MIDDLE - 4 + 44 * (index - 2) + 246j)


def _moment(sight: Sight, moment: Moment, height: int) -> Iterator[Stamp]:
    ground = _FESTIVE if moment.kind == "find" else _PLATE
    yield _plate(height, ground, ground)
    # The mover's cards are in the tab above.
    strip = 0 if moment.seat == sight.turn else _STRIP
    size = min(height - strip - 4 * _GAP, _ACROSS - 8 * _GAP)
    yield from (stamp.at(-strip * 0.5j) for stamp in snapshot(moment, size))
    if strip:
        middle = (height - strip) * 0.5j - 1.5j * _GAP
        yield _progress(sight, moment.seat, 28, ground).at(middle - 46)
        yield _hand(sight, moment.seat, 29, ground).at(middle + 57)


def _progress(sight: Sight, seat: Seat, slot: int, ground: Paint) -> Stamp:
    order, collected = sight.orders[seat], sight.collected[seat]
    return sprite(cards.progress, slot, order, collected, ground, reach=200 + 50j, ground=ground)


def _hand(sight: Sight, seat: Seat, height: int, ground: Paint) -> Stamp:
    deck, face_up = sight.sky.cards, sight.cards[seat]
    return sprite(_dim_hand, height, deck, face_up, ground, reach=150 + 50j, ground=ground)


def _dim_hand(pen: Pen, deck: Sequence[Path], face_up: Sequence[Path], ground: Paint) -> None:
    cards.hand(pen.hazy(ground, 0.45), deck, face_up)


def _plate(height: int, ground: Paint, edge: Paint) -> Stamp:
    half = complex(_ACROSS / 2 - 2 * _GAP, height // 2 - _GAP)
    return sprite(_rounded, 100, half, ground, edge, reach=half + 2 + 2j, ground=NIGHT)


def _rounded(pen: Pen, half: Point, ground: Paint, edge: Paint) -> None:
    pen.inked(edge, 4).shape(box(-half.real, -half.imag, half.real, half.imag, 18), ground)


def _shelf(pen: Pen) -> None:
    pen.patch(box(-109, -23, 109, 23, 14), NIGHT)


@cache
def _block(size: Point, paint: Paint) -> Stamp:
    """Kept, since a new image would take the memory that Pillow holds ready for the canvas."""
    return Stamp(Image.new("RGB", (int(size.real), int(size.imag)), paint), 0j)
