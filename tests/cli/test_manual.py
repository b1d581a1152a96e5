"""The manual's commands, read from its pages."""

import re
import shlex
from pathlib import Path
from textwrap import dedent

import pytest

from bot.games import GAMES
from bot.store import file
from bot.store.migrations import MIGRATIONS
from engine.gingerbread import colouring, maker
from engine.record import read_board
from tests.support.races import borrow_built_in_boards

ROOT = Path(__file__).parents[2]
PAGES = {p.name: p.read_text() for p in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
# Where `make` puts it. It is not on the PATH.
COMMAND = ".venv/bin/gingerbread"


def commands(page):
    return re.findall(r"(?m)^ {4,}(\S*gingerbread .*)", page)


def run(gingerbread, line):
    command, _, output = line.partition(" > ")
    program, *words = shlex.split(command)
    assert program == COMMAND
    # The last of two options counts, and hundreds of games would take minutes.
    few = ["--games", "1", "--workers", "1", "--level", "gentle"] * (words[0] == "simulate")
    result = gingerbread(*words, *few)
    assert result.exit_code == 0, (line, result.output)
    if output:
        Path(output).write_bytes(result.stdout_bytes)


@pytest.mark.parametrize(("kind", "start"), [("house", "cottage"), ("sky", "evening")])
def test_the_way_to_a_board_of_your_own(gingerbread, monkeypatch, kind, start):
    borrow_built_in_boards(monkeypatch)
    page = PAGES["boards.md"]
    more_players = re.search(rf"\| A {kind} \| `(--seat.*?)`", page)[1]
    for line in commands(page):
        run(gingerbread, line.replace("cottage", start))
        if " simulate " in line:
            run(gingerbread, f"{line} {more_players}")
    assert {path.name for path in Path().iterdir()} == {"mine.toml", "mine.jpg", "fresh.toml"}


def test_the_call_of_the_house_maker_prints_a_large_house_for_two(monkeypatch, capsys):
    code = re.search(r"(?m)^    from .*\n(    .*\n)+", PAGES["boards.md"])[0]
    # A large house takes half a minute to make, unless its first colours and keys will do.
    monkeypatch.setattr(maker, "_TRIALS", ((2, 2),))
    monkeypatch.setattr(colouring, "_STEPS", 50)
    monkeypatch.setattr(colouring.Walks, "are_short", True)
    exec(dedent(code), {})
    printed = capsys.readouterr().out
    house = read_board(printed.encode(), GAMES)[1]
    assert "fair for two children" in printed
    assert len(house.rooms) == 7, "six and the garden; a quick house has one fewer"


def test_backing_up_and_restoring(gingerbread, tmp_path):
    file.migrate(tmp_path / "games.db", MIGRATIONS)
    for line in commands(PAGES["running.md"]):
        run(gingerbread, line)
    assert list(tmp_path.glob("games.db.replaced-*"))


def test_every_page_names_only_what_a_clone_has():
    manual, makefile = "\n".join(PAGES.values()), (ROOT / "Makefile").read_text()
    assert {line.split()[0] for line in commands(manual)} == {COMMAND}
    targets = " ".join(re.findall(r"(?m)^([a-z ]+):(?!=)", makefile)).split()
    named = " ".join(re.findall(r"(?m)(?:`|^ {4,})make((?: [a-z]+)+)", manual)).split()
    assert "run" in named
    assert set(named) <= set(targets)
    for module in re.findall(r"python -m ((?:benchmarks|tests)[\w.]+)", manual):
        assert (ROOT / f"{module.replace('.', '/')}.py").exists()
