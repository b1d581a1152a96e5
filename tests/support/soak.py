"""A bounded, seeded fault run: `python -m tests.support.soak --kills 200`.

Tables on both platforms are played through the real process and libraries on loopback, while
updates come twice and late, requests fail, and the process is killed. Afterwards what the chats
saw is held against what the database holds.
"""

import argparse
import asyncio
import itertools
import re
import signal
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2s
from pathlib import Path
from random import Random

import pytest

from bot.buttons import MoveButton, OptionButton, Tap
from bot.cli.modes import MODES
from bot.games import GAMES, VIEWS
from bot.races.model import all_tries
from bot.store import tables
from bot.store.database import Store
from bot.tables.last_moment import is_at_the_door
from bot.tables.turns import step_token
from bot.views.pictures import recent_sights
from engine.game import is_choice
from tests.support import bot_api, discord_api
from tests.support.chat import PRIZE
from tests.support.last_act import LastAct
from tests.support.loopback import proxy_page, until
from tests.support.mishaps import PROXY_STATUSES, Mishaps
from tests.support.nursery import Nursery
from tests.support.process import Process, settings_for
from tests.support.races import store_races

_SECOND_SEAT = {"gingerbread": "Join as Witch", "rally": "Join as Blue"}
_OFFER = "🤖 Play for me"
_FAULT_RATE = 0.06


def _newest(api, chat):
    return next((m for m in reversed(api.chats[chat].values()) if m.rows and m.file), None)


def game_id(board):
    return next(tap.table_id for _, data in board.buttons if (tap := Tap.read(data)))


def _digest(file):
    """A long run's pictures would not fit into memory."""
    return blake2s(file).digest()


def _is_first_page(message):
    return message.moves and "‹ Back" not in message.labels


def _picture(record, steps):
    positions = list(record.positions())[: steps + 1]
    sights = recent_sights(positions, len(record.setup.seats))
    return _digest(VIEWS[record.game.name].painter.picture(sights))


class Soak:
    def __init__(self, folder, seed, chats, kills, patience=600, *, in_full=False):
        self.folder, self.chats, self.kills, self.patience = folder, chats, kills, patience
        self.in_full = in_full
        self.rng = Random(seed)
        self.figures = Counter()
        self.tapped = defaultdict(set)
        self.raced = {}
        self.is_stormy = True

    async def run(self):
        async with bot_api.BotApi() as self.telegram, discord_api.DiscordApi() as self.discord:
            self.telegram.chaos = lambda request: self._fault(bot_api, request)
            self.discord.chaos = lambda request: self._fault(discord_api, request)
            self.places = [
                (self.discord, n + 1) if n % 2 else (self.telegram, -n - 1)
                for n in range(self.chats)
            ]
            with pytest.MonkeyPatch.context() as patch:
                await store_races(self.folder / "games.db", patch)
            self.telegram.keep = self.discord.keep = _digest
            nursery = Nursery(self.folder)
            self.mishaps = Mishaps(self, nursery)
            settings = settings_for(self.telegram, self.discord)
            settings["GINGERBREAD_HEALTH_PORT"] = str(self.mishaps.health_port)
            async with AsyncExitStack() as stack:
                stack.push_async_callback(nursery.close)
                bot = Process(self.folder, launch=nursery.start, **settings)
                await stack.enter_async_context(bot)
                await self._play_through_the_storm(bot)
                began = time.monotonic()
                assert await bot.terminate() == 0
                self.figures["seconds to stop on SIGTERM"] = round(time.monotonic() - began, 1)
        self.figures["time-outs"] = self.telegram.time_outs + self.discord.time_outs
        assert not self.telegram.violations + self.discord.violations
        errors = [line for line in bot.output.splitlines() if " ERROR table=" in line]
        assert not errors, errors
        self.mishaps.check_log(bot.output)
        await self._audit(bot.database)
        if self.in_full:
            await LastAct(self).run()
        return self.figures

    async def _play_through_the_storm(self, bot):
        async with asyncio.TaskGroup() as families:
            playing = [families.create_task(self._family(n)) for n in range(self.chats)]
            playing += [families.create_task(self._racers(game)) for game in VIEWS]
            began = time.monotonic()
            for life in range(1, self.kills + 1):
                await self._live(bot, life)
                if self.in_full:
                    await self.mishaps.kill_and_see_workers_end(bot, self.mishaps.nursery)
                await bot.kill()
                assert await bot.exit_status() == -signal.SIGKILL, "it has ended by itself"
                self.figures["kill -9"] += 1
                self.mishaps.between_lives(life, bot.database)
                await bot.start()
            self.figures["seconds a kill"] = round((time.monotonic() - began) / self.kills, 2)
            self.is_stormy = False
            hastening = families.create_task(self.mishaps.hasten())
            await asyncio.wait_for(asyncio.wait(playing), self.patience)
            hastening.cancel()
        await bot.prints("Telegram: add")
        await self.mishaps.health_comes_to(200, "ok")

    async def _live(self, bot, life):
        # Most kills fall into play; some fall into start-up.
        if life % 50 != 1 and self.rng.random() < 0.1:
            await asyncio.sleep(self.rng.uniform(0, 0.3))
            return
        await bot.prints("Telegram: add")
        if life % 50 == 1:
            await self.mishaps.blockade("telegram" if life % 100 == 1 else "discord")
        # Some live long enough for workers to start, and a few for a hung request to time out.
        seconds = 30 if life % 200 == 40 else 5 if life % 20 == 10 else self.rng.uniform(0, 1)
        if seconds == 30:
            self.telegram.faults.append(bot_api.error(0, "", after_effect=True, delay=25))
            self.discord.faults.append(discord_api.error(0, after_effect=True, delay=25))
        await asyncio.sleep(0.7 * seconds)
        await self.mishaps.happen()
        await asyncio.sleep(0.3 * seconds)

    def _fault(self, api, request):
        is_post = request.startswith(("send", "edit", "delete", "answer")) or "/channels" in request
        if not (is_post and self.is_stormy) or request == "deleteWebhook":
            return None
        if self.rng.random() > _FAULT_RATE:
            return None
        kind = self.rng.choice(
            (
                "429s",
                "5xx",
                "posts answered by a proxy",
                "answers lost after the request took effect",
            )
        )
        self.figures[kind] += 1
        if kind == "429s":
            return api.too_many(1)
        if kind == "posts answered by a proxy":
            return proxy_page(self.rng.choice(PROXY_STATUSES))
        what = "Bad Gateway" if api is bot_api else 0
        if kind == "5xx":
            return api.error(502, what)
        return api.error(0, what, after_effect=True, delay=self.rng.choice((0.1, 0.1, 0.1, 25)))

    async def _family(self, number):
        """They tap what they see, and tap again if nothing happens."""
        api, chat = self.places[number]
        game = list(VIEWS)[number // 2 % len(VIEWS)]
        people = [{"id": 10 * number + n, "is_bot": False, "first_name": f"P{n}"} for n in (1, 2)]
        against_computer = number % 5 == 4
        again = set()
        while True:
            board = api.board(chat)
            if board is None and api is self.telegram:
                api.say(chat, people[0], f"/{game} new")
            elif board is None:
                await api.slash(chat, people[0], game, "new")
            elif "Rematch" in board.labels and not self.is_stormy and game_id(board) not in again:
                return
            elif game == "rally" and "▶ Start" in board.labels and "very short" not in board.text:
                # The button of an Options card that is not in the chat keeps the games short.
                short = Tap(OptionButton(name="treasures", value="2"), game_id(board), on_card=True)
                card = replace(board, id=type(board.id)(1), rows=[[("Short", short.data)]])
                await self._tap(api, chat, people[0], card, "Short")
            elif label := self._next_tap(board, game, against_computer):
                again |= {game_id(board)} if label == "Rematch" else set()
                headline = board.text.split("\n")[0]
                is_second = (
                    "Join" in label or "P2" in headline or f"<@{people[1]['id']}>" in headline
                )
                await self._tap(api, chat, people[is_second], board, label)
                if _OFFER in board.labels and self.rng.random() < 0.2:
                    await self._tap(api, chat, people[not is_second], board, _OFFER)
            await self._moves_on(api, chat, board)

    async def _racers(self, game):
        """One person after another races from a Telegram group's card, until the storm is over."""
        api, group = self.telegram, -1000 - len(game)
        for number in itertools.count(100_000 * len(game)):
            person = {"id": number, "is_bot": False, "first_name": f"R{number}"}
            while not (card := _newest(api, group)):
                api.say(group, person, f"/{game} today")
                await self._changes(api, group, card)
            while (run := _newest(api, number)) is None or "🔍" not in run.labels[0]:
                if run is None:
                    api.say(number, person, f"/start {card.data('Play').partition('=')[2]}")
                else:
                    label = await self._hinted(person, run) or self._next_tap(run, game, True)
                    run = _newest(api, number) if label and label not in run.labels else run
                    label = label if label in run.labels else run.labels[0]
                    await self._tap(api, number, person, run, label)
                await self._changes(api, number, run)
            self.raced[number] = run
            if not self.is_stormy:
                return

    async def _hinted(self, person, run):
        """Without hints a lone carpet wanders for a long time."""
        if "💡 Hint" not in run.labels or (self.is_stormy and self.rng.random() < 0.2):
            return None
        _, query = self.telegram.press(person["id"], person, run.id, run.data("Hint"))
        with suppress(TimeoutError):
            patience = 2 if self.is_stormy else 60
            await until(lambda: query in self.telegram.answers, seconds=patience, every=0.03)
        hint = self.telegram.answers.get(query) or ""
        if "under the board now" in hint:
            await self._changes(self.telegram, person["id"], run)
            run = _newest(self.telegram, person["id"])
        return next((m for m in run.moves if f"“{m.removeprefix('💡')}”" in hint), None)

    async def _changes(self, api, chat, message):
        with suppress(TimeoutError):
            await until(lambda: _newest(api, chat) is not message, seconds=4, every=0.03)

    async def _moves_on(self, api, chat, board):
        with suppress(TimeoutError):
            await until(lambda: api.board(chat) is not board, seconds=2, every=0.03)

    def _next_tap(self, board, game, against_computer):
        wanted = ["▶ Start", "Rematch"]
        for label in wanted if against_computer else [_SECOND_SEAT[game], *wanted]:
            if label in board.labels:
                return label
        prizes = [move for move in board.moves if re.search(PRIZE, move)]
        return self.rng.choice(prizes or board.moves or [None])

    async def _tap(self, api, chat, person, board, label):
        taps, dice = [(board, board.data(label))], self.rng.random()
        if dice < 0.15 and board.moves:
            taps.append((board, board.data(self.rng.choice(board.moves))))
            self.figures["double taps"] += 1
        elif dice < 0.25 and (old := self.rng.choice(api.history[chat])).moves:
            taps.append((old, old.data(old.moves[0])))
            self.figures["late taps"] += 1
        for message, data in taps:
            tap = Tap.read(data)
            if isinstance(tap.button, MoveButton):
                self.tapped[tap.table_id, tap.button.counter].add(tap.button.token)
            if api is self.discord:
                await api.press(chat, person, message, data)
            else:
                api.press(chat, person, message.id, data)
                if self.rng.random() < 0.1:
                    api.updates.append(api.updates[-1])
                    self.figures["repeated updates"] += 1

    async def _audit(self, database):
        store = await Store.open(database, GAMES, MODES)
        try:
            for api, chat in self.places:
                seen = defaultdict(list)
                for board in (
                    m for m in api.history[chat] if m.is_board and "▶ Start" not in m.labels
                ):
                    seen[game_id(board)].append(board)
                for table_id, boards in seen.items():
                    table = await store.run(partial(tables.load, table_id=table_id))
                    self._audit_table(table, boards)
                assert api.board(chat).id == seen[max(seen)][-1].id, (
                    "the last board is the true one"
                )
            for person, last in self.raced.items():
                table = await store.run(partial(tables.load, table_id=game_id(last)))
                self._audit_run(table, self.telegram.history[person])
            async with store.transaction() as db:
                kept = await db.value("SELECT count(*) FROM tables")
                counted = await db.value(
                    "SELECT count(*) FROM entries JOIN runs ON id = run_id WHERE outcome NOT NULL"
                )
            assert (kept, counted) == (self.figures["games"] + len(self.raced), len(self.raced))
        finally:
            await store.close()

    def _audit_run(self, table, messages):
        """The nth choice has counter n, and the end of a try takes one more."""
        counter, pictures = 0, {}
        for record in all_tries(table):
            for made, (position, step) in enumerate(
                zip(record.positions(), record.moves, strict=False)
            ):
                counter += is_choice(position)
                if is_choice(position) and position.turn == record.setup.seats[0]:
                    assert step_token(step) in self.tapped[table.id, counter]
                    pictures[counter] = _picture(record, made)
            counter += 1
        for message in (message for message in messages if _is_first_page(message)):
            assert message.file == pictures[Tap.read(message.data(message.moves[0])).button.counter]
        self.figures["runs"] += 1
        self.figures["moves in runs"] += len(pictures)

    def _audit_table(self, table, boards):
        assert table.ending.why == "won", f"table {table.id} has not ended"
        moves = table.record.moves
        # The die at the door and a forced win are tapped too, unless nobody was needed.
        stops = [
            n
            for n, p in enumerate(table.positions[:-1])
            if not p.by_chance or is_at_the_door(table.game, p)
        ]
        # Each step has a tap of its own, on a later board. One played twice would lack it.
        counters = iter(range(1, table.counter))
        for step in (n for n in stops if is_choice(table.positions[n])):
            if step in table.stand_in_steps:
                self.figures["moves by a stand-in"] += 1
            elif table.seats[table.positions[step].turn].person:
                assert any(step_token(moves[step]) in self.tapped[table.id, c] for c in counters)
                self.figures["moves by people"] += 1
        # A picture shows the last move and the roll, so equal bytes mean that both are on record.
        shown = [board for board in boards if _is_first_page(board)]
        counters = [Tap.read(board.data(board.moves[0])).button.counter for board in shown]
        pictures, at = [_picture(table.record, step) for step in stops], 0
        for board in shown:
            assert board.file in pictures[at:]
            at = pictures.index(board.file, at)
        assert counters == sorted(counters), "no board goes back in time"
        assert boards[-1].file == _picture(table.record, len(moves))
        self.figures["games"] += 1
        self.figures["boards checked"] += len(shown) + 1
        self.figures["boards shown twice"] += len({b.id for b in shown}) - len(set(counters))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seed", 1), ("chats", 24), ("kills", 200)):
        parser.add_argument(f"--{name}", type=int, default=default)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        soak = Soak(Path(folder), **vars(parser.parse_args()), in_full=True)
        figures = asyncio.run(soak.run())
    for name, count in sorted(figures.items()):
        print(f"{count:>8}  {name}")
    print(f"Every check held, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
