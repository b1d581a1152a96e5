"""The list of games that wait for a person."""

import re

from bot.characters import length
from bot.games import VIEWS
from bot.posts import LONGEST_TEXT, MOST_ROWS


async def waiting(chat, person):
    return (await chat.say(person, "/rally games")).text.split("\n\n")[1:]


async def test_games_says_with_whom_since_when_and_where(bot):
    here, there = await bot.chat("discord"), await bot.chat("discord")
    await there.start_game("rally", "Ann", "Cleo", taps=["First"])
    await bot.wait(hours=1)
    await here.start_game("gingerbread", "Ann", "Ben")
    card = (await here.say("Ann", "/gingerbread games")).card
    assert card.text.split("\n\n") == [
        "2 games are waiting for you:",
        f"1. Rally Fally with Cleo, in “games, {there.guild.name}”:"
        " your turn as Red (waiting for an hour).",
        "2. Gingerbread House with Ben, in this chat: your turn as Gretel (just now).",
    ]
    assert card.data("1").endswith(f"/{there.guild.id}/{there.channel.id}/{there.board.id}")
    assert "No game is waiting" in (await here.say("Ben", "/gingerbread games")).text


async def test_groups_without_links_are_told_apart_by_their_names(bot):
    for place in (-11, -12):
        group = await bot.chat("telegram", place=place)
        await group.start_game("gingerbread", "Ann", "Ben")
    private = await bot.chat("telegram", place=group.id_of("Ann"))
    lines = await waiting(private, "Ann")
    assert [re.search("“(.*)”", line)[1] for line in lines] == ["Family 11", "Family 12"]


async def test_questions_wait_too_each_since_it_was_asked(bot, chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await chat.hand_over()
    await bot.wait(hours=1)
    await chat.say("Ann", "/rally undo")
    await bot.wait(hours=1)
    await chat.choose("Ann", "More", "End the game", "Yes")
    await bot.wait(seconds=300)
    assert await waiting(chat, "Ann") == []
    assert await waiting(chat, "Ben") == [
        "1. Rally Fally with Ann and Cleo, in this chat: your turn as Blue (waiting for 2 hours);"
        " a request to take a move back (waiting for an hour);"
        " a request to end the game (waiting for 5 minutes)."
    ]
    await chat.tap("Cleo", "Play on")
    await chat.resign("Ben", "rally")
    assert "someone has to play Blue" in (await waiting(chat, "Cleo"))[0]
    await chat.resign("Cleo", "rally")
    assert (await waiting(chat, "Ann"))[0].endswith("chat: take the win, or play on (just now).")


async def test_a_full_lobby_waits_for_its_opener(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    assert "ready to start" in (await waiting(chat, "Ann"))[0]
    assert await waiting(chat, "Ben") == []


async def test_a_long_list_fits_a_message_and_counts_the_rest(bot, monkeypatch):
    monkeypatch.setattr("bot.platform.Platform.link", lambda *_: "https://example.org")
    monkeypatch.setattr(VIEWS["gingerbread"].painter, "preview", lambda *_: b"picture")
    for _ in range(20):
        chat = await bot.chat()
        chat.names["Ben"] = "B" * 20
        await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    card = (await chat.say("Ann", "/rally games")).card
    more = int(re.search(r"and (\d+) more", card.text)[1])
    assert card.text.count("ready to start") == len(card.buttons) == 20 - more
    assert (length(card.text) <= LONGEST_TEXT, len(card.rows) <= MOST_ROWS) == (True, True)
