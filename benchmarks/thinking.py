"""The processor time of fierce's slowest choice with empty caches, on the largest boards."""

import time
from random import Random

from benchmarks.matches import Match, built_in_matches
from engine.game import is_choice
from engine.gingerbread import chances, chart
from engine.gingerbread.game import GingerbreadHouse
from engine.rally import routes
from engine.rally.game import RallyFally
from tests.support.unseen_boards import random_house, wide_sky

CHOICES = 15
# Every ordered pair of a 200-field house's 197 inner fields that its ring leaves unjoined.
EVERY_PAIR = 197 * 194


def slowest_choice(match: Match) -> float:
    game, rng = match.game, Random(0)
    start = position = game.start(match.board, game.deal(match.board, match.seats, {}, rng))
    seconds: list[float] = []
    while len(seconds) < CHOICES:
        if position.turn is None:
            position = start
        elif not is_choice(position):
            position = position.after(rng.choice(position.legal()))
        else:
            for cached in (chart.chart_of, chances.solve, routes.routes):
                cached.cache_clear()
            began = time.process_time()
            advice = game.advise(position.sight())
            seconds.append(time.process_time() - began)
            position = position.after(advice.step)
    return max(seconds)


def main() -> None:
    houses = {
        "200 fields in a ring": random_house(0, fields=200, brooms=100, shortcuts=0),
        "200 fields, 20 shortcuts": random_house(0, fields=200, brooms=100, shortcuts=20),
        "200 fields, all joined": random_house(0, fields=200, brooms=100, shortcuts=EVERY_PAIR),
        "200 fields, all joined, nearly all red": random_house(
            0, fields=200, brooms=100, shortcuts=EVERY_PAIR, weights=(50, 1, 1)
        ),
        "90 fields, 10 shortcuts": random_house(0, fields=90, brooms=45, shortcuts=10),
    }
    skies = {
        "12 × 12": wide_sky(["U", "UU", "UR", "UUL", "UURR"], 25),
        "12 × 12, slow cards, 100 pockets": wide_sky(["U", "UD", "URDL", "URD", "UUDD"], 100),
    }
    matches = {str(match): match for match in built_in_matches()}
    for game, boards in ((GingerbreadHouse(), houses), (RallyFally(), skies)):
        matches |= {title: Match(game, board, game.roles) for title, board in boards.items()}
    for title, match in matches.items():
        print(f"| {title} | {slowest_choice(match):.2f} s |", flush=True)


if __name__ == "__main__":
    main()
