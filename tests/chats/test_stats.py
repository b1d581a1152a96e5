"""Counts of games and wins agree with what the boards said."""

import re

import pytest

from bot.characters import length
from bot.posts import LONGEST_TEXT
from tests.chats.test_links import invite, link
from tests.support.boards import HUT
from tests.support.history import add_crowd


async def stats(chat, game="rally", person="Ann"):
    return (await chat.say(person, f"/{game} stats")).text.split("\n")[2:]


async def crowd(bot, chat, count, name):
    """Ann has played once. The others each have a win, and a run in a race."""
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    add_crowd(bot.path, count, f"'{name}' || (i + 10)")


async def test_a_big_family_is_listed_whole(bot, chat):
    await crowd(bot, chat, 8, "P")
    card = (await chat.say("Ben", "/rally stats")).card
    assert (len(re.findall(r"P\d+:", card.text)), "Ann" in card.text) == (16, True)
    assert not card.buttons


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_everyone_in_a_crowd_is_on_some_page(bot, chat, language):
    await crowd(bot, chat, 60, "😀" * 22)
    await chat.say("Ann", f"/rally language {language}")
    first = card = (await chat.say("Ann", "/rally stats")).card
    more = sum(map(int, re.findall(r"…\D+(\d+)", first.text)))
    assert ("Ann" in first.text, len(re.findall(r"😀\d", first.text)) + more) == (True, 120)
    pages = []
    while not pages or len(card.buttons) == 2:
        pages.append(card := (await chat.tap("Ann", card.labels[-1], card)).card)
    assert max(length(each.text) for each in (first, *pages)) <= LONGEST_TEXT
    found = re.findall(r"😀(\d+):", "".join(page.text for page in pages))
    assert sorted(map(int, found)) == sorted([*range(10, 70)] * 2)
    for page, before in zip(pages[:2], (first, pages[0]), strict=True):
        assert (await chat.tap("Ann", "‹", page)).card.text == before.text


async def test_whoever_held_both_sides_has_the_win_that_was_announced(chat):
    await chat.start_game("gingerbread", "Ann", "Ann", file=HUT)
    for games in (1, 2):
        await chat.play_out()
        _, line = await stats(chat, "gingerbread")
        assert f"Ann: won {games} of {games}" in line
        await chat.tap("Ann", "Rematch")
    assert "as the Witch" in line, "the seat that was taken second"


async def test_namesakes_are_told_apart(chat):
    chat.names = {"Dan": "Alex", "Eve": "Alex"}
    named = (("Ann", "Mia"), ("Ben", "Mia"), ("Ann", "for MIA"))
    for person, label in (*named, ("Mia", ""), ("Dan", ""), ("Eve", "")):
        await chat.start_game("rally", person, "Cleo")
        if label:
            await chat.say(person, f"/rally name {label}")
        await chat.win(person, "Cleo", "rally")
    assert await stats(chat) == [
        "6 games among yourselves:",
        "🏆 Mia (with Ann): won 2 of 2 (2 as Red)",
        "🏆 Mia (with Ben): won 1 of 1 (1 as Red)",
        "🏆 Mia: won 1 of 1 (1 as Red)",
        "🏆 Alex: won 1 of 1 (1 as Red)",
        "🏆 Alex (2): won 1 of 1 (1 as Red)",
    ]


async def test_every_chat_of_a_table_has_its_winner_until_they_are_forgotten(bot):
    host, guest, watching = [await bot.chat() for _ in range(3)]
    await link(host, guest)
    await watching.say("Eve", f"/gingerbread join {await invite(host)}")
    await host.resign("Ann", "gingerbread")
    await guest.tap("Oma", "Take the win")
    for chat in (host, guest, watching):
        assert await stats(chat, "gingerbread") == [
            "One game among yourselves:",
            "🏆 Oma: won 1 of 1 (1 as the Witch)",
        ]
    await guest.tap("Oma", "Yes", (await guest.say("Oma", "/gingerbread forget")).card)
    _, why = await stats(watching, "gingerbread")
    assert "asked to be forgotten" in why


async def test_the_computers_wins_are_counted(chat):
    await chat.start_game("gingerbread", "Ann", file=HUT)
    await chat.choose("Ann", "More", "Seats", "Computer plays", "gentle")
    assert (await stats(chat, "gingerbread"))[1:] == ["🤖 The computer: won 1 of 1"]
