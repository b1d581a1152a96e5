"""A house: fields, the ways between them, and where a roll can lead."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

FieldId = str
Colour = str
Point = tuple[float, float]
Ways = Mapping[FieldId, tuple[FieldId, ...]]

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "white")
GRETEL, HANSEL, WITCH = "gretel", "hansel", "witch"
FINISH = "finish"
ROOMS = (
    "attic",
    "bedroom",
    "nursery",
    "library",
    "bathroom",
    "kitchen",
    "parlour",
    "hall",
    "pantry",
    "cellar",
    "garden",
)
"""Rooms that have furniture and a name in every language. A board may name others."""


@dataclass(frozen=True, slots=True)
class Field:
    colour: Colour
    at: Point


@dataclass(frozen=True)
class House:
    source: str = field(repr=False)
    name: str = field(compare=False)
    colours: tuple[Colour, ...] = field(compare=False)
    fields: Mapping[FieldId, Field] = field(compare=False, repr=False)
    paths: tuple[tuple[FieldId, FieldId], ...] = field(compare=False, repr=False)
    """Joined pairs that carry no arrow, each once."""
    arrows: tuple[tuple[FieldId, FieldId], ...] = field(compare=False, repr=False)
    keys: tuple[FieldId, ...] = field(compare=False)
    brooms: tuple[FieldId, ...] = field(compare=False)
    start: Mapping[str, FieldId] = field(compare=False)
    door: FieldId = field(compare=False)
    finish_colours: tuple[Colour, ...] = field(compare=False)
    finish_at: Point = field(compare=False)
    rooms: Mapping[str, tuple[FieldId, ...]] = field(compare=False, repr=False)

    @cached_property
    def child_ways(self) -> Ways:
        """Children follow arrows in their direction only."""
        return self._ways([*self.paths, *_reverse(self.paths), *self.arrows])

    @cached_property
    def witch_ways(self) -> Ways:
        """The Witch walks arrows both ways."""
        joined = [*self.paths, *self.arrows]
        return self._ways([*joined, *_reverse(joined)])

    @cached_property
    def lane(self) -> frozenset[FieldId]:
        """The exit lane: the fields from which a child can walk to no key at all."""
        return frozenset(self.fields) - self.leading_to(*self.keys)

    def leading_to(self, *targets: FieldId) -> set[FieldId]:
        """The fields from which paths and arrows lead a child to any of `targets`."""
        return set(_spread(targets, self._child_ways_back.__getitem__))

    def ways_out(self, free: Iterable[FieldId]) -> list[FieldId]:
        """The door, or the free field nearest to it if the Witch stands there."""
        leading = self.leading_to(self.door).intersection(free)
        return [place for place in self.distances(self.door, witch=True) if place in leading][:1]

    def distances(self, origin: FieldId, *, witch: bool) -> dict[FieldId, int]:
        """How many fields away each field is that the piece can walk to."""
        ways = self.witch_ways if witch else self.child_ways
        away: dict[FieldId, int] = {}
        for reached, before in _spread([origin], ways.__getitem__).items():
            away[reached] = 0 if before is None else away[before] + 1
        return away

    def destinations(
        self, origin: FieldId, colour: Colour, *, witch: bool = False, all_keys: bool = False
    ) -> tuple[FieldId, ...]:
        """The fields of `colour` that some route reaches without crossing another of them."""
        key = (origin, colour, witch, all_keys)
        if key not in self._destinations:
            reached = self._explore(*key)
            self._destinations[key] = tuple(
                place
                for place in (*self.fields, FINISH)
                if place in reached and place != origin and self._has(place, colour)
            )
        return self._destinations[key]

    def route(
        self, origin: FieldId, target: FieldId, colour: Colour, *, witch: bool = False
    ) -> tuple[FieldId, ...]:
        """The shortest route to a destination, with both its ends."""
        came_from = self._explore(origin, colour, witch, not witch)
        route = [target]
        while (before := came_from[route[-1]]) is not None:
            route.append(before)
        return tuple(reversed(route))

    def start_again(self, child: str, *, witch: FieldId) -> FieldId:
        """Where a child is sent back to: her start, or the other's if the Witch stands on it."""
        other = HANSEL if child == GRETEL else GRETEL
        return self.start[other if self.start[child] == witch else child]

    def room_of(self, place: FieldId) -> str | None:
        return next((room for room, fields in self.rooms.items() if place in fields), None)

    def _explore(
        self, origin: FieldId, colour: Colour, witch: bool, all_keys: bool
    ) -> dict[FieldId, FieldId | None]:
        def onward(place: FieldId) -> Iterable[FieldId]:
            if place == FINISH or (place != origin and self._has(place, colour)):
                return ()
            if witch:
                return self.witch_ways[place]
            if not all_keys:
                return (ahead for ahead in self.child_ways[place] if ahead not in self.lane)
            return self.child_ways[place] + ((FINISH,) if place == self.door else ())

        return _spread([origin], onward)

    def _has(self, place: FieldId, colour: Colour) -> bool:
        if place == FINISH:
            return colour in self.finish_colours
        return self.fields[place].colour == colour

    @cached_property
    def _destinations(self) -> dict[tuple[FieldId, Colour, bool, bool], tuple[FieldId, ...]]:
        return {}

    @cached_property
    def _child_ways_back(self) -> Ways:
        return self._ways([*self.paths, *_reverse(self.paths), *_reverse(self.arrows)])

    def _ways(self, pairs: Iterable[tuple[FieldId, FieldId]]) -> Ways:
        ways: dict[FieldId, dict[FieldId, None]] = {place: {} for place in self.fields}
        for origin, target in pairs:
            ways[origin][target] = None
        return {place: tuple(ahead) for place, ahead in ways.items()}


def _reverse(pairs: Iterable[tuple[FieldId, FieldId]]) -> list[tuple[FieldId, FieldId]]:
    return [(target, origin) for origin, target in pairs]


def _spread(
    origins: Iterable[FieldId], onward: Callable[[FieldId], Iterable[FieldId]]
) -> dict[FieldId, FieldId | None]:
    """Breadth first: each field reached, with the one before it."""
    came_from: dict[FieldId, FieldId | None] = dict.fromkeys(origins)
    queue = deque(came_from)
    while queue:
        place = queue.popleft()
        for ahead in onward(place):
            if ahead not in came_from:
                came_from[ahead] = place
                queue.append(ahead)
    return came_from
