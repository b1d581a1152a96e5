"""The database over the years: backups, upgrades, and files that are not ours to open."""

import asyncio
import json
import re
import shutil
from pathlib import Path

import pytest

from bot.store import file
from bot.store.migrations import MIGRATIONS
from tests.support.messages import Message
from tests.support.running_bot import RunningBot, execute

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.real_pictures
async def test_a_backup_taken_in_mid_game_is_restored_and_played_on(gingerbread, tmp_path):
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        then = await chat.start_game("rally", "Ann", "Ben", taps=["First"])
        assert gingerbread("backup", "copy.db").exit_code == 0
        for _ in range(2):
            await chat.move()
        await bot.restart(meanwhile=lambda: gingerbread("restore", "copy.db"))
        await chat.say("Ann", "/rally board")
        assert (chat.board.file, chat.board.rows) == (then.file, then.rows)
        assert (await chat.move()).text == ""
    assert execute(tmp_path / "games.db.replaced-1", "SELECT count(*) FROM tables") == [(1,)]


@pytest.mark.parametrize("schema", range(1, len(MIGRATIONS) + 1))
async def test_each_schemas_live_games_and_posted_buttons_still_work(tmp_path, schema):
    shutil.copy(FIXTURES / f"schema-{schema}.db", tmp_path / "games.db")
    posted = json.loads((FIXTURES / f"schema-{schema}.buttons.json").read_text())
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        for person in ("Ann", "Ben"):
            chat.id_of(person)
        for game, (person, data) in posted.items():
            assert (await chat.press(person, Message("0", ""), data)).text == ""
            assert "win" in (await chat.play_out()).text
            assert (await chat.record(game)).last_position().winners
        assert "2 games among yourselves" in (await chat.say("Ann", "/gingerbread stats")).text


async def test_the_first_schemas_open_requests_and_options_survive(tmp_path):
    shutil.copy(FIXTURES / "requests-in-schema-1.db", tmp_path / "games.db")
    posted = json.loads((FIXTURES / "requests-in-schema-1.json").read_text(encoding="utf-8"))
    async with RunningBot(tmp_path / "games.db") as bot:
        bot.clock.set("2027-01-11 18:30")
        bot.ids |= {"Ann": 7001, "Ben": 7002, "Cleo": 7003}
        chats = asking, as_text, lobby, finished = [await bot.chat() for _ in posted]

        async def tap(chat, person, label):
            return await chat.press(person, Message("0", ""), posted[chat.place]["buttons"][label])

        for chat, game in zip(chats, ("rally", "gingerbread", "rally"), strict=False):
            await chat.say("Ann", f"/{game} board")
            shown, old = [chat.board], dict(posted[chat.place]["buttons"])
            if chat is lobby:
                shown.append((await chat.tap("Ann", "Options")).card)
                del old["Leave"]
            reworded = re.compile("Tap Join|Tap a letter|Choices:|flew")
            lines = [x for x in posted[chat.place]["text"].split("\n") if not reworded.search(x)]
            assert set(lines) <= {line for each in shown for line in each.text.split("\n")}
            if chat is asking:
                # The flights that the first page has no room for.
                await chat.tap("Ben", "Elsewhere")
                shown.append(chat.board)
            now = {part for each in shown for button in each.buttons for part in button}
            assert all(label in now or data in now for label, data in old.items())
        assert (as_text.board.file, bool(lobby.board.file)) == (None, True)
        assert "already begun" in (await tap(finished, "Ann", "Rematch")).text
        await tap(asking, "Ben", "Take it back")
        assert "Red (Ann) took the last move back" in asking.board.text
        await bot.wait(hours=23)
        assert as_text.reminders == ["Tue 09"]
    seeds = execute(tmp_path / "games.db", "SELECT json_extract(state, '$.seed') FROM tables")
    assert seeds == [(f"1.{number}",) for number in range(5)]


def test_state_that_cannot_be_read_is_migrated_as_it_is(tmp_path):
    path = Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path / "games.db"))
    execute(path, "UPDATE tables SET notes = '{\"seed' WHERE id = 2")
    file.migrate(path, MIGRATIONS)
    assert execute(path, "SELECT state FROM tables WHERE id = 2") == [('{"seed',)]


def test_a_migration_takes_a_backup_first_and_a_failed_one_changes_nothing(tmp_path):
    path = Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path / "games.db"))
    file.migrate(path, MIGRATIONS)
    now, people = len(MIGRATIONS), execute(path, "SELECT * FROM people")
    with pytest.raises(file.UnusableDatabase):
        file.migrate(path, (*MIGRATIONS, "UPDATE people SET muted = 1; NONSENSE"))
    assert execute(path, "SELECT * FROM people") == people
    file.migrate(path, (*MIGRATIONS, "UPDATE people SET muted = 1"))
    assert execute(path, "PRAGMA user_version") == [(now + 1,)]
    assert execute(tmp_path / f"games.db.schema-{now}.bak", "SELECT * FROM people") == people


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 99"), "a newer release of Gingerbread"),
        (lambda path: execute(path, "PRAGMA application_id = 5"), "another program's database"),
        (lambda path: path.write_text("a shopping list" * 99), "file is not a database"),
    ],
)
def test_a_database_that_we_cannot_use_is_refused_untouched(gingerbread, tmp_path, spoil, message):
    path = Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path / "games.db"))
    spoil(path)
    before = path.read_bytes()
    for command in ("run", "doctor"):
        result = gingerbread(command)
        assert (result.exit_code, message in result.output) == (1, True)
    assert path.read_bytes() == before


def test_run_hands_the_contact_and_the_backups_to_the_service(gingerbread, monkeypatch):
    given = {}

    def service(*_, **options):
        given.update(options)
        raise SystemExit

    monkeypatch.setattr("bot.cli.run.Service", service)
    monkeypatch.setenv("GINGERBREAD_CONTACT", "ann@example.org")
    gingerbread("run")
    assert (given["contact"], given["backups"].keep) == ("ann@example.org", 7)


def test_the_doctor_names_a_backup_folder_that_cannot_be_used(gingerbread):
    Path("backups").write_text("in the way")
    assert "MEND Cannot write backups" in gingerbread("doctor").output


async def test_the_operator_can_forget_a_person(gingerbread, tmp_path):
    path = Path(shutil.copy(FIXTURES / "schema-1.db", tmp_path / "games.db"))
    assert (await asyncio.to_thread(gingerbread, "forget", "plain", "7001")).exit_code == 0
    assert execute(path, "SELECT DISTINCT name FROM names") == [("Ben",)]
    assert "Nobody" in (await asyncio.to_thread(gingerbread, "forget", "plain", "7001")).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("GINGERBREAD_CHATS=-5, family", "GINGERBREAD_CHATS: “family” is not the numeric id"),
        ("GINGERBREAD_PORT=http", "GINGERBREAD_PORT: Input should be a valid integer"),
        ("TELEGRAM_API_URL=my server", "TELEGRAM_API_URL: Input should be a valid URL"),
        ('GINGERBREAD_CONTACT="Ann\nBen"', "GINGERBREAD_CONTACT: it must be one line"),
        ("DISCORD_TOKEN=Bot secret", "DISCORD_TOKEN: a token has no spaces"),
    ],
)
def test_a_bad_setting_is_named(gingerbread, tmp_path, line, message):
    (tmp_path / ".env").write_bytes(f"\ufeff{line}\r\n".encode())
    result = gingerbread("run", "--no-local")
    assert (result.exit_code, message in result.stderr, "secret" in result.stderr) == (
        1,
        True,
        False,
    )
