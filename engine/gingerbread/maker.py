"""Makes a fresh house that is fair for one child or for two."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from random import Random

import tomli_w

from engine.gingerbread import colouring, floor_plan
from engine.gingerbread.board import COLOURS, GRETEL, HANSEL, WITCH, FieldId, House
from engine.gingerbread.board_file import parse_house
from engine.gingerbread.playout import Odds, Playouts
from engine.reading import Data

_DIE = COLOURS[:6]
_SWEETS = [
    "Almond",
    "Caramel",
    "Cinnamon",
    "Cocoa",
    "Honey",
    "Liquorice",
    "Nougat",
    "Peppermint",
    "Toffee",
    "Vanilla",
]
_HOMES = ["Cabin", "Chalet", "Cottage", "Hideaway", "Lodge", "Nook"]
_KEYS_APART, _WITCH_AWAY = 5, 6
_MOST_MISSES = 200
# By the number of children: two escape far more often than one.
_BROOMS = {1: (5, 6), 2: (3, 4)}
_MOST_EARLY_LOSSES = 0.2
_CHANGES_A_HOUSE, _CHANGES_A_BROOM = 80, 20
# In colourings of a house, each of which takes about a second.
_MOST_WORK, _WORK_TO_FURNISH = 18, 2
# Ever more games, and how far from an even chance a house may be to go on to the next round.
_TRIALS = ((250, 0.05), (800, 0.035), (3000, 0.025))


def make_house(
    seed: int, progress: Callable[[float], None], *, size: str = "quick", children: int = 1
) -> str:
    """`size` is "quick" or "large". If the work runs out first, the fairest house found."""
    rng, spent = Random(f"house {seed}"), 0
    found: list[tuple[float, int, Data]] = []
    while not found or (min(found)[0] > _TRIALS[-1][1] and spent < _MOST_WORK):
        data = _empty_house(rng, size)
        house = parse_house(data, strict=True)
        spent += 1
        if colouring.walks(house).are_short:
            unfairness, placed = _furnish_fairly(house, children, rng)
            data |= {"keys": placed.keys, "brooms": sorted(placed.brooms), "start": placed.start}
            found.append((unfairness, spent := spent + _WORK_TO_FURNISH, data))
        progress(min(1, spent / _MOST_WORK))
    who = "one child" if children == 1 else "two children"
    return f"# Seed {seed}: fair for {who} and the Witch.\n{tomli_w.dumps(min(found)[2])}"


def _furnish_fairly(house: House, children: int, rng: Random) -> tuple[float, House]:
    """Moves one key, broom or start at a time, and keeps what makes the game more even."""
    playouts, placer = Playouts(house), _Placer(house, rng)
    things, least, is_too_hard = placer.anywhere(_BROOMS[children]), 1.0, True
    for change in range(1, _CHANGES_A_HOUSE):
        # Short walks favour the Witch, and a broom is what helps a child most.
        adds_broom = is_too_hard and change % _CHANGES_A_BROOM == 0
        changed = placer.one_moved(things, extra_broom=adds_broom)
        for games, allowed in _TRIALS:
            odds = playouts.odds(placer.house_with(changed), children, games, rng)
            if (unfairness := _unfairness(odds)) > allowed:
                break
        else:
            return unfairness, placer.house_with(changed)
        if unfairness < least:
            things, least, is_too_hard = changed, unfairness, odds.escapes < 0.5 - _TRIALS[0][1]
        # A lucky trial must not hold the search for ever.
        least *= 1.03
    placed = placer.house_with(things)
    return _unfairness(playouts.odds(placed, children, _TRIALS[-1][0], rng)), placed


def _unfairness(odds: Odds) -> float:
    """A child that is out before the game has begun is not treated fairly either."""
    return abs(odds.escapes - 0.5) + max(0, odds.early_losses - _MOST_EARLY_LOSSES)


def _empty_house(rng: Random, size: str) -> Data:
    """Its keys and starts are only there to make it valid."""
    plan = floor_plan.draw(rng, size)
    colours = dict(colouring.paint(plan, _DIE, rng))
    # The lane has all the Finish's colours, so a child has to get there before it can leave.
    finish = rng.sample([colour for colour in _DIE if colour != colours[plan.lane[0]]], 3)
    colours |= dict(zip(plan.lane[1:], finish, strict=True))
    return {
        "game": "gingerbread",
        "name": f"{rng.choice(_SWEETS)} {rng.choice(_HOMES)}",
        "colours": _DIE,
        "paths": floor_plan.chains(plan.paths),
        "arrows": [*map(list, plan.arrows), plan.lane],
        "keys": plan.indoors[:3],
        "brooms": [],
        "start": dict(zip((GRETEL, HANSEL, WITCH), plan.indoors[3:], strict=False)),
        "finish": {"door": plan.lane[-1], "colours": finish, "at": plan.finish_at},
        "rooms": plan.rooms,
        "fields": {place: {"colour": colours[place], "at": at} for place, at in plan.spots.items()},
    }


class _Placer:
    """Lists of fields: three keys, Gretel, the Witch, and then the brooms."""

    def __init__(self, house: House, rng: Random) -> None:
        self._house, self._rng = house, rng
        self._indoors = [place for place in house.fields if place not in house.lane]
        self._away = {place: house.distances(place, witch=True) for place in self._indoors}

    def anywhere(self, brooms: tuple[int, int]) -> list[FieldId]:
        size = 5 + self._rng.randint(*brooms)
        while not self._is_pleasing(things := self._rng.sample(self._indoors, size)):
            pass
        return things

    def one_moved(self, things: list[FieldId], *, extra_broom: bool) -> list[FieldId]:
        for _ in range(_MOST_MISSES):
            changed = things + self._rng.sample(self._indoors, extra_broom)
            changed[self._rng.randrange(len(things))] = self._rng.choice(self._indoors)
            if self._is_pleasing(changed):
                return changed
        return things

    def house_with(self, things: list[FieldId]) -> House:
        gretel, witch = things[3:5]
        free = (
            place for place in self._away[gretel] if place in self._indoors and place not in things
        )
        start = {GRETEL: gretel, HANSEL: next(free), WITCH: witch}
        return replace(self._house, keys=tuple(things[:3]), brooms=tuple(things[5:]), start=start)

    def _is_pleasing(self, things: list[FieldId]) -> bool:
        """Keys in three rooms and well apart, brooms spread out, and the Witch far off."""
        keys, (gretel, witch), brooms = things[:3], things[3:5], things[5:]
        return (
            len(set(things)) == len(things)
            and self._away[witch][gretel] >= _WITCH_AWAY
            and all(self._away[one][other] >= _KEYS_APART for one, other in combinations(keys, 2))
            and all(self._away[one][other] > 2 for one, other in combinations(brooms, 2))
            and len({self._house.room_of(key) for key in keys}) == len(keys)
        )
