"""A turn with many choices has pages, and the picture marks only those of the open one."""

import re
from dataclasses import replace
from math import dist
from random import Random

import pytest

from bot.games import VIEWS
from bot.views.words import words
from engine.game import Advice
from engine.rally.game import RallyFally
from renderers.rally.marks import marks
from tests.support.ahead import Ahead
from tests.support.boards import as_toml, star_house, wide_sky
from tests.support.hard_cases import RALLY, plain_sky, play
from tests.support.races import Racer

VIEW, SAY = VIEWS["rally"], words("en")


def letters(message):
    return "".join(label.removeprefix("💡")[0] for label in message.moves)


def letters_in_words(text):
    return "".join(re.findall("(?m)^([A-Z]) [↑→↓←]", text))


def advise_letter(monkeypatch, index):
    monkeypatch.setattr(RallyFally, "advise", lambda _, s: Advice(marks(s)[index].step, "best"))


async def on_a_broom(chat, fields):
    await chat.start_game("gingerbread", "Ann", "Ben", file=as_toml(star_house(fields)))
    await chat.tap("Ann", next(label for label in chat.board.moves if "🧙" not in label))


async def in_a_run(chat):
    await chat.say("Ann", "/rally today")
    racer = await Racer(chat, "Ann").play()
    while not racer.message.other_pages:
        await racer.move(Random(0))
    return racer


def test_the_first_page_has_the_eight_nearest_flights_and_each_page_is_in_reading_order():
    counts = set()
    for position in play(RALLY, plain_sky(8, 8, ["U", "UU", "UR", "UUL", "UUU"]), 0, most=20):
        sight = position.sight()
        cells = {mark.step: mark.cell for mark in marks(sight)}
        pages = [VIEW.choices(SAY, sight), *(page.choices for page in VIEW.pages(SAY, sight))]
        assert sorted(choice.step for page in pages for choice in page) == sorted(sight.legal())
        assert [len(page) for page in pages[:-1]] == [8] * ((len(cells) - 1) // 8)
        ends = [[cells[choice.step] for choice in page] for page in pages]
        assert all(page == sorted(page, key=lambda c: (-c.row, c.column)) for page in ends)
        goal = sight.sky.castles[sight.wanted(sight.turn)]
        first, *others = ([dist(cell, goal) for cell in page] for page in ends)
        assert all(max(first) <= min(page) for page in others)
        counts.add(len(pages))
    assert counts == {1, 2, 3}


async def test_a_hint_on_a_board_of_an_earlier_release_redraws_it(chat, monkeypatch):
    board = await chat.start_game("rally", "Ann", "Ben")
    advise_letter(monkeypatch, 0)
    mover = chat.mover
    chat.world.chats[chat.place][board.id] = replace(board, text="with other letters")
    await chat.press(mover, board, board.data("Hint").removesuffix(":0"))
    assert chat.board.text == board.text


async def test_every_flight_is_at_most_one_more_tap_away(chat):
    sky = wide_sky(cards=["U", "UU", "UR", "UUL", "UUU"])
    first = await chat.start_game("rally", "Ann", "Ben", file=as_toml(sky))
    found = [letters(first)]
    for label in first.other_pages:
        await chat.tap(chat.mover, label, first)
        found.append(letters(chat.board))
    assert found[:2] == ["ABCDEFGH", "IJKLMNOP"]
    assert found[2].startswith("Q")


async def test_turning_the_page_edits_the_picture_its_words_and_its_buttons(real_chat):
    chat = real_chat
    first = await chat.start_game("rally", "Ann", "Ben")
    assert "Not yet" in (await chat.tap(chat.other(), "Elsewhere")).text
    await chat.tap(chat.mover, "Elsewhere")
    second = chat.board
    assert (second.id, letters(first), letters(second)[0]) == (first.id, "ABCDEFGH", "I")
    assert second.file != first.file
    assert {"💡 Hint", "More…"} <= set(second.labels)
    await chat.tap(chat.mover, "Back")
    assert (chat.board.id, chat.board.file, chat.board.rows) == (first.id, first.file, first.rows)


async def test_a_move_from_a_page_brings_the_next_turn_at_its_first(chat):
    await chat.start_game("rally", "Ann", "Ben")
    mover = chat.mover
    await chat.tap(mover, "Elsewhere")
    await chat.tap(mover, chat.board.moves[0])
    assert chat.mover != mover
    assert letters(chat.board) == "ABCDEFGH"


async def test_the_text_board_lists_the_open_page(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally text")
    assert letters_in_words(chat.board.text) == "ABCDEFGH"
    await chat.tap(chat.mover, "Elsewhere")
    assert letters_in_words(chat.board.text) == letters(chat.board) != "ABCDEFGH"


async def test_a_hint_turns_the_board_to_its_flight_and_back(chat, monkeypatch):
    first = await chat.start_game("rally", "Ann", "Ben")
    for index in (-1, 0):
        advise_letter(monkeypatch, index)
        hint = await chat.tap(chat.mover, "Hint")
        assert f"“{chat.board.moves[index]}”" in hint.text
        assert (chat.board.file == first.file) == (index == 0)


async def test_a_run_turns_its_pages_in_place_and_so_does_its_hint(real_chat, monkeypatch):
    racer = await in_a_run(real_chat)
    first = racer.message
    second = (await racer.tap("Elsewhere")).message
    assert (second.id, letters(second)[0]) == (first.id, "I")
    assert second.file != first.file
    advise_letter(monkeypatch, 0)
    assert (await racer.tap("Hint")).message.file == first.file


async def test_a_board_ahead_turns_its_pages_and_leaves_the_table_alone(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.tap(chat.mover, "Elsewhere")
    board, ahead = chat.board, await Ahead(chat, chat.other()).open()
    first = ahead.message
    second = (await ahead.tap("Elsewhere")).message
    assert (letters(first), letters(second)[0]) == ("ABCDEFGH", "I")
    assert second.file != first.file
    assert (await ahead.tap("‹ Back")).message.file == first.file
    assert chat.board.file == board.file
    await ahead.tap("Elsewhere")
    await ahead.tap(ahead.message.moves[0])
    assert "ahead, 2 of 4" in ahead.message.text


async def test_a_flight_opens_at_its_first_numbers_and_turns_pages(chat):
    await on_a_broom(chat, 50)
    first = chat.board
    await chat.tap("Ann", "Somewhere else")
    numbers = chat.board
    assert "Tap a number" in numbers.text
    assert all(label[0].isdigit() for label in numbers.moves)
    await chat.tap("Ann", numbers.other_pages[-1])
    assert set(numbers.moves).isdisjoint(chat.board.moves)
    assert len({first.file, numbers.file, chat.board.file}) == 3
    await chat.tap("Ann", "Back")
    assert chat.board.rows == first.rows


async def test_every_field_of_a_flight_is_in_reach_even_on_the_largest_board(real_chat):
    chat = real_chat
    await on_a_broom(chat, 200)
    assert chat.board.moves[-1].startswith("Stay here")
    assert sum("🔑" in label for label in chat.board.moves) >= 2
    fields, posted, opened = set(chat.board.moves[:-1]), chat.board.id, set()
    taps = {chat.board.data("Somewhere else")}
    for _ in range(4):
        for data in sorted(taps - opened):
            opened.add(data)
            await chat.press("Ann", chat.board, data)
            fields.update(chat.board.moves)
            taps.update(map(chat.board.data, chat.board.other_pages))
            assert len(chat.board.rows) <= 5
    assert len(fields) == 198, "all but the child's own field and the Witch's"
    assert chat.last.id == posted
    await chat.tap("Ann", chat.board.moves[0])
    assert "zoomed off on the broom" in chat.board.text


@pytest.mark.parametrize("page", [0, 19])
async def test_a_page_button_of_an_earlier_release_still_leads_to_moves(chat, page):
    await on_a_broom(chat, 50)
    await chat.press("Ann", chat.board, f"{chat.board.data('Somewhere else')}:{page}")
    await chat.tap("Ann", chat.board.moves[0])
    assert chat.mover == "Ben"
