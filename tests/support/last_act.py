"""The fault run's last act: mishaps that would spoil its audit, on the database that it left."""

import asyncio
import resource
import time
from contextlib import AsyncExitStack
from pathlib import Path

from bot.clock import HOUR
from engine.reading import MOST_BOARD_BYTES
from tests.support import bot_api
from tests.support.boards import HUT, as_toml, hut
from tests.support.live_chat import LiveWorld
from tests.support.loopback import until
from tests.support.nursery import Nursery
from tests.support.process import Process, settings_for
from tests.support.running_bot import execute

_WAY_BACK = "gingerbread restore"
_FINISHED_GAMES, _REMINDERS, _REPLAYS = 1000, 3000, 80
# A loaded machine may miss the target of a second, but the backlog takes minutes.
_LONGEST_WAIT = 5
_FAR = 10**9


class LastAct:
    def __init__(self, soak):
        self.folder, self.figures, self.mishaps = soak.folder, soak.figures, soak.mishaps
        self.nursery = Nursery(self.folder)
        self.dials = self.nursery.dials
        self.dials.wall = max(0, self.dials.wall)

    async def run(self):
        began = time.monotonic()
        async with AsyncExitStack() as stack:
            self.api = bot_api.BotApi(lambda: time.time() + self.dials.monotonic)
            await stack.enter_async_context(self.api)
            stack.push_async_callback(self.nursery.close)
            settings = settings_for(self.api)
            settings["GINGERBREAD_HEALTH_PORT"] = str(self.mishaps.health_port)
            self.bot = Process(self.folder, launch=self.nursery.start, **settings)
            await stack.enter_async_context(self.bot)
            await self.bot.prints("Telegram: add")
            self.database = self.bot.database
            self.world = LiveWorld(self.api, self.database, self.dials, self.mishaps.rng)
            # The full disk needs a short log, and the backlog is never worked off.
            for scene, figure in (
                (self._full_disk, "full disks"),
                (self._restored_backup, "backups restored"),
                (self._zeroed_page, "pages zeroed"),
                (self._emptied_file, "files cut to 0 bytes"),
                (self._accents, "pairs of 256 kB boards of accents"),
                (self._raising_painter, "painters that raise"),
                (self._unreadable_notes, "tables with unreadable notes"),
                (self._replaced_board, "boards replaced and their uploaders forgotten"),
                (self._long_past, f"people forgotten with {_FINISHED_GAMES:,} games"),
                (self._early_join, "joins before the notice of migration"),
                (self._backlog, f"restarts with {_REMINDERS:,} reminders and {_REPLAYS} replays"),
            ):
                await scene()
                self.figures[figure] += 1
        assert not self.api.violations
        assert not [line for line in self.bot.output.splitlines() if " ERROR table=" in line]
        self.figures["seconds for the last act"] = round(time.monotonic() - began)

    async def _full_disk(self):
        """The kernel lets no file of the bot's grow past what the write-ahead log has now."""
        chat = self.world.chat()
        lobby = await chat.open_lobby("rally", "Ann")
        seats = self._sql("SELECT count(*) FROM seats")
        before = resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE)
        size = Path(f"{self.database}-wal").stat().st_size
        resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, (size, before[1]))
        assert "Not saved" in (await chat.tap("Ben", "Join", lobby)).text
        await self._is_named("disk is full")
        assert self._sql("SELECT count(*) FROM seats") == seats
        resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, before)
        await chat.tap("Ben", "Join", lobby)
        assert "Ben" in chat.board.text
        await self.mishaps.health_comes_to(200, "ok")

    async def _restored_backup(self):
        chat = self.world.chat()
        await self._command("backup", "copy.db")
        lost = await chat.open_lobby("rally", "Ann", "Ben")
        await self._restore()
        await chat.open_lobby("rally", "Ann", "Ben")
        assert "can’t find that game" in (await chat.tap("Ann", "Start", lost)).text
        assert self._sql("SELECT phase FROM tables WHERE id = ?", chat.table_id) == [("lobby",)]

    async def _zeroed_page(self):
        assert await self.bot.terminate() == 0
        ((page,),) = self._sql("SELECT rootpage FROM sqlite_schema WHERE name = 'seats'")
        ((size,),) = self._sql("PRAGMA page_size")
        with self.database.open("rb+") as raw:
            raw.seek((page - 1) * size)
            raw.write(bytes(size))
        await self._start()
        await self._is_named(f"games.db is damaged.*{_WAY_BACK}", _WAY_BACK)
        await self._restore()

    async def _emptied_file(self):
        """Under the running bot, and then at the next start."""
        self.database.write_bytes(b"")
        await self._is_named(f"games.db is damaged.*{_WAY_BACK}", _WAY_BACK)
        await self.bot.kill()
        self.database.write_bytes(b"")
        await self.bot.start()
        assert await self.bot.exit_status() == 1
        await self.bot.prints("0 bytes")
        assert self.database.read_bytes() == b""
        await self._restore()
        ((kept,),) = self._sql("SELECT count(*) FROM tables WHERE phase = 'over'")
        assert kept >= self.figures["games"]

    async def _accents(self):
        """Quadratic normalising would pass the time limit, and the boards would be refused."""
        pile = HUT + b"# a" + "\u0301\u0316".encode() * ((MOST_BOARD_BYTES - len(HUT)) // 4 - 1)
        other, uploaders = self.world.chat(), [self.world.chat(), self.world.chat()]
        await other.start_game("rally", "Ann", "Ben")
        *_, hint = await asyncio.gather(
            *(chat.say("Cleo", "/gingerbread new", file=pile) for chat in uploaders),
            other.tap(other.mover, "Hint"),
        )
        assert any(label in hint.text for label in other.board.moves), hint.text
        for chat in uploaders:
            assert self._sql("SELECT own_board FROM tables WHERE id = ?", chat.table_id) == [(1,)]

    async def _raising_painter(self):
        chat = self.world.chat()
        await chat.start_game("rally", "Ann", "Ben")
        self.dials.painter_raises = True
        await chat.move()
        assert (chat.board.file, "Castles:" in chat.board.text) == (None, True)
        await self.bot.prints("cannot be drawn")
        self.dials.painter_raises = False
        await chat.move()
        assert chat.board.file

    async def _unreadable_notes(self):
        chat = self.world.chat()
        board = await chat.start_game("rally", "Ann", "Ben")
        mover, table_id = chat.mover, chat.table_id
        self._sql("UPDATE tables SET state = substr(state, 1, 30) WHERE id = ?", table_id)
        stored = "SELECT state, record FROM tables WHERE id = ?", table_id
        spoilt = self._sql(*stored)
        assert "can’t go on" in (await chat.tap(mover, board.moves[0], board)).text
        await chat.say("Ann", "/rally board")
        await chat.tap("Cleo", "End the game")
        assert "could not go on" in chat.last.text
        assert self._sql(*stored) == spoilt

    async def _replaced_board(self):
        def kept():
            sources = "".join(source for (source,) in self._sql("SELECT source FROM boards"))
            return [name for name in ("Alba", "Bruno") if name in sources]

        chat = self.world.chat()
        for name in ("Alba", "Bruno"):
            await chat.say("Dora", "/gingerbread new", file=as_toml(hut(name=name)))
            assert kept() == [name]
        await chat.tap("Dora", "Yes", (await chat.say("Dora", "/gingerbread forget")).card)
        assert kept() == []

    async def _long_past(self):
        """The name goes at once, and the past after it."""
        chat, other = self.world.chat(), self.world.chat()
        lobby = await other.open_lobby("rally", "Ann")
        await chat.open_lobby("rally", "Quixote")
        question = (await chat.say("Quixote", "/rally forget")).card
        ((person,),) = self._sql(
            "SELECT person_id FROM players JOIN names ON player_id = id WHERE name = 'Quixote'"
        )
        ((game,),) = self._sql("SELECT min(table_id) FROM table_chats WHERE NOT open")
        new = f"{game + _FAR} + n"
        self._copy(_FINISHED_GAMES, "tables", f"id = {game}", id=new, opener=person)
        self._copy(_FINISHED_GAMES, "seats", f"table_id = {game}", table_id=new)
        self._sql(
            "UPDATE seats SET person_id = ? WHERE table_id > ? AND rank ="
            " (SELECT min(rank) FROM seats WHERE table_id = ? AND person_id NOT NULL)",
            *(person, game + _FAR, game),
        )
        seats = f"SELECT count(*) FROM seats WHERE person_id = {person}"
        assert self._sql(seats)[0][0] >= _FINISHED_GAMES
        _, yes = self.api.press(chat.place, chat.user("Quixote"), question.id, question.data("Yes"))
        _, join = self.api.press(other.place, other.user("Ben"), lobby.id, lobby.data("Join"))
        await until(lambda: {yes, join} <= self.api.answers.keys())
        assert not self._sql("SELECT * FROM names WHERE name = 'Quixote'")
        await until(lambda: not self._sql("SELECT * FROM people WHERE id = ?", person))
        assert self._sql(seats) == [(0,)]

    async def _early_join(self):
        group, supergroup = self.world.chat(-555_555), self.world.chat()
        await group.start_game("rally", "Ann", "Ben")
        code = (await group.say("Ann", "/rally invite")).text.partition("join ")[2][:9]
        await supergroup.say("Ann", f"/rally join {code}")
        assert len(supergroup.boards) == 1
        self.api.push(
            message=self.api.message_json(supergroup.place, migrate_from_chat_id=-555_555)
        )
        await until(lambda: not self._sql("SELECT * FROM chats WHERE place = '-555555'"))
        self.world.let_pass(5)
        await supergroup.settle()
        assert [bool(board.moves) for board in supergroup.boards] == [True]

    async def _backlog(self):
        """A turn is answered while reminders go out and replays are filmed."""
        live, model = self.world.chat(), self.world.chat()
        for chat in (live, model):
            await chat.start_game("rally", "Ann", "Ben")
        await model.move()
        assert await self.bot.terminate() == 0
        self._pile_up(model)
        replays = "SELECT * FROM outbox WHERE kind = 'replay'"
        await self._start()
        await until(self._reminders)
        await until(lambda: len(self._sql(replays)) < _REPLAYS)
        waits = []
        for _ in range(5):
            board, began = live.board, time.monotonic()
            await asyncio.wait_for(live.move(), _LONGEST_WAIT)
            waits.append(time.monotonic() - began)
            assert live.board.id != board.id
        assert self._reminders() < _REMINDERS / 2
        assert self._sql(replays)
        self.figures["seconds at most for a turn behind the backlog"] = round(max(waits), 2)
        await self.mishaps.kill_and_see_workers_end(self.bot, self.nursery)

    def _pile_up(self, model):
        """Copies of the model's game, each in a chat of its own and overdue."""
        table, now = model.table_id, time.time() + self.dials.wall
        ((chat,),) = self._sql("SELECT id FROM chats WHERE place = ?", str(model.place))
        ids = {"table_id": f"{table + _FAR} + n", "chat_id": f"{chat + _FAR} + n"}
        place = f"place - {_FAR} - n"
        overdue = {
            "due_at": now - HOUR,
            "state": f"json_set(state, '$.turn_clock.began', {now - 3 * HOUR})",
        }
        # Noon there, whenever this runs, since no reminder goes out at night.
        zone = f"'Etc/GMT{time.gmtime(now).tm_hour - 12:+}'"
        own = {"id": ids["chat_id"], "place": place, "space": place, "zone": zone}
        self._copy(_REMINDERS, "chats", f"id = {chat}", **own)
        self._copy(_REMINDERS, "tables", f"id = {table}", id=ids["table_id"], **overdue)
        self._copy(_REMINDERS, "seats", f"table_id = {table}", **ids)
        self._copy(_REMINDERS, "table_chats", f"table_id = {table}", id="NULL", **ids)
        self._sql(
            "INSERT INTO outbox (chat_id, platform, kind, table_id, due_at) SELECT chat_id,"
            " 'telegram', 'replay', table_id, ? FROM table_chats WHERE table_id > ? LIMIT ?",
            *(now - HOUR, table + _FAR, _REPLAYS),
        )

    def _reminders(self):
        return sum("still your turn" in m.text for chat in self.api.history.values() for m in chat)

    def _copy(self, times, name, where, **changes):
        """In `changes`, n is the number of the copy."""
        columns = [str(changes.get(c[1], c[1])) for c in self._sql(f"PRAGMA table_info({name})")]
        self._sql(
            "WITH RECURSIVE copies(n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < ?)"
            f" INSERT INTO {name} SELECT {', '.join(columns)} FROM copies, {name} WHERE {where}",
            times,
        )

    def _sql(self, sql, *values):
        return execute(self.database, sql, *values)

    async def _is_named(self, in_the_log, by_health=None):
        await self.mishaps.health_comes_to(503, by_health or in_the_log)
        await self.bot.prints(in_the_log)

    async def _start(self):
        await self.bot.start()
        await self.bot.prints("Telegram: add")

    async def _restore(self):
        await self.bot.kill()
        await self._command("restore", "copy.db")
        await self._start()
        await self.mishaps.health_comes_to(200, "ok")

    async def _command(self, *arguments):
        async with Process(self.folder, *arguments) as command:
            assert await command.exit_status() == 0, command.output
