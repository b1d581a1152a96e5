"""Names, counts, races and links as schema 6 stored them. The JSON has what its release showed."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.support.messages import Message
from tests.support.races import race_card
from tests.support.running_bot import RunningBot, execute

FIXTURE = Path(__file__).parents[1] / "fixtures" / "players-in-schema-6"
SHOWN = json.loads(FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
async def chats(tmp_path):
    shutil.copy(FIXTURE.with_suffix(".db"), tmp_path / "games.db")
    async with RunningBot(tmp_path / "games.db") as bot:
        bot.clock.moment = SHOWN["now"]
        bot.ids |= {"Ann": 7001, "Ben": 7002, "Oma": 7003}
        yield [await bot.chat() for _ in range(3)]


def lines(text):
    """One of a child's spellings is kept, and equals may have changed places."""
    return sorted(text.casefold().split("\n"))


async def test_every_name_and_count_is_carried_over(chats):
    home = chats[0]
    for key, text in SHOWN["stats"].items():
        place, game = key.split()
        # The late run no longer sets a record.
        expected = text.replace("; best: 16 turns", "")
        expected = re.sub(r"(\d+ days) in a row", r"a streak of \1", expected)
        reply = await chats[int(place) - 1].say("Ann", f"/{game} stats")
        assert lines(reply.text) == lines(expected)
    await home.say("Ann", "/rally today")
    results = re.compile(r"\w+: (?:\d+ turns|on the way)")
    now, before = race_card(home).text.casefold(), SHOWN["card"].casefold()
    assert sorted(results.findall(now)) == sorted(results.findall(before)) != []
    await home.say("Ann", "/rally board")
    await home.tap("Ben", home.board.moves[0])
    assert "(мия, ann)" in home.board.text.casefold()


@pytest.mark.usefixtures("built_in_boards")
async def test_runs_go_on_from_their_messages_and_have_their_morning(chats):
    home = chats[0]
    assert (await home.press("Ben", Message("0", ""), SHOWN["run"])).card.moves
    assert "Ann’s race" in (await home.press("Ann", Message("0", ""), SHOWN["run_as"])).text
    await home.bot.idle(hours=24)
    assert (
        "🥇 МИЯ: 32 turns\nMade it with a little help:\n🌟 Ann: 9 turns 💡" in race_card(home).text
    )


async def test_a_link_holds_and_one_that_was_cut_stays_cut(chats):
    home, oma, club = chats
    assert "isn’t linked" in (await club.say("Ben", "/gingerbread unlink")).text
    await club.press("Ben", Message("0", ""), SHOWN["rematch"]["3"])
    assert (len(club.boards), len(home.boards)) == (1, 0)
    await home.press("Ann", Message("0", ""), SHOWN["rematch"]["2"])
    assert (len(oma.boards), len(home.boards)) == (1, 1)


async def test_forget_reaches_what_the_migration_has_moved(chats, tmp_path):
    home = chats[0]
    await home.tap("Ann", "Yes", (await home.say("Ann", "/rally forget")).card)
    live = b"".join(p.read_bytes() for p in tmp_path.iterdir() if p.suffix != ".bak")
    assert [name for name in ("Мия", "МИЯ", "Ann") if name.encode() in live] == []


async def test_posts_that_were_waiting_go_out(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.races.jobs.race_film", lambda *_: b"GIF89a")
    monkeypatch.setattr("bot.workers.jobs.film", lambda *_: b"GIF89a")
    monkeypatch.setattr("bot.background.compose.is_shortened", lambda _: False)
    path = Path(shutil.copy(FIXTURE.with_suffix(".db"), tmp_path / "games.db"))
    waiting = {
        ("notice", 0, "linked:rally"): "now shared",
        ("notice", 0, "hello:en"): "Hello!",
        ("notice", 0, "no-files"): "may not send files",
        ("replay", 5, "0:2:"): "The latest moves",
        ("replay", 5, ""): "The whole game",
        ("race-replay", 0, "rally:2027-01-11"): "Everyone’s race",
        ("race", 0, "gingerbread:2027-01-12"): "House: the race of January 12",
    }
    sql = "INSERT INTO outbox (chat_id, platform, kind, table_id, detail, due_at)"
    for item in waiting:
        execute(path, f"{sql} VALUES (1, 'plain', ?, ?, ?, 0)", *item)
    async with RunningBot(path) as bot:
        bot.clock.moment = SHOWN["now"]
        chat = await bot.chat()
        await bot.settle()
    posted = "".join(message.text for message in chat.history)
    assert [text for text in waiting.values() if text not in posted] == []


async def test_what_only_earlier_releases_wrote_is_retired(tmp_path):
    path = Path(shutil.copy(FIXTURE.with_name("schema-6.db"), tmp_path / "games.db"))
    for sql in (
        "UPDATE tables SET state = json_set(state, '$.turn_clock.reminders_past', 2)",
        "INSERT INTO boards VALUES ('replaced', 'Alba'), ('closed', 'Alba')",
        "UPDATE tables SET board = 'closed', record = NULL WHERE id = 2",
        "INSERT INTO outbox (chat_id, platform, kind, detail, due_at)"
        " VALUES (1, 'plain', 'notice', 'zone:rally', 0)",
    ):
        execute(path, sql)
    async with RunningBot(path) as bot:
        chat = await bot.chat()
        await bot.wait(hours=25)
        assert chat.reminders == ["Tue 09", "Tue 09"]
        assert all(message.is_board for message in chat.history)
    assert execute(path, "SELECT * FROM boards WHERE source = 'Alba'") == []
