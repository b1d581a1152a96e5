"""replay, hint, board and simulate."""

import json
import tomllib
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.console import BUILT_IN
from tests.support.boards import HUT


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(inner) for key, inner in value.items()}
    return sorted(value) if isinstance(value, list) else value


def cut_short(examples, tmp_path, moves):
    record = json.loads((examples / "hut-game.json").read_text())
    (tmp_path / "short.json").write_text(json.dumps(record | {"moves": moves(record["moves"])}))
    return "short.json"


@pytest.mark.parametrize("name", ["hut-game", "sky-game"])
def test_the_examples_replay_as_expected(gingerbread, examples, name):
    printed = gingerbread("replay", examples / f"{name}.json", "--json").stdout
    expected = (examples / f"{name}.expected.jsonl").read_text()
    lines = [[unordered(json.loads(x)) for x in text.splitlines()] for text in (printed, expected)]
    assert lines[0] == lines[1]


def test_replay_tells_the_game_to_a_person(gingerbread, examples):
    printed = gingerbread("replay", examples / "hut-game.json").stdout
    assert "Gretel flew to a key!" in printed
    assert printed.endswith("Gretel and Hansel win!\n")


def test_an_illegal_step_is_named_by_its_number(gingerbread, examples, tmp_path):
    result = gingerbread(
        "replay", cut_short(examples, tmp_path, lambda m: [m[0], "go k"]), "--json"
    )
    assert result.exit_code == 1
    assert result.stderr == "Step 2, “go k”, is illegal. Legal here: go c, go e\n"


@pytest.mark.real_pictures
async def test_the_image_and_the_animation_are_those_of_the_chat(gingerbread, chat, tmp_path):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    end = await chat.play_out()
    await chat.tap("Ann", "Replay")
    film = chat.last.file
    await chat.say("Ann", "/gingerbread export")
    (tmp_path / "game.json").write_bytes(chat.last.file)
    gingerbread("replay", "game.json", "--image", "last.jpg", "--gif", "all.gif")
    assert (tmp_path / "last.jpg").read_bytes() == end.file
    assert (tmp_path / "all.gif").read_bytes() == film


@pytest.mark.parametrize(
    ("why", "told"),
    [("agreed", "The players have ended this game.\n"), ("resigned", "game.\nGretel wins!\n")],
)
@pytest.mark.real_pictures
async def test_an_early_end_is_replayed_as_it_was(gingerbread, chat, tmp_path, why, told):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.move()
    if why == "agreed":
        await chat.choose("Ann", "More", "End the game", "Yes")
        await chat.tap("Ben", "Yes, end it")
    else:
        await chat.win("Ann", "Ben", "gingerbread")
    end = chat.board
    await chat.tap("Ann", "Replay")
    film, record = chat.last.file, await chat.record()
    (tmp_path / "game.json").write_bytes(chat.last.file)
    (tmp_path / "open.json").write_bytes(record.with_moves(record.moves).to_json())
    for name in ("game", "open"):
        gingerbread("replay", f"{name}.json", "--image", f"{name}.jpg", "--gif", f"{name}.gif")
    assert (tmp_path / "game.jpg").read_bytes() == end.file != (tmp_path / "open.jpg").read_bytes()
    assert (tmp_path / "game.gif").read_bytes() == film != (tmp_path / "open.gif").read_bytes()
    assert gingerbread("replay", "game.json").stdout.endswith(told)
    last = gingerbread("replay", "game.json", "--json").stdout.splitlines()[-1]
    assert json.loads(last)["ended_early"]["why"] == why
    over = {"move": None, "turn": None, "reason": "There is no choice: the game is over."}
    assert json.loads(gingerbread("hint", "game.json", "--json").stdout) == over


@pytest.mark.parametrize("value", [True, {"why": ["rain"]}, {"why": "rain", "winners": 3}])
def test_an_early_end_that_is_not_understood_is_passed_over(gingerbread, examples, tmp_path, value):
    record = json.loads((examples / "hut-game.json").read_text())
    (tmp_path / "odd.json").write_text(json.dumps(record | {"moves": [], "ended_early": value}))
    assert "The game is not over" in gingerbread("replay", "odd.json").stdout


def test_a_game_that_its_steps_finish_did_not_end_early(gingerbread, examples, tmp_path):
    record = json.loads((examples / "hut-game.json").read_text())
    (tmp_path / "won.json").write_text(json.dumps(record | {"ended_early": {"why": "agreed"}}))
    assert gingerbread("replay", "won.json").stdout.endswith("\n\nGretel and Hansel win!\n")
    assert "ended_early" not in gingerbread("replay", "won.json", "--json").stdout


def test_hint_gives_a_move_or_says_that_there_is_no_choice(gingerbread, examples, tmp_path):
    before_the_last = cut_short(examples, tmp_path, lambda moves: moves[:-1])
    assert json.loads(gingerbread("hint", before_the_last, "--json").stdout)["move"] == "go finish"
    before_a_roll = cut_short(examples, tmp_path, lambda moves: [])
    assert "no choice yet" in gingerbread("hint", before_a_roll).stdout
    assert json.loads(gingerbread("hint", before_a_roll, "--json").stdout)["move"] is None
    assert gingerbread("hint", examples / "sky-game.json").stdout.startswith("Try “fly ")


@pytest.mark.real_pictures
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_board_is_exported_checked_and_drawn(gingerbread, tmp_path, name):
    (tmp_path / "mine.toml").write_bytes(gingerbread("board", "export", name).stdout_bytes)
    assert "is a valid board" in gingerbread("board", "check", "mine.toml").stdout
    gingerbread("board", "show", "mine.toml", "--image", "mine.jpg")
    with Image.open(tmp_path / "mine.jpg") as picture:
        assert picture.width == 1000


@pytest.mark.real_pictures
def test_a_picture_is_written_over_nothing_but_one_of_ours(gingerbread, examples):
    Path("mine.toml").write_bytes(HUT)
    Image.new("RGB", (1000, 750)).save("holiday.jpg")
    Image.new("P", (500, 500)).save("cat.gif", loop=0, duration=100)
    replay = ("replay", cut_short(examples, Path(), lambda moves: []))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for words in (
        ("board", "show", "mine.toml", "--image", "mine.toml"),
        (*replay, "--image", "holiday.jpg"),
        (*replay, "--gif", "cat.gif"),
    ):
        result = gingerbread(*words)
        assert (result.exit_code, "is there already" in result.stderr) == (1, True)
    assert {path: path.read_bytes() for path in before} == before
    for words in (replay, ("replay", examples / "sky-game.json")):
        assert gingerbread(*words, "--image", "a.jpg", "--gif", "a.gif").exit_code == 0


def test_check_lists_the_faults_and_exits_with_1(gingerbread, tmp_path):
    (tmp_path / "bad.toml").write_bytes(HUT.replace(b'["e"]', b'["q", "r"]'))
    result = gingerbread("board", "check", "bad.toml", "--json")
    assert result.exit_code == 1
    assert [fault["code"] for fault in json.loads(result.stdout)["faults"]] == ["unknown-field"] * 2


def test_simulate_reports_shares_turns_and_taps(gingerbread, examples):
    words = ("simulate", examples / "hut.toml", "--level", "gentle", "--games", 20, "--workers", 1)
    report = json.loads(gingerbread(*words, "--seat", "hansel=clever", "--json").stdout)
    assert report["levels"] == {"hansel": "clever", "witch": "gentle"}
    assert sum(side["share"] for side in report["sides"]) == pytest.approx(1)
    assert "Turns: median" in gingerbread(*words).stdout


def test_simulate_takes_the_house_rule_even_for_a_lone_child(gingerbread, examples):
    words = ("simulate", examples / "hut.toml", "--level", "gentle", "--games", 20, "--workers", 1)
    out, back = (
        json.loads(gingerbread(*words, "--option", f"caught={value}", "--json").stdout)
        for value in ("out", "back")
    )
    assert back["median_turns"] > out["median_turns"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("replay", "nothing.json"), "Cannot read nothing.json: No such file"),
        (("replay", "."), "Cannot read .: Is a directory"),
        (("board", "export", "castle"), "no built-in board “castle”"),
        (("board", "show", "evening", "--image", "no/where.jpg"), "Cannot write no/where.jpg"),
        (("simulate", "rally", "--seat", "witch"), "no seat “witch”"),
        (("simulate", "--level", "hard"), "no level “hard”"),
        (("simulate", "--option", "sky=open"), "no option sky=open"),
        (("run", "--no-local"), "Set DISCORD_TOKEN or TELEGRAM_TOKEN"),
        (("backup", "copy.db"), "There is no database"),
    ],
)
def test_a_mistake_is_named(gingerbread, words, message):
    result = gingerbread(*words)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_the_version_is_the_distributions(gingerbread):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert gingerbread("--version").output == f"gingerbread {project['version']}\n"


def test_board_new_prints_a_board_that_passes_the_check(gingerbread, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.rally.maker._TRIALS", ((2, 1),))
    made = gingerbread("board", "new", " Rally", "--seed", 7).stdout
    assert made == gingerbread("board", "new", "rally", "--seed", 7).stdout
    (tmp_path / "new.toml").write_text(made)
    assert "is a valid board for Rally Fally" in gingerbread("board", "check", "new.toml").stdout
    assert "no board maker for “chess”" in gingerbread("board", "new", "chess").stderr
