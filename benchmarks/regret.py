"""How much winning chance each level gives away per choice, as a share of a random player's loss.

    python -m benchmarks.regret [FIRST_SEED]

Each random house is solved exactly. The choices judged are those that come up when fierce plays
fierce, and every level is asked about the same ones.
"""

import sys
from collections import Counter

from engine.game import LEVELS
from engine.gingerbread.board import GRETEL, WITCH
from tests.support.solver import Solution, losses
from tests.support.unseen_boards import random_house

GAMES = 300
# Fields, brooms and shortcuts. Each broom multiplies the exact solver's work by about ten.
SHAPES = [(24, 0, 3), (30, 1, 4), (40, 1, 6), (24, 2, 3), (32, 2, 5), (40, 2, 4), (22, 3, 3)]


def shares(lost: Counter[tuple[str, str]]) -> str:
    return " | ".join(
        f"{lost[seat, level] / lost[seat, 'random']:.1%}"
        for seat in (GRETEL, WITCH)
        for level in LEVELS
    )


def main(first_seed: int = 1000) -> None:
    print(f"| fields | brooms | child: {' | '.join(LEVELS)} | Witch: {' | '.join(LEVELS)} |")
    total: Counter[tuple[str, str]] = Counter()
    for seed, (fields, brooms, shortcuts) in enumerate(SHAPES, first_seed):
        house = random_house(seed, fields=fields, brooms=brooms, shortcuts=shortcuts)
        lost = losses(house, Solution(house), GAMES)
        total.update(lost)
        print(f"| {fields} | {brooms} | {shares(lost)} |", flush=True)
    print(f"| all | | {shares(total)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
