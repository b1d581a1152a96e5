"""Piles of accents, which Python's own normalising sorts in quadratic time."""

import json
import unicodedata
from itertools import pairwise
from random import Random

from bot.characters import fold
from bot.games import GAMES
from bot.tables.links import codes_in
from bot.typed.commands import read_message
from bot.typed.reading import ENGLISH
from engine.reading import MOST_BOARD_BYTES, load_json, spell_key
from engine.record import read_board
from engine.unicode import normalize
from tests.support.boards import HUT

OWN = unicodedata.normalize  # noqa: TID251
# Accents above and below, and signs that become marks only when they are taken apart.
MARKS = "\u0301\u0316\u0308\u0323\u0344\u0345\u0f73\u0f71\u0f72\uff9e\u05b0"


def test_the_forms_are_python_s_own():
    rng = Random(1)
    for _ in range(200):
        letters = rng.sample("aeǖиαカ각ᄀ\u1161ﬁ ", 3)
        text = "".join(rng.choices([*MARKS * rng.choice((1, 30)), *letters], k=200))
        for form in ("NFC", "NFD", "NFKC", "NFKD"):
            assert normalize(form, text) == OWN(form, text)


def test_no_reader_leaves_a_long_pile_to_python(monkeypatch):
    def watched(form, text):
        apart = "NFKD" if "K" in form else "NFD"
        ranks = [unicodedata.combining(part) for char in text for part in OWN(apart, char)]
        assert sum(a > b > 0 for a, b in pairwise(ranks)) < 64
        return OWN(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    full = HUT + b"# a" + "\u0301\u0316".encode() * ((MOST_BOARD_BYTES - len(HUT)) // 4 - 1)
    assert read_board(full, GAMES)[1].source == read_board(HUT, GAMES)[1].source
    for pile in ("a" + MARKS * 200, "\u0f73" * 2000, "\uff9e\u0301" * 1000):
        for key in load_json(json.dumps({pile: 1}).encode()):
            spell_key(key)
        for read in (fold, codes_in, lambda text: read_message(text, ENGLISH)):
            read(pile)
