"""The platform, the disk or the database misbehaves; or one person does."""

import sqlite3
from contextlib import closing

import pytest

from bot.desk.limits import COMMANDS_A_MINUTE
from bot.platform import Rejected
from bot.tables.lobby import MOST_OPEN_TABLES
from tests.support.boards import as_toml, star_house
from tests.support.plain_chat import PlainPlatform
from tests.support.running_bot import RunningBot, execute


async def test_a_board_that_failed_to_go_out_arrives_after_a_restart(bot, real_chat):
    old = await real_chat.start_game("rally", "Ann", "Ben")
    waiting = real_chat.other()
    real_chat.fail_posts(1)
    await real_chat.move()
    assert real_chat.board.id == old.id
    await bot.restart(hours_later=0.5)
    assert (len(real_chat.boards), real_chat.board.alerts) == (1, [real_chat.id_of(waiting)])


async def test_a_deleted_board_comes_back_and_a_lost_channel_ends_the_retries(bot, real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    chat.delete(chat.board)
    await chat.say("Ann", "/gingerbread name Mia")
    assert "Mia" in chat.board.text
    chat.delete(chat.board)
    await bot.wait(hours=2)
    assert chat.board.moves
    chat.destroy()
    await bot.wait(hours=7)
    requests = chat.request_count
    await bot.wait(hours=30)
    assert chat.request_count == requests


async def test_without_the_right_to_attach_files_the_text_board_takes_over(real_chat):
    await real_chat.start_game("rally", "Ann", "Ben")
    real_chat.forbid_files()
    for _ in range(2):
        await real_chat.move()
        assert real_chat.board.file is None
        assert "Castles:" in real_chat.board.text
        assert "allow me to attach files" in real_chat.board.text


async def test_a_game_that_cannot_be_replayed_is_explained_and_the_others_go_on(bot, real_chat):
    chat = real_chat
    broken = await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.start_game("rally", "Ann", "Ben")
    spoil = "UPDATE tables SET record = replace(record, 'roll', 'rock') WHERE game = 'gingerbread'"
    await bot.restart(hours_later=3, meanwhile=lambda: execute(bot.path, spoil))
    assert (await chat.move()).text == ""
    assert "can’t go on" in (await chat.tap("Ann", broken.moves[0], broken)).text
    await chat.say("Ann", "/gingerbread board")
    await chat.tap("Cleo", "End the game")
    assert "Start" in (await chat.open_lobby("gingerbread", "Ann")).text
    assert execute(bot.path, "SELECT count(*) FROM tables WHERE record LIKE '%rock%'") == [(1,)]


async def test_a_locked_database_saves_nothing_and_says_so(bot, chat):
    board = await chat.start_game("rally", "Ann", "Ben")
    with closing(sqlite3.connect(bot.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Not saved, try again" in (await chat.move()).text
    assert chat.board == board
    assert (await chat.move()).text == ""


async def test_a_full_disk_saves_nothing_and_says_so(bot, chat, caplog):
    await chat.start_game("rally", "Ann", "Ben")
    async with bot.store.transaction() as db:
        db.write("PRAGMA max_page_count = 1")
    before = execute(bot.path, "SELECT * FROM tables")
    reply = await chat.say("Ann", "/gingerbread new", file=as_toml(star_house(200)))
    assert "Not saved, try again" in reply.text
    assert execute(bot.path, "SELECT * FROM tables") == before
    caplog.clear()


async def test_a_flood_of_commands_gets_one_polite_refusal_and_stops_nobody_else(chat):
    chat.pause = 0
    replies = [await chat.say("Eve", "/rally stats") for _ in range(COMMANDS_A_MINUTE + 3)]
    assert [r.text for r in replies[-3:]] == [
        "That’s a lot at once! Please give me a minute.",
        "",
        "",
    ]
    assert (await chat.say("Ann", "/rally stats")).card


async def test_one_person_opens_only_so_many_tables(bot):
    chats = [await bot.chat() for _ in range(MOST_OPEN_TABLES + 1)]
    replies = [await chat.say("Eve", "/rally new") for chat in chats]
    assert ["20 games open" in reply.text for reply in replies[-2:]] == [False, True]
    await chats[0].end("Eve", "rally")
    assert await chats[-1].open_lobby("rally", "Eve")


async def test_only_listed_chats_may_play_and_others_leave_no_trace(tmp_path):
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        listed, other = await bot.chat("telegram", place=-5), await bot.chat("telegram", place=-6)
        assert "add the id -6" in (await other.say("Eve", "/rally new")).text
        assert execute(bot.path, "SELECT count(*) FROM people") == [(0,)]
        await listed.start_game("rally", "Ann", "Ben")
        await listed.service_message(migrate_to_chat_id=-1001000000009)
        listed.place = -1001000000009
        await bot.settle()
        assert (await listed.move()).text == ""


async def test_board_tries_a_picture_again_once_files_are_allowed(bot):
    chat = await bot.chat("telegram")
    await chat.start_game("rally", "Ann", "Ben")
    chat.forbid_files()
    await chat.move()
    chat.api.faults.clear()
    await chat.move()
    assert chat.board.file is None
    await chat.say("Ann", "/rally board")
    assert chat.board.file


async def test_a_flood_of_taps_is_refused_too(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.pause = 0
    replies = [await chat.tap("Eve", "More") for _ in range(121)]
    assert (bool(replies[-2].card), "a lot at once" in replies[-1].text) == (True, True)


async def test_a_notice_is_tried_nine_times(bot):
    chat = await bot.chat("telegram")
    chat.fail_posts(None)
    await chat.set_bot_status("left", "member")
    await bot.wait(hours=4)
    assert chat.request_count == 9


async def test_a_refused_tap_on_a_stale_board_revives_a_chat_that_was_given_up(bot):
    chat = await bot.chat("telegram")
    stale = await chat.start_game("rally", "Ann", "Ben")
    chat.destroy()
    await chat.move()
    chat.api.faults.clear()
    assert "already moved" in (await chat.move()).text
    assert chat.board.rows != stale.rows


@pytest.mark.parametrize(
    ("objects", "text"),
    [
        (lambda post: post.file, "Blue (Ben), your turn"),
        (lambda post: "Ben" in post.text, "Blue (a player"),
        (lambda post: "\x0e" in post.text, "Blue (a player"),
        (lambda post: any(b.primary for row in post.buttons for b in row), "your turn"),
        (lambda post: "your turn" in post.text, "just the buttons"),
    ],
)
async def test_whatever_is_refused_a_plainer_board_arrives(bot, chat, monkeypatch, objects, text):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    send = PlainPlatform.send

    async def choosy(self, address, post):
        if objects(post):
            raise Rejected
        return await send(self, address, post)

    monkeypatch.setattr(PlainPlatform, "send", choosy)
    await chat.move()
    board = chat.last
    assert text in board.text
    await chat.tap("Ben", board.moves[0], board)
    assert chat.last.id != board.id


@pytest.mark.parametrize(("kind", "detail"), [("notice", "{"), ("race", "{"), ("cup", "")])
async def test_an_outbox_item_that_cannot_be_read_holds_up_no_board(bot, chat, kind, detail):
    await chat.start_game("rally", "Ann", "Ben")
    board = chat.board
    sql = (
        "INSERT INTO outbox (chat_id, platform, kind, detail, due_at) VALUES (1, 'plain', ?, ?, 0)"
    )
    execute(bot.path, sql, kind, detail)
    await chat.move()
    assert (chat.board.id != board.id, execute(bot.path, "SELECT * FROM outbox")) == (True, [])
