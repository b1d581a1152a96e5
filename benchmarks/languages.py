"""What the other languages cost a bot that speaks English: `python -m benchmarks.languages`.

The real command starts in turn from two copies of the source, one of which has only English.
Both platforms' libraries talk to their stand-ins on loopback. Needs Linux.
"""

import asyncio
import compileall
import shutil
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.memory import megabytes
from bot.views.words import LANGUAGES
from tests.support import bot_api, discord_api
from tests.support.loopback import until
from tests.support.process import Process, settings_for
from tests.support.running_bot import execute

_ROOT = Path(__file__).parents[1]


def _copy(folder: Path, without: tuple[str, ...]) -> None:
    for package in ("bot", "engine", "renderers"):
        shutil.copytree(_ROOT / package, folder / package, ignore=shutil.ignore_patterns(*without))
    compileall.compile_dir(folder, quiet=1)


async def _start(folder: Path, menus: dict[Path, list]) -> tuple[float, float]:
    """Seconds until both platforms are served, and megabytes once a lobby has been posted."""
    async with bot_api.BotApi() as telegram, discord_api.DiscordApi() as discord:
        discord.commands = menus.get(folder, [])
        began = time.perf_counter()
        async with Process(
            folder, PYTHONPATH=str(folder), **settings_for(telegram, discord)
        ) as bot:
            await until(lambda: discord.greetings and telegram.polls, every=0.002)
            seconds, chat = time.perf_counter() - began, time.time_ns() // 10**6
            telegram.say(chat, {"id": chat, "is_bot": False, "first_name": "Ann"}, "/rally new")
            await until(lambda: telegram.board(chat))
            memory = megabytes(bot.pid)
            await bot.terminate()
        menus[folder] = discord.commands
    # The bot rests after many logins to Discord.
    execute(bot.database, "DELETE FROM secrets WHERE name = 'memo:discord-identifies'")
    return seconds, memory


def main(starts: int) -> None:
    with TemporaryDirectory() as alone, TemporaryDirectory() as whole:
        _copy(Path(alone), LANGUAGES[1:])
        _copy(Path(whole), ())
        # The first start makes the database and sets the menus.
        menus: dict[Path, list] = {}
        _, *pairs = (
            [asyncio.run(_start(Path(folder), menus)) for folder in (alone, whole)]
            for _ in range(starts + 1)
        )
    for index, (what, unit) in enumerate((("start-up", "s"), ("memory", "MB"))):
        few, every = (median(pair[side][index] for pair in pairs) for side in (0, 1))
        growth = median(second[index] / first[index] for first, second in pairs) - 1
        print(f"{what:<9}{few:.3f} → {every:.3f} {unit}; pair by pair {growth:+.1%} (target +2%)")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=40)
    main(parser.parse_args().starts)
