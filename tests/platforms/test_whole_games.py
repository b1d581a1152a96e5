"""Whole games by button, through the real libraries."""

import re

import pytest

from bot.games import VIEWS
from bot.views.pictures import record_sights

SHORT = ("Treasures", "Treasures")


@pytest.mark.parametrize(
    ("game", "people", "taps"),
    [
        ("gingerbread", ("Ann", "Ben"), ()),
        ("gingerbread", ("Ann", "Ben", "Cleo"), ("Keys", "Ends", "First")),
        ("rally", ("Ann", "Ben"), SHORT),
        ("rally", ("Ann", "Ben", "Cleo", "Dan"), SHORT),
    ],
)
@pytest.mark.real_pictures
async def test_from_new_to_the_win_and_a_rematch(real_chat, game, people, taps):
    chat = real_chat
    await chat.start_game(game, *people, taps=taps)
    # Options use up a group's edits for a minute, and until then an old board may have to stay.
    await chat.bot.wait(seconds=62)
    while not chat.is_over:
        before, tapper = chat.board, chat.mover
        await chat.move()
        assert chat.boards == [chat.last], "one live board, at the bottom"
        assert chat.board.id != before.id
        assert chat.board.filename == "board.jpg"
        is_out = r"\(<?@?(\w+)>?\) has been caught by"
        caught = not re.search(is_out, before.text) and re.search(is_out, chat.board.text)
        called = set(people) if chat.is_over else {chat.mover}
        called |= {p for p in people if caught and caught[1] in (p, str(chat.id_of(p)))}
        assert sorted(chat.board.alerts) == sorted(map(chat.id_of, called - {tapper}))
        assert chat.board.silent == (not chat.board.alerts)

    end = chat.board
    record = await chat.record(game)
    last = record.last_position()
    assert last.winners
    assert end.file == VIEWS[game].painter.picture(record_sights(record))
    assert all(role in end.text.split("\n")[0].lower() for role in last.winners)

    await chat.tap(people[1], "Rematch", end)
    assert chat.board.moves
