"""Characters as a reader sees them: a flag or a syllable is one, however many code points."""

import re

import regex

from engine.unicode import normalize

# Unicode lets a cluster end before some Burmese vowel signs, which a reader would not.
_CHARACTER = regex.compile(r"\X(?:(?=\p{M})\X)*")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN_SIGNS = str.maketrans("\u060c\u061b\u061f\u066b", ",;?.", _DIRECTION_MARKS)


def characters(text: str) -> list[str]:
    return _CHARACTER.findall(text)


def length(text: str) -> int:
    """As the platforms count: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def beginning(text: str, room: int) -> str:
    """As many whole characters as have a `length` of `room`."""
    # Finding the characters of a long row of flags takes quadratic time.
    for match in _CHARACTER.finditer(text[: max(room, 0) + 1]):
        room -= length(match[0])
        if room < 0:
            return text[: match.start()]
    return text


def as_meant(typed: str) -> str:
    """With no unseen direction marks, and with ASCII for any digit and for Arabic punctuation."""
    text = normalize("NFC", typed.translate(_PLAIN_SIGNS))
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def fold(text: str) -> str:
    """For comparing typed words: case, accents, spaces and punctuation do not matter."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))
