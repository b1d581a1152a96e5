"""The database and its copies: who can read them, when they go, and that none is lost."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from threading import Event

import pytest

from bot.cli.settings import Settings
from bot.clock import DAY
from bot.store import file
from bot.store.migrations import MIGRATIONS
from tests.support.running_bot import RunningBot, everything_in, execute

DATABASE = Path("games.db")
FIRST_SCHEMA = Path(__file__).parents[1] / "fixtures" / "schema-1.db"


@pytest.fixture
def start(gingerbread, monkeypatch):
    """`run`, as far as where it would serve."""

    async def serve(*_, **__):
        return True

    monkeypatch.setattr("bot.cli.run._serve", serve)
    monkeypatch.setattr("bot.workers.memory.be_thrifty", lambda: None)
    return lambda: gingerbread("run")


@pytest.fixture(params=[0o000, 0o277])
def umask(request, tmp_path):
    before = os.umask(request.param)
    yield
    os.umask(before)


def at_each_step(patch, look):
    """Calls `look` before and after everything that changes a file's name, mode or durability."""
    busy = []

    def look_once():
        if not busy:
            busy.append(True)
            look()
            busy.clear()

    for name in ("replace", "rename", "unlink", "chmod", "fsync"):

        def watched(*args, real=getattr(os, name), **options):  # noqa: B008
            look_once()
            real(*args, **options)
            look_once()

        patch.setattr(os, name, watched)


def modes(folder=Path()):
    return {str(path): path.stat().st_mode & 0o777 for path in folder.rglob("*")}


def daily(day):
    Settings().daily_backups.make(date.fromisoformat(day), Event())


def crash_after(sql):
    """Leaves the change in the log alone."""
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute(sql)
        left = {path: path.read_bytes() for path in (DATABASE, Path("games.db-wal"))}
    for path, content in left.items():
        path.write_bytes(content)


def test_nobody_else_can_ever_read_a_file(gingerbread, start, monkeypatch, umask):
    monkeypatch.setenv("GINGERBREAD_DB", "data/games.db")
    seen = set()
    at_each_step(monkeypatch, lambda: seen.update(modes().items()))
    assert start().exit_code == 0
    daily("2027-01-11")
    assert gingerbread("backup", "copy.db").exit_code == 0
    assert gingerbread("restore", FIRST_SCHEMA).exit_code == 0
    assert start().exit_code == 0
    with closing(sqlite3.connect("data/games.db")) as db:
        db.execute("SELECT * FROM sqlite_schema")
        now = modes()
    assert not [name for name, mode in seen if mode & 0o077]
    endings = ("", "-wal", "-shm", ".lock", ".marker", ".replaced-1", ".schema-1.bak")
    files = ["copy.db", "data/backups/games-daily-2027-01-11.db"]
    files += [f"data/games.db{each}" for each in endings]
    assert now == dict.fromkeys(files, 0o600) | {"data": 0o700, "data/backups": 0o700}


@pytest.mark.parametrize("theirs", ["notes.txt", "backups/notes.txt"])
def test_a_start_tightens_what_was_left_open_and_nothing_else(start, theirs):
    start()
    daily("2027-01-11")
    for name in ("games.db.schema-1.bak", "games.db.replaced-1", "games.db-wal.replaced", theirs):
        Path(name).write_text("Ann")
    for path in Path().rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    start()
    left_open = {name for name, mode in modes().items() if mode & 0o077}
    assert left_open == {theirs, str(Path(theirs).parent)} - {"."}


@pytest.mark.parametrize(
    ("line", "keep", "folder"),
    [
        ("", 7, "backups"),
        ("GINGERBREAD_BACKUPS=2", 2, "backups"),
        ("GINGERBREAD_BACKUP_DIR=far/away", 7, "far/away"),
        ("GINGERBREAD_BACKUPS=0", 0, "backups"),
        (f"GINGERBREAD_BACKUPS={10**12}", 9, "backups"),
    ],
)
def test_seven_dailies_are_kept_unless_the_operator_says_otherwise(start, line, keep, folder):
    Path(".env").write_text(line)
    start()
    for day in range(11, 20):
        daily(f"2027-01-{day}")
    kept = [f"{folder}/games-daily-2027-01-{day}.db" for day in range(20 - keep, 20)]
    assert sorted(map(str, Path().rglob("*daily*"))) == kept


@pytest.mark.parametrize("then", ["", "GINGERBREAD_BACKUPS=0"])
@pytest.mark.parametrize("stops", [(6, 1), (6, 400)], ids=str)
async def test_a_forgotten_name_is_in_no_copy_after_seven_days(gingerbread, tmp_path, then, stops):
    def holders():
        files = (path for path in Path().rglob("*") if path.is_file())
        return sorted(path.name for path in files if b"Zanzibar" in path.read_bytes())

    shutil.copy(FIRST_SCHEMA, "old.db")
    execute("old.db", "UPDATE people SET name = 'Zanzibar' WHERE name = 'Ann'")
    for _ in range(2):
        gingerbread("restore", "old.db")
    file.migrate(DATABASE, MIGRATIONS)
    (folder := Path("backups")).mkdir()
    shutil.copy("old.db", folder / "games-daily-2027-01-11.db")
    Path("games.db-wal.replaced").write_text("Zanzibar")
    Path("games.db.a1b2c3d4.partial").write_text("Zanzibar, at a power cut")
    told = await asyncio.to_thread(gingerbread, "forget", "plain", "7001")
    assert "within 7 days" in told.output
    Path(".env").write_text(then)
    async with RunningBot(tmp_path / "games.db", backups=Settings().daily_backups) as bot:
        for path in Path().iterdir():
            os.utime(path, (bot.clock.now(), bot.clock.now()))
        for days in stops:
            before = holders()
            bot.clock.moment += days * DAY
            await bot.service.file_check.look_round()
    own = ["games-daily-2027-01-11.db", "games.db-wal.replaced", "games.db.replaced-1"]
    assert (before, holders()) == ([*own, "games.db.schema-1.bak", "old.db"], ["old.db"])
    assert bool(list(folder.iterdir())) == (not then)


@pytest.mark.parametrize("trouble", ["damage", "no backup"])
async def test_no_copy_goes_without_a_good_one_in_its_place(gingerbread, tmp_path, trouble):
    file.migrate(DATABASE, MIGRATIONS)
    daily("2020-01-01")
    gingerbread("restore", "backups/games-daily-2020-01-01.db")
    os.utime("games.db.replaced-1", (0, 0))
    async with RunningBot(tmp_path / "games.db", backups=Settings().daily_backups) as bot:
        if trouble == "damage":
            DATABASE.write_bytes(b"")
        else:
            Path("backups/games-daily-2027-01-11.db").mkdir()
        await bot.service.file_check.look_round()
        assert bot.service.ailments()
    assert {"games.db.replaced-1", "backups/games-daily-2020-01-01.db"} <= set(modes())


def test_a_ruined_copy_of_the_day_is_made_again(start):
    start()
    daily("2027-01-11")
    (copy := Path("backups/games-daily-2027-01-11.db")).write_bytes(b"")
    daily("2027-01-11")
    assert file.examine(copy, len(MIGRATIONS))


def test_a_copy_that_is_dated_ahead_goes_in_time_too(start):
    start()
    (copy := Path("games.db.schema-1.bak")).touch()
    os.utime(copy, (4e9, 4e9))
    for day in ("1970-01-01", "2027-01-11", "2027-01-17", "2027-01-18"):
        daily(day)
        assert copy.exists() == (day != "2027-01-18")


@pytest.mark.parametrize("trace", ["games.db.marker", "games.db-wal", "games.db.replaced-1", ""])
def test_a_missing_database_stops_every_command_until_it_is_meant(gingerbread, start, trace):
    assert "will be made at the first run" in gingerbread("doctor").output
    assert start().exit_code == 0
    if trace != "games.db.marker":
        Path(trace).write_text("left") if trace else daily("2027-01-11")
        Path("games.db.marker").unlink()
    DATABASE.unlink()
    commands = ("doctor", "backup copy.db", "forget local ann")
    for result in (start(), *(gingerbread(*each.split()) for each in commands)):
        assert result.exit_code == 1
        assert all(
            part in result.output for part in ("is missing", "restore BACKUP", "gingerbread init")
        )
        assert ("games-daily-2027-01-11.db" in result.output) == (not trace)
    assert not DATABASE.exists()
    assert (gingerbread("init").exit_code, start().exit_code) == (0, 0)
    assert "is there already" in gingerbread("init").stderr


def test_a_first_start_that_failed_does_not_stop_the_next(start, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
        assert start().exit_code == 1
    assert start().exit_code == 0


@pytest.mark.parametrize("is_link", [False, True])
def test_a_kill_at_any_step_of_restore_leaves_one_database_whole(
    gingerbread, start, monkeypatch, tmp_path_factory, is_link
):
    def kill():
        left.append(tmp_path_factory.mktemp("killed") / "all")
        shutil.copytree(".", left[-1], symlinks=True)

    start()
    gingerbread("backup", "copy.db")
    crash_after("CREATE TABLE newest_moves (step)")
    if is_link:
        Path("link.db").symlink_to(DATABASE)
        monkeypatch.setenv("GINGERBREAD_DB", "link.db")
    left = []
    with monkeypatch.context() as patch:
        at_each_step(patch, kill)
        assert gingerbread("restore", "copy.db").exit_code == 0
    old, new = everything_in("games.db.replaced-1"), everything_in("copy.db")
    assert "newest_moves" in "".join(old)
    found = [everything_in(folder / DATABASE) for folder in left]
    assert (found[0], found[-1], all(each in (old, new) for each in found)) == (old, new, True)


def test_restore_waits_for_no_reader_and_drops_no_log_under_one(gingerbread, start):
    start()
    gingerbread("backup", "copy.db")
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as reader:
        reader.executescript("CREATE TABLE newest_moves (step); BEGIN; SELECT * FROM newest_moves")
        assert "Another program is using" in gingerbread("restore", "copy.db").stderr
    assert execute(DATABASE, "SELECT * FROM newest_moves") == []
    assert not list(Path().glob("*.partial"))


def test_backup_writes_over_nothing_but_a_backup(gingerbread, start):
    def contents():
        return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}

    start()
    for name in ("notes.txt", "copy.db.partial"):
        Path(name).write_text("a shopping list")
    execute("other.db", "CREATE TABLE recipes (name)")
    file.migrate(Path("second-bot.db"), MIGRATIONS)
    Path("link").symlink_to("notes.txt")
    os.link(DATABASE, "twin.db")
    os.mkfifo("pipe")
    before = contents()
    for name in (
        *("notes.txt", "other.db", "second-bot.db", "link", "twin.db", "pipe", ".", "no/where.db"),
        *(f"games.db{end}" for end in ("", "-wal", "-shm", "-journal", ".lock", ".replaced-1")),
        *("backups/games-daily-2020-01-01.db", "x" * 300),
    ):
        result = gingerbread("backup", name)
        assert (result.exit_code, name in result.stderr) == (1, True), name
    assert contents() == before
    Path("copy.db").touch()
    assert [gingerbread("backup", "copy.db").exit_code for _ in range(2)] == [0, 0]
    assert before.items() < contents().items()
