"""A hint is private, and its move is one tap away."""

import re

import pytest

from engine.game import Advice
from engine.gingerbread.game import GingerbreadHouse
from renderers.gingerbread.marks import marks
from tests.support.boards import as_toml, star_house
from tests.support.races import Racer


@pytest.fixture
def numbered_hints(monkeypatch):
    """On a broom, the field on the last page is best."""
    real = GingerbreadHouse.advise

    def advise(game, sight):
        return Advice(marks(sight)[1][-1].step, "best") if sight.may_fly else real(game, sight)

    monkeypatch.setattr(GingerbreadHouse, "advise", advise)


async def on_a_broom(chat, witch="Ben"):
    await chat.start_game("gingerbread", "Ann", witch, file=as_toml(star_house(50)))
    await chat.tap("Ann", next(label for label in chat.board.moves if "🧙" not in label))
    return chat.board


def advised(reply):
    return re.search("Try “(.*)”", reply.text)[1]


async def test_a_hint_is_private_and_names_a_button(real_chat, game):
    await real_chat.start_game(game, "Ann", "Ben")
    board = real_chat.board
    assert advised(await real_chat.tap(real_chat.mover, "Hint")) in board.moves
    assert "Not yet" in (await real_chat.tap(real_chat.other(), "Hint")).text
    assert real_chat.last.id == board.id


async def test_a_hint_for_a_number_turns_the_board_to_its_page_and_leaves_no_button(
    real_chat, numbered_hints
):
    board = await on_a_broom(real_chat)
    hint = await real_chat.tap("Ann", "Hint")
    assert (hint.card, real_chat.last.id) == (None, board.id)
    assert advised(hint) in real_chat.board.moves
    assert "💡" not in "".join(real_chat.board.moves), "Ben sees the page, but not the move"
    await real_chat.tap("Ann", advised(hint))
    assert "zoomed off on the broom" in real_chat.board.text


async def test_the_number_is_marked_for_someone_who_plays_alone(chat, numbered_hints):
    await on_a_broom(chat, "Ann")
    hint = await chat.tap("Ann", "Hint")
    assert f"💡{advised(hint)}" in chat.board.moves


async def test_a_run_turns_to_the_number_and_marks_it(real_chat, numbered_hints):
    await real_chat.say("Ann", "/gingerbread today")
    racer = await Racer(real_chat, "Ann").play()
    while "Somewhere else…" not in racer.message.labels:
        brooms = [label for label in racer.message.moves if "🧹" in label]
        await (racer.tap(brooms[0]) if brooms else racer.follow_a_hint())
    await racer.follow_a_hint()
    assert sum("💡" in label for label in racer.seen[-2].moves) == 1
    assert "on the broom" in racer.message.text
    assert len({message.id for message in racer.seen}) == 1
