"""A computer whose clock is far out, and what that may not do to ids and backups."""

from datetime import date
from threading import Event

import pytest

from bot.store import file
from bot.store.backups import DailyBackups
from bot.store.migrations import MIGRATIONS
from tests.support.running_bot import RunningBot


@pytest.mark.parametrize("wrong", ["1970-01-01 00:01", "2099-01-01 09:00"])
async def test_lost_buttons_do_nothing_though_the_date_was_wrong(gingerbread, tmp_path, wrong):
    async def restart(meanwhile=lambda: None):
        starts.append(None)
        bot.clock.set(wrong if wrong < "2" or len(starts) == 1 else "2027-01-12 09:00")
        bot.clock.moment += len(starts) / 7
        await bot.restart(meanwhile=meanwhile)

    starts = []
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        await restart()
        await restart()
        gingerbread("backup", "copy.db")
        lost = await chat.open_lobby("rally", "Ann")
        await restart(meanwhile=lambda: gingerbread("restore", "copy.db"))
        await chat.open_lobby("rally", "Ben")
        assert "can’t find that game" in (await chat.tap("Ben", "Start", lost)).text


def test_a_backup_from_a_wrong_date_does_not_stay_the_newest(tmp_path):
    def after(*days):
        for day in days:
            backups.make(date.fromisoformat(day), Event())
        return sorted(path.name.removeprefix("games-daily-") for path in backups.folder.iterdir())

    file.migrate(path := tmp_path / "games.db", MIGRATIONS)
    backups = DailyBackups(path, tmp_path / "backups", 2)
    assert after("2099-01-01", "2027-01-11", "2027-01-12") == ["2027-01-11.db", "2027-01-12.db"]
    assert after("1970-01-01") == ["1970-01-01.db", "2027-01-12.db"]
    (backups.folder / "games-daily-2027-01-10.db.partial").write_text("left by a power cut")
    assert after("2027-01-13") == ["2027-01-12.db", "2027-01-13.db"]
