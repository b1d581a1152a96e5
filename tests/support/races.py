"""Racing as a person does, on any platform, and races that need no board maker."""

import re
from datetime import datetime, timedelta
from unittest.mock import patch

from bot.cli.modes import MODES
from bot.clock import Clock
from bot.games import GAMES
from bot.races.maker import make_ahead
from bot.service import Service
from bot.store import file
from bot.store.database import Store
from bot.store.migrations import MIGRATIONS
from bot.workers.workers import Workers
from engine.race import HASTY
from tests.support.chat import PRIZE
from tests.support.running_bot import execute

PAR = 8

UNCHOSEN = HASTY._replace(courses=1, runs=1)


def borrow_built_in_boards(monkeypatch):
    """A fresh board takes seconds, so the maker hands out a built-in one under a new name.

    So does the search for a contest, and each race gets the first course of a fitting length.
    """
    for effort in ("THOROUGH", "HASTY"):
        monkeypatch.setattr(f"engine.race.{effort}", UNCHOSEN)
    for game in GAMES:
        source = next(iter(v for k, v in game.board_files().items() if "-" not in k)).decode()

        def make_board(seed, progress, source=source):
            return re.sub(r'(?m)^name = ".*"', 'name = "Fresh"', source)

        monkeypatch.setattr(game, "make_board", make_board)


async def store_races(path, monkeypatch):
    """For a real process, which would otherwise make its own."""
    borrow_built_in_boards(monkeypatch)
    file.migrate(path, MIGRATIONS)
    store, workers = await Store.open(path, GAMES, MODES), Workers(processes=False)
    await make_ahead(Service(store, Clock(), workers, MODES, new_seed=lambda: "secret").services)
    await store.close()
    workers.close()


def race_card(chat):
    return next(
        m for m in reversed(chat.messages) if "▶" in "".join(m.labels[:1]) and not m.is_board
    )


class Racer:
    """`message` is the run as it stands."""

    def __init__(self, chat, person):
        self.chat, self.person = chat, person
        self.seen = []

    async def play(self, card=None):
        card = card or race_card(self.chat)
        if start := re.search(r"\?start=(.*)", card.data("▶")):
            assert re.fullmatch(r"[\w-]{1,64}", start[1], re.ASCII)
            self.chat = await self.chat.bot.chat("telegram", place=self.chat.id_of(self.person))
            return self._note(await self.chat.say(self.person, f"/start {start[1]}"))
        return self._note(await self.chat.tap(self.person, "▶", card))

    async def tap(self, label):
        return self._note(await self.chat.tap(self.person, label, self.message))

    def _note(self, reply):
        assert reply.card, reply.text
        self.message = reply.card
        self.seen.append(reply.card)
        return self

    @property
    def is_done(self):
        return any("🔍" in label for label in self.message.labels)

    async def move(self, rng=None):
        """Takes a prize if there is one."""
        moves = self.message.moves or self.message.labels
        prizes = [m for m in moves if re.search(f"{PRIZE}|🧹", m)]
        return await self.tap((rng or self.chat.bot.rng).choice(prizes or moves))

    async def follow_a_hint(self):
        reply = await self.chat.tap(self.person, "💡", self.message)
        label = re.search("“(.*)”", reply.text)[1]
        if label not in self.message.moves:
            self._note(reply)
        return await self.tap(label if label in self.message.moves else f"💡{label}")

    async def finish(self, *, by_hints=False, rng=None):
        while not self.is_done:
            await (self.follow_a_hint() if by_hints else self.move(rng))
        return self


async def race(chat, person, game, **how):
    await chat.say(person, f"/{game} today")
    return await (await Racer(chat, person).play()).finish(**how)


async def set_out(chat, person, child=""):
    """One move in today's Rally Fally."""
    if child:
        racer = Racer(chat, person)
        racer.message = (await chat.say(person, f"/rally today {child}")).card
        return await (racer if racer.message.moves else await racer.play(racer.message)).move()
    await chat.say(person, "/rally today")
    return await (await Racer(chat, person).play()).move()


async def finish_in(chat, person, over_par, *, tries=1, hint=False, child="", game="rally"):
    """A whole run in one move, so that weeks are quick to play. With None it is lost."""

    def score(run, table):
        run.tries, run.turns = tries, PAR + (over_par or 0)
        run.outcome = "lost" if over_par is None else "won"

    racer = Racer(chat, person)
    if child:
        racer.message = (await chat.say(person, f"/{game} today {child}")).card
    else:
        # As a card of any earlier day does, this leads to today's race.
        racer.message = (await chat.press(person, chat.last, f"b1:race:0:{game}:2027-01-01")).card
    execute(chat.bot.path, f"UPDATE races SET par = {PAR}")
    if hint:
        await chat.tap(person, "💡", racer.message)
    with patch("bot.races.model.score", score):
        await racer.tap(racer.message.moves[0])
    return racer


async def sleep_until(bot, day, time="09:00"):
    """A leap to that day of January 2027, in which the bot is never taken to be down."""
    goal = datetime.fromisoformat(f"2027-01-01 {time}+00:00") + timedelta(day - 1)
    while bot.clock.moment < goal.timestamp():
        bot.clock.moment = min(goal.timestamp(), bot.clock.moment + 6 * 3600)
        await bot.settle()


def mornings(chat):
    return [message for message in chat.history if "Yesterday in" in message.text]
