"""Short commands, files and codes among onlookers, admins, threads and comments."""

import pytest

from tests.platforms.test_busy_server import thread_of
from tests.support import bot_api
from tests.support.boards import HUT


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


@pytest.fixture
async def two_games(chat):
    for game in ("gingerbread", "rally"):
        await chat.start_game(game, "Ann", "Ben")
    return chat


async def test_two_taps_on_which_game_are_one_command(two_games):
    chat = two_games
    chat.admins.add("Dan")
    chat.pause = 1
    await chat.bot.wait(seconds=60)
    question = (await chat.say("Dan", "/skip")).card
    for _ in range(2):
        await chat.tap("Dan", "Rally", question)
    await chat.bot.wait(seconds=60)
    assert chat.board.text.count("An admin had") == 1


async def test_which_game_goes_once_it_is_answered_and_stays_after_a_refusal(two_games):
    chat = two_games
    for person, text, stays in (("Ann", "/name Mia", 0), ("Ann", "/new", 0), ("Ben", "/undo", 1)):
        await chat.bot.wait(seconds=60)
        question = (await chat.say(person, text)).card
        await chat.tap(person, "Rally", question)
        assert [message.id for message in chat.messages].count(question.id) == stays, text


async def test_the_end_of_a_turn_is_not_the_end_of_the_game_and_the_question_names_it(bot):
    chat = await bot.chat()
    await chat.start_game("rally", "Ann", "Ben")
    for text in ("/rally end my turn", "/rally end turn", "/rally stop turn"):
        assert "Rally Fally\nEnd this game" in (await chat.say("Ann", text)).text, text
    chat.languages["Ben"] = "ru"
    assert "Закончить игру без" in (await chat.say("Ben", "/rally конец хода")).text
    await chat.say("Ann", "/rally end the game please")
    assert "Ann would like to end the game" in chat.last.text


async def test_an_onlooker_cannot_send_away_a_chat_with_players(bot):
    host, guest = await bot.chat(), await bot.chat()
    await host.open_lobby("rally", "Ann")
    await guest.say("Oma", f"/rally join {(await host.say('Ann', '/rally invite')).text}")
    await guest.say("Oma", "/rally join blue")
    await host.say("Ann", "/rally resign")
    await guest.tap("Oma", "Start")
    assert "Only this game’s players" in (await host.say("Eve", "/rally unlink")).text


async def test_an_onlookers_short_boards_are_one_silent_post_for_each_game(two_games):
    chat, before = two_games, len(two_games.history)
    for _ in range(12):
        await chat.say("Eve", "/board")
    assert [(m.is_board, m.silent) for m in chat.history[before:]] == [(True, True)] * 2
    assert (await chat.say("Ann", "/board")).text == "Which game?"


async def test_a_file_that_is_only_replied_to_does_not_get_in_the_way(chat):
    def replying_to(name, content=b"%PDF\xff", **fields):
        document = chat.document(content) | {"file_name": name}
        replied = chat.api.message_json(chat.place, 900, document=document, **fields)
        return {"reply_to_message": replied}

    await chat.say("Ann", "/rally new", **replying_to("menu.pdf", is_automatic_forward=True))
    assert "Red: Ann" in chat.board.text
    await chat.say("Ann", "/gingerbread new", **replying_to("hut.toml", HUT))
    first = chat.board
    await chat.say("Ann", "/gingerbread board", **replying_to("tickets.pdf"))
    assert ("“Hut”" in chat.board.text, chat.board.id != first.id) == (True, True)


async def test_the_bots_name_brings_no_help_beside_a_file_or_a_smile(chat):
    assert "Shall we play on it" in (await chat.say("Ann", "@GingerBot", file=HUT)).text
    assert not (await chat.say("Ann", "@GingerBot 👍")).text
    assert "/new" in (await chat.say("Ann", "@GingerBot ?")).text
    assert "I don’t know" in (await chat.say("Ann", "/rally stray-file")).text


async def test_the_answer_to_which_game_is_told_what_the_bot_lacks(bot):
    topic = await bot.chat("telegram", topic=17)
    question = (await topic.say("Ann", "/new")).card
    await topic.service_message(topic=17, forum_topic_closed={})
    topic.api.faults.append(bot_api.error(400, "Bad Request: TOPIC_CLOSED", chat=topic.place))
    assert "it is closed" in (await topic.tap("Ann", "Rally", question)).text


async def test_a_code_gets_a_thread_where_the_channels_table_is_taken(bot):
    host, server = await bot.chat(), await bot.chat("discord")
    await host.open_lobby("rally", "Oma")
    await server.start_game("rally", "Ann")
    join = f"/rally join {(await host.say('Oma', '/rally invite')).text}"
    assert "open already" in (await server.say("Ann", join)).text
    assert "in a thread" in (await server.say("Cleo", join)).text
    assert "Red: Oma" in (await thread_of(server)).board.text
