"""Telegram groups that make it hard: closed topics, lost rights, comments, an own server."""

import pytest

from tests.support import bot_api
from tests.support.boards import HUT
from tests.support.flights import flyers


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


def refuse(chat, why, status=400, /, **options):
    options = {"chat": chat.place, "times": None, **options}
    chat.api.faults.append(bot_api.error(status, why, **options))


def told_in_private(chat, person):
    return [message.text for message in chat.api.chats[chat.id_of(person)].values()]


@pytest.mark.parametrize(
    "why", ["not enough rights to send text messages to the chat", "have no write access"]
)
async def test_lost_rights_are_named_and_tried_now_and_then(bot, chat, why):
    await chat.start_game("rally", "Ann", "Ben")
    mover = chat.mover
    refuse(chat, f"Bad Request: {why}")
    await chat.move()
    assert "no right to send" in (await chat.move()).text
    assert ["no right to send" in text for text in told_in_private(chat, mover)] == [True]
    await bot.wait(hours=2)
    requests = chat.request_count
    await bot.wait(hours=3)
    assert 3 <= chat.request_count - requests <= 6
    chat.api.faults.clear()
    await bot.restart(hours_later=1)
    assert (bool(flyers(chat.board.text)), bool(chat.board.file)) == (True, True)
    assert (await chat.move()).text == ""


async def test_the_first_tap_is_told_of_a_closed_topic_or_a_muted_bot(bot):
    topic = await bot.chat("telegram", topic=17)
    await topic.start_game("rally", "Ann", "Ben")

    async def happen(event):
        await topic.service_message(topic=17, **{f"forum_topic_{event}": {}})

    await happen("closed")
    refuse(topic, "Bad Request: TOPIC_CLOSED")
    assert "it is closed" in (await topic.move()).text
    topic.api.faults.clear()
    await happen("reopened")
    assert flyers(topic.board.text)
    topic.api.members[topic.place, bot_api.BOT["id"]] = "administrator"
    await happen("closed")
    assert (await topic.move()).text == "", "who manages topics may post in a closed one"
    await topic.set_bot_status("administrator", "restricted")
    assert "no right to send" in (await topic.move()).text


async def test_a_command_in_a_closed_topic_is_answered_in_private_or_outside_it(bot, chat):
    topic = await bot.chat("telegram", place=chat.place, topic=17)
    refuse(chat, "Bad Request: TOPIC_CLOSED", times=1)
    await topic.say("Ann", "/help")
    assert "it is closed" in told_in_private(topic, "Ann")[0]
    refuse(chat, "Bad Request: TOPIC_CLOSED", times=1)
    refuse(chat, "Forbidden: bot can't initiate conversation", 403, chat=topic.id_of("Ben"))
    await topic.say("Ben", "/rally new")
    assert "it is closed" in chat.last.text


async def test_cards_edits_and_boards_share_one_budget(bot, chat):
    await chat.open_lobby("rally", "Ann")
    card = (await chat.tap("Ann", "Options")).card
    chat.pause = 1
    for _ in range(14):
        await chat.tap("Ann", card.labels[0], card)
    await chat.tap("Ann", "Start")
    await bot.wait(seconds=62)
    assert (bool(chat.board.moves), chat.api.floods) == (True, 0)


async def test_a_bot_that_is_no_admin_knows_the_admins_and_unseats_nobody(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    await bot.wait(hours=2)
    assert "still your turn" in chat.board.text
    chat.admins.add("Dan")
    await chat.end("Dan", "rally")
    assert "An admin has ended" in chat.last.text


async def test_a_game_begun_in_a_channels_comments_stays_there(bot, chat):
    def under(post, replied=None):
        copy = chat.api.message_json(chat.place, post, is_automatic_forward=True)
        comment = chat.api.message_json(chat.place, replied) if replied else copy
        return {"message_thread_id": post, "reply_to_message": comment}

    def post_of(message):
        return message.raw.get("reply_parameters", {}).get("message_id")

    await chat.say("Ann", "/rally new", **under(900))
    await chat.say("Ann", "/rally board", **under(900, replied=chat.board.id))
    await chat.press("Ann", chat.board, chat.board.data("Start"), **under(900))
    await chat.press("Ann", chat.board, chat.board.data("More"), date=0)
    await bot.wait(hours=2)
    assert {post_of(message) for message in chat.history[:3]} == {900}
    assert (post_of(chat.board), "still your turn" in chat.board.text) == (900, True)

    await chat.say("Ben", "/rally new", **under(700, replied=701))
    assert post_of(chat.board) is None, "a chain of replies in an ordinary group"
    chat.api.channels[chat.place] = -1009
    await chat.say("Cleo", "/rally new", **under(800, replied=801))
    assert (post_of(chat.board), "Red: Cleo" in chat.board.text) == (800, True)


async def test_an_own_server_that_gives_no_file_is_named(chat, tmp_path, caplog):
    chat.api.folder = f"{tmp_path}/"
    assert "server of its own" in (await chat.say("Ann", "/gingerbread new", file=HUT)).text
    assert "TELEGRAM_API_URL" in caplog.text
    (tmp_path / "file1").write_bytes(HUT)
    await chat.say("Ann", "/gingerbread new", file=HUT)
    assert "“Hut”" in chat.board.text
