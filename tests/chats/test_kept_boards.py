"""What has begun keeps its board when a release lays the houses out anew."""

from bot.games import VIEWS
from bot.races.maker import make_ahead
from tests.support.boards import tall_file, tall_house
from tests.support.races import Racer

HOUSE, OLD = VIEWS["gingerbread"].game, tall_house("manor")


async def test_a_game_goes_on_in_its_old_house_and_the_rematch_has_the_new(bot, chat, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(HOUSE, "built_in", lambda name: OLD)
        await chat.start_game("gingerbread", "Ann", "Ben")
        await chat.move()
    await bot.restart()
    assert (await chat.move()).text == ""
    await chat.play_out()
    ended = chat.board
    assert (await chat.record()).board == OLD
    await chat.tap("Ann", "Rematch", ended)
    await chat.play_out()
    assert (await chat.record()).board == HOUSE.built_in("cottage")


async def test_a_race_that_is_already_made_keeps_its_house(bot, monkeypatch):
    chat = await bot.chat("telegram", place=7001)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(HOUSE, "make_board", lambda seed, progress: tall_file("manor"))
        await make_ahead(bot.service.services)
        await chat.say("Ann", "/gingerbread today")
    await bot.restart()
    await (await Racer(chat, "Ann").play()).finish(by_hints=True)
    assert (await chat.record()).board == OLD
