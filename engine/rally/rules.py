"""The rules of Rally Fally, and what the players may see of a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.faults import IllegalStep, MalformedStep, UnknownCard
from engine.game import Seat, Step
from engine.rally.board import HEADINGS, Cell, Path, Sky, Treasure, trace, turned
from engine.reading import Data

Places = Mapping[Seat, Cell]


@dataclass(frozen=True, slots=True)
class Shift:
    """A carpet that was pushed, or fell, from one cell to another."""

    seat: Seat
    origin: Cell
    target: Cell


@dataclass(frozen=True, slots=True)
class Flight:
    """What one turn did. `path` is empty when the card was turned down without moving."""

    seat: Seat
    card: Path
    path: Path
    stages: tuple[Places, ...]
    """Every carpet's cell before the flight and after each of its steps, before any fall."""
    falls: tuple[Shift, ...]
    pockets: frozenset[Cell]
    """The pockets that carpets were in or fell through."""
    finds: tuple[tuple[Seat, Treasure], ...]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return trace(self.stages[0][self.seat], self.path)

    @property
    def pushes(self) -> tuple[Shift, ...]:
        first, last = self.stages[0], self.stages[-1]
        return tuple(
            Shift(seat, first[seat], last[seat])
            for seat in first
            if seat != self.seat and any(stage[seat] != first[seat] for stage in self.stages)
        )


@dataclass(frozen=True, slots=True)
class _Race:
    """All that lies open on the table."""

    sky: Sky
    seats: tuple[Seat, ...]
    option: str
    """The option `sky`: marked, open or memory."""
    orders: Mapping[Seat, tuple[Treasure, ...]]
    places: Places
    cards: Mapping[Seat, tuple[Path, ...]]
    """Face-up cards, in the board's order."""
    collected: Mapping[Seat, int]
    turn: Seat | None
    winners: tuple[Seat, ...]
    turns: int
    last: Flight | None = field(compare=False)

    def wanted(self, seat: Seat) -> Treasure | None:
        order, collected = self.orders[seat], self.collected[seat]
        return order[collected] if collected < len(order) else None

    def legal(self) -> tuple[Step, ...]:
        """With no legal flight, and only then, a face-up card is turned down."""
        if self.turn is None:
            return ()
        hand = self.cards[self.turn]
        paths = (path for card in hand for path in turned(card))
        flights = tuple(f"fly {path}" for path in paths if self._can_fly(self.turn, path))
        return flights or tuple(f"skip {card}" for card in hand)

    def _can_fly(self, seat: Seat, path: Path) -> bool:
        """Most flights meet nobody, and need not be followed step by step."""
        if path not in self.sky.lone_flights[self.places[seat]]:
            return False
        is_alone = set(self.places.values()).isdisjoint(trace(self.places[seat], path)[1:])
        return is_alone or self._stages(seat, path) is not None

    def _stages(self, seat: Seat, path: Path) -> tuple[Places, ...] | None:
        """A step pushes the unbroken line ahead of it. None if any carpet would leave the board."""
        if path not in self.sky.lone_flights[self.places[seat]]:
            return None
        stages = [self.places]
        for heading in path:
            places = dict(stages[-1])
            holder = {cell: carpet for carpet, cell in places.items()}
            moving: Seat | None = seat
            while moving is not None:
                places[moving] = ahead = places[moving].toward(heading)
                if not self.sky.holds(ahead):
                    return None
                moving = holder.get(ahead)
            stages.append(places)
        return tuple(stages)

    def _open_parts(self) -> Data:
        return {name: getattr(self, name) for name in _Race.__dataclass_fields__}


@dataclass(frozen=True, slots=True)
class Sight(_Race):
    """What the seats may see. It holds no pocket that is not on show."""

    known_pockets: frozenset[Cell]

    def imagine(self) -> "Position":
        """The position as it would be if the known pockets were the only ones."""
        return Position(**self._open_parts(), pockets=self.known_pockets, found=self.known_pockets)


@dataclass(frozen=True, slots=True)
class Position(_Race):
    pockets: frozenset[Cell]
    found: frozenset[Cell]
    last_round: tuple[frozenset[Cell], ...] = field(default=(), compare=False, kw_only=True)
    """The pockets met in each turn since the mover's last, that one included."""

    @property
    def by_chance(self) -> bool:
        return False

    @property
    def secrets_found(self) -> int:
        return 0 if self.option == "open" else len(self.found)

    def read_step(self, text: str) -> Step:
        verb, _, path = text.partition(" ")
        verb, path = verb.casefold(), path.upper().replace(" ", "")
        if verb not in ("fly", "skip") or not path or not set(path) <= set(HEADINGS):
            raise MalformedStep(text)
        if path not in (self.sky.card_of if verb == "fly" else self.sky.cards):
            raise UnknownCard(text)
        return f"{verb} {path}"

    def after(self, step: Step) -> Self:
        mover = self.turn
        verb, _, path = step.partition(" ")
        card = self.sky.card_of.get(path)
        if mover is None or card is None or card not in self.cards[mover]:
            raise IllegalStep(step)
        if verb == "fly":
            stages = self._stages(mover, path)
        else:
            stages, path = ((self.places,) if step in self.legal() else None), ""
        if stages is None:
            raise IllegalStep(step)
        places, falls, pockets = self._fall(stages[-1])
        finds, winners = self._collect(mover, places)
        hand = tuple(held for held in self.cards[mover] if held != card)
        return replace(
            self,
            places=places,
            cards={**self.cards, mover: hand or self.sky.cards},
            collected={**self.collected, **{seat: self.collected[seat] + 1 for seat, _ in finds}},
            found=self.found | pockets,
            last_round=(*self.last_round, pockets)[-len(self.seats) :],
            turn=None if winners else self._round_from(mover)[1 % len(self.seats)],
            winners=winners,
            turns=self.turns + 1,
            last=Flight(mover, card, path, stages, falls, pockets, finds),
        )

    def abandoned(self) -> Self:
        return replace(self, turn=None)

    def sight(self) -> Sight:
        """An open sky and the end show every pocket; memory shows the last round's alone."""
        if self.option == "open" or self.turn is None:
            known = self.pockets
        elif self.option == "memory":
            known = frozenset().union(*self.last_round)
        else:
            known = self.found
        return Sight(**self._open_parts(), known_pockets=known)

    def describe(self) -> Data:
        return {
            "places": {seat: str(cell) for seat, cell in self.places.items()},
            "cards": dict(self.cards),
            "collected": dict(self.collected),
            "found": [str(cell) for cell in sorted(self.found)],
        }

    def _fall(self, flown: Places) -> tuple[Places, tuple[Shift, ...], frozenset[Cell]]:
        """The lowest falls first, down to a firm cell or to the top of another carpet."""
        places, falls, pockets = dict(flown), [], set()
        for seat in sorted(flown, key=lambda seat: flown[seat].row):
            while places[seat] in self.pockets:
                pockets.add(places[seat])
                below = places[seat].toward("D")
                if below in places.values():
                    break
                places[seat] = below
            if places[seat] != flown[seat]:
                falls.append(Shift(seat, flown[seat], places[seat]))
        return places, tuple(falls), frozenset(pockets)

    def _collect(
        self, mover: Seat, places: Places
    ) -> tuple[tuple[tuple[Seat, Treasure], ...], tuple[Seat, ...]]:
        """The mover collects first, then the seats after it, until one of them has won."""
        finds = []
        for seat in self._round_from(mover):
            treasure = self.wanted(seat)
            if treasure and places[seat] == self.sky.castles[treasure]:
                finds.append((seat, treasure))
                if treasure == self.orders[seat][-1]:
                    return tuple(finds), (seat,)
        return tuple(finds), ()

    def _round_from(self, seat: Seat) -> tuple[Seat, ...]:
        index = self.seats.index(seat)
        return self.seats[index:] + self.seats[:index]
