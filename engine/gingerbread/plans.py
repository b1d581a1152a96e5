"""Goals in the house: a key or the way out for a child; a hunt or a guard for the Witch."""

from itertools import permutations
from typing import NamedTuple, Self

from engine.game import Goal, Goals, Progress, Seat
from engine.gingerbread.board import WITCH, FieldId
from engine.gingerbread.rules import Position


class Aim(NamedTuple):
    """A goal, read. They are spelt `key-0`, `exit`, `guard-0`, `hunt-gretel` and `hunt`."""

    kind: str
    what: str

    @classmethod
    def of(cls, goal: Goal) -> Self:
        kind, _, what = goal.partition("-")
        return cls(kind, what)

    def key(self, sight: Position) -> FieldId:
        return sight.house.keys[int(self.what)]

    def prey(self, sight: Position) -> list[Seat]:
        """A hunt that names no child is for whichever is nearer."""
        return [c for c in sight.children if sight.in_house(c) and self.what in ("", c)]


def plans(sight: Position, seat: Seat) -> tuple[Goals, ...]:
    if sight.turn is None or not sight.in_house(seat):
        return ()
    return _witch_plans(sight) if seat == WITCH else _child_plans(sight, seat)


def progress(goal: Goal, seat: Seat, began: Position, now: Position) -> Progress:
    aim = Aim.of(goal)
    if aim.kind == "key" and aim.key(now) in now.keys[seat]:
        return "done"
    if aim.kind in ("key", "exit"):
        return "open" if now.in_house(seat) else "impossible"
    taken = {key for child in now.children for key in now.keys[child] - began.keys[child]}
    if aim.kind == "hunt":
        is_caught = bool(aim.what) and now.places[aim.what] is None
        return "done" if taken or is_caught else "open" if aim.prey(now) else "impossible"
    if aim.key(now) in taken:
        return "done"
    return "open" if aim.key(now) in wanted_keys(now) else "impossible"


def wanted_keys(sight: Position) -> list[FieldId]:
    """A key for each time that one can still be taken."""
    children = [child for child in sight.children if sight.in_house(child)]
    takers = children[:1] if sight.shared_keys else children
    return [key for child in takers for key in sight.house.keys if key not in sight.keys[child]]


def _child_plans(sight: Position, child: Seat) -> tuple[Goals, ...]:
    """The obvious plan is the nearest key, and then the nearest from there."""
    house, here = sight.house, sight.places[child]
    assert here is not None
    missing = {f"key-{n}": key for n, key in enumerate(house.keys) if key not in sight.keys[child]}
    if len(missing) < 2:
        return tuple(dict.fromkeys(((*missing, "exit"), (*missing,) or ("exit",))))

    def away(origin: FieldId, goal: Goal) -> int:
        return house.distances(origin, witch=False).get(missing[goal], len(house.fields))

    pairs = list(permutations(missing, 2))
    obvious = min(pairs, key=lambda pair: (away(here, pair[0]), away(missing[pair[0]], pair[1])))
    return (obvious, *((goal,) for goal in missing), *(pair for pair in pairs if pair != obvious))


def _witch_plans(sight: Position) -> tuple[Goals, ...]:
    """A hunt lasts until a key is taken, so the same hunt twice lasts for two."""
    hunts = [f"hunt-{child}" for child in sight.children if sight.in_house(child)]
    hunts = ["hunt", *hunts] if len(hunts) > 1 else hunts
    wanted = wanted_keys(sight)
    guards = [(f"guard-{n}",) for n, key in enumerate(sight.house.keys) if key in wanted]
    short = [(hunts[0],)] if wanted else []
    return (*((hunt, hunt) for hunt in hunts), *short, *guards)
