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


async def on_a_broom(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", file=as_toml(star_house(50)))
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


@pytest.mark.parametrize("platform", ["plain", "discord"])
async def test_a_hint_for_a_number_brings_its_button(bot, platform, numbered_hints):
    chat = await bot.chat(platform)
    board = await on_a_broom(chat)
    hint = await chat.tap("Ann", "Hint")
    assert hint.card.moves == [advised(hint)]
    assert (chat.last.id, chat.last.rows) == (board.id, board.rows), "the others see nothing"
    await chat.tap("Ann", advised(hint), hint.card)
    assert f"Gretel is on field {advised(hint).split()[0]} " in chat.board.alt
    assert len(chat.boards) == 1


async def test_a_telegram_group_is_shown_the_page_but_not_the_move(bot, numbered_hints):
    chat = await bot.chat("telegram")
    board = await on_a_broom(chat)
    hint = await chat.tap("Ann", "Hint")
    assert chat.last.id == board.id
    assert advised(hint) in chat.board.moves
    assert "💡" not in "".join(chat.board.labels)
    await chat.tap("Ann", advised(hint))
    assert "zoomed off on the broom" in chat.board.text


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
