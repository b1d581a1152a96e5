"""Board files as people write them: read, or refused with the real cause."""

import re

import pytest

from bot.games import GAMES
from bot.typed.reading import in_play
from bot.typed.vocabulary import room_names
from bot.views.words import LANGUAGES, words
from engine.faults import Invalid
from engine.gingerbread.board import ROOMS
from engine.record import read_board
from tests.support.boards import HUT, SKY

HOUSE, SKY_TEXT = HUT.decode(), SKY.decode()


def read(text):
    return read_board(text.encode(), GAMES)[1].source


def moved_to_the_end(text, key):
    line = re.search(rf"^{key} *=.*\n", text, re.MULTILINE)[0]
    return text.replace(line, "", 1) + line


def test_what_a_phone_or_a_beginner_does_to_a_board_changes_nothing():
    for text, key in ((HOUSE, "brooms"), (SKY_TEXT, "pockets")):
        for quotes in ("“”", "„“", "«»", "‘’", '"”'):
            curly = re.sub(r'"(.*?)"', rf"{quotes[0]}\1{quotes[1]}", text)
            assert read(curly) == read(text), quotes
        assert read(f"```toml\n{text}```") == read(text)
        for stray in (key, "name", "game"):
            assert read(moved_to_the_end(text, stray)) == read(text), stray
    assert read(SKY_TEXT.replace('"a1"', '"а1"').replace('"c4"', '"С4"')) == read(SKY_TEXT)
    assert read(HOUSE.replace('"a"', '"а"')) == read(HOUSE)
    assert "The “big” sky" in read(SKY_TEXT.replace("Small", "The “big”").replace('"U"', "“U”"))


def test_a_room_is_known_by_its_name_in_any_case_and_language():
    for room in ROOMS:
        for language in LANGUAGES:
            name = words(language)(f"room-{room}").title()
            key = name if name.isalpha() else f'"{name}"'
            text = re.sub(r"\[rooms\][^\n]*(\n\w.*)*", "", HOUSE) + f'\n[rooms]\n{key} = ["a"]\n'
            names = room_names(in_play(language))
            assert list(read_board(text.encode(), GAMES, names)[1].rooms) == [room]


def test_an_inline_table_may_end_in_a_comma_or_go_over_lines():
    assert "] }" in HOUSE
    for end in ("], }", "],\n}"):
        assert read(HOUSE.replace("] }", end)) == read(HOUSE)


def test_a_mistake_is_named_with_its_line_in_the_chats_language():
    for old, new, line, cause in (
        ('"c4", "d4"', '"c4" "d4"', 4, "a comma is missing"),
        ('"crown", "pearl"],', '"crown", "pearl"]', 9, "a comma is missing"),
        ('"c3"]', '"c3"', 5, "a bracket"),
        ('"crown"],\n]', '"crown"],', 13, "not closed"),
        ("[castles]", "[castles", 14, "[table]"),
        ('"d4"', '"d4', 4, "quotation mark"),
        ('"a1"', "a1", 15, "needs quotes"),
        ('"a1"', "а1", 15, "needs quotes"),
        ("pockets = 5", "pockets =", 6, "value is missing"),
        ("pockets = 5", "pockets: 5", 6, "key = value"),
        ("[6, 6]", "6, 6", 3, "square brackets"),
        ('"a1"', '"a1', 15, "quotation mark"),
        ('"a1"', r'"a\1"', 15, "backslash"),
        ("ring =", "lamp =", 16, "given already"),
    ):
        with pytest.raises(Invalid) as caught:
            read(SKY_TEXT.replace(old, new, 1))
        (english,), (russian,) = (words(code).faults(caught.value) for code in ("en", "ru"))
        assert (f"Line {line} " in english, cause in english) == (True, True), (new, english)
        assert f"строке {line} " in russian
        assert not re.search("[a-z]{4}", russian)


def test_a_file_of_another_kind_is_called_what_it_is():
    for raw, kind in (
        (b"\xff\xd8\xff\xe0" + bytes(300_000), "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"{\\rtf1 game", "plain text"),
        (b"\x7fELF\0\0\xff", "not a text file"),
        (b'{"format": 1}', "a game’s record"),
    ):
        with pytest.raises(Invalid) as caught:
            read_board(raw, GAMES)
        assert kind in words("en").faults(caught.value)[0]
