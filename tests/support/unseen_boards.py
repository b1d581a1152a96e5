"""Boards that the computer players were not tuned on: random houses and the widest sky."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from engine.faults import Invalid
from engine.gingerbread.board import COLOURS, GRETEL, HANSEL, WITCH, House
from engine.gingerbread.board_file import parse_house
from engine.rally.board import TREASURES, Sky
from engine.rally.board_file import parse_sky

_LANE = 3


def random_house(
    seed: int, *, fields: int, brooms: int, shortcuts: int, weights: Sequence[int] = (1,) * 6
) -> House:
    """A ring with shortcuts, a third of them one-way, and an exit lane.

    `weights` says how common each colour of the die is on the fields.
    """
    rng = Random(seed)
    places = [f"f{number}" for number in range(fields)]
    inside, lane = places[:-_LANE], places[-_LANE:]
    die = COLOURS[: len(weights)]
    ring = [*inside, inside[0]]
    beside = {*pairwise(ring), *pairwise(reversed(ring))}
    far_pairs = [(a, b) for a in inside for b in inside if a != b and (a, b) not in beside]
    while True:
        colours = [*rng.choices(die, weights, k=len(inside)), *die[:_LANE]]
        extra = [list(pair) for pair in rng.sample(far_pairs, shortcuts)]
        spots = rng.sample(inside, 6 + brooms)
        data = {
            "game": "gingerbread",
            "name": f"Random house {seed}",
            "colours": list(die),
            "paths": [ring, *extra[shortcuts // 3 :]],
            "arrows": [*extra[: shortcuts // 3], [rng.choice(inside), *lane]],
            "keys": spots[:3],
            "brooms": spots[6:],
            "start": dict(zip((GRETEL, HANSEL, WITCH), spots[3:6], strict=True)),
            "finish": {"door": lane[-1], "colours": list(die[:_LANE]), "at": [-1, 0]},
            "fields": {
                place: {"colour": colour, "at": list(divmod(number, 8))}
                for number, (place, colour) in enumerate(zip(places, colours, strict=True))
            },
        }
        try:
            return parse_house(data, strict=True)
        except Invalid:
            continue


def wide_sky(cards: Sequence[str], pockets: int) -> Sky:
    """The largest sky allowed, with a castle in each corner."""
    data = {
        "game": "rally",
        "name": "Wide sky",
        "size": [12, 12],
        "starts": ["f6", "f7", "g7", "g6"],
        "castles": dict(zip(TREASURES, ["a1", "l12", "a12", "l1"], strict=True)),
        "cards": list(cards),
        "orders": [list(TREASURES[first:] + TREASURES[:first]) for first in range(4)],
        "pockets": pockets,
    }
    return parse_sky(data, strict=True)
