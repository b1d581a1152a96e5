"""A table keeps the rules that it began under."""

from dataclasses import replace
from functools import partial

import pytest

from bot.games import VIEWS
from engine.faults import Invalid
from engine.rally.game import RallyFally
from engine.record import read_record
from tests.support import running_bot
from tests.support.running_bot import execute


class SecondEdition(RallyFally):
    """The last carpet begins, so no record of the first edition replays."""

    rules_version = 2

    def start(self, board, setup):
        return replace(super().start(board, setup), turn=setup.seats[-1])

    def under_rules(self, version):
        return RallyFally() if version == 1 else super().under_rules(version)


def install(monkeypatch, game):
    monkeypatch.setattr(VIEWS["rally"], "game", game)
    monkeypatch.setattr(running_bot, "GAMES", (game,))


async def test_a_game_goes_on_under_its_old_rules_and_the_rematch_has_the_new(
    bot, chat, monkeypatch
):
    await chat.start_game("rally", "Ann", taps=["First"])
    await chat.move()
    await bot.restart(meanwhile=lambda: install(monkeypatch, SecondEdition()))
    hint = (await chat.tap("Ann", "Hint")).text
    assert any(f"“{label}”" in hint for label in chat.board.moves)
    assert (await chat.move()).text == ""
    await chat.end("Ann", "rally")
    await chat.tap("Ann", "Rematch")
    assert execute(bot.path, "SELECT rules FROM tables ORDER BY id") == [(1,), (2,)]


async def test_a_table_of_rules_that_we_do_not_know_is_explained(bot, chat, monkeypatch):
    await bot.restart(meanwhile=lambda: install(monkeypatch, SecondEdition()))
    await chat.start_game("rally", "Ann", "Ben")
    await bot.restart(meanwhile=lambda: install(monkeypatch, RallyFally()))
    assert "can’t go on" in (await chat.move()).text


async def test_a_record_says_which_rules_it_was_played_under(bot, chat, monkeypatch):
    second = SecondEdition()
    for game in (RallyFally(), second):
        await bot.restart(meanwhile=partial(install, monkeypatch, game))
        await chat.start_game("rally", "Ann")
        await chat.move()
        await chat.end("Ann", "rally")
        await chat.say("Ann", "/rally export")
        record = read_record(chat.last.file, [second])
        assert (record.game, record.last_position().turns > 0) == (game, True)
    with pytest.raises(Invalid, match="record-rules"):
        read_record(chat.last.file, [RallyFally()])
