"""The memory of the real bot and all its workers: `python -m benchmarks.small_server`.

Both platforms' libraries talk to their stand-ins on loopback. Needs Linux.
"""

import argparse
import asyncio
import json
import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.memory import megabytes
from bot.desk.double_taps import TIME_TO_READ
from tests.support import bot_api, discord_api
from tests.support.boards import as_toml
from tests.support.loopback import until
from tests.support.process import Process, settings_for
from tests.support.unseen_boards import random_house

_TURNS, _TURNS_IN_A_BIG_HOUSE = 16, 6
_DECISIVE = "[🏁👧👦🧙🪔💍👑🐚]"
_PATIENCE = 180


def _command(pid: int | str) -> bytes:
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


def _tree(pid: int) -> list[float]:
    """The resident megabytes of a process and of all that it started."""
    with suppress(OSError):
        own = megabytes(pid)
        lists = (each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children"))
        # Until a child has started its own program, the pages that it shows are its parent's.
        children = [int(c) for c in " ".join(lists).split() if _command(c) != _command(pid)]
        below = [size for child in children for size in _tree(child)]
        return [own, *below]
    return []


def _report(what: str, sizes: list[float], target: int | None = None) -> None:
    parts = " + ".join(f"{each:.0f}" for each in sizes)
    print(
        f"{what:<36}{sum(sizes):.0f} MB = {parts}", f"(target {target})" * bool(target), flush=True
    )


class Family:
    """One person against the computer, who asks for a hint before each move."""

    def __init__(self, api: bot_api.BotApi, chat: int) -> None:
        self._api, self._chat, self._rng = api, chat, Random(chat)
        self._user = {"id": chat, "is_bot": False, "first_name": "Ann"}

    async def play(self, game: str, turns: int, board_file: bytes | None = None) -> None:
        self._game, name = game, str(self._chat)
        self._api.files[name] = board_file
        upload = {"document": {"file_id": name, "file_unique_id": name}} if board_file else {}
        self._api.say(self._chat, self._user, f"/{game} new", **upload)
        board = await until(lambda: self._api.board(self._chat), _PATIENCE, 0.05)
        label = "Start"
        for _ in range(turns):
            await self._tap(board, label)
            board = await self._board_after(board)
            if not board.moves:
                break
            await self._tap(board, "Hint")
            harmless = [move for move in board.moves if not re.search(_DECISIVE, move)]
            label = self._rng.choice(harmless or board.moves)

    async def replay(self) -> None:
        def question():
            return next(
                (m for m in self._api.history[self._chat] if "Yes, end it" in m.labels), None
            )

        board = self._api.board(self._chat)
        if board.moves:
            self._api.say(self._chat, self._user, f"/{self._game} end")
            await self._tap(await until(question, _PATIENCE, 0.05), "Yes, end it")
            board = await self._board_after(board)
        await self._tap(board, "Replay")
        shown = self._api.history[self._chat]
        await until(lambda: any((m.file or b"")[:3] == b"GIF" for m in shown), _PATIENCE, 0.05)

    async def _tap(self, board, label: str) -> None:
        await asyncio.sleep(TIME_TO_READ)
        _, query = self._api.press(self._chat, self._user, board.id, board.data(label))
        await until(lambda: query in self._api.answers, _PATIENCE, 0.05)
        assert "went wrong" not in (self._api.answers[query] or "")

    async def _board_after(self, old):
        def newer():
            new = self._api.board(self._chat)
            # A hint may open a page of the old board, which has moves too.
            is_ready = new and (new.moves or "Rematch" in new.labels) and "‹ Back" not in new.labels
            return is_ready and new.rows != old.rows and new

        return await until(newer, _PATIENCE, 0.05)


async def _peak(pid: int, work) -> list[float]:
    task, most = asyncio.ensure_future(work), []
    while not task.done():
        most = max(most, _tree(pid), key=sum)
        await asyncio.sleep(0.02)
    task.result()
    return most


async def _measure(folder: Path, idle_minutes: float) -> None:
    async with (
        bot_api.BotApi() as telegram,
        discord_api.DiscordApi() as discord,
        Process(folder, **settings_for(telegram, discord)) as bot,
    ):
        chats = count(7001)

        async def evening(games: list[tuple[str, int, bytes | None]]) -> None:
            families = [Family(telegram, next(chats)) for _ in games]

            async def play(family: Family, game: str, turns: int, file: bytes | None) -> None:
                await family.play(game, turns, file)
                if family is families[-1]:
                    await family.replay()

            await asyncio.gather(*(play(f, *g) for f, g in zip(families, games, strict=True)))

        await until(lambda: discord.greetings and telegram.polls)
        _report("At the start", _tree(bot.pid))
        # The last game is short, so that its replay is made while the others go on.
        usual = [(game, _TURNS, None) for game in ("rally", "gingerbread", "rally")]
        usual.append(("gingerbread", _TURNS // 2, None))
        _report("Four games with hints, and a replay", await _peak(bot.pid, evening(usual)), 220)
        houses = (random_house(seed, fields=200, brooms=4, shortcuts=30) for seed in range(7))
        big = [
            ("gingerbread", _TURNS_IN_A_BIG_HOUSE, as_toml(json.loads(house.source)))
            for house in houses
        ]
        most = await _peak(bot.pid, evening(usual + big))
        _report("With seven 200-field houses", most, 400)
        await asyncio.sleep(60 * idle_minutes)
        _report(f"{idle_minutes:g} idle minutes later", _tree(bot.pid), 170)
        assert " ERROR " not in bot.output, bot.output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--idle-minutes", type=float, default=10)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), parser.parse_args().idle_minutes))


if __name__ == "__main__":
    main()
