"""The rules of Gingerbread House. Nothing is hidden, so a position is also what the seats see."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from engine.faults import IllegalStep, MalformedStep
from engine.game import Seat, Setup, Step
from engine.gingerbread.board import FINISH, WITCH, Colour, FieldId, House
from engine.gingerbread.board_file import find_field
from engine.reading import Data


@dataclass(frozen=True, slots=True)
class Move:
    """What one step other than a roll did."""

    seat: Seat
    kind: Literal["go", "wait", "fly", "stay"]
    colour: Colour
    origin: FieldId
    target: FieldId
    took_key: bool = False
    caught: tuple[Seat, ...] = ()
    back_to: FieldId | None = None
    """The start field to which the caught child has returned, if she is not out."""


@dataclass(frozen=True, slots=True)
class Position:
    house: House
    seats: tuple[Seat, ...]
    shared_keys: bool
    first_escape_wins: bool
    places: Mapping[Seat, FieldId | None]
    """`FINISH` for a child that has escaped, None for one that is caught."""
    keys: Mapping[Seat, frozenset[FieldId]]
    brooms: tuple[FieldId, ...]
    turn: Seat | None
    rolled: Colour | None = None
    may_fly: bool = False
    winners: tuple[Seat, ...] = ()
    turns: int = 0
    two_catches: bool = False
    """The house rule: the first catch sends a child back, and the second ends the game."""
    sent_back: Seat | None = None
    trail: tuple[Move, ...] = field(default=(), compare=False)
    """The latest turn so far: a walk or a wait, and perhaps a flight or a stay."""

    @classmethod
    def at_start(cls, house: House, setup: Setup) -> Self:
        return cls(
            house=house,
            seats=setup.seats,
            shared_keys=setup.options["keys"] == "shared",
            first_escape_wins=setup.options["ending"] == "first",
            places={seat: house.start[seat] for seat in setup.seats},
            keys={seat: frozenset() for seat in setup.seats if seat != WITCH},
            brooms=tuple(sorted(house.brooms)),
            turn=setup.seats[0],
            # A game that was stored before the house rule has no such key.
            two_catches=setup.options.get("caught") == "back",
        )

    @property
    def children(self) -> tuple[Seat, ...]:
        return self.seats[:-1]

    @property
    def by_chance(self) -> bool:
        return self.turn is not None and self.rolled is None

    @property
    def secrets_found(self) -> int:
        return 0

    @property
    def has_second_chance(self) -> bool:
        """Whether a child who is caught now, alone, goes back and plays on."""
        return self.two_catches and self.sent_back is None

    def in_house(self, seat: Seat) -> bool:
        return self.places[seat] not in (None, FINISH)

    def has_all_keys(self, seat: Seat) -> bool:
        return seat != WITCH and len(self.keys[seat]) == len(self.house.keys)

    def destinations(self, seat: Seat, colour: Colour) -> tuple[FieldId, ...]:
        """Where a roll of `colour` could take a piece that is in the house."""
        return self.house.destinations(
            self._field_of(seat), colour, witch=seat == WITCH, all_keys=self.has_all_keys(seat)
        )

    def landings(self, seat: Seat) -> tuple[FieldId, ...]:
        """Any field but the child's own and the Witch's; the lane only with all keys."""
        barred = {self.places[seat], self.places[WITCH]}
        if not self.has_all_keys(seat):
            barred |= self.house.lane
        return tuple(place for place in self.house.fields if place not in barred)

    def risky_fields(self) -> set[FieldId]:
        """Where the child to move would stand within the Witch's next roll, or run into her."""
        witch = self.places[WITCH]
        if self.turn in (None, WITCH) or self.by_chance or witch is None:
            return set()
        reach = {place for c in self.house.colours for place in self.destinations(WITCH, c)}
        # From a broom, a child flies on before she moves.
        return {witch, *(reach if self.may_fly else reach.difference(self.brooms))}

    def legal(self) -> tuple[Step, ...]:
        if self.turn is None:
            return ()
        if self.rolled is None:
            return tuple(f"roll {colour}" for colour in self.house.colours)
        if self.may_fly:
            return ("stay", *(f"fly {place}" for place in self.landings(self.turn)))
        walks = tuple(f"go {place}" for place in self.destinations(self.turn, self.rolled))
        return walks or ("wait",)

    def read_step(self, text: str) -> Step:
        verb, _, what = text.partition(" ")
        verb = verb.casefold()
        if verb in ("wait", "stay") and not what:
            return verb
        if verb == "roll" and what.casefold() in self.house.colours:
            return f"roll {what.casefold()}"
        if verb in ("go", "fly"):
            known = what in self.house.fields
            if place := what if known else find_field(what, (*self.house.fields, FINISH)):
                return f"{verb} {place}"
        raise MalformedStep(text)

    def after(self, step: Step) -> Self:
        if self.turn is None or step not in self.legal():
            raise IllegalStep(step)
        verb, _, what = step.partition(" ")
        if self.rolled is None:
            return replace(self, rolled=what)
        here = self._field_of(self.turn)
        if verb == "go":
            return self._land(Move(self.turn, "go", self.rolled, here, what))
        if verb == "fly":
            carried = replace(self, brooms=self._brooms_after_flight(here, what))
            return carried._land(Move(self.turn, "fly", self.rolled, here, what))
        kind: Literal["stay", "wait"] = "stay" if self.may_fly else "wait"
        return self._noting(Move(self.turn, kind, self.rolled, here, here))._end_turn()

    def abandoned(self) -> Self:
        return replace(self, turn=None, rolled=None, may_fly=False)

    def sight(self) -> Self:
        return self

    def describe(self) -> Data:
        keys = {child: sorted(held) for child, held in self.keys.items()}
        return {"places": dict(self.places), "keys": keys, "brooms": self.brooms}

    def _field_of(self, seat: Seat) -> FieldId:
        place = self.places[seat]
        assert place is not None, "a caught child has no field"
        return place

    def _land(self, move: Move) -> Self:
        """Capture comes first, then key, then broom."""
        places = {**self.places, move.seat: move.target}
        if caught := tuple(child for child in self.children if places[child] == places[WITCH]):
            return replace(self, places=places)._catch(replace(move, caught=caught))._end_turn()
        moved = replace(self, places=places)
        if move.seat == WITCH:
            return moved._noting(move)._end_turn()
        if move.target in self.house.keys and move.target not in self.keys[move.seat]:
            moved, move = moved._take_key(move.seat, move.target), replace(move, took_key=True)
        if move.kind == "go" and move.target in self.brooms:
            return replace(moved._noting(move), may_fly=True)
        return moved._noting(move)._end_turn()

    def _catch(self, move: Move) -> Self:
        """Both children at once count as two catches. Going back is no landing."""
        if not self.has_second_chance or len(move.caught) > 1:
            return replace(self, places={**self.places, **dict.fromkeys(move.caught)})._noting(move)
        (child,) = move.caught
        start = self.house.start_again(child, witch=move.target)
        returned = replace(self, places={**self.places, child: start}, sent_back=child)
        return returned._noting(replace(move, back_to=start))

    def _take_key(self, taker: Seat, key: FieldId) -> Self:
        owners = self.children if self.shared_keys else (taker,)
        return replace(self, keys={**self.keys, **{c: self.keys[c] | {key} for c in owners}})

    def _brooms_after_flight(self, origin: FieldId, target: FieldId) -> tuple[FieldId, ...]:
        """The broom comes along. Where two lie, a flight moves one."""
        brooms = list(self.brooms)
        brooms[brooms.index(origin)] = target
        return tuple(sorted(brooms))

    def _noting(self, move: Move) -> Self:
        return replace(self, trail=(*self.trail, move) if self.may_fly else (move,))

    def _end_turn(self) -> Self:
        """The Witch moves after the children; a child that is caught or has escaped is skipped."""
        assert self.turn is not None
        winners = self._decide_winners()
        following = self.seats.index(self.turn) + 1
        order = self.seats[following:] + self.seats[:following]
        turn = None if winners else next(seat for seat in order if self.in_house(seat))
        return replace(
            self, turn=turn, rolled=None, may_fly=False, winners=winners, turns=self.turns + 1
        )

    def _decide_winners(self) -> tuple[Seat, ...]:
        escaped = tuple(child for child in self.children if self.places[child] == FINISH)
        if escaped and self.first_escape_wins:
            return self.children
        is_caught_twice = self.two_catches and None in self.places.values()
        if not is_caught_twice and any(self.in_house(child) for child in self.children):
            return ()
        return escaped or (WITCH,)
