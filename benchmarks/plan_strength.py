"""What a seat loses by always leaving the obvious plan: `python -m benchmarks.plan_strength`.

Every other seat is clever. The same dice and deals are then played with clever in that seat too.
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks.matches import Match, built_in_matches, read_arguments
from bot.chats.model import Person
from bot.tables import lobby, plans, turns
from bot.tables.model import Holder, Table

_OWNER = Person(1, "1", "", muted=False)


def wins(match: Match, role: str, seed: str, *, by_plan: bool) -> bool:
    seats = {seat: Holder(_OWNER, 1) for seat in match.seats}
    table = Table(game=match.game, touched_at=0, seed=seed, seats=seats, chats=[])
    lobby.start(table, _OWNER, lobby.Deal.record, 0)
    rng = Random(seed)
    while table.is_running:
        sight = table.position.sight()
        if by_plan and table.position.turn == role:
            if not plans.has_plan(table, role):
                plans.make(table, _OWNER, role, plans.options(table, role)[0], 60 * table.steps)
            step = match.game.pursue(sight, table.plan_to_move, rng)
        else:
            step = match.game.choose(sight, "clever", rng)
        turns.play(table, step, 0)
    return role in table.winners


def row(match: Match, role: str, games: int, seed: int) -> str:
    planned, clever = (
        100 * sum(wins(match, role, f"{seed}/{n}", by_plan=way) for n in range(games)) / games
        for way in (True, False)
    )
    return f"| {match} | {role} | {planned:.1f} | {clever:.1f} | {planned - clever:+.1f} |"


def main() -> None:
    given = read_arguments(__doc__, games=1000)
    print("| game | seat | wins by plan, % | as clever, % | difference (target: within 8) |")
    quick = [
        m for m in built_in_matches(given.only) if m.board == m.game.board_for("quick", m.seats)
    ]
    with ProcessPoolExecutor(given.workers) as pool:
        # The carpets differ only in colour, and one that has a plan flies exactly as clever does.
        seats = [
            (m, r) for m in quick for r in (m.seats[:1] if m.game.name == "rally" else m.seats)
        ]
        for each in [pool.submit(row, *seat, given.games, given.seed) for seat in seats]:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
