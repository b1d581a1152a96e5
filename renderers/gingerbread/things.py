"""What stands on each field in a turn's picture, and how large it would like to be."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from engine.game import Seat
from engine.gingerbread.board import FINISH, GRETEL, WITCH, Colour, FieldId
from engine.gingerbread.rules import Move, Position
from renderers.gingerbread import figures, tokens
from renderers.gingerbread.crowding import Thing
from renderers.gingerbread.marks import Mark, keys_in_play, risky_fields
from renderers.sprites import Stamp, sprite

FIGURE = 2.3
"""A figure's size, in radii of the room that it takes."""
_HIDES_ITS_FIELD = ("piece", "key")


def on_fields(
    position: Position,
    moves: Sequence[Move] = (),
    marks: Sequence[Mark] = (),
    away: Container[Seat] = (),
) -> dict[FieldId, list[Thing]]:
    """`away` has the seats whose pieces are drawn elsewhere."""
    found: dict[FieldId, list[Thing]] = defaultdict(list)
    for field, thing in (
        *_pieces(position, moves, marks, away),
        *_prizes(position, marks),
        *_brooms(position, marks),
        *_marks(position, [mark for mark in marks if mark.sign]),
        *_footprints(position, moves),
        *_returns(moves),
    ):
        found[field].append(thing)
    for field, things in found.items():
        is_hidden = any(thing.kind.startswith(_HIDES_ITS_FIELD) for thing in things)
        if is_hidden and field != FINISH and not any(each.field == field for each in marks):
            things.append(_chip(position.house.fields[field].colour))
    return found


def letter(sign: str, colour: Colour, is_risky: bool) -> Thing:
    def draw(radius: float) -> list[Stamp]:
        return [
            sprite(tokens.target, 2 * radius, colour, is_risky),
            sprite(tokens.glyph, 2 * radius, sign, is_risky),
        ]

    # Numbers come many together, and must leave the ways between them to be seen.
    return Thing("letter", 0.37 if sign.isdigit() else 0.46, draw)


def _pieces(
    position: Position, moves: Sequence[Move], lettered: Sequence[Mark], away: Container[Seat]
) -> Iterator[tuple[FieldId, Thing]]:
    """A child that has just been caught is still to be seen where it happened."""
    cages = {child: move.target for move in moves if not move.back_to for child in move.caught}
    busy = {position.places.get(position.turn or ""), *(mark.field for mark in lettered)}
    for seat in position.seats:
        if seat not in away and (field := position.places[seat] or cages.get(seat)):
            is_lit = seat in (position.turn, WITCH) or position.turn is None
            piece = _piece(seat, 0.54 if is_lit else 0.42, seat in cages)
            if seat in cages and field in position.places.values():
                piece = piece._replace(radius=0.3, corner=-1 if seat == GRETEL else 1, bulk=1)
            elif position.turn not in (seat, WITCH) and seat != WITCH and field in busy:
                piece = piece._replace(radius=0.28, corner=-1 - 1j, bulk=1)
            yield field, piece


def _piece(seat: Seat, radius: float, is_caught: bool) -> Thing:
    def draw(radius: float) -> list[Stamp]:
        return figures.standing(seat, radius * FIGURE, is_caught)

    return Thing(f"piece {seat}", radius, draw, bulk=0.7)


def _prizes(position: Position, lettered: Sequence[Mark]) -> Iterator[tuple[FieldId, Thing]]:
    house, own = position.house, position.keys.get(position.turn or "", frozenset())
    is_open = position.turn is None or any(map(position.has_all_keys, position.children))
    art = tokens.finish if is_open else tokens.dim_finish

    def gate(radius: float) -> list[Stamp]:
        return [sprite(art, radius * 1.85, house.finish_colours, sticker=is_open)]

    yield FINISH, Thing("finish", 0.6, gate)
    for key in keys_in_play(position):
        is_choice = any(mark.field == key for mark in lettered)
        if is_choice and position.turn != WITCH:
            is_lit = key != position.places[WITCH]
        else:
            is_lit = not is_choice and key not in position.places.values()
        yield key, _key(house.keys.index(key), is_lit=is_lit and key not in own)


def _brooms(position: Position, lettered: Sequence[Mark]) -> Iterator[tuple[FieldId, Thing]]:
    """A child that flies can use no other. Where one is a choice, it shares the letter's plate."""
    chosen = {mark.field for mark in lettered if position.turn != WITCH and not position.may_fly}
    for field in dict.fromkeys(position.brooms):
        is_alone = field in chosen and field not in (
            *position.places.values(),
            *position.house.keys,
        )
        yield field, Thing("broom", 0.3, _broom) if is_alone else _LYING_BROOM


def _key(index: int, *, is_lit: bool) -> Thing:
    """One that only the other child needs, or on which a piece stands, steps aside."""

    def draw(radius: float) -> list[Stamp]:
        return [sprite(tokens.key, radius * 1.85, index, sticker=True)]

    return Thing("key", 0.48, draw, bulk=0.7) if is_lit else Thing("spare key", 0.24, draw, -1 - 1j)


def _broom(radius: float) -> list[Stamp]:
    return [sprite(tokens.broom, radius * 2.1, sticker=True)]


_LYING_BROOM = Thing("broom", 0.25, _broom, -1 + 1.6j)


def _marks(position: Position, marks: Sequence[Mark]) -> Iterator[tuple[FieldId, Thing]]:
    """Each has a rim in the colour of the field that it hides."""
    if not marks or position.rolled is None:
        return
    risky, fields = risky_fields(position), position.house.fields
    for mark in marks:
        colour = position.rolled if mark.field == FINISH else fields[mark.field].colour
        yield mark.field, letter(mark.sign, colour, mark.field in risky)
    staying = [position.trail[-1].target] if position.may_fly else []
    for field in (*(mark.field for mark in marks if not mark.sign.isdigit()), *staying):
        if field in risky:
            yield field, Thing("warning", 0.22, lambda r: [sprite(tokens.warning, r * 2)], 1 - 1j)


def _footprints(position: Position, moves: Sequence[Move]) -> Iterator[tuple[FieldId, Thing]]:
    """Where each piece's trail begins."""
    first = {move.seat: move for move in reversed(moves) if move.origin != move.target}
    for seat, move in first.items():
        if move.origin not in position.places.values():
            yield move.origin, _prints(seat)


def _prints(seat: Seat) -> Thing:
    paint, corner = figures.TRAILS[seat]
    return Thing("prints", 0.17, lambda r: [sprite(tokens.footprints, r * 2, paint)], corner)


def _returns(moves: Sequence[Move]) -> Iterator[tuple[FieldId, Thing]]:
    return ((move.back_to, _back(move.caught[0])) for move in moves if move.back_to)


def _back(child: Seat) -> Thing:
    paint = figures.PAINTS[child]
    return Thing("back", 0.27, lambda r: [sprite(tokens.back, r * 2, paint)], 1 - 1j)


def _chip(colour: Colour) -> Thing:
    """The colour of a field that is hidden."""
    return Thing("chip", 0.16, lambda r: [sprite(tokens.field, r * 1.9, colour)], 1 + 1j)
