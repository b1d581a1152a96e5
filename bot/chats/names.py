"""Makes any display name a readable label that disturbs nothing around it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.characters import beginning, characters, length
from engine.unicode import normalize

LONGEST_NAME = 24
"""In characters as a reader counts them."""
_ROOM = 2 * LONGEST_NAME
_MOST_READ = 400
_JOINERS = "\u200c\u200d\u180e"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# A Burmese or Tibetan syllable has many marks of its own script. Accents fit any letter, and
# a pile of them covers the lines above.
_MOST_MARKS = 8
_MOST_ACCENTS = 3
_ACCENT = re.compile("[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
# The flag of Scotland is a black flag and invisible letters, which are kept nowhere else.
_FLAG_OR_CHAR = re.compile("🏴[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)
_MENTION_OR_COMMAND = re.compile(r"@|(?<![^\W_])/(?=\w)")


def clean_name(name: str) -> str:
    """Empty if nothing visible is left."""
    kept, marks = [], ""
    for char in _FLAG_OR_CHAR.findall(normalize("NFC", name[:_MOST_READ])):
        kind = unicodedata.category(char[0])
        if kind[0] == "M" or char in _JOINERS:
            if _has_room(marks, char):
                marks += char
                kept.append(char)
        elif char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif kind not in ("Cc", "Cf", "Cs"):
            marks = ""
            kept.append(char)
    text = " ".join("".join(kept).split())
    if all(unicodedata.category(char)[0] in "MZ" or char in _JOINERS for char in text):
        return ""
    whole = characters(text)
    if len(whole) <= LONGEST_NAME and length(text) <= _ROOM:
        return text
    return beginning("".join(whole[: LONGEST_NAME - 1]), _ROOM - 1).rstrip() + "…"


def _has_room(marks: str, mark: str) -> bool:
    alike = len(_ACCENT.findall(marks)) if _ACCENT.match(mark) else marks.count(mark)
    return alike < _MOST_ACCENTS and len(marks) < _MOST_MARKS


def shown_name(name: str) -> str:
    """A clean name, fenced so that it alerts nobody, is no command and turns no line around."""
    # Both platforms make a mention of @name, and Telegram a command of /end, whatever the markup.
    text = _MENTION_OR_COMMAND.sub("\\g<0>\u2060", name)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


class Player(NamedTuple):
    """A person, or someone who plays on their phone under a label."""

    person_id: int
    label: str
    account: str

    @property
    def name(self) -> str:
        return self.label or self.account


def same_players(players: Iterable[Player]) -> dict[Player, Player]:
    """Who stands for each. A label is one child on whatever phone, its own included.

    Two accounts of one name are two people.
    """
    by_name = defaultdict[str, list[Player]](list)
    for player in sorted(set(players)):
        by_name[player.name.casefold()].append(player)
    found: dict[Player, Player] = {}
    for alike in by_name.values():
        accounts = [each for each in alike if not each.label]
        labelled = [each for each in alike if each.label]
        found |= {each: each for each in accounts}
        found |= {each: (accounts if len(accounts) == 1 else labelled)[0] for each in labelled}
    return found
