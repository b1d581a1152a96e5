"""Makes any display name a readable label that disturbs nothing around it."""

import re
import unicodedata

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
# What a platform makes tappable whatever the markup: @name, #tag, $TAG, /end, t.me, tg://
_LIVE = re.compile(r"@|[#$](?=\w)|(?<![^\W_])/(?=\w)|[.。．｡](?=\S)|:(?=/)")
_PHONE_NUMBER = re.compile(r"\d(?:[ ()-]{0,2}\d){6,}")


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
    """A clean name, fenced so that it alerts nobody, leads nowhere and turns no line around."""
    text = _LIVE.sub("\\g<0>\u2060", name)
    text = _PHONE_NUMBER.sub(lambda number: "\u2060".join(number[0]), text)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text
