"""docs/extending.md, followed in a copy of the source: `sample/` and a line in each list."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from tests.support.loopback import Loopback
from tests.support.process import Process

ROOT = Path(__file__).parents[2]


def add_line(path, before, line):
    source = path.read_text()
    assert source.count(before) == 1
    path.write_text(source.replace(before, f"{line}\n{before}"))


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    for package in ("bot", "engine", "renderers"):
        shutil.copytree(ROOT / package, copy / package)
    shutil.copytree(Path(__file__).with_name("sample"), copy, dirs_exist_ok=True)
    add_line(copy / "bot/games.py", "_LIST: ", "from bot.views.games.dare import DareView")
    add_line(copy / "bot/games.py", "    RallyView(),", "    DareView(),")
    add_line(copy / "bot/cli/platforms.py", '    "telegram"', '    "pigeon": _folder("pigeon"),')
    add_line(copy / "bot/cli/modes.py", '    "races"', '    "solo",')
    return {"PYTHONPATH": str(copy), "PYTHONUTF8": "1", "PIGEON_TOKEN": "coo"}


async def test_a_new_game_on_a_new_platform_in_a_new_language_and_a_new_way(tmp_path, source):
    async with Process(tmp_path, **source) as bot:
        await bot.prints("That is all")
        assert await bot.terminate() == 0
    assert "Eerste (Ana), your turn!" in bot.output, "English for what the language lacks"
    assert "Dare\nGelijkspel!\n\nEerste (Ana): high.\nSecond (computer): high." in bot.output
    assert "Ana: 1 played" in bot.output
    assert ("Solo, step 2" in bot.output, "Solo games finished: 1" in bot.output) == (True, True)
    assert ("🏆" in bot.output, "ERROR" in bot.output) == (False, False)


async def test_the_commands_know_the_new_game_and_platform(tmp_path, source):
    record = {"format": 1, "game": "dare", "board": {"game": "dare", "name": "Plain"}}
    record |= {"seats": ["first", "second"], "moves": ["low", "low"]}
    (tmp_path / "drawn.json").write_text(json.dumps(record))
    async with (
        Loopback() as loft,
        Process(tmp_path, "doctor", **source, PIGEON_API_URL=loft.url, PIGEON_TOKN="x") as doctor,
        Process(tmp_path, "replay", "drawn.json", **source) as replay,
        Process(tmp_path, "simulate", "dare", "--games=3", "--workers=1", **source) as simulate,
    ):
        await asyncio.gather(*(each.exit_status() for each in (doctor, replay, simulate)))
    assert "ok   Pigeon: ring 3" in doctor.output
    assert "PIGEON_TOKN is not a setting. Did you mean PIGEON_TOKEN?" in doctor.output
    assert replay.output.endswith("It’s a draw!\n")
    assert simulate.output.endswith("3 games were drawn.\n")
