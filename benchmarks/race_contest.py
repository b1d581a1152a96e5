"""Whether care pays in the daily race, on days that are made as the bot makes them.

Usage: python -m benchmarks.race_contest [--days 30] [--only rally] [--built-in]

The button player reads the real labels; the broomless one sees no prize in a broom. A field has
eight each of gentle, clever and random players, ranked by tries and then turns. For comparison,
"unchosen" is the first course of a fitting length on the same board.
"""

import time
from argparse import ArgumentParser
from random import Random
from statistics import fmean, median

from bot.games import RACES, VIEWS
from bot.races import jobs
from engine import race
from engine.game import AnyGame, Board
from tests.support import contest
from tests.support.races import UNCHOSEN

RUNS, FIELDS, OF_A_KIND = 100, 3, 8
AT_PAR, GETS_OUT, FIRST = "button player at par, %", "button player gets out, %", "share first, %"

Figures = dict[str, float]


def measure(game: AnyGame, board: Board, course: race.Course) -> Figures:
    start, rng = race.start(game, board, course.seed), Random(f"benchmark {course.seed}")

    def runs(kind: str, count: int = FIELDS * OF_A_KIND) -> list[tuple[float, int]]:
        choose = contest.player(game, kind, rng)
        return [contest.run(start, course.seed, choose) for _ in range(count)]

    def at_par(scores: list[tuple[float, int]]) -> float:
        return 100 * fmean(score <= (1, course.par) for score in scores)

    button, gentle, clever = runs("button", RUNS), runs("gentle"), runs("clever")

    def fields(others: list[tuple[float, int]]) -> list[list[tuple[float, int]]]:
        kinds = gentle, clever, others[: len(clever)]
        return [[score for kind in kinds for score in kind[n::FIELDS]] for n in range(FIELDS)]

    def first(mixed: list[list[tuple[float, int]]]) -> float:
        return 100 * fmean(field.count(min(field)) / len(field) for field in mixed)

    mixed = fields(runs("random"))
    return {
        AT_PAR: at_par(button),
        GETS_OUT: 100 * fmean(score != contest.LOST for score in button),
        "broomless at par, %": at_par(runs("broomless")),
        "gentle at par, %": at_par(gentle),
        "clever at par, %": at_par(clever),
        "clever beats the button player, %": 100 * fmean(c < b for c in clever for b in button),
        "the button player beats clever, %": 100 * fmean(b < c for c in clever for b in button),
        FIRST: first(mixed),
        "share first with button players for random ones, %": first(fields(button)),
        "different results in a field": fmean(len(set(field)) for field in mixed),
        "fierce's taps": course.taps,
    }


def report(title: str, days: dict[int, Figures]) -> None:
    print(f"\n| {title} | mean | least | median | most |")
    for name in next(iter(days.values())):
        values = [day[name] for day in days.values()]
        figures = fmean(values), min(values), median(values), max(values)
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")
    for name, target, excess in (
        (AT_PAR, "at most 10", lambda value: value - 10),
        (GETS_OUT, "over 50", lambda value: 51 - value),
        (FIRST, "under a third", lambda value: value - 33.3),
    ):
        ranked = sorted(days, key=lambda day: -excess(days[day][name]))
        met = sum(excess(day[name]) <= 0 for day in days.values())
        worst = ", ".join(f"{days[day][name]:.0f} (day {day})" for day in ranked[:3])
        print(f"{name}: {target} on {met} of {len(days)} days. Worst: {worst}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--only", choices=RACES)
    parser.add_argument("--built-in", action="store_true", help="the race that is made at once")
    given = parser.parse_args()
    make = jobs.built_in_race if given.built_in else jobs.fresh_race
    for name in [given.only] if given.only else RACES:
        game, chosen, unchosen = VIEWS[name].game, {}, {}
        for day in range(1, given.days + 1):
            secret, began = f"contest {name} {day}", time.process_time()
            board, course = make(game, secret)
            took = {"seconds to make the race": time.process_time() - began}
            chosen[day] = measure(game, board, course) | took
            unchosen[day] = measure(game, board, race.find_course(game, board, secret, UNCHOSEN))
        report(f"{name}, {given.days} days", chosen)
        report(f"{name}, unchosen", unchosen)


if __name__ == "__main__":
    main()
