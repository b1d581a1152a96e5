"""Time zones."""

import pytest


async def test_the_zone_is_asked_for_once_without_holding_up_the_game(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    question, board = chat.messages
    assert board.moves
    assert "Berlin 10:00" in (await chat.tap("Ben", "Berlin", question)).text
    await chat.start_game("rally", "Ann", "Ben")
    assert sum("What time is it" in message.text for message in chat.history) == 1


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
