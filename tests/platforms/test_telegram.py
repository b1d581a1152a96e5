"""What only Telegram does, through the real library and the loopback Bot API server."""

import asyncio
import re

import pytest

from tests.support import bot_api, specs
from tests.support.boards import HUT, as_toml, wide_sky
from tests.support.flights import flyers
from tests.support.loopback import until
from tests.support.races import Racer

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


@pytest.mark.parametrize(
    ("text", "opens"),
    [
        ("/gingerbread@GingerBot new", True),
        ("/GingerBread@gingerbot   NEW ", True),
        ("/gingerbread new@GingerBot", True),
        ("/gingerbread@OtherBot new", False),
        ("we could try /gingerbread new", False),
    ],
)
async def test_commands_as_people_type_them(chat, text, opens):
    await chat.say("Ann", text)
    assert len(chat.messages) == len(chat.boards) == opens


@specs.needs("telegram-bot-api")
async def test_every_kind_of_request_matches_telegrams_description(bot):
    chat = await bot.chat("telegram", topic=17)
    await chat.open_lobby("gingerbread", "Ann", "Ben", file=HUT)
    await chat.set_options("Ann", "Computer", "Back")
    await chat.tap("Ann", "Start")
    await chat.press("Ann", chat.board, chat.board.data("💡").replace("hint:1:0", "menu:1:main"))
    await chat.choose("Ann", "More", "Settings", "Close")
    await chat.say("Ann", "/gingerbread games")
    comment = chat.api.message_json(chat.place)
    group = await bot.chat("telegram", place=chat.place)
    await group.say("Ann", "/help", message_thread_id=1000, reply_to_message=comment)
    await group.say("Ann", "/help", reply_to_message=comment | {"is_automatic_forward": True})
    await bot.wait(hours=2)
    await chat.play_out()
    await chat.tap("Ann", "Replay")
    await chat.record()
    await chat.open_lobby("rally", "Ann")
    # A board that is two days old cannot be deleted, and only loses its buttons.
    await bot.idle(hours=49)
    await chat.say("Ann", "/rally board")
    await bot.idle(hours=73)
    known = {name for name in dir(bot_api.BotApi) if re.match("[a-z]+[A-Z]", name)}
    assert {method for method, _ in chat.api.calls} == known
    assert [fault for call in chat.api.calls for fault in specs.telegram_faults(*call)] == []


async def test_an_edited_command_is_not_run_again(chat):
    message = chat.api.message_json(chat.place, text="/rally new", **{"from": chat.user("Ann")})
    await chat.event(edited_message=message)
    assert not chat.messages


async def test_start_and_help_explain_and_a_bare_command_offers_or_shows_the_game(chat):
    for command in ("/start", "/help"):
        assert "family board games" in (await chat.say("Ann", command)).text
    await chat.tap("Ann", "New game", (await chat.say("Ann", "/gingerbread")).card)
    await chat.say("Ben", "/help")
    await chat.say("Ben", "/gingerbread")
    assert chat.boards == [chat.last]
    assert chat.api.commands["ru"][0] == {
        "command": "gingerbread",
        "description": "Пряничный домик",
    }


async def test_added_to_a_group_the_bot_says_hello_once(chat):
    chat.languages["Ann"] = "ru"
    for old, new in (("left", "member"), ("member", "left"), ("left", "member")):
        await chat.set_bot_status(old, new)
    assert [message.text[:7] for message in chat.history] == ["Привет!"]
    await chat.tap("Ben", "Новая игра", chat.last)
    assert "Gretel: Ben" in chat.board.text


async def test_an_anonymous_admin_opens_and_ends_a_game_but_gets_no_seat(chat):
    async def anonymously(text):
        sender = bot_api.chat_json(chat.place)
        message = chat.api.message_json(chat.place, text=text, sender_chat=sender)
        return await chat.event(message=message | {"from": ANONYMOUS})

    await anonymously("/gingerbread new")
    assert "Gretel: free" in chat.board.text
    assert "anonymously" in (await anonymously("/gingerbread resign")).text
    await chat.tap("Ann", "Join as Gretel")
    chat.admins.add("Dan")
    await chat.tap("Dan", "Yes, end it", (await anonymously("/gingerbread end")).card)
    assert "An admin has ended" in chat.last.text


async def test_boards_arrive_where_the_game_began(bot, chat):
    topic = await bot.chat("telegram", place=chat.place, topic=17)
    await topic.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally new", message_thread_id=99)
    await topic.move()
    assert (bool(topic.board.moves), "▶ Start" in chat.board.labels) == (True, True)


async def test_a_tap_on_a_message_too_old_to_read_is_played_in_its_topic(bot):
    topic = await bot.chat("telegram", topic=17)
    board = await topic.start_game("rally", "Ann", "Ben")
    user, data = topic.user(topic.mover), board.data(board.moves[0])
    bot.clock.read()
    await topic.world.handled(topic.api.press(topic.place, user, board.id, data, date=0)[0])
    await bot.settle()
    assert flyers(topic.board.text)


async def test_a_board_too_old_to_delete_loses_its_buttons(bot, chat):
    await chat.say("Ann", "/rally mute")
    old = await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await bot.wait(hours=49)
    await chat.move()
    assert chat.api.chats[chat.place][old.id].rows == []


async def test_a_move_is_played_once_though_its_answer_is_refused_and_it_comes_twice(bot, chat):
    board = await chat.start_game("rally", "Ann", "Ben")
    posts = len(chat.history)
    chat.api.faults.append(bot_api.error(400, "Bad Request: query is too old", "answerCallback"))
    update, _ = chat.api.press(
        chat.place, chat.user(chat.mover), board.id, board.data(board.moves[0])
    )
    repeat = chat.api.updates[-1]
    await chat.world.handled(update)
    await bot.restart(meanwhile=lambda: chat.api.updates.append(repeat))
    await chat.say("Ann", "/rally@OtherBot")
    assert len(chat.history) == posts + 1
    assert len(flyers(chat.board.text)) == 1


async def test_a_board_file_can_be_replied_to(chat):
    file = chat.api.message_json(chat.place, document=chat.document(HUT))
    await chat.say("Ann", "/gingerbread new", reply_to_message=file)
    assert "“Hut”" in chat.board.text


@pytest.mark.parametrize("told_by", ["service message", "send error"])
async def test_a_game_goes_on_when_its_group_becomes_a_supergroup(bot, told_by):
    group, supergroup = await bot.chat("telegram", place=-55), await bot.chat("telegram")
    await group.start_game("rally", "Ann", "Ben")
    moved = {"migrate_to_chat_id": supergroup.place}
    text = "Bad Request: group chat was upgraded to a supergroup chat"
    group.api.faults.append(bot_api.error(400, text, "", chat=-55, times=None, parameters=moved))
    if told_by == "service message":
        await supergroup.say("Cleo", "/gingerbread new")
        await group.service_message(**moved)
        await supergroup.service_message(migrate_from_chat_id=-55)
        assert len([board for board in supergroup.boards if board.moves]) == 1
        await supergroup.say("Ann", "/rally board")
    else:
        await group.move()
    supergroup.ids = group.ids
    assert (await supergroup.move()).text == ""


async def test_a_kicked_bot_sends_nothing_and_goes_on_when_it_returns(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.set_bot_status("member", "kicked")
    requests = chat.request_count
    await bot.wait(hours=30)
    assert chat.request_count == requests
    private = await bot.chat("telegram", place=chat.id_of(chat.mover))
    assert "No game is waiting" in (await private.say(chat.mover, "/rally games")).text
    posts = len(chat.history)
    await chat.set_bot_status("kicked", "member")
    assert len(chat.history) == posts + 1
    assert (await chat.move()).text == ""


async def test_a_picture_that_is_rejected_gives_way_to_the_text_board(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.api.faults.append(bot_api.error(400, "Bad Request: IMAGE_PROCESS_FAILED", "sendPhoto"))
    await chat.move()
    assert (flyers(chat.board.text), chat.board.file) == (["Red (Ann)"], None)
    await chat.move()
    assert chat.board.file


async def test_a_leavers_seat_opens_at_once(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.service_message(left_chat_member=chat.user("Ben"))
    assert "Join as the Witch" in chat.board.labels


async def test_thirty_quick_moves_stay_inside_the_budget_and_the_wait_is_told(bot, chat):
    await chat.start_game("rally", "Ann", "Ben", file=as_toml(wide_sky()))
    chat.pause, told = 1.1, []
    for _ in range(30):
        before = chat.board
        reply = await chat.move()
        if chat.board.id == before.id:
            told.append(int(reply.text.split()[-2]) if "seconds" in reply.text else 1.5)
            await bot.wait(seconds=told[-1])
        assert chat.board.rows != before.rows
    assert max(told) > 10
    assert chat.api.floods == 0


async def test_a_stated_wait_is_kept_for_that_chat_alone_even_over_a_restart(bot, chat):
    other = await bot.chat("telegram")
    for each in (chat, other):
        await each.start_game("rally", "Ann", "Ben")
    old = chat.board
    chat.api.faults.append(bot_api.too_many(40, chat=chat.place))
    await chat.move()
    requests = chat.request_count
    await other.move()
    assert flyers(other.board.text)
    await bot.restart()
    await chat.say("Ann", "/rally board")
    await bot.wait(seconds=30)
    assert chat.request_count == requests
    await bot.wait(seconds=3)
    assert chat.board.rows != old.rows


async def test_games_is_answered_in_private_with_links(bot, chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    card = (await chat.say("Ann", "/gingerbread games")).card
    assert card.data("private chat") == "https://t.me/GingerBot?start=games"
    private = await bot.chat("telegram", place=chat.id_of("Ann"))
    card = (await private.say("Ann", "/start games")).card
    assert card.data("Go to 1") == f"https://t.me/c/1000000001/{chat.board.id}"


async def test_a_child_drumming_on_more_does_not_starve_the_board(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.pause, posts = 0.5, len(chat.history)
    for _ in range(2):
        await chat.tap("Cleo", "More")
    assert len(chat.history) == posts + 1, "a double tap opens one card"
    await chat.tap("Cleo", "Close", chat.last)
    chat.pause = 1.6
    for _ in range(12):
        if (reply := await chat.tap("Cleo", "More")).card:
            await chat.tap("Cleo", "Close", reply.card)
    assert "tap again in" in reply.text
    assert (await chat.move()).text == ""
    assert flyers(chat.last.text)


async def test_boards_and_replies_keep_each_others_stated_waits(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.api.faults.append(bot_api.too_many(40, chat=chat.place))
    await chat.move()
    stated_at, requests = bot.clock.moment, len(chat.api.requests)
    assert "tap again in 36 seconds" in (await chat.tap("Ann", "More")).text
    await chat.say("Ann", "/help")
    assert min(at for _, to, at in chat.api.requests[requests:] if to) >= stated_at + 40


async def test_updates_of_one_chat_are_handled_in_order(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.admins.add("Dan")
    question = (await chat.say("Dan", "/rally end")).card
    chat.api.press(chat.place, chat.user("Dan"), question.id, question.data("Yes"))
    await chat.say("Dan", "/rally new")
    assert "Red: Dan" in chat.board.text


@pytest.mark.parametrize("cause", ["canceled by new editMessageMedia request", "SOMETHING_NEW"])
async def test_a_failed_edit_of_the_lobby_does_not_cost_the_pictures(bot, chat, cause):
    await chat.open_lobby("rally", "Ann")
    chat.api.faults.append(bot_api.error(400, f"Bad Request: {cause}", "editMessageMedia"))
    await chat.tap("Ben", "Join as Blue")
    await bot.wait(seconds=2)
    assert ("Blue: Ben" in chat.board.text, bool(chat.board.file)) == (True, True)


async def test_edits_of_a_run_that_have_to_wait_become_one_and_the_newest_stays(bot):
    chat = await bot.chat("telegram", place=7001)
    await chat.say("Ann", "/rally today")
    run = (await Racer(chat, "Ann").play()).message
    released, edit = asyncio.Event(), chat.api.editMessageMedia

    async def held(*request):
        await released.wait()
        return await edit(*request)

    chat.api.editMessageMedia = held
    for label in (run.moves[0], run.moves[0], "Text board"):
        bot.clock.read()
        _, query = chat.api.press(chat.place, chat.user("Ann"), run.id, run.data(label))
        await until(lambda query=query: query in chat.api.answers)
    released.set()
    await chat.world.platform.reception.finish()
    assert [m for m in chat.messages if "Ann’s race" in m.text] == [chat.last]
    assert "Castles:" in chat.last.text
    assert [name for name, *_ in chat.api.requests].count("editMessageMedia") == 1
