"""The settings' cards, and time zones."""

import pytest

from tests.support.messages import Message

QUESTION = "🕙"


def asks(board):
    return QUESTION in "".join(board.labels)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_card_fits_five_rows_and_opening_one_changes_nothing(bot, language):
    chat = await bot.chat("discord")
    chat.admins.add("Ann")
    await chat.say("Ann", f"/rally language {language}")
    cards = [first := (await chat.say("Ann", "/rally settings")).card]
    for label in (label for label in first.labels if label.endswith("…")):
        card = (await chat.say("Ann", "/rally settings")).card
        assert card.text == first.text
        cards.append((await chat.tap("Ann", label, card)).card)
    assert len(cards) == 8
    assert all(len(card.rows) <= 5 and max(map(len, card.rows)) <= 4 for card in cards)


async def test_quiet_hours_are_chosen_at_night_with_no_reminder_on_the_way(bot, chat):
    bot.clock.set("2027-01-11 22:00")
    await chat.say("Ann", "/rally zone UTC")
    await chat.change_settings("Quiet hours", "23:00")
    await chat.start_game("rally", "Ann", "Ben")
    await bot.wait(hours=3)
    await chat.change_settings("Quiet hours", "21:00")
    await bot.wait(hours=7)
    assert chat.reminders == ["Tue 07"]


async def test_a_button_of_the_card_that_stepped_still_sets_its_value(chat):
    reply = await chat.press("Ann", Message("0", ""), "c1:set:0:rally:quiet:21-7")
    assert "Quiet hours: 21:00–07:00" in reply.text


async def test_the_first_games_board_asks_for_the_zone_at_first_and_with_a_reminder(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    for _ in range(4):
        assert (chat.messages, asks(chat.board)) == ([chat.board], True)
        assert all(len(row) == 1 for row in chat.board.rows if "What is" in str(row))
        await chat.move()
    assert not asks(chat.board)
    await bot.wait(hours=2)
    card = (await chat.tap("Ben", QUESTION)).card
    assert not any(map(str.isdigit, "".join([card.text, *card.labels]))), "no clock to go stale"
    assert not asks(await chat.start_game("gingerbread", "Ann", "Ben"))
    assert "Berlin 12:00" in (await chat.tap("Ben", "Berlin", card)).text


@pytest.mark.parametrize(
    "way",
    [
        (QUESTION, "Berlin"),
        (QUESTION, "Not now"),
        ("More", "Settings", "Time zone", "Berlin"),
        ("More", "Settings", "Who can change", "Admins"),
        "/gingerbread zone Tokyo",
    ],
    ids=["answered", "declined", "settings", "kept to admins", "typed"],
)
async def test_the_question_goes_when_it_is_settled_also_after_a_restart(bot, chat, way):
    chat.admins.add("Ann")
    board = await chat.start_game("rally", "Ann", "Ben")
    await bot.restart()
    await (chat.say("Ann", way) if isinstance(way, str) else chat.choose("Ann", *way))
    assert [(m.id, m.labels) for m in chat.messages] == [
        (board.id, [label for label in board.labels if QUESTION not in label])
    ]
    await bot.wait(hours=24)
    assert (asks(board), asks(chat.board)) == (True, False)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Berlin", "Berlin 10:00"),
        ("europe/berlin", "Berlin 10:00"),
        ("new  york", "New York 04:00"),
        ("Москва", "Moscow 12:00"),
        ("нью-йорк", "New York 04:00"),
        ("São Paulo", "Paulo 06:00"),
        ("Japan", "Tokyo 18:00"),
        ("UTC+3", "UTC+03:00 12:00"),
        ("gmt - 5:30", "UTC-05:30 03:30"),
        ("utc", "UTC 09:00"),
        ("Narnia", "don’t know that place"),
        ("UTC+99", "don’t know that place"),
        ("../../etc/passwd", "don’t know that place"),
    ],
)
async def test_a_zone_is_read_as_people_type_it(chat, typed, shown):
    assert shown in (await chat.say("Ann", f"/gingerbread zone {typed}")).text
