"""Whoever has no seat may look, and changes nothing."""

import pytest

from tests.support import bot_api


@pytest.mark.real_pictures
async def test_an_onlookers_text_board_is_their_own(chat):
    await chat.open_lobby("rally", "Ann", "Ben")
    assert "Tap “Join as …” first" in (await chat.say("Eve", "/rally text")).text
    await chat.tap("Ann", "Start")
    board = chat.board
    for reply in (await chat.say("Eve", "/rally text"), await chat.choose("Eve", "More", "Text")):
        assert ("Castles:" in reply.text, reply.card.rows, reply.card.alerts) == (True, [], [])
    assert chat.board == board
    await chat.say("Ann", "/rally text")
    assert (await chat.choose("Eve", "More", "Picture")).card.file == board.file
    assert chat.board.file is None


async def test_an_onlooker_does_not_turn_the_movers_page_back(chat):
    board = await chat.start_game("rally", "Ann", "Ben")
    counter = board.data(board.moves[0]).split(":")[3]
    assert "watching" in (await chat.press("Eve", board, f"b1:menu:1:main:{counter}")).text


async def test_where_replies_are_public_it_goes_to_the_private_chat(bot):
    chat = await bot.chat("telegram")
    await chat.start_game("rally", "Ann", "Ben")
    posts, eve = len(chat.history), chat.id_of("Eve")
    await chat.say("Eve", "/rally text")
    (private,) = chat.api.chats[eve].values()
    assert ("Castles:" in private.text, len(chat.history)) == (True, posts)
    chat.api.faults.append(bot_api.error(403, "Forbidden: can't initiate conversation", chat=eve))
    assert "t.me/GingerBot" in (await chat.say("Eve", "/rally text")).card.data("private chat")


async def test_twelve_boards_are_one_silent_post(bot, real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben")
    posts = len(chat.history)
    for person in ("Eve", "Cleo") * 6:
        await chat.say(person, "/rally board")
    assert [(post.silent, post.alerts) for post in chat.history[posts:]] == [(True, [])]
    await chat.say("Ann", "/rally board")
    await bot.wait(seconds=600)
    await chat.say("Eve", "/rally board")
    assert len(chat.history) == posts + 3
