"""In a Telegram group a card is a message for everyone, and must not bury the board."""

import pytest

from tests.support import bot_api

POINTER = "open already"


@pytest.fixture
async def chat(bot):
    chat = await bot.chat("telegram")
    await chat.start_game("rally", "Ann", "Ben")
    await bot.wait(seconds=62)
    return chat


def game_board(chat):
    return next(message for message in reversed(chat.messages) if message.moves)


def below(chat):
    return chat.messages[chat.messages.index(game_board(chat)) + 1 :]


async def tap_more(chat, person="Cleo"):
    return await chat.tap(person, "More", game_board(chat))


async def test_twenty_people_tap_rules(bot):
    chat = await bot.chat("telegram")
    lobby = await chat.open_lobby("rally", "Ann")
    posts = len(chat.history)
    replies = [await chat.tap(f"Guest {number}", "Rules", lobby) for number in range(20)]
    assert len(chat.history) == posts + 1
    assert all(POINTER in reply.text for reply in replies[1:])


async def test_taps_that_arrive_together_open_one_card(chat):
    board = game_board(chat)
    for person in ("Cleo", "Dan", "Eve"):
        update, _ = chat.api.press(chat.place, chat.user(person), board.id, board.data("More"))
    await chat.world.handled(update)
    assert len(below(chat)) == 1


async def test_a_card_comes_again_once_it_is_closed_changed_old_or_above_a_board(bot, chat):
    async def opens():
        posts, card = len(chat.history), (await tap_more(chat)).card
        assert chat.history[posts:] == [card]
        assert POINTER in (await tap_more(chat, "Dan")).text
        return card

    await chat.tap("Cleo", "Close", await opens())
    await chat.tap("Cleo", "Map", await opens())
    old = await opens()
    await bot.wait(seconds=301)
    await opens()
    assert old not in chat.messages
    await chat.move()
    await opens()


async def test_a_card_that_could_not_be_sent_is_not_pointed_to(chat):
    chat.api.faults.append(bot_api.error(400, "Bad Request: SOMETHING_NEW"))
    for cards in (0, 1):
        await tap_more(chat)
        assert len(below(chat)) == cards


@pytest.mark.parametrize("word", ["rules", "help", "settings", "stats"])
async def test_a_typed_command_moves_its_reply_down_and_leaves_no_copy(chat, word):
    for person in ("Cleo", "Dan", "Eve"):
        reply = await chat.say(person, f"/rally {word}")
        assert below(chat) == [reply.card]


async def test_different_cards_do_not_pile_up_and_one_in_use_stays(chat):
    settings = (await chat.say("Ann", "/rally settings")).card
    await chat.say("Ben", "/rally help")
    await chat.say("Cleo", "/rally rules")
    await chat.tap("Ann", "Reminders", settings)
    await chat.say("Ben", "/rally resign")
    assert (len(below(chat)), below(chat)[0].id) == (3, settings.id)
    for number in range(4):
        await chat.say(f"Guest {number}", "/rally language")
        await chat.say(f"Guest {number}", "/gingerbread help")
    assert len(below(chat)) == 3


async def test_a_private_chat_and_another_topic_have_cards_of_their_own(bot, chat):
    topic = await bot.chat("telegram", place=chat.place, topic=17)
    private = await bot.chat("telegram", place=chat.id_of("Ann"))
    for each in (chat, topic, private, private):
        await each.say("Ann", "/rally help")
    assert [len(shown) for shown in (below(chat), topic.messages, private.messages)] == [1, 1, 2]
