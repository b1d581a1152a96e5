"""Keeps Latin letters in their order inside a right-to-left line.

Fluent fences each placeable there. That is not enough for a command, whose words belong together,
nor for a line that is all placeables, and so has no direction of its own.
"""

import re
import unicodedata

_LEFT_TO_RIGHT, _OWN_WAY, _END, _RIGHT_TO_LEFT_MARK = "\u2066", "\u2068", "\u2069", "\u200f"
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
    depth = 0
    for sign in line:
        depth += (sign in (_LEFT_TO_RIGHT, _OWN_WAY)) - (sign == _END)
        if depth <= 0 and unicodedata.bidirectional(sign) in ("R", "AL"):
            return line
        if depth <= 0 and unicodedata.bidirectional(sign) == "L":
            break
    is_mixed = _END in line or any(unicodedata.bidirectional(s) in ("R", "AL") for s in line)
    return _RIGHT_TO_LEFT_MARK * is_mixed + line
