"""Whose game it is, and how long it takes: `python -m benchmarks.family_day`.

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
from bot.buttons import AheadButton, AheadMoveButton, JoinButton, MoveButton, PagesButton, Tap
from bot.chats.quiet import after_awake_time
from bot.clock import DAY, HOUR
from bot.games import VIEWS
from bot.refusal import passes
from bot.store import tables
from bot.tables import foresight, last_moment
from bot.tables.last_moment import ROLL, WAKING_HOURS
from bot.tables.model import Table
from bot.tables.turns import step_token
from bot.views.words import words
from engine.game import SIZES, Position, is_choice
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
    own: list[int]
    """For each player: the choices that were played as they tapped them."""
    choices: int
    ends_on_a_tap: bool
    robbed: bool
    """The winning step was played for someone who looked within four waking hours."""
    taps: list[int]
    """For each look in which they made a move."""
    calls: list[int]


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
        self.taps, self.tapped_steps, self.looked = [], set(), []
        self.called_at, self.pressed = 0.0, []
        chat.pause = 0

    async def play(self, *, moves_ahead: bool) -> Outcome:
        midnight = (self.bot.clock.now() // DAY + 1) * DAY
        began = self.bot.clock.moment = midnight + STARTS_AT * HOUR
        await self._start(moves_ahead=moves_ahead)
        at_the_start = [(began, self.people[self.match.seats.index(r)]) for r in self.table.seats]
        later = (look for look in looks(self.people, midnight, self.rng) if look[0] > began)
        for moment, person in (look for part in (at_the_start, later) for look in part):
            await self._pass_time(max(moment, self.bot.clock.now()))
            if self.table.is_running:
                await self._look(person)
                self.taps += [len(self.pressed)] * any(
                    not isinstance(b, AheadButton) for b in self.pressed
                )
            if not self.table.is_running:
                break
        assert self.table.ending.why == "won"
        return self._outcome((self.bot.clock.now() - began) / HOUR)

    def _outcome(self, hours: float) -> Outcome:
        table, last = self.table, self.table.steps - 1
        finisher = table.positions[last].turn
        is_winning_step = finisher in table.winners
        choices = [n for n, each in enumerate(table.positions) if is_choice(each)]
        choices += [last] * (is_winning_step and last not in choices)
        own = Counter(
            table.positions[n].turn
            for n in choices
            if n in self.tapped_steps or (n in table.ahead_steps and is_choice(table.positions[n]))
        )
        until = after_awake_time(table.chats[0], self.called_at, WAKING_HOURS * HOUR)
        calls = Counter(key for message in self.chat.history for key in message.alerts)
        waited = self.bot.clock.now() >= until
        came = any(self.called_at < at < until and role == finisher for at, role in self.looked)
        return Outcome(
            hours,
            [own[role] for role in table.seats],
            len(choices),
            last in self.tapped_steps,
            is_winning_step and last not in self.tapped_steps and (came or not waited),
            self.taps,
            [calls[self.chat.id_of(person)] for person in self.people],
        )

    async def _start(self, *, moves_ahead: bool) -> None:
        chat, opener = self.chat, self.people[0]
        # The text board takes the same way as a picture, and is quicker to make.
        for word in ("zone UTC", "new", "text"):
            await chat.say(opener, f"/{self.match.game.name} {word}")
        self.table_id = Tap.read(chat.board.buttons[0][1]).table_id
        for person in self.people[1:]:
            await self._press(person, JoinButton(role=self.roles[person]))
        if self.match.board != self.match.game.board_for("quick", self.match.seats):
            await chat.set_options(opener, "Board: quick")
        if not moves_ahead:
            await chat.set_options(opener, "Move ahead: on")
        self.bot.clock.read()
        await chat.tap(opener, "Start")
        await self._reload()

    async def _look(self, person: str) -> None:
        role, card = self.roles[person], None
        self.looked.append((self.bot.clock.now(), role))
        self.pressed.clear()
        while self._is_turn_of(person):
            token = self._choose(self.table.position, is_live=True)
            await self._press(person, MoveButton(counter=self.table.counter, token=token))
        while passes(foresight.roles_of, self.table, self.table.seats[role].person):
            if card is None:
                card = (await self._press(person, AheadButton())).card
                continue
            if (seen := foresight.foresee(self.table, role)).stop:
                return
            token = self._choose(seen.position, is_live=seen.is_live)
            stamp, counter = seen.stamp, self.table.counter
            move = AheadMoveButton(counter=counter, token=token, role=role, stamp=stamp)
            await self._press(person, move, card)

    def _choose(self, position: Position, *, is_live: bool) -> str:
        if is_live:
            self.tapped_steps |= {self.table.steps, self.table.steps + position.by_chance}
        if is_live and self.table.hold and self.table.hold.why == "surprise":
            return step_token(self.table.hold.step)
        if position.by_chance:
            return step_token(ROLL)
        step = self.match.game.choose(position.sight(), "clever", self.rng)
        first_page = VIEWS[self.match.game.name].choices(words("en"), position.sight())
        if all(choice.step != step for choice in first_page):
            self.pressed.append(PagesButton(counter=self.table.counter))
        return step_token(step)

    async def _press(self, person: str, button, card=None):
        self.bot.clock.read()
        data = Tap(button, self.table_id, on_card=card is not None).data
        reply = await self.chat.press(person, card or self.chat.board, data)
        assert reply.card or not reply.text, reply.text
        self.pressed.append(button)
        await self._reload()
        while self.table.hold and self.table.hold.why == "fall" and not self._is_turn_of(person):
            # At the start the bot takes those who have just gone to be there, and gives them a
            # few minutes. In the model the stand-in plays at once, so the look lasts that long.
            await self._pass_time(last_moment.next_due(self.table))
        return reply

    def _is_turn_of(self, person: str) -> bool:
        return self.table.is_running and self.table.position.turn == self.roles[person]

    async def _reload(self) -> None:
        self.table: Table = await self.bot.store.run(partial(tables.load, table_id=self.table_id))
        if self.table.is_running:
            self.called_at = self.table.turn_clock.began

    async def _pass_time(self, until: float) -> None:
        while True:
            async with self.bot.store.transaction() as db:
                due = await db.value("SELECT due_at FROM tables WHERE id = ?", self.table_id)
            self.bot.clock.moment = min(until, due or until)
            if due is None or due > until:
                return
            await self.bot.settle()
            await self._reload()
            if not self.table.is_running:
                return


async def _play_all(match: Match, moves_ahead: bool, games: int) -> list[Outcome]:
    rng, found = Random(f"{match} {moves_ahead}"), []
    with tempfile.TemporaryDirectory() as folder:
        async with RunningBot(Path(folder) / "games.db") as bot:
            # Durability is the fault run's business; here it would only cost time.
            async with bot.store.transaction() as db:
                await db.all("PRAGMA synchronous = OFF")
            for _ in range(games):
                family = Family(bot, await bot.chat(), match, rng)
                found.append(await family.play(moves_ahead=moves_ahead))
    return found


def row(match: Match, moves_ahead: bool, games: int) -> str:
    outcomes = asyncio.run(_play_all(match, moves_ahead, games))
    shares = (
        sum(each.hours <= OVER_BY - STARTS_AT for each in outcomes) / games,
        sum(sum(each.own) for each in outcomes) / sum(each.choices for each in outcomes),
        sum(min(each.own) <= 2 for each in outcomes) / games,
        sum(each.ends_on_a_tap for each in outcomes) / games,
    )
    cells = (
        match,
        "on" if moves_ahead else "off",
        f"{statistics.median(each.hours for each in outcomes):.0f} h",
        *(f"{share:.1%}" for share in shares),
        sum(each.robbed for each in outcomes),
        f"{statistics.median(taps for each in outcomes for taps in each.taps):g}",
        f"{statistics.median(calls for each in outcomes for calls in each.calls):g}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--ahead", choices=("on", "off"), nargs="+", default=("on",))
    parser.add_argument("--board", choices=SIZES, default=SIZES[0])
    parser.add_argument("--only", default="", help="a part of a row's title")
    given = parser.parse_args()
    matches = [
        m for m in built_in_matches(given.only) if m.board == m.game.board_for(given.board, m.seats)
    ]
    print(
        "| game | ahead | median | over the same day | own choices | someone made two or fewer"
        " | ends on a tap | wins played for someone in time | taps a look | calls a person |\n"
        "| target | on | | 90%; four carpets 85% | 80%; 70% | 20% | 65% | 0 | 8 | |",
        flush=True,
    )
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        rows = [pool.submit(row, m, p == "on", given.games) for p in given.ahead for m in matches]
        for each in rows:
            print(each.result(), flush=True)


if __name__ == "__main__":
    main()
