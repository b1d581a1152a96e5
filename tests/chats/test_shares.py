"""One person's share of the disk, the processor and the chat is small."""

from bot.desk import limits, uploads
from tests.support.boards import HUT
from tests.support.races import mornings, race
from tests.support.running_bot import execute


def hut(number):
    return HUT.replace(b'name = "', f'name = "{number} '.encode(), 1)


async def test_uploads_are_counted_by_person_and_day_however_they_end(bot, chat):
    for _ in range(limits.UPLOADS_A_DAY):
        assert "can’t use" in (await chat.say("Eve", "/gingerbread new", file=b"rubbish")).text
    other = await bot.chat()
    assert "40 boards a day" in (await other.say("Eve", "/gingerbread new", file=HUT)).text
    assert (await chat.open_lobby("gingerbread", "Ann", file=HUT)).labels
    bot.clock.moment += 24 * 3600
    assert (await other.open_lobby("gingerbread", "Eve", file=HUT)).labels


async def test_only_so_many_of_a_persons_boards_are_kept(bot, monkeypatch):
    monkeypatch.setattr(uploads, "BOARDS_KEPT", 2)
    chats = [await bot.chat() for _ in range(3)]
    for number, chat in enumerate(chats):
        reply = await chat.say("Eve", "/gingerbread new", file=hut(number))
    assert "I keep 2 boards" in reply.text
    assert execute(bot.path, "SELECT count(*) FROM boards") == [(2,)]
    assert "“0 Hut”" in (await chats[2].open_lobby("gingerbread", "Eve", file=hut(0))).text


async def test_a_person_opens_only_so_many_games_a_day(bot, chat, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_DAY", 2)
    await bot.restart()
    for _ in range(2):
        await chat.open_lobby("rally", "Eve")
        await chat.end("Eve", "rally")
    assert "games in one day" in (await chat.say("Eve", "/rally new")).text
    assert "▶ Start" in (await chat.open_lobby("rally", "Ann")).labels


async def test_many_taps_on_replay_make_one_post_an_hour(bot, real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben")
    end = await chat.win("Ann", "Ben", "rally")
    posts = len(chat.history)
    for number in range(5):
        reply = await chat.tap(f"P{number}", "Replay", end)
        bot.clock.moment += 300
    assert (len(chat.history), "in the chat already" in reply.text) == (posts + 1, True)
    bot.clock.moment += 3600
    await chat.tap("Ann", "Replay", end)
    assert len(chat.history) == posts + 2


async def test_so_do_yesterdays_runs_and_a_record(bot, chat, monkeypatch):
    monkeypatch.setattr("bot.races.jobs.race_film", lambda *_: b"GIF89a")
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    await race(chat, "Cleo", "rally", by_hints=True)
    await bot.idle(hours=24)
    posts = len(chat.history)
    for person in ("Ann", "Ben"):
        await chat.tap(person, "🎬", mornings(chat)[0])
        await chat.say(person, "/rally export")
        bot.clock.moment += 300
    assert len(chat.history) == posts + 2
