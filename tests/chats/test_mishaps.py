"""One picture, one table or one board goes wrong, and nothing else does."""

import pytest

from bot.games import VIEWS
from bot.workers import jobs
from bot.workers.pools import TooSlow
from tests.support.boards import HUT
from tests.support.history import repeat_games
from tests.support.races import Racer
from tests.support.running_bot import execute


def spill_the_paint(monkeypatch):
    def spill(*_):
        raise ZeroDivisionError

    for name in ("picture", "preview", "legend"):
        monkeypatch.setattr(VIEWS["gingerbread"].painter, name, spill)
    monkeypatch.setattr(jobs, "film", spill)


async def test_a_board_that_cannot_be_drawn_goes_out_as_text(real_chat, monkeypatch, caplog):
    chat = real_chat
    await chat.open_lobby("gingerbread", "Ann", file=HUT)
    with monkeypatch.context() as patch:
        spill_the_paint(patch)
        await chat.tap("Ben", "Join")
        assert "Ben" in chat.board.text
        await chat.tap("Ann", "Start")
        drawn = chat.board
        await chat.say("Ann", "/gingerbread text")
        assert (drawn.file, drawn.moves) == (None, chat.board.moves)
        assert drawn.text.split("\n")[1:] == chat.board.text.split("\n")[1:]
        await chat.say("Ann", "/gingerbread text")
        assert "Gretel" in (await chat.say("Ann", "/gingerbread rules")).text
    await chat.move()
    assert chat.board.file
    assert "cannot be drawn" in caplog.text
    caplog.clear()


async def test_races_and_replays_do_without_their_pictures(chat, monkeypatch, caplog):
    spill_the_paint(monkeypatch)
    await chat.say("Ann", "/gingerbread today")
    racer = await Racer(chat, "Ann").play()
    assert "Picture board" in racer.message.labels
    assert (await racer.move()).message.file is None
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.play_out()
    await chat.tap("Ann", "Replay")
    assert ("couldn’t draw" in chat.last.text, "Gretel" in chat.last.text) == (True, True)
    caplog.clear()


@pytest.mark.parametrize(
    "notes", ["substr(state, 1, 30)", "'{}'", "CAST(x'ff' || state AS TEXT)"], ids=lambda s: s[:4]
)
async def test_notes_that_cannot_be_read_are_kept_and_explained(bot, chat, notes):
    def stored():
        return execute(bot.path, "SELECT hex(state), record FROM tables WHERE id < 3")

    lobby = await chat.open_lobby("rally", "Ann", "Ben")
    board = await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    execute(bot.path, f"UPDATE tables SET state = {notes}")
    spoilt = stored()
    for old, label in ((lobby, "Start"), (lobby, "Join"), (board, board.moves[0])):
        assert "can’t go on" in (await chat.tap("Ann", label, old)).text
    await bot.wait(hours=3)
    for game in ("rally", "gingerbread"):
        await chat.say("Ann", f"/{game} board")
        assert "can’t go on" in chat.board.text
        await chat.tap("Cleo", "End the game")
        assert "could not go on" in chat.last.text
    assert stored() == spoilt
    assert (await chat.start_game("rally", "Ann", "Ben")).moves


async def test_a_board_is_deleted_once_nothing_uses_it(bot, chat):
    async def upload(where, name):
        named = HUT.replace(b'name = "', f'name = "{name} '.encode(), 1)
        await where.say("Ann", "/gingerbread new", file=named)

    def kept():
        sources = "".join(row[0] for row in execute(bot.path, "SELECT source FROM boards"))
        return [name for name in ("Alba", "Bruno", "Cosimo") if name in sources]

    other, third = await bot.chat(), await bot.chat()
    for where, name in ((chat, "Alba"), (other, "Alba"), (chat, "Bruno"), (chat, "Cosimo")):
        await upload(where, name)
    assert kept() == ["Alba", "Cosimo"]
    await other.end("Ann", "gingerbread")
    assert kept() == ["Cosimo"]

    await chat.tap("Ben", "Join")
    await upload(third, "Bruno")
    await chat.tap("Ann", "Yes", (await chat.say("Ann", "/gingerbread forget")).card)
    assert kept() == ["Cosimo"], "Ben still wants to play on it"
    assert not any(b"Bruno" in path.read_bytes() for path in bot.path.parent.glob("*-wal"))


async def test_a_long_past_loses_its_name_at_once_and_the_rest_bit_by_bit(bot, chat):
    def seats():
        return execute(bot.path, "SELECT count(*) FROM seats WHERE person_id NOT NULL")[0][0]

    await chat.open_lobby("rally", "Ann")
    await chat.say("Ann", "/rally name Quixote")
    await chat.end("Ann", "rally")
    repeat_games(bot.path, 99)
    question, left = (await chat.say("Ann", "/rally forget")).card, set()
    chat.bot.clock.read()
    answer = await bot.desk.press(chat.visit("Ann"), question.data("Yes"), question.id)
    assert ("removed your name" in answer.text, seats()) == (True, 100)
    assert not any(b"Quixote" in path.read_bytes() for path in bot.path.parent.iterdir())
    await bot.restart(meanwhile=lambda: left.add(seats()))
    assert (left, seats(), execute(bot.path, "SELECT * FROM people")) == ({100}, 0, [])


async def test_a_painter_that_takes_too_long_gives_the_text_board(bot, chat, monkeypatch, caplog):
    await chat.start_game("rally", "Ann", "Ben")
    run, late = bot.workers.run, [TooSlow()]

    async def once_too_slow(pool, *args, **options):
        if pool == "drawing" and late:
            raise late.pop()
        return await run(pool, *args, **options)

    monkeypatch.setattr(bot.workers, "run", once_too_slow)
    await chat.move()
    assert (chat.board.file, "Castles:" in chat.board.text) == (None, True)
    assert "too long to draw" in caplog.text
    caplog.clear()
