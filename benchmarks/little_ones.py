"""Whether the youngest can win: `python -m benchmarks.little_ones`.

The small child is a model: she taps a prize when she is shown one, and otherwise anything but the
Witch. She plays the computer at real tables, and her help adapts from game to game.
"""

import statistics
from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks.matches import Match, built_in_matches, read_arguments
from bot.chats.model import Person, Player
from bot.tables import growth, lobby, turns
from bot.tables.last_moment import ROLL
from bot.tables.model import Holder, Table
from bot.tables.state import Growth
from engine.game import Level, Step, is_choice
from engine.little import shortlist

_PARENT, _CHILD = Person(1, "1", "", muted=False), Player(2, "")
_GAMES, _SETTLED, _GROWS_AFTER = 30, 5, 10
_NOTICEABLE = 0.01


class Child:
    def __init__(self, match: Match, role: str, level: Level, seed: str) -> None:
        self.match, self.role, self.level, self.rng = match, role, level, Random(seed)
        self.growth, self.is_clever, self.help = Growth(), False, None
        self.turns, self.telling_turns = 0, 0

    def wins(self) -> bool:
        seats = dict.fromkeys(self.match.seats, Holder(level=self.level))
        seats[self.role] = Holder(_PARENT, 1, _CHILD, growth=self.growth)
        seed = str(self.rng.random())
        table = Table(game=self.match.game, touched_at=0, seed=seed, seats=seats, chats=[])
        lobby.start(table, _PARENT, lobby.Deal.record, 0)
        telling = set()
        while table.is_running:
            if table.computer_to_move:
                turns.play(
                    table, table.game.choose(table.position.sight(), self.level, self.rng), 0
                )
            else:
                token = turns.step_token(self._choose(table, telling))
                turns.move(table, _PARENT, counter=table.counter, token=token, now=0)
        self.turns += len({each.turns for each in table.positions if each.turn == self.role})
        self.telling_turns += len(telling)
        self.growth, self.help = table.seats[self.role].growth, growth.help_for(table, self.role)
        return self.role in table.winners

    def _choose(self, table: Table, telling: set[int]) -> Step:
        game, position = table.game, table.position
        if not is_choice(position):
            return ROLL if position.by_chance else position.legal()[0]
        if not (ratings := game.rate(position.sight())):
            return self.rng.choice(position.legal())
        help_step = growth.help_for(table, self.role)
        found = shortlist(game, position.sight(), growth.help_in_full(table, self.role))
        shown = list(found.steps if help_step else ratings)
        worths = [ratings[step].worth for step in shown]
        telling |= {position.turns} if max(worths) - min(worths) > _NOTICEABLE else set()
        if self.is_clever:
            step = min(shown, key=lambda step: (ratings[step].sense, self.rng.random()))
        else:
            harmless = [s for s in shown if not ratings[s].is_blunder or game.name == "rally"]
            step = self.rng.choice([s for s in shown if ratings[s].is_prize] or harmless or shown)
        if help_step and found.sound:
            growth.note_choice(table, self.role, is_sound=step in found.sound)
        return step


def row(match: Match, role: str, children: int, seed: int) -> str:
    def of(level: Level, kind: str) -> list[Child]:
        return [Child(match, role, level, f"{seed}/{kind}/{n}") for n in range(children)]

    def share(results: list[bool]) -> str:
        return f"{statistics.fmean(results):.0%}"

    small = of("clever", "small")
    against_clever = [[child.wins() for _ in range(_GAMES)] for child in small]
    against_gentle = [[child.wins() for _ in range(_GAMES)] for child in of("gentle", "gentle")]
    first = [Child(match, role, "gentle", f"{seed}/first/{n}").wins() for n in range(10 * children)]
    cells = (
        f"{match}: {role}",
        share([won for games in against_clever for won in games[_SETTLED:]]),
        share([won for games in against_gentle for won in games]),
        share(first),
        f"{sum(c.telling_turns for c in small) / sum(c.turns for c in small):.0%}",
        share([child.help == 0 for child in small]),
    )
    needed = sorted(map(_games_to_grow_up, of("clever", "growing")))
    within = share([games <= 10 for games in needed])
    return f"| {' | '.join(cells)} | {statistics.median(needed):g}, {within} |"


def _games_to_grow_up(child: Child) -> int:
    for _ in range(_GROWS_AFTER):
        child.wins()
    child.is_clever, games = True, 0
    while child.help:
        child.wins()
        games += 1
    return games


def main() -> None:
    given = read_arguments(__doc__, games=40)
    print(
        "| seat | wins against clever, games 6 to 30 | against gentle, all 30 | her first game"
        " | turns that matter | lost her help by luck | games to grow up: median, within ten |\n"
        "| target | 40 to 60% | 50% | 50% | 50% | | 100% |"
    )
    quick = [
        m for m in built_in_matches(given.only) if m.board == m.game.board_for("quick", m.seats)
    ]
    rows = [
        (m, role)
        for m in quick
        if len(m.seats) == 2 or m.game.team
        for role in {m.game.part(r): r for r in reversed(m.seats)}.values()
    ]
    with ProcessPoolExecutor(given.workers) as pool:
        for each in [pool.submit(row, *seat, given.games, given.seed) for seat in rows]:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
