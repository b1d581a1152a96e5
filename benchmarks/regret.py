"""How much winning chance each level gives away per choice, as a share of a random player's loss.

    python -m benchmarks.regret [FIRST_SEED]

Each random house is solved exactly. The choices judged are those that come up when fierce plays
fierce, and every level is asked about the same ones.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean

from benchmarks.boards import random_house
from benchmarks.solver import Solution
from engine.game import LEVELS
from engine.gingerbread.board import GRETEL, WITCH, House
from engine.gingerbread.game import GingerbreadHouse

GAME = GingerbreadHouse()
GAMES = 300
# Fields, brooms and shortcuts. Each broom multiplies the exact solver's work by about ten.
SHAPES = [(24, 0, 3), (30, 1, 4), (40, 1, 6), (24, 2, 3), (32, 2, 5), (40, 2, 4), (22, 3, 3)]


def losses(house: House, solution: Solution, games: int) -> Counter[tuple[str, str]]:
    """The chance given away in all, by seat and by level or "random"."""
    lost: Counter[tuple[str, str]] = Counter()
    rng = Random(house.name)
    start = GAME.start(house, GAME.deal(house, (GRETEL, WITCH), {}, rng))
    for _ in range(games):
        position = start
        while (seat := position.turn) is not None:
            if position.by_chance:
                position = position.after(rng.choice(position.legal()))
                continue
            sign = -1 if seat == WITCH else 1
            worth = {s: sign * solution.chance(position.after(s)) for s in position.legal()}
            best = max(worth.values())
            steps = {level: GAME.choose(position, level, rng) for level in LEVELS}
            lost.update({(seat, level): best - worth[step] for level, step in steps.items()})
            lost.update({(seat, "random"): best - fmean(worth.values())})
            position = position.after(steps["fierce"])
    return lost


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
