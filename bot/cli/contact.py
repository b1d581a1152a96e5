"""GINGERBREAD_CONTACT: how players reach the operator. Anyone in a chat can read it."""

import unicodedata

from bot.cli.redaction import TOKEN_SHAPES

MOST_CHARACTERS = 200
MISSING = "Set GINGERBREAD_CONTACT, so that /privacy tells players how to reach you."


def checked(text: str) -> str:
    """No fault quotes it: a token is easily pasted at the wrong question."""
    line = " ".join(text.split())
    if len(text.strip().splitlines()) > 1 or {"Cc", "Cs"} & set(map(unicodedata.category, line)):
        raise ValueError("it must be one line of plain text")
    if any(shape.search(line) for shape in TOKEN_SHAPES.values()):
        raise ValueError("it holds a token, and every player would see it")
    if len(line) > MOST_CHARACTERS:
        raise ValueError(f"it has {len(line)} characters, and may have {MOST_CHARACTERS}")
    return line
