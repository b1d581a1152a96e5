"""People send anything at any time, and what must always hold is checked after each step.

The long form: `python -m tests.support.random_play`. A seed fixes all but invitation codes.
"""

import argparse
import asyncio
import logging
import re
import sqlite3
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.buttons import Tap
from bot.cli.modes import MODES
from bot.desk import desk
from bot.desk.routes import Routes
from bot.games import VIEWS
from bot.store import tables
from bot.typed.commands import ASK_END, START, WORDS
from bot.workers import jobs
from tests.support.boards import HUT
from tests.support.chat import PRIZE
from tests.support.messages import Message
from tests.support.plain_chat import PlainChat
from tests.support.races import borrow_built_in_boards
from tests.support.running_bot import RunningBot

PEOPLE = ("Ann", "Ben", "Cleo", "Dan")
# Small boards, so that games come to an end.
BOARDS = {
    "gingerbread": HUT,
    "rally": (Path(__file__).parents[1] / "examples/small-sky.toml").read_bytes(),
}
TYPED = ("", "", "", "Mia", "witch", "red Mia", "Berlin", "ru", "en", "off", "AB2D-2345", "*<@1>")
FORGED = ("0", "1", "7", "witch", "red", "none", "clever", "main", "rally", "pace", "2027-01-11")
HOURS = (0.02, 0.02, 0.6, 0.6, 3, 9, 26, 80, -1)
COUNTED = ("won", "drawn", "stalled", "resigned")


class _Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.lines = []

    def emit(self, record):
        if "the clock has been set back" not in record.getMessage():
            self.lines.append(self.format(record))


def leave_out_the_slow_parts(patch):
    """Pictures and fresh boards have tests of their own, and would take most of the time."""
    borrow_built_in_boards(patch)
    for view in VIEWS.values():
        for name in ("picture", "preview", "legend"):
            patch.setattr(view.painter, name, lambda *_: b"picture")
    patch.setattr(jobs, "film", lambda *_: b"film")
    patch.setattr("bot.races.jobs.race_film", lambda *_: b"film")


class RandomPlay:
    def __init__(self, folder, seed):
        self.bot, self.seed, self.rng = RunningBot(folder / "games.db", seed), seed, Random(seed)
        self.figures, self.done, self.complaints = Counter(), [], _Complaints()
        self.cards = defaultdict(list)
        self.finished, self.games, self.wins = set(), Counter(), Counter()

    async def run(self, steps):
        explain = desk.explain

        def count_refusal(*args):
            self.figures["refusals"] += 1
            return explain(*args)

        level = (log := logging.getLogger("bot")).level
        log.setLevel(logging.WARNING)
        log.addHandler(self.complaints)
        try:
            with pytest.MonkeyPatch.context() as patch:
                leave_out_the_slow_parts(patch)
                patch.setattr(desk, "explain", count_refusal)
                async with self.bot:
                    with closing(sqlite3.connect(self.bot.path)) as self.db:
                        await self._play(steps)
        except Exception as error:
            error.add_note("\n".join([f"Seed {self.seed}, after:", *self.done[-15:]]))
            raise
        finally:
            log.removeHandler(self.complaints)
            log.setLevel(level)
        return self.figures

    async def _play(self, steps):
        groups = [await self.bot.chat() for _ in range(2)]
        private = PlainChat(self.bot, groups[0].world, str(groups[0].id_of("Ann")))
        groups[0].admins.add("Dan")
        self.chats = {chat.place: chat for chat in (*groups, private)}
        for chat in self.chats.values():
            # No time passes during a tap, so nothing that falls due by itself is put down to it.
            chat.pause = 0
        self.private, self.people = private, {str(private.id_of(p)): p for p in PEOPLE}
        weights = {
            **{self._tap: 36, self._move: 24, self._type: 14, self._forge: 14, self._open: 5},
            **{self._race: 6, self._move_ahead: 6, self._link: 3, self._jump: 2, self._restart: 1},
            **{self._ask: 6, self._leave: 0.5},
        }
        for step in self.rng.choices(list(weights), list(weights.values()), k=steps):
            chat = self.rng.choice([*groups, *groups, private])
            await step(chat, self.rng.choice(list(VIEWS)))
            await self.bot.wait(seconds=7)
            await self._check()
        await self._end_every_table()

    # What people do

    def _someone(self, chat):
        return "Ann" if chat is self.private else self.rng.choice((*PEOPLE, "Ann", "Ben"))

    async def _say(self, chat, person, line, file=None):
        self.figures["commands"] += 1
        return await self._send(chat, person, line, chat.say(person, line, file))

    async def _press(self, chat, person, message, data, *, unread=False):
        assert len(data) <= 64
        if not unread:
            self.bot.clock.read()
        if tap := Tap.read(data):
            self.figures[f"tap {tap.button.verb}"] += 1
        return await self._send(chat, person, data, chat.press(person, message, data))

    async def _send(self, chat, person, what, sending):
        self.done.append(f"{person} in {chat.place}: {what}")
        before, refusals = self._all("PRAGMA data_version"), self.figures["refusals"]
        reply = await sending
        assert not self.complaints.lines, "\n".join(self.complaints.lines)
        assert not re.search("went wrong|пошло не так", reply.text)
        if self.figures["refusals"] > refusals:
            assert self._all("PRAGMA data_version") == before, f"{reply.text!r} stored something"
        if reply.card and reply.card.buttons:
            self.cards[chat.place].append((person, reply.card))
        await self._note_endings()
        return reply

    async def _tap(self, chat, game):
        """A new message or an old one, and then mostly on through the cards that it opens."""
        cards, person = self.cards[chat.place], self._someone(chat)
        choices = [(person, message) for message in chat.messages if message.buttons][-4:]
        if self.rng.random() < 0.25:
            choices = [*cards, *((person, m) for m in chat.history if m.buttons)]
        person, message = self.rng.choice(choices) if choices else (person, None)
        while message and message.buttons:
            data = self.rng.choice(message.buttons)[1]
            reply = await self._press(chat, person, message, data)
            if self.rng.random() < 0.1:
                landed = reply.card if reply.card and reply.card.buttons else message
                again = self.rng.choice((data, landed.buttons[0][1]))
                await self._press(chat, person, message, again, unread=True)
            message = reply.card if self.rng.random() < 0.75 else None

    async def _type(self, chat, game):
        word, person = self.rng.choice((*WORDS, START, ASK_END, "dance")), self._someone(chat)
        line = f"/{self.rng.choice((game, game, ''))} {word} {self.rng.choice(TYPED)}"
        card = (await self._say(chat, person, line)).card
        if card and card.buttons:
            await self._press(chat, person, card, self.rng.choice(card.buttons)[1])

    async def _forge(self, chat, game):
        """Any kind of button, at any recent table, with arguments that may or may not fit."""
        kind, rng = self.rng.choice(list(Routes(MODES).buttons)), self.rng
        recent = "SELECT id, json_extract(state, '$.counter') FROM tables ORDER BY id DESC LIMIT 5"
        here = [(table.id, table.counter) for table in await self._open_tables(chat)]
        table, counter = rng.choice([(0, 0), *self._all(recent), *here * 6])
        fitting = {"counter": counter, "game": game, "role": rng.choice(VIEWS[game].game.roles)}
        for _ in range(rng.choice((1, 30, 30))):
            args = [str(fitting.get(name, rng.choice(FORGED))) for name in kind.model_fields]
            data = ":".join([rng.choice(("b1", "c1")), kind.verb, str(table), *args])
            if Tap.read(data):
                break
        await self._press(chat, self._someone(chat), Message("0", ""), data)

    async def _open(self, chat, game):
        host, file = self._someone(chat), self.rng.choice((BOARDS[game], BOARDS[game], None))
        await self._say(chat, host, f"/{game} new", file)
        role = self.rng.choice(VIEWS[game].game.roles[1:])
        await self._say(chat, self._someone(chat), f"/{game} join {role}")
        if self.rng.random() < 0.7:
            await self._say(chat, host, f"/{game} {START}")

    async def _link(self, chat, game):
        for table in await self._open_tables(chat):
            guest = self.rng.choice(list(self.chats.values()))
            host = self.people[table.players[0].handle] if table.players else "Ann"
            invitation = await self._say(chat, host, f"/{table.game.name} invite")
            if code := re.search(r"\b[0-9A-Z]{4}-[0-9A-Z]{4}\b", invitation.text):
                person = self._someone(guest)
                await self._say(guest, person, f"/{game} join {code[0]}")
                await self._say(guest, person, f"/{game} join {table.game.roles[-1]}")

    async def _move(self, chat, game):
        for _ in range(self.rng.randint(1, 3)):
            for table in await self._open_tables(chat):
                if table.waiting_for:
                    await self._take_a_turn(table)

    async def _take_a_turn(self, table):
        """Whoever is to move has a board in their chat on which they can."""
        chat = self.chats[table.chat(table.mover.chat_id).address.place]
        message = table.messages[table.mover.chat_id]
        board, person = next(m for m in chat.messages if m.id == message), table.waiting_for
        if not board.moves:
            await self._say(chat, self.people[person.handle], f"/{table.game.name} board")
            board = chat.board
        await self._press(chat, self.people[person.handle], board, self._some_move(board))
        assert (await self._load(table.id)).counter > table.counter, "the move was not played"
        self.figures["moves"] += 1

    def _some_move(self, board):
        prizes = [move for move in board.moves if re.search(PRIZE, move)]
        return board.data(self.rng.choice(prizes or board.moves))

    async def _move_ahead(self, chat, game):
        for table in await self._open_tables(chat):
            person = self.people[self.rng.choice(table.players).handle] if table.players else "Ann"
            card = (await self._say(chat, person, f"/{table.game.name} ahead")).card
            for _ in range(self.rng.randint(0, 6)):
                if card and card.buttons:
                    is_move = card.moves and self.rng.random() < 0.85
                    data = self._some_move(card) if is_move else self.rng.choice(card.buttons)[1]
                    card = (await self._press(chat, person, card, data)).card

    async def _ask(self, chat, game):
        """A player asks the table for something, and someone answers on the board."""
        for table in await self._open_tables(chat):
            person = self.people[self.rng.choice(table.players).handle] if table.players else "Ann"
            word = self.rng.choice(("undo", "undo", "end", "skip", "seat", "resign"))
            message = (await self._say(chat, person, f"/{table.game.name} {word}")).card
            if message is None:
                person, message = self._someone(chat), chat.last
            if answers := [data for _, data in message.buttons if ":move:" not in data][:3]:
                await self._press(chat, person, message, self.rng.choice(answers))

    async def _race(self, chat, game):
        person, name = self._someone(chat), self.rng.choice(("Ann", "Mia"))
        run = (await self._say(chat, person, f"/{game} today {name}")).card
        for _ in range(self.rng.choice((2, 4, 25))):
            if run and run.buttons:
                data = self._some_move(run) if run.moves else run.buttons[0][1]
                run = (await self._press(chat, person, run, data)).card
                if ":review:" in data:
                    return

    async def _leave(self, chat, game):
        person = self._someone(chat)
        self.done.append(f"{person} leaves {chat.place}")
        await self.bot.desk.person_left("plain", chat.place, str(chat.id_of(person)))

    async def _jump(self, chat, game):
        self.done.append(f"{(hours := self.rng.choice(HOURS))} hours pass")
        self.bot.clock.moment += hours * 3600
        self.figures["jumps of the clock"] += 1

    async def _restart(self, chat, game):
        self.done.append("a restart")
        await self.bot.restart(hours_later=self.rng.choice(HOURS))
        self.figures["restarts"] += 1

    # What must hold

    def _all(self, sql, *values):
        return self.db.execute(sql, values).fetchall()

    async def _load(self, table_id):
        table = await self.bot.store.run(lambda db: tables.load(db, table_id))
        assert not table.broken
        return table

    async def _open_tables(self, chat):
        sql = "SELECT table_id FROM table_chats JOIN chats ON chats.id = chat_id"
        rows = self._all(f"{sql} WHERE open AND place = ? ORDER BY table_id", chat.place)
        return [await self._load(table_id) for (table_id,) in rows]

    async def _note_endings(self):
        """Keeps its own count, from each record as it ends."""
        over = self._all("SELECT DISTINCT table_id FROM table_chats WHERE NOT open")
        for table_id in sorted({row[0] for row in over} - self.finished):
            self.finished.add(table_id)
            table = await self._load(table_id)
            self.figures[f"ended: {table.ending.why}"] += 1
            self.figures["ended in linked chats"] += len(table.chats) > 1
            self.figures["steps chosen ahead"] += len(table.ahead_steps)
            self.figures["steps of the stand-in"] += len(table.stand_in_steps)
            if table.ending.why not in COUNTED:
                continue
            winners = table.ending.winners or table.record.last_position().winners
            assert bool(winners) == (table.ending.why not in ("drawn", "stalled"))
            self.games.update((chat.id, table.game.name) for chat in table.chats)
            won = {table.seats[role].player.id for role in winners if table.seats[role].person}
            self.wins.update((player, chat.id) for player in won for chat in table.chats)

    async def _check(self):
        await self._note_endings()
        assert not self.complaints.lines, "\n".join(self.complaints.lines)
        for chat, game, games in self._all(
            "SELECT id, value, (SELECT total(games) FROM tallies WHERE chat_id = chats.id"
            " AND game = value) FROM (SELECT id FROM chats) AS chats,"
            " (SELECT DISTINCT game AS value FROM tables)"
        ):
            assert games == self.games[chat, game], "games are miscounted"
        # A forgotten person's private chat goes, with what others have won there.
        for player, chat, wins in self._all(
            "SELECT players.id, chats.id, (SELECT total(wins) FROM standings"
            " WHERE player_id = players.id AND chat_id = chats.id)"
            " FROM players, chats WHERE person_id NOT NULL AND platform != ''"
        ):
            assert wins == self.wins[player, chat], "wins are miscounted"
        assert not self._all(
            "SELECT digest FROM boards EXCEPT SELECT board FROM tables"
            " EXCEPT SELECT board FROM races"
        ), "a board is kept for nothing"
        assert not self._all(
            "SELECT * FROM seats JOIN tables ON id = table_id WHERE phase != 'over' AND"
            " chat_id NOT IN (SELECT chat_id FROM table_chats WHERE table_id = tables.id)"
            " AND chat_id NOT NULL"
        ), "someone sits in a chat that has left the table"

    async def _end_every_table(self):
        for table_id, outcome, tries in self._all("SELECT table_id, outcome, tries FROM runs"):
            table = await self._load(table_id)
            self.figures[f"runs: {outcome or 'open'}"] += 1
            racer = table.record.setup.seats[0]
            assert (outcome == "won") == (racer in table.record.last_position().winners)
            assert tries in (0, len(table.earlier_tries) + 1), "tries are miscounted"
        for chat in self.chats.values():
            for table in await self._open_tables(chat):
                held = [each for each in table.seats.values() if each.person]
                voters = {(table.chat(h.chat_id).address.place, h.person.handle) for h in held}
                for place, handle in sorted(voters) or [(chat.place, str(chat.id_of("Ann")))]:
                    self.bot.clock.moment += 60
                    at, person = self.chats[place], self.people[handle]
                    card = (await self._say(at, person, f"/{table.game.name} end")).card
                    if card and ":end:" in card.buttons[0][1]:
                        await self._press(at, person, card, card.buttons[0][1])
        assert not self._all("SELECT * FROM table_chats WHERE open"), "a table cannot be ended"
        await self._check()
        assert not self._all("PRAGMA foreign_key_check")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seed", 1), ("seeds", 20), ("steps", 1000)):
        parser.add_argument(f"--{name}", type=int, default=default)
    asked, began, figures = parser.parse_args(), time.monotonic(), Counter()
    for seed in range(asked.seed, asked.seed + asked.seeds):
        with tempfile.TemporaryDirectory() as folder:
            figures += asyncio.run(RandomPlay(Path(folder), seed).run(asked.steps))
    taps = {name: figures.pop(name) for name in list(figures) if name.startswith("tap ")}
    figures[f"taps, of {len(taps)} of the {len(Routes(MODES).buttons)} kinds"] = sum(taps.values())
    for name, count in sorted(figures.items()):
        print(f"{count:>8}  {name}")
    print(f"Every check held, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
