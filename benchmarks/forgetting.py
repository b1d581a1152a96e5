"""How long others wait while a long past is forgotten: `python -m benchmarks.forgetting`.

One game is played to its end and copied 999 times, in a group and then in the person's private
chat, where the games themselves go too. Meanwhile someone else asks for the database without pause.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.store import people
from bot.store.database import Store
from tests.support.plain_chat import PlainChat
from tests.support.running_bot import RunningBot, execute

GAMES_PLAYED = 1000
_SHIFTED = {"tables": ["id"], "seats": ["table_id"], "table_chats": ["id", "table_id"]}


def _multiply(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        for name, ids in _SHIFTED.items():
            names = [column[1] for column in db.execute(f"PRAGMA table_info({name})")]
            columns = ", ".join(f"t.{n} + copies.value" if n in ids else f"t.{n}" for n in names)
            db.execute(
                f"INSERT INTO {name} SELECT {columns} FROM {name} AS t, json_each(?) AS copies",
                (str(list(range(1, GAMES_PLAYED))),),
            )


async def _keep_asking(store: Store, waits: list[float]) -> None:
    while True:
        began = time.perf_counter()
        async with store.transaction() as db:
            await people.find(db, "plain", "someone else")
        waits.append(time.perf_counter() - began)


async def _measure(path: Path, *, private: bool) -> None:
    async with RunningBot(path) as bot:
        chat = await bot.chat()
        if private:
            chat = PlainChat(bot, chat.world, str(chat.id_of("Ann")))
        await chat.start_game("gingerbread", "Ann", "Ann" if private else "Ben")
        await chat.play_out()
        await bot.restart(meanwhile=lambda: _multiply(path))
        question = (await chat.say("Ann", "/gingerbread forget")).card
        waits: list[float] = []
        asking, began = asyncio.create_task(_keep_asking(bot.store, waits)), time.perf_counter()
        await chat.tap("Ann", "Yes", question)
        took = time.perf_counter() - began
        asking.cancel()
    assert not execute(path, "SELECT * FROM people WHERE name = 'Ann'")
    where = "a private chat" if private else "a group"
    print(f"{GAMES_PLAYED} games in {where}: {took:.2f} s; longest wait {max(waits) * 1000:.0f} ms")


async def main() -> None:
    for private in (False, True):
        with tempfile.TemporaryDirectory(dir=".") as folder:
            await _measure(Path(folder) / "games.db", private=private)
    print("(target: 50 ms)")


if __name__ == "__main__":
    asyncio.run(main())
