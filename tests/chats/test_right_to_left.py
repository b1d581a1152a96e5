"""Arabic, laid out by Unicode's own algorithm: what is Latin keeps its order."""

import re

import pytest
from bidi import get_base_level, get_display

from bot.views.words import words
from tests.support.transcript import transcript

_ARABIC = "[\u0621-\u064a]"


def as_seen(line):
    """From left to right."""
    return re.sub("[\u2066-\u2069\u200f\u2060]", "", get_display(line))


@pytest.mark.parametrize(
    ("message", "facts", "whole"),
    [
        ("race-over", {"command": "/rally"}, "/rally today"),
        ("join-which", {"command": "/rally"}, "/rally join ABCD-2345"),
        ("hint", {"move": "C ↑→→💥", "why": "سبب"}, "C ↑→→💥"),
        ("feat-best", {"who": "3 Ann!"}, "3 Ann!"),
        ("cup-line", {"who": "Ann", "count": 45}, "45"),
    ],
)
def test_commands_moves_names_and_numbers_keep_their_order(message, facts, whole):
    line = words("ar")(message, **facts)
    assert (whole in as_seen(line), get_base_level(line)) == (True, 1)


def test_a_count_has_six_forms():
    forms = [words("ar")("sum-turns", count=count) for count in (0, 1, 2, 3, 11, 100)]
    assert len({re.sub(r"\d", "", form) for form in forms}) >= 5


async def test_every_line_of_a_game_runs_from_the_right_and_keeps_its_latin(bot, chat, game):
    lines = (await transcript(bot, chat, game, "ar")).split("\n")
    lines = [line for line in lines if re.search(_ARABIC, line) and line[0] not in "[>"]
    for line in lines:
        logical = re.sub("[\u2066-\u2069\u200f\u2060]", "", line)
        for run in re.findall(r"/[a-z]+(?: [a-z]+)*|[A-Z] [↑→↓←]+|\d+:\d+–\d+:\d+", logical):
            assert run in as_seen(line), line
    turned = [line for line in lines if get_base_level(line) == 0]
    # A choice on the text board begins with its letter, and a command with its slash.
    assert [line for line in turned if not re.match(r"[A-Z]\b|/", line)] == []
