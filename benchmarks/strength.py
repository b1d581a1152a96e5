"""How often each level beats the one below, with the sides swapped for half of the games."""

from argparse import Namespace
from itertools import pairwise

from benchmarks.matches import Match, built_in_matches, read_arguments
from engine.game import LEVELS, Level
from engine.gingerbread.board import GRETEL, WITCH
from engine.gingerbread.game import GingerbreadHouse
from tests.support.unseen_boards import random_house


def share(match: Match, weaker: Level, stronger: Level, given: Namespace) -> float:
    won = 0.0
    for index, side in enumerate(match.game.sides(match.seats)):
        levels = {seat: stronger if seat in side else weaker for seat in match.seats}
        report = match.play(levels, given.games // 2, given.seed + index, given.workers)
        won += report.sides[index].share / 2
    return won


def main() -> None:
    given = read_arguments(__doc__, games=1000)
    houses = [random_house(seed, fields=45, brooms=3, shortcuts=5) for seed in (1, 2, 3)]
    strangers = [Match(GingerbreadHouse(), house, (GRETEL, WITCH)) for house in houses]
    print("| set-up | clever beats gentle | fierce beats clever |")
    for match in [*built_in_matches(), *strangers]:
        if given.only in str(match) and len(match.game.sides(match.seats)) == 2:
            shares = (f"{share(match, *pair, given):.1%}" for pair in pairwise(LEVELS))
            print(f"| {match} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
