"""The rooms and ways of a fresh house: four rooms round a hall, an attic and a garden."""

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
_HALL, _GROUND = 3, 8
_LOOPS = (6, 7)
_ARROWS = (2, 3)


@dataclass(frozen=True, slots=True)
class FloorPlan:
    rooms: dict[str, list[FieldId]]
    spots: dict[FieldId, Spot]
    paths: list[Pair]
    arrows: list[Pair]
    """Indoors. The exit lane is apart."""
    lane: list[FieldId]
    """From the hall's last field to the door."""
    finish_at: Spot

    @property
    def indoors(self) -> list[FieldId]:
        return [place for place in self.spots if place not in self.lane[1:]]


def draw(rng: Random) -> FloorPlan:
    """Every field indoors lies on a loop, and a child can walk from each to any other."""
    names = [*rng.sample(_UPSTAIRS, 2), *rng.sample(_DOWNSTAIRS, 2)]
    side = rng.choice((-1, 1))
    cells = {"attic": [(_HALL, 0), (_HALL - 1, 1), (_HALL, 1), (_HALL + 1, 1)]}
    for name, (left, top) in zip(names, ((0, 2), (4, 2), (0, 5), (4, 5)), strict=True):
        cells[name] = [(left + x, top + y) for x, y in _RING]
    cells["hall"] = [(_HALL, y) for y in range(2, _GROUND)]
    cells["garden"] = [(_HALL + side * step, _GROUND) for step in range(3)]
    rooms: dict[str, list[FieldId]] = {}
    spots: dict[FieldId, Spot] = {}
    for name, room in cells.items():
        rooms[name] = [f"{_LETTERS.get(name, name[0])}{n}" for n in range(1, len(room) + 1)]
        spots |= dict(zip(rooms[name], room, strict=True))
    indoors = [place for place in spots if place not in rooms["garden"]]
    while (joined := _open_doors(_all_ways(indoors, spots, rooms["attic"]), indoors, rng)) is None:
        pass
    arrows = _one_way(joined, indoors, rng)
    paths = [pair for pair in joined if pair not in arrows and pair[::-1] not in arrows]
    lane = [rooms["hall"][-1], *rooms["garden"]]
    return FloorPlan(rooms, spots, paths, arrows, lane, (_HALL + side * 3, _GROUND))


def _all_ways(
    places: list[FieldId], spots: dict[FieldId, Spot], attic: list[FieldId]
) -> list[Pair]:
    def apart(a: FieldId, b: FieldId) -> int:
        return abs(spots[a][0] - spots[b][0]) + abs(spots[a][1] - spots[b][1])

    pairs = [(a, b) for n, a in enumerate(places) for b in places[n + 1 :] if apart(a, b) == 1]
    return [*pairs, (attic[0], attic[1]), (attic[0], attic[3])]


def _open_doors(ways: list[Pair], places: list[FieldId], rng: Random) -> list[Pair] | None:
    """Walls most ways up: every fork gives a roll more places to go, and a child more to weigh."""
    wanted = len(places) - 1 + rng.choice(_LOOPS)
    for pair in rng.sample(ways, len(ways)):
        rest = [way for way in ways if way != pair]
        if len(rest) >= wanted and _has_no_bottleneck(rest, places):
            ways = rest
    return ways if len(ways) <= len(places) - 1 + max(_LOOPS) else None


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
