"""Keeps Latin letters in their order inside a right-to-left line.

Fluent fences each placeable there. That is not enough for a command, whose words belong together,
nor for a line that begins with a placeable, and so may get the wrong direction.
"""

import re
import unicodedata

_LEFT_TO_RIGHT, _OWN_WAY, _END, _RIGHT_TO_LEFT_MARK = "\u2066", "\u2068", "\u2069", "\u200f"
_DECIDING = ("L", "R", "AL", "LRI", "FSI")
_FENCES = str.maketrans("", "", _OWN_WAY + _END)
_COMMAND = re.compile(
    rf"(?<=[«“])(?:{_OWN_WAY}?/[a-z]+)[^»”\n]*(?=[»”])"
    rf"|(?:{_OWN_WAY}/[a-z]+{_END}|(?<![\w{_OWN_WAY}{_LEFT_TO_RIGHT}])/[a-z]+)(?: [A-Za-z0-9-]+)*"
)


def fenced(text: str) -> str:
    """It keeps its own direction, and lends none to its neighbours."""
    is_fenced = re.fullmatch(f"{_OWN_WAY}[^{_END}]*{_END}", text)
    return text if is_fenced else _OWN_WAY + text + _END


def right_to_left(text: str) -> str:
    return "\n".join(map(_line, text.split("\n")))


def _line(line: str) -> str:
    # Nothing unseen stays inside a command, so that it can be copied.
    line = _COMMAND.sub(lambda found: _LEFT_TO_RIGHT + found[0].translate(_FENCES) + _END, line)
    # Apps align a line by its first letter, and not all of them skip one that is fenced.
    kinds = [kind for kind in map(unicodedata.bidirectional, line) if kind in _DECIDING]
    is_mixed = kinds and kinds[0] not in ("R", "AL") and set(kinds) != {"L"}
    return _RIGHT_TO_LEFT_MARK + line if is_mixed else line
