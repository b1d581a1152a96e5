"""Makes any display name a readable label that disturbs nothing around it."""

import unicodedata

LONGEST_NAME = 24
_MOST_READ = 400
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_ACCENTS = 3


def clean_name(name: str) -> str:
    """Empty if nothing visible is left."""
    kept, accents = [], 0
    for char in unicodedata.normalize("NFC", name[:_MOST_READ]):
        kind = unicodedata.category(char)
        accents = accents + 1 if kind[0] == "M" or char in _JOINERS else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif accents <= _MOST_ACCENTS and (char in _JOINERS or kind not in ("Cc", "Cf", "Cs")):
            kept.append(char)
    text = " ".join("".join(kept).split())
    if all(unicodedata.category(char)[0] in "MZ" or char in _JOINERS for char in text):
        return ""
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1].rstrip() + "…"


def shown_name(name: str) -> str:
    """A clean name, fenced so that it neither alerts anyone nor turns its line around."""
    # Both platforms make a mention of @name, whatever the markup says.
    text = name.replace("@", "@\u2060")
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text
