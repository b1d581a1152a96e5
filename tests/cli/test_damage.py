"""The database's file is damaged, runs out of room, is backed up daily, or is put back."""

import asyncio
import shutil
from pathlib import Path

import pytest

from bot.cli.settings import Settings
from bot.store import file
from bot.store.migrations import MIGRATIONS
from tests.support.boards import as_toml, star_house
from tests.support.running_bot import RunningBot, everything_in, execute

WAY_BACK = "gingerbread restore"


def zero_a_page(path, table):
    ((page,),) = execute(path, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    with path.open("rb+") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(bytes(4096))


@pytest.mark.parametrize("table", ["seats", "invitations"])
async def test_a_zeroed_page_is_named_whether_or_not_a_tap_meets_it(tmp_path, caplog, table):
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        await chat.open_lobby("rally", "Ann")
        await bot.restart(meanwhile=lambda: zero_a_page(bot.path, table))
        if table == "seats":
            assert "Not saved" in (await chat.tap("Ben", "Join")).text
        else:
            assert bot.service.ailments() == [], "the start does not wait for the check"
            await bot.service.file_check.look_round()
        (line,) = bot.service.ailments()
    assert ("games.db is damaged" in line, WAY_BACK in line) == (True, True)
    assert caplog.messages.count(line) == 1


async def test_a_full_disk_is_named_until_there_is_room_again(bot, chat, caplog):
    async def limit(pages):
        async with bot.store.transaction() as db:
            db.write(f"PRAGMA max_page_count = {pages}")

    await bot.settle()
    await limit(1)
    await chat.say("Ann", "/gingerbread new", file=as_toml(star_house(200)))
    await bot.service.file_check.look_round()
    (line,) = bot.service.ailments()
    assert ("the disk is full" in line, caplog.messages.count(line)) == (True, 1)
    await limit(100_000)
    await bot.service.file_check.look_round()
    assert bot.service.ailments() == []
    caplog.clear()


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_file_that_is_lost_under_a_running_bot_is_named(bot, spoil, caplog):
    spoil(bot.path)
    await bot.service.file_check.look_round()
    assert WAY_BACK in bot.service.ailments()[0]
    caplog.clear()


@pytest.mark.parametrize("left", [b"", bytes(8192)], ids=["empty", "zeroed"])
def test_a_ruined_file_is_not_taken_for_a_new_one_and_can_be_restored(gingerbread, tmp_path, left):
    file.migrate(path := tmp_path / "games.db", MIGRATIONS)
    gingerbread("backup", "copy.db")
    path.write_bytes(left)
    for command in (["run"], ["doctor"], ["backup", "copy.db"]):
        result = gingerbread(*command)
        assert (result.exit_code, WAY_BACK in result.output) == (1, True), result.output
    assert path.read_bytes() == left
    assert gingerbread("restore", "copy.db").exit_code == 0
    assert "Try an older one" in gingerbread("restore", "games.db.replaced-1").output
    assert file.examine(path, len(MIGRATIONS)) == len(MIGRATIONS)


@pytest.mark.parametrize("way", ["restore", "copy", "copy after a crash", "begin anew"])
async def test_the_buttons_of_what_was_lost_do_nothing(gingerbread, tmp_path, way):
    def go_back():
        if way == "restore":
            gingerbread("restore", "copy.db")
        elif way == "begin anew":
            bot.path.unlink()
            gingerbread("init")
        else:
            shutil.copy("copy.db", bot.path)
        if "crash" in way:
            Path("games.db-wal").write_bytes(log)

    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        await bot.restart()
        gingerbread("backup", "copy.db")
        lost = await chat.open_lobby("rally", "Ann")
        question = (await chat.say("Ann", "/rally forget")).card
        log = Path("games.db-wal").read_bytes()
        await bot.restart(meanwhile=go_back)
        assert execute(bot.path, "SELECT * FROM tables") == []
        await chat.open_lobby("rally", "Ben")
        assert "can’t find that game" in (await chat.tap("Ben", "Start", lost)).text
        assert "someone else" in (await chat.tap("Ben", "Yes", question)).text
        assert execute(bot.path, "SELECT phase FROM tables") == [("lobby",)]


async def test_daily_backups_keep_the_last_few_and_never_a_damaged_one(gingerbread, tmp_path):
    def days():
        return sorted(path.stem[-2:] for path in folder.iterdir())

    async def next_day():
        bot.clock.moment += 24 * 3600
        await bot.settle()
        await bot.service.file_check.look_round()
        return bot.service.ailments()

    Path(".env").write_text("GINGERBREAD_BACKUPS=2")
    (folder := tmp_path / "backups").write_text("in the way")
    async with RunningBot(tmp_path / "games.db", backups=Settings().daily_backups) as bot:
        await (await bot.chat()).open_lobby("rally", "Ann")
        assert "The daily backup failed" in (await next_day())[0]
        folder.unlink()
        folder.mkdir()
        (folder / "games-2020-01-01.db").write_text("the operator's own")
        await bot.restart()
        assert [await next_day() for _ in range(3)] == [[], [], []]
        assert days() == ["01", "14", "15"]
        await bot.restart(meanwhile=lambda: zero_a_page(bot.path, "invitations"))
        assert WAY_BACK in (await next_day())[0]
        assert days() == ["01", "14", "15"]
    assert gingerbread("restore", folder / "games-daily-2027-01-15.db").exit_code == 0
    assert execute(bot.path, "SELECT name FROM names") == [("Ann",)]


@pytest.mark.parametrize("command", ["doctor", "backup again.db", "forget local nobody"])
async def test_no_command_spoils_a_backup_that_was_copied_over_a_crash(
    gingerbread, tmp_path, command
):
    async with RunningBot(path := tmp_path / "games.db") as bot:
        chat = await bot.chat()
        await chat.open_lobby("rally", "Ann")
        gingerbread("backup", "copy.db")
        await chat.open_lobby("gingerbread", "Ben")
        log = Path("games.db-wal").read_bytes()
    shutil.copy("copy.db", path)
    Path("games.db-wal").write_bytes(log)
    await asyncio.to_thread(gingerbread, *command.split())
    assert everything_in(path) == everything_in("copy.db")


async def test_damage_is_not_logged_again_at_every_poll(tmp_path, caplog):
    async with RunningBot(tmp_path / "games.db") as bot:
        await (await bot.chat()).open_lobby("rally", "Ann")
        await bot.restart(meanwhile=lambda: zero_a_page(bot.path, "tables_due"))
        told = len(caplog.records)
        for _ in range(3):
            await bot.wait(seconds=6)
        assert (len(caplog.records), WAY_BACK in caplog.text) == (told, True)
