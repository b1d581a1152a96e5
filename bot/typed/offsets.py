"""Time zones typed as numbers: an offset, or what the person's clock shows."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.chats.zones import fixed_zone
from bot.typed.reading import Languages, reading
from engine.unicode import normalize

_TIDY = str.maketrans("−–—‑‒‐", "------", "'’ʼ")
_DAY = 24 * 60
# In minutes. Where two show the same time, the one with more people stands here.
_IN_USE = (
    *range(-10 * 60, 14 * 60, 60),
    *(int(hours * 60) for hours in (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5)),
)


def read_offset(text: str, languages: Languages) -> str | None:
    """`UTC+3`, `-5:30`, or `MSK+2`, which counts from Moscow."""
    text = _compact(text)
    for key, sign in (("plus", "+"), ("minus", "-")):
        text = re.sub(_one_of(languages, key), sign, text)
    origins = reading(languages).names("counted_from")
    origin = rf"(?:utc|gmt|{_one_of(languages, 'from')}?({_any(origins)}))"
    match = re.fullmatch(
        rf"(?:{origin}([+-]?)|([+-]))(\d\d?)(?:[:.,]?(00|30|45)|[.,](5|75))?"
        rf"{_one_of(languages, 'hours')}?{origin}?",
        text,
    )
    if match is None:
        return None
    before, sign, bare_sign, hours, minutes, fraction, after = match.groups()
    offset = int(hours) * 60 + int(minutes or {"5": 30, "75": 45}.get(fraction, 0))
    offset = -offset if "-" in (sign, bare_sign) else offset
    offset += int(origins[before or after][0]) if before or after else 0
    return fixed_zone(offset) if abs(offset) < 15 * 60 else None


def read_clock(text: str, now: float, languages: Languages) -> list[str]:
    """The offset at which it is this time now. There are two for `2:35`, which may be 14:35."""
    around, oclock, morning, evening, night = (
        _one_of(languages, key) for key in ("now", "oclock", "morning", "evening", "night")
    )
    match = re.fullmatch(
        rf"{around}{{0,5}}(\d\d?)(?:(?:[:.,-]|{oclock})?([0-5]\d))?({oclock})?"
        rf"(?:({morning}|{evening}|{night})\.?)?{around}{{0,2}}",
        _compact(text),
    )
    if match is None or int(match[1]) > 24 or not any(match.groups()[1:]):
        return []
    hours = [int(match[1])]
    if part := match[4]:
        is_late = bool(re.fullmatch(evening, part))
        if re.fullmatch(night, part):
            is_late = (6 if is_late else 9) <= hours[0] < 12
        hours = [hours[0] % 12 + 12 * (is_late or hours[0] > 12)]
    elif len(match[1]) == 1 and hours[0]:
        hours.append(hours[0] + 12)
    return [_nearest(hour * 60 + int(match[2] or 0) - now / 60) for hour in hours]


def _nearest(minutes: float) -> str:
    return fixed_zone(min(_IN_USE, key=lambda m: abs((m - minutes + _DAY / 2) % _DAY - _DAY / 2)))


@lru_cache(maxsize=256)
def _one_of(languages: Languages, key: str) -> str:
    return _any(reading(languages).words(key))


def _any(words: Iterable[str]) -> str:
    """A pattern for one of them. With none, it matches nothing."""
    patterns = (re.escape(_compact(word)).replace(r"\*", r"\w*?") for word in words)
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def _compact(text: str) -> str:
    text = "".join(normalize("NFKD", text[:100]).casefold().split())
    text = "".join(char for char in text.translate(_TIDY) if not unicodedata.combining(char))
    return text.strip('.,!?()"“”«»')
