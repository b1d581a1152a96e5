"""What a seat gains or loses by always moving ahead: `python -m benchmarks.ahead_strength`.

Every other seat is played live by clever, and so is that seat for comparison. A fisher also tries,
each time that its last roll brings no prize, every way to be rid of that roll.
"""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from random import Random

from benchmarks.matches import Match, built_in_matches, read_arguments
from bot.chats.model import Address, Chat, Person
from bot.clock import HOUR
from bot.refusal import Refusal, passes
from bot.tables import foresight, lobby, seats, turns, undo
from bot.tables.last_moment import ROLL
from bot.tables.model import Holder, Table
from engine.game import Position

WAYS = ("live", "ahead", "fishing")


class Sitting:
    def __init__(self, match: Match, role: str, seed: str, way: str) -> None:
        self.role, self.way, self.rng, self.now = role, way, Random(seed), 0.0
        self.people = {r: Person(n, str(n), "", muted=False) for n, r in enumerate(match.seats, 1)}
        self.person, self.chat = self.people[role], Chat(1, Address("", ""), "")
        held = {seat: Holder(person, 1) for seat, person in self.people.items()}
        self.table = Table(game=match.game, touched_at=0, seed=seed, seats=held, chats=[])

    def wins(self) -> bool:
        table = self.table
        lobby.start(table, self.person, lobby.Deal.record, 0)
        is_looking = True
        while table.is_running:
            self.now += HOUR
            if table.stands_in:
                turns.play(table, self._step(table.position), self.now)
            elif is_looking and self.way != "live" and table.position.turn != self.role:
                self._move_ahead()
                is_looking = False
            else:
                is_looking = table.position.turn == self.role
                is_surprise = table.hold and table.hold.why == "surprise"
                token = turns.step_token(
                    table.hold.step if is_surprise else self._step(table.position)
                )
                person = table.mover.person
                turns.move(table, person, counter=table.counter, token=token, now=self.now)
        return self.role in table.winners

    def _step(self, position: Position) -> str:
        if position.by_chance:
            return ROLL
        return self.table.game.choose(position.sight(), "clever", self.rng)

    def _move_ahead(self) -> None:
        table, own = self.table, (self.table, self.person, self.role)
        if not passes(foresight.roles_of, table, self.person):
            return
        foresight.look(*own, self.now)
        while not (seen := foresight.foresee(table, self.role)).stop:
            if self.way == "fishing" and not self._is_lucky(seen.position):
                self._fish()
                if (seen := foresight.foresee(table, self.role)).stop or seen.is_live:
                    return
            token = turns.step_token(self._step(seen.position))
            tap = {"stamp": seen.stamp, "counter": table.counter, "token": token}
            assert foresight.choose(*own, **tap, now=self.now)

    def _is_lucky(self, position: Position) -> bool:
        if position.by_chance or self.table.game.moves_ahead != "binding":
            return True
        after = position.after(self._step(position))
        return bool(after.may_fly or after.trail[-1].took_key or after.trail[-1].caught)

    def _fish(self) -> None:
        """Changing the last move, taking back the live one, and leaving the seat for a moment."""
        table, own, now = self.table, (self.table, self.person, self.role), self.now
        foresight.take_back(*own, foresight.foresee(table, self.role).stamp, now)
        with suppress(Refusal):
            undo.ask(table, self.person, now)
            undo.judge(table, table.player(table.undo.judge), table.counter, now, agree=True)
        seats.give_to_computer(*own, "gentle", now)
        seats.join(table, self.person, self.chat, self.role, now)
        foresight.play_for(*own, now)
        foresight.dismiss_stand_in(*own, now)
        foresight.look(*own, now)


def row(match: Match, role: str, games: int, seed: int) -> str:
    live, *others = (
        100 * sum(Sitting(match, role, f"{seed}/{n}", way).wins() for n in range(games)) / games
        for way in WAYS[: 3 if match.game.moves_ahead == "binding" else 2]
    )
    return f"| {match} | {role} | {live:.1f} | {' | '.join(f'{o - live:+.1f}' for o in others)} |"


def main() -> None:
    given = read_arguments(__doc__, games=2000)
    print("| game | seat | wins live, % | ahead (target: -10 to +2) | fishing |")
    quick = [
        m for m in built_in_matches(given.only) if m.board == m.game.board_for("quick", m.seats)
    ]
    with ProcessPoolExecutor(given.workers) as pool:
        # The carpets differ only in colour.
        rows = [(m, r) for m in quick for r in (m.seats[:1] if m.game.name == "rally" else m.seats)]
        for each in [pool.submit(row, *seat, given.games, given.seed) for seat in rows]:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
