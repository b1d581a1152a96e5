"""Makes boards, and plays them on seeds that the search did not use.

Usage: python -m benchmarks.fresh_boards [--boards 30] [--games 1000] [--workers 2]
"""

import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from benchmarks.matches import Match
from bot.games import GAMES
from engine import race
from engine.game import AnyGame
from engine.gingerbread.board import House
from engine.gingerbread.colouring import walks
from engine.record import read_board


def measure(game: AnyGame, seed: int, games: int) -> dict[str, float]:
    began = time.process_time()
    board = read_board(game.make_board(seed, lambda _: None).encode(), [game])[1]
    made = time.process_time()
    course = race.find_course(game, board, str(seed), race.THOROUGH)
    found = {"seconds to make": made - began, "seconds to find a race": time.process_time() - made}
    seats = game.lineup(())
    report = Match(game, board, seats).play(dict.fromkeys(seats, "clever"), games, 2000, workers=1)
    found |= {"first to move wins, %": 100 * report.by_order[0].share}
    found |= {"median turns": report.median_turns, "fierce's taps in the race": course.taps}
    if isinstance(board, House):
        far, crowded = walks(board)
        found |= {"far destinations, %": 100 * far, "crowded rolls, %": 100 * crowded}
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    for name, default in (("boards", 30), ("games", 1000), ("workers", 2), ("first-seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--only", default="")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.boards)
    with ProcessPoolExecutor(given.workers) as pool:
        for game in (game for game in GAMES if game.race_tries and given.only in game.name):
            rows = [pool.submit(measure, game, seed, given.games) for seed in seeds]
            found = [row.result() for row in rows]
            print(f"| {game.name}, {given.boards} boards | least | median | most |")
            for name in found[0]:
                values = [each[name] for each in found]
                print(f"| {name} | {min(values):.1f} | {median(values):.1f} | {max(values):.1f} |")
            fair = sum(40 <= each["first to move wins, %"] <= 60 for each in found)
            print(f"{fair} of {given.boards} are within 40 to 60%.", flush=True)


if __name__ == "__main__":
    main()
