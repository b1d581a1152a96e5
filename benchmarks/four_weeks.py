"""Four weeks of races, with every post: `python -m benchmarks.four_weeks [--people 200]`.

The people are a model. All miss one day, and later nine in a row. A little one plays whole runs by
her buttons, and the results of the others are drawn by lot, each with a keenness and a skill.
"""

import asyncio
import tempfile
from argparse import ArgumentParser
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from tests.support import stand_in_pictures
from tests.support.races import Racer, borrow_built_in_boards, finish_in, sleep_until
from tests.support.running_bot import RunningBot

_FIRST_DAY, _MISSED, _SILENT = 11, 15, range(26, 35)
_FAMILY = ("Ann", "Ben", "Oma")


async def play(path: Path, size: int, language: str) -> None:
    rng = Random(size)
    people = [*_FAMILY, *(f"Player {number}" for number in range(4, size))]
    habits = {person: (rng.uniform(0.3, 0.95), rng.uniform(1, 6)) for person in people}
    async with RunningBot(path) as bot:
        chat, unasked = await bot.chat(), Counter[str]()
        for line in ("new", f"language {language}", "today"):
            await chat.say("Ann", f"/rally {line}")
        card = (await chat.tap("Ann", "🐣")).card
        await chat.tap("Ann", card.labels[0], card)
        await chat.say("Ann", "/rally name Mia")
        await chat.say("Ann", "/rally end")
        for day in range(_FIRST_DAY, _FIRST_DAY + 29):
            posts = len(chat.history)
            await sleep_until(bot, day)
            for post in chat.history[posts:]:
                unasked[when := f"{datetime.fromtimestamp(post.at, UTC):%a %d %b}"] += 1
                print(f"--- {when}\n{post.text}\n{post.labels}")
            if day == _MISSED or day in _SILENT:
                continue
            mia = Racer(chat, "Ann")
            mia.message = (await chat.say("Ann", "/rally today Mia")).card
            await mia.finish()
            for person, (keenness, slips) in habits.items():
                if rng.random() < keenness:
                    over_par = round(rng.expovariate(1 / slips))
                    await finish_in(chat, person, over_par, hint=rng.random() < 0.05)
        print((await chat.say("Ann", "/rally stats")).text)
    print(f"{unasked.total()} posts unasked, at most {max(unasked.values())} a day (target: 1)")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=4)
    parser.add_argument("--language", default="en")
    given, patch = parser.parse_args(), pytest.MonkeyPatch()
    borrow_built_in_boards(patch)
    stand_in_pictures.install(patch)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(Path(folder) / "games.db", given.people, given.language))


if __name__ == "__main__":
    main()
