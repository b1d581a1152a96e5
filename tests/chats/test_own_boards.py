"""An uploaded board among the lobby's boards."""

import re

import pytest

from bot.games import VIEWS
from bot.races.maker import make_ahead
from tests.support.boards import HUT
from tests.support.running_bot import execute

HOUSE = VIEWS["gingerbread"]
SHED = HUT.replace(b'"Hut"', b'"Shed"')


async def round_of_boards(chat, person="Ann"):
    """Taps Board until it is back where it was, and returns what it went through."""
    card, seen = (await chat.tap(person, "Options")).card, []
    while card.labels[0] not in seen:
        seen.append(card.labels[0])
        card = (await chat.tap(person, "Board", card)).card
    return [label.removeprefix("Board: ") for label in seen]


async def play_and_end(chat, file=None, taps=()):
    await chat.start_game("gingerbread", "Ann", "Ben", file=file, taps=taps)
    return await end(chat)


async def end(chat):
    for person in ("Ann", "Ben"):
        await chat.say(person, "/gingerbread end")
    return (await chat.record()).board.name


def is_stored(bot, name):
    return any(f'"{name}"' in row[0] for row in execute(bot.path, "SELECT source FROM boards"))


@pytest.mark.real_pictures
async def test_a_lobby_goes_to_a_built_in_board_and_back(bot, chat):
    own = await chat.open_lobby("gingerbread", "Ann", "Ben", file=HUT)
    await chat.set_options("Ann", "Board: your own")
    assert ("the large one" in chat.board.text, "Hut" in chat.board.text) == (True, False)
    assert chat.board.file == HOUSE.painter.preview(
        HOUSE.game.built_in("manor"), ("gretel", "witch")
    )
    await bot.restart()
    await chat.set_options("Ann", "Board: large", "Board: quick")
    assert (chat.board.text, chat.board.file) == (own.text, own.file)
    assert await round_of_boards(chat) == ["your own", "large", "quick"]
    await chat.tap("Ann", "Start")
    assert await end(chat) == "Hut"


async def test_a_board_that_was_set_aside_goes_when_the_game_starts(bot, chat):
    assert await play_and_end(chat, HUT, ["Board"]) == HOUSE.game.built_in("manor").name
    assert not is_stored(bot, "Hut")


async def test_a_new_upload_is_chosen_whatever_was_before(chat):
    await chat.open_lobby("gingerbread", "Ann", file=HUT)
    await chat.set_options("Ann", "Board")
    await chat.say("Ann", "/gingerbread new", file=SHED)
    assert "your own, “Shed”" in chat.board.text


async def test_a_chat_is_offered_its_last_upload_and_no_other_chat_is(bot, chat):
    await play_and_end(chat, HUT)
    await play_and_end(chat, SHED)
    await make_ahead(bot.service.services)
    assert await play_and_end(chat, taps=["Board"] * 3) == "Fresh"
    assert "Shed" not in (await chat.open_lobby("gingerbread", "Ann", "Ben")).text
    assert "Or choose your own, “Shed”." in (await chat.tap("Ben", "Options")).text
    assert await round_of_boards(chat) == ["quick", "your own", "large", "today’s"]
    await chat.set_options("Ben", "Board")
    await chat.tap("Ann", "Start")
    assert await end(chat) == "Shed"
    for where, game in ((chat, "rally"), (await bot.chat(), "gingerbread")):
        await where.open_lobby(game, "Ann")
        assert "your own" not in await round_of_boards(where)


async def test_a_board_that_is_spoilt_is_no_longer_offered(bot, chat):
    await play_and_end(chat, HUT)
    await chat.open_lobby("gingerbread", "Ann")
    card = (await chat.tap("Ann", "Options")).card
    execute(bot.path, "UPDATE boards SET source = '{}'")
    await bot.restart()
    assert "own" not in (await chat.tap("Ann", "Board", card)).text


async def test_a_board_that_was_set_aside_is_forgotten_with_its_uploader(bot, chat):
    await chat.open_lobby("gingerbread", "Ann", file=HUT)
    await chat.set_options("Ann", "Board")
    assert is_stored(bot, "Hut")
    await chat.tap("Ann", "Yes", (await chat.say("Ann", "/gingerbread forget")).card)
    assert not is_stored(bot, "Hut")


async def test_a_thread_is_offered_its_channels_board_and_a_guest_not_its_hosts(bot, chat):
    guest, thread = await bot.chat(), await bot.chat()
    await chat.open_lobby("gingerbread", "Ann", "Ben", file=HUT)
    code = re.search(r"join (\S+)", (await chat.say("Ann", "/gingerbread invite")).text)[1]
    await guest.say("Oma", f"/gingerbread join {code}")
    await chat.tap("Ann", "Start")
    await end(chat)
    await thread.open_lobby("gingerbread", "Cleo")
    channel = "SELECT id FROM chats WHERE place = ?"
    adopt = f"UPDATE chats SET parent_id = ({channel}) WHERE place = ?"
    execute(bot.path, adopt, chat.place, thread.place)
    assert "your own" in await round_of_boards(thread, "Cleo")
    await guest.open_lobby("gingerbread", "Oma")
    assert "your own" not in await round_of_boards(guest, "Oma")
