"""The rooms and ways of a fresh house: two storeys of rooms, and a garden to their right."""

from dataclasses import dataclass
from random import Random

from engine.gingerbread.board import FieldId

Pair = tuple[FieldId, FieldId]
Spot = tuple[int, int]

_UPSTAIRS = ("bedroom", "nursery", "library", "bathroom")
_DOWNSTAIRS = ("kitchen", "parlour", "pantry", "cellar")
_LETTERS = {"bathroom": "t", "pantry": "y"}
# A room's fields go round its furniture.
_RING = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
_STOREY, _ROWS = 3, 6
# By size: the first column of each room in a storey. A gap between two is the hall.
_LEFTS = {"quick": (0, 4), "large": (0, 3, 6)}
_LOOPS = {"quick": (5, 6), "large": (6, 7)}
_ARROWS = (2, 3)


@dataclass(frozen=True, slots=True)
class FloorPlan:
    rooms: dict[str, list[FieldId]]
    spots: dict[FieldId, Spot]
    paths: list[Pair]
    arrows: list[Pair]
    """Indoors. The exit lane is apart."""
    lane: list[FieldId]
    """From the last field indoors to the door."""
    finish_at: Spot

    @property
    def indoors(self) -> list[FieldId]:
        return [place for place in self.spots if place not in self.lane[1:]]


def draw(rng: Random, size: str = "quick") -> FloorPlan:
    """Every field indoors lies on a loop, and a child can walk from each to any other."""
    rooms: dict[str, list[FieldId]] = {}
    spots: dict[FieldId, Spot] = {}
    for name, room in _rooms(_LEFTS[size], rng).items():
        rooms[name] = [f"{_LETTERS.get(name, name[0])}{n}" for n in range(1, len(room) + 1)]
        spots |= dict(zip(rooms[name], room, strict=True))
    indoors = [place for place in spots if place not in rooms["garden"]]
    while (joined := _open_doors(_all_ways(indoors, spots), indoors, _LOOPS[size], rng)) is None:
        pass
    arrows = _one_way(joined, indoors, rng)
    paths = [pair for pair in joined if pair not in arrows and pair[::-1] not in arrows]
    x, y = spots[rooms["garden"][0]]
    way_out = next(place for place in indoors if spots[place] == (x - 1, y))
    return FloorPlan(rooms, spots, paths, arrows, [way_out, *rooms["garden"]], (x, _ROWS - 1))


def _rooms(lefts: tuple[int, ...], rng: Random) -> dict[str, list[Spot]]:
    cells = {}
    for top, names in ((0, _UPSTAIRS), (_STOREY, _DOWNSTAIRS)):
        for name, left in zip(rng.sample(names, len(lefts)), lefts, strict=True):
            cells[name] = [(left + x, top + y) for x, y in _RING]
    taken = {x for room in cells.values() for x, _ in room}
    if hall := [(x, y) for x in range(max(taken)) if x not in taken for y in range(_ROWS)]:
        cells["hall"] = hall
    return cells | {"garden": [(max(taken) + 1, y) for y in range(_ROWS - 4, _ROWS - 1)]}


def _all_ways(places: list[FieldId], spots: dict[FieldId, Spot]) -> list[Pair]:
    def apart(a: FieldId, b: FieldId) -> int:
        return abs(spots[a][0] - spots[b][0]) + abs(spots[a][1] - spots[b][1])

    return [(a, b) for n, a in enumerate(places) for b in places[n + 1 :] if apart(a, b) == 1]


def _open_doors(
    ways: list[Pair], places: list[FieldId], loops: tuple[int, ...], rng: Random
) -> list[Pair] | None:
    """Walls most ways up: every fork gives a roll more places to go, and a child more to weigh."""
    wanted = len(places) - 1 + rng.choice(loops)
    for pair in rng.sample(ways, len(ways)):
        rest = [way for way in ways if way != pair]
        if len(rest) >= wanted and _has_no_bottleneck(rest, places):
            ways = rest
    return ways if len(ways) <= len(places) - 1 + max(loops) else None


def _has_no_bottleneck(ways: list[Pair], places: list[FieldId]) -> bool:
    ends = [place for way in ways for place in way]
    return all(ends.count(place) > 1 for place in places) and _leads_everywhere(ways, [], places)


def _one_way(ways: list[Pair], places: list[FieldId], rng: Random) -> list[Pair]:
    arrows: list[Pair] = []
    wanted, paths = rng.choice(_ARROWS), list(ways)
    for pair in rng.sample(ways, len(ways)):
        arrow = pair if rng.random() < 0.5 else (pair[1], pair[0])
        rest = [way for way in paths if way != pair]
        if len(arrows) < wanted and _leads_everywhere(rest, [*arrows, arrow], places):
            paths, arrows = rest, [*arrows, arrow]
    return arrows


def _leads_everywhere(paths: list[Pair], arrows: list[Pair], places: list[FieldId]) -> bool:
    both = [*paths, *((b, a) for a, b in paths)]
    for pairs in ([*both, *arrows], [*both, *((b, a) for a, b in arrows)]):
        ahead: dict[FieldId, list[FieldId]] = {place: [] for place in places}
        for origin, target in pairs:
            ahead[origin].append(target)
        reached = [places[0]]
        for place in reached:
            reached += [each for each in ahead[place] if each not in reached]
        if len(reached) < len(places):
            return False
    return True


def chains(pairs: list[Pair]) -> list[list[FieldId]]:
    """Paths as a board file has them: joined end to end where they can be."""
    left, found = list(pairs), []
    while left:
        chain = list(left.pop(0))
        while onward := next((pair for pair in left if chain[-1] in pair), None):
            left.remove(onward)
            chain.append(onward[0] if onward[1] == chain[-1] else onward[1])
        found.append(chain)
    return found
