"""How long a game takes a busy family: `python -m benchmarks.family_day`.

The family is a model: our own guess, not data. Its games go through the real desk, store,
timekeeper and courier, on a clock that jumps from one event to the next.
"""

import asyncio
import multiprocessing
import statistics
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.matches import Match, built_in_matches
from bot.buttons import JoinButton, MoveButton, Tap
from bot.clock import DAY, HOUR
from bot.store import tables
from bot.tables import plans
from bot.tables.model import Table
from bot.tables.turns import step_token
from engine.game import SIZES, is_choice
from tests.support.running_bot import RunningBot

NEAR_A_PHONE = {
    "First": ((7, 8.5), (12, 13.5), (17, 22.5)),
    "Second": ((7.25, 8), (15, 20)),
    "Third": ((8, 21),),
    "Fourth": ((6.5, 8), (12, 13), (18, 23)),
}
LOOKS_A_DAY = (4, 8)
STARTS_AT, OVER_BY = 8, 23


@dataclass(frozen=True)
class Outcome:
    hours: float
    by_hand: int
    choices: int
    calls: list[int]
    """For each player: the posts that mention them, reminders and the last board included."""


def looks(people: list[str], midnight: float, rng: Random) -> Iterator[tuple[float, str]]:
    """Who looks at their phone when, in order and for ever."""
    for day in count():
        found = []
        for person in people:
            spans = NEAR_A_PHONE[person]
            lengths = [end - start for start, end in spans]
            for span in rng.choices(spans, lengths, k=rng.randint(*LOOKS_A_DAY)):
                found.append((midnight + day * DAY + rng.uniform(*span) * HOUR, person))
        yield from sorted(found)


class Family:
    def __init__(self, bot: RunningBot, chat, match: Match, rng: Random) -> None:
        self.bot, self.chat, self.match, self.rng = bot, chat, match, rng
        self.people = rng.sample(list(NEAR_A_PHONE)[: len(match.seats)], len(match.seats))
        self.roles = dict(zip(self.people, match.seats, strict=True))
        self.by_hand = 0
        chat.pause = 0

    async def play(self, *, with_plans: bool) -> Outcome:
        midnight = (self.bot.clock.now() // DAY + 1) * DAY
        began = self.bot.clock.moment = midnight + STARTS_AT * HOUR
        await self._start(with_plans=with_plans)
        at_the_start = [(began, self.people[self.match.seats.index(r)]) for r in self.table.seats]
        later = (look for look in looks(self.people, midnight, self.rng) if look[0] > began)
        for moment, person in (look for part in (at_the_start, later) for look in part):
            await self._pass_time(moment)
            await self._look(person)
            if not self.table.is_running:
                break
        assert self.table.ending.why == "won"
        calls = Counter(key for message in self.chat.history for key in message.alerts)
        return Outcome(
            (self.bot.clock.now() - began) / HOUR,
            self.by_hand,
            sum(map(is_choice, self.table.positions)),
            [calls[self.chat.id_of(person)] for person in self.people],
        )

    async def _start(self, *, with_plans: bool) -> None:
        chat, opener = self.chat, self.people[0]
        # The text board takes the same way as a picture, and is quicker to make.
        for word in ("zone UTC", "new", "text"):
            await chat.say(opener, f"/{self.match.game.name} {word}")
        self.table_id = Tap.read(chat.board.buttons[0][1]).table_id
        for person in self.people[1:]:
            await self._press(person, JoinButton(role=self.roles[person]))
        if self.match.board != self.match.game.board_for("quick", self.match.seats):
            await chat.set_options(opener, "Board: quick")
        if not with_plans:
            await chat.set_options(opener, "Plans: on")
        self.bot.clock.read()
        await chat.tap(opener, "Start")
        await self._reload()

    async def _look(self, person: str) -> None:
        role = self.roles[person]
        while self.table.is_running and self.table.position.turn == role:
            step = self.match.game.choose(self.table.position.sight(), "clever", self.rng)
            await self._press(
                person, MoveButton(counter=self.table.counter, token=step_token(step))
            )
            self.by_hand += 1
        if (
            self.table.is_running
            and plans.are_allowed(self.table)
            and plans.options(self.table, role)
        ):
            card = (await self.chat.tap(person, "🧭 Plan")).card
            self.bot.clock.read()
            assert "plan:" in (await self.chat.tap(person, card.labels[0], card)).text
            await self._reload()

    async def _press(self, person: str, button) -> None:
        self.bot.clock.read()
        reply = await self.chat.press(person, self.chat.board, Tap(button, self.table_id).data)
        assert not reply.text, reply.text
        await self._reload()

    async def _reload(self) -> None:
        self.table: Table = await self.bot.store.run(partial(tables.load, table_id=self.table_id))

    async def _pass_time(self, until: float) -> None:
        while True:
            async with self.bot.store.transaction() as db:
                due = await db.value("SELECT due_at FROM tables WHERE id = ?", self.table_id)
            self.bot.clock.moment = min(until, due or until)
            if due is None or due > until:
                return
            await self.bot.settle()


async def _play_all(match: Match, with_plans: bool, games: int) -> list[Outcome]:
    rng, found = Random(f"{match} {with_plans}"), []
    with tempfile.TemporaryDirectory() as folder:
        async with RunningBot(Path(folder) / "games.db") as bot:
            # Durability is the fault run's business; here it would only cost time.
            async with bot.store.transaction() as db:
                await db.all("PRAGMA synchronous = OFF")
            for _ in range(games):
                family = Family(bot, await bot.chat(), match, rng)
                found.append(await family.play(with_plans=with_plans))
    return found


def row(match: Match, with_plans: bool, games: int) -> str:
    outcomes = asyncio.run(_play_all(match, with_plans, games))
    cells = (
        match,
        "on" if with_plans else "off",
        f"{statistics.median(each.hours for each in outcomes):.0f} h",
        f"{sum(each.hours <= OVER_BY - STARTS_AT for each in outcomes) / games:.1%}",
        f"{sum(each.by_hand for each in outcomes) / sum(each.choices for each in outcomes):.0%}",
        f"{statistics.median(calls for each in outcomes for calls in each.calls):g}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--plans", choices=("on", "off"), nargs="+", default=("on", "off"))
    parser.add_argument("--board", choices=SIZES, default=SIZES[0])
    given = parser.parse_args()
    matches = [m for m in built_in_matches() if m.board == m.game.board_for(given.board, m.seats)]
    print("| game | plans | median | over the same day | choices by hand | calls a person |")
    print("| target | on | | 90% or more | 25% or more | 4 or fewer |", flush=True)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        rows = [pool.submit(row, m, p == "on", given.games) for p in given.plans for m in matches]
        for each in rows:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
