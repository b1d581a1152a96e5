"""Time zones typed as numbers: an offset, or what the person's clock shows."""

import re

from bot.chats.zones import fixed_zone
from engine.unicode import normalize

_SIGNS = {"plus": "+", "плюс": "+", "minus": "-", "минус": "-"} | dict.fromkeys("−–—‑‒‐", "-")
_MOSCOW = r"(msk|мск|moscow|москв[аеы])"
_OFFSET = re.compile(
    rf"(?:(?:utc|gmt|(?:от|к|по)?{_MOSCOW})([+-]?)|([+-]))(\d\d?)(?:[:.,]?(00|30|45)|[.,](5|75))?"
    rf"(?:h|ч|час\w*?)?(?:utc|gmt|(?:от|к|по)?{_MOSCOW})?"
)
_CLOCK = re.compile(
    r"(?:it['’]?s|itis|now|унас|сейчас)*(\d\d?)(?:[:.,hч-]?([0-5]\d))?"
    r"(?:(a\.?m\.?|утра|ночи)|(p\.?m\.?|дня|вечера))?(?:now|here)?"
)
_DAY = 24 * 60
# In minutes. Where two show the same time, the one with more people stands here.
_IN_USE = (
    *range(-10 * 60, 14 * 60, 60),
    *(int(hours * 60) for hours in (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5)),
)


def read_offset(text: str) -> str | None:
    """`UTC+3`, `-5:30`, or `МСК+2`, which counts from Moscow."""
    match = _OFFSET.fullmatch(_compact(text))
    if match is None:
        return None
    moscow, sign, bare_sign, hours, minutes, fraction, moscow_after = match.groups()
    offset = int(hours) * 60 + int(minutes or {"5": 30, "75": 45}.get(fraction, 0))
    offset = (-offset if "-" in (sign, bare_sign) else offset) + 180 * bool(moscow or moscow_after)
    return fixed_zone(offset) if abs(offset) < 15 * 60 else None


def read_clock(text: str, now: float) -> list[str]:
    """The offset at which it is this time now. There are two for `2:35`, which may be 14:35."""
    match = _CLOCK.fullmatch(_compact(text))
    if match is None or int(match[1]) > 24 or not any(match.groups()[1:]):
        return []
    hours = [int(match[1])]
    if match[3] or match[4]:
        is_late = match[4] or (match[3] == "ночи" and 9 <= hours[0] < 12)
        hours = [hours[0] % 12 + 12 * bool(is_late or hours[0] > 12)]
    elif len(match[1]) == 1 and hours[0]:
        hours.append(hours[0] + 12)
    return [_nearest(hour * 60 + int(match[2] or 0) - now / 60) for hour in hours]


def _nearest(minutes: float) -> str:
    return fixed_zone(min(_IN_USE, key=lambda m: abs((m - minutes + _DAY / 2) % _DAY - _DAY / 2)))


def _compact(text: str) -> str:
    text = "".join(normalize("NFKC", text[:100]).casefold().split())
    for spelt, sign in _SIGNS.items():
        text = text.replace(spelt, sign)
    return text.strip('.,!?()"“”«»')
