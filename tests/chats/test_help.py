"""Help and the rules."""

import re

import pytest

from bot.games import GAMES, VIEWS
from bot.typed.commands import WORDS
from engine.record import read_board
from tests.support.boards import HUT


async def test_help_rules_and_settings_answer_in_both_languages(real_chat, game):
    for language, word in (("en", "start a game"), ("ru", "начать игру")):
        real_chat.languages["Ann"] = language
        await real_chat.say("Ann", f"/{game} language {language}")
        assert word in (await real_chat.say("Ann", f"/{game} help")).text
        rules = (await real_chat.say("Ann", f"/{game} rules")).card
        assert "①" in rules.text
        rules_of = VIEWS[game].game
        assert rules.file == VIEWS[game].painter.legend(
            rules_of.board_for("quick", rules_of.lineup(()))
        )
        assert len((await real_chat.say("Ann", f"/{game} settings")).card.buttons) == 7


def commands_in(card):
    return [line.split()[1] for line in card.text.split("\n") if " – " in line]


async def test_help_leads_with_five_commands_and_keeps_the_others_behind_a_button(chat):
    card = (await chat.say("Ann", "/rally help")).card
    others = (await chat.tap("Ann", "More commands", card)).card
    assert commands_in(card) == ["new", "board", "rules", "today", "end"]
    assert sorted(commands_in(card) + commands_in(others)[:-1]) == sorted(WORDS)
    assert "\n/privacy – " in others.text
    assert "/rally ahead – " in others.text
    assert (await chat.tap("Ann", "Back", others)).text == card.text


async def test_help_and_the_rules_can_be_closed(bot):
    chat = await bot.chat("telegram")
    for word in ("help", "rules"):
        await chat.tap("Ann", "Close", (await chat.say("Ann", f"/rally {word}")).card)
    assert not chat.messages


async def test_the_rules_show_the_finish_of_the_chats_own_table(chat, monkeypatch):
    view = VIEWS["gingerbread"]
    monkeypatch.setattr(view.painter, "legend", lambda board: board.name.encode())

    def assert_about(board, card):
        finish = re.search("roll (.*) there to escape", card.text)[1]
        assert re.findall("[a-z]{3,}", finish) == list(board.finish_colours)
        assert card.file == board.name.encode()

    usual = (await chat.say("Ann", "/gingerbread rules")).card
    assert "roll one of its colours there" in usual.text
    assert "⚠️ or a striped number means that the Witch could get there" in usual.text
    await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    assert_about(view.game.built_in("cottage-two"), (await chat.tap("Dan", "Rules")).card)
    await chat.say("Ann", "/gingerbread new", file=HUT)
    await chat.tap("Ann", "Start")
    assert_about(read_board(HUT, GAMES)[1], (await chat.choose("Ann", "More", "Rules")).card)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_with_the_text_board_the_rules_point_to_no_picture(chat, game, language):
    for word in (f"language {language}", "new", "text"):
        await chat.say("Ann", f"/{game} {word}")
    card = (await chat.say("Ann", f"/{game} rules")).card
    assert (card.file, len(card.labels)) == (None, 1)
    assert not re.search("[①-⑳]| [,.;]|  ", card.text)


async def test_rules_whose_picture_is_refused_come_as_text(bot):
    chat = await bot.chat("telegram")
    chat.forbid_files()
    card = (await chat.say("Ann", "/rally rules")).card
    assert (card.file, "Fly your carpet to the castles" in card.text) == (None, True)
    assert "numbered" not in card.text
