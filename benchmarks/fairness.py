"""Who wins on each built-in board, by place in the order of play, and how long it takes."""

from collections.abc import Iterator

from benchmarks.matches import Match, built_in_matches, read_arguments
from engine.game import Level

LEVELS: tuple[Level, ...] = ("fierce", "gentle")
HOUSE_RULE_LEVELS: tuple[Level, ...] = ("fierce", "clever")


def rows() -> Iterator[tuple[Match, Level]]:
    for match in built_in_matches():
        yield from ((match, level) for level in LEVELS)
        if "caught" in match.game.choices(match.seats):
            back = match._replace(chosen=(("caught", "back"),))
            yield from ((back, level) for level in HOUSE_RULE_LEVELS)


def main() -> None:
    given = read_arguments(__doc__, games=2000)
    print("| set-up | level | wins, % | median turns | 95% end within | unfinished |")
    for match, level in rows():
        if given.only in str(match):
            levels = dict.fromkeys(match.seats, level)
            report = match.play(levels, given.games, given.seed, given.workers)
            shares = " / ".join(f"{100 * side.share:.1f}" for side in report.by_order)
            turns = f"{report.median_turns:g} | {report.p95_turns:g}"
            print(f"| {match} | {level} | {shares} | {turns} | {report.unfinished} |", flush=True)


if __name__ == "__main__":
    main()
