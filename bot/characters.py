"""Characters as a reader sees them: a flag or a syllable is one, however many code points."""

import regex

from engine.unicode import normalize

# Unicode lets a cluster end before some Burmese vowel signs, which a reader would not.
_CHARACTER = regex.compile(r"\X(?:(?=\p{M})\X)*")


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


def fold(text: str) -> str:
    """For comparing typed words: case, accents, spaces and punctuation do not matter."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))
