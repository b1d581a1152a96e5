"""One flight of Rally Fally, told in a line or two.

It names no cell, so with `sky = "memory"` an older fall gives no pocket away.
"""

from collections.abc import Iterator

from bot.views.games.game import Who
from bot.views.words import Words
from engine.game import Seat
from engine.rally.board import Cell, Treasure
from engine.rally.rules import Flight, Sight

_VARIANTS = 3


def tell(say: Words, sight: Sight, who: Who) -> str:
    return " ".join(_Story(say, sight, sight.last, who).sentences()) if sight.last else ""


def cells_apart(one: Cell, other: Cell) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)


class _Story:
    def __init__(self, say: Words, sight: Sight, flight: Flight, who: Who) -> None:
        self._say, self._sight, self._flight = say, sight, flight
        self._finds = dict(flight.finds)
        self._falls = {fall.seat: fall.origin.row - fall.target.row for fall in flight.falls}
        self._moved = {flight.seat, *(push.seat for push in flight.pushes)} if flight.path else ()
        self._unnamed = {flight.seat: who(flight.seat)}
        # Neighbouring turns differ, and so do a seat's own from round to round.
        self._round, turn = (sight.turns - 1) // len(sight.seats), sight.turns - 1
        self._variant = (turn + self._round * (len(sight.seats) == _VARIANTS)) % _VARIANTS

    def sentences(self) -> Iterator[str]:
        flight, mover = self._flight, self._flight.seat
        if not flight.path:
            yield self._line("skip", mover)
        elif flight.pushes:
            pushed = self._say.listing([self._say.role(push.seat) for push in flight.pushes])
            yield self._line("push", mover, pushed=pushed)
        elif not self._fate(mover):
            yield self._line(self._course(), mover)
        for seat in sorted(self._sight.seats, key=lambda seat: seat != mover):
            if kind := self._fate(seat):
                yield self._line(kind, seat, cells=self._falls.get(seat, 0))

    def _course(self) -> str:
        """How a flight that met no carpet, pocket or treasure went."""
        flight, castles = self._flight, self._sight.sky.castles
        goal = castles[self._treasure(flight.seat)]
        start, *crossed, end = flight.cells
        if goal in crossed:
            return "past"
        if cells_apart(end, goal) == 1:
            return "near"
        if end in castles.values():
            return "wrong-castle"
        if self._round == 0:
            return "off"
        return "closer" if cells_apart(end, goal) < cells_apart(start, goal) else "round"

    def _fate(self, seat: Seat) -> str:
        """What came of the flight for one carpet, if anything."""
        flight, cell = self._flight, self._sight.places[seat]
        if seat in self._finds:
            if seat in self._falls:
                return "lucky-fall"
            return "find" if seat == flight.seat else "gift"
        if seat not in self._moved:
            # It was in its pocket already, on top of another carpet.
            return "drop" if seat in self._falls else ""
        if cell in flight.pockets:
            return "perch"
        return "fall" if seat in self._falls else ""

    def _treasure(self, seat: Seat) -> Treasure:
        """The one that it was making for."""
        return self._sight.orders[seat][self._sight.collected[seat] - (seat in self._finds)]

    def _line(self, kind: str, seat: Seat, **facts: str | int) -> str:
        """The mover is named in full once."""
        say, treasure = self._say, self._treasure(seat)
        who = self._unnamed.pop(seat, None) or say(f"role-{seat}.short")
        return say.sentence(
            f"rally-told-{kind}",
            who=who,
            treasure=say(f"treasure-{treasure}.object"),
            sign=say(f"treasure-{treasure}.sign"),
            count=self._sight.collected[seat],
            total=len(self._sight.orders[seat]),
            variant=self._variant,
            **facts,
        )
