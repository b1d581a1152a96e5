"""Messages that know no platform.

Text is plain but for bold and mentions, which are marked with control characters. Names are
cleaned of those on the way in, so nothing that a player types can become markup.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from bot.characters import beginning, length

# The smallest of the platforms' limits, with room for escaping.
LONGEST_CAPTION = 1000
LONGEST_TEXT = 1800
MOST_IN_ROW = MOST_ROWS = 5
_MARKED = re.compile("\x02|\x03|\x0e(.*?)\x1f(.*?)\x0f|[^\x02\x03\x0e]+")


def bold(text: str) -> str:
    return f"\x02{text}\x03"


def mention(handle: str, name: str) -> str:
    """A name that alerts its owner."""
    return f"\x0e{handle}\x1f{name}\x0f"


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    bold: bool = False
    mention: str | None = None


def spans(text: str) -> Iterator[Span]:
    is_bold = False
    for match in _MARKED.finditer(text):
        if match[0] in "\x02\x03":
            is_bold = match[0] == "\x02"
        else:
            yield Span(match[2] if match[1] else match[0], is_bold, match[1])


def mentioned(text: str) -> list[str]:
    """The handles."""
    return [span.mention for span in spans(text) if span.mention]


def unmention(text: str, handles: Collection[str]) -> str:
    return _MARKED.sub(lambda match: match[2] if match[1] in handles else match[0], text)


def plain(text: str) -> str:
    return "".join(span.text for span in spans(text))


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return beginning(text, most - 1) + "…"


Tone = Literal["", "success", "danger"]
"""Green for a button that reaches a goal and red for one that loses, by the platforms' names."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str = ""
    url: str = ""
    primary: bool = False
    tone: Tone = ""
    copies: str = ""
    """Text for the clipboard, only for a platform with `has_copy_buttons`."""


Rows = Sequence[Sequence[Button]]


def five_rows(rows: Rows) -> list[list[Button]]:
    """Short rows are joined until five are left: Discord's limit, and all that a phone shows."""
    joined = [list(row) for row in rows]
    while len(joined) > MOST_ROWS:
        size, index = min((len(a) + len(b), i) for i, (a, b) in enumerate(pairwise(joined)))
        if size > MOST_IN_ROW:
            flat = [button for row in joined for button in row]
            return [flat[first : first + MOST_IN_ROW] for first in range(0, len(flat), MOST_IN_ROW)]
        joined[index] += joined.pop(index + 1)
    return joined


@dataclass(frozen=True, slots=True)
class Target:
    """A circle in a picture, in its pixels, that stands for the button with this data."""

    data: str
    centre: complex
    radius: float


Targets = Callable[[], Sequence[Target]]
"""Slow: call it off the event loop, and only once someone has tapped the picture."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    alt: str = ""
    targets: Targets = field(default=tuple, compare=False)

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".jpg")

    @property
    def is_animation(self) -> bool:
        return self.name.endswith(".gif")


@dataclass(frozen=True, slots=True)
class Post:
    text: str
    buttons: Rows = ()
    file: File | None = None
    silent: bool = False
    nonce: str | None = None
    """The same for each try at one post, so that a platform can drop a repeat."""
    text_alone: str = ""
    """What to say without the file, if the text points into it."""

    def without_file(self) -> "Post":
        """For where files may not be sent: the picture's description takes its place."""
        alt = self.file.alt if self.file else ""
        text = self.text_alone or f"{self.text}\n\n{alt}".strip()
        return replace(self, text=clip(text, LONGEST_TEXT), file=None)


@dataclass(frozen=True, slots=True)
class Answer:
    """What the one who typed or tapped gets back at once. Boards go by the courier."""

    text: str = ""
    """A short private word."""
    link: str | None = None
    """The message that the word points to."""
    receipt: bool = False
    """The word is only for platforms on which every command must be answered."""
    card: Post | None = None
    """A reply with buttons or a picture, private where the platform allows."""
    in_place: bool = False
    """The card replaces the one that was pressed."""
    close: bool = False
    """The card that was pressed has done its job."""
    board_follows: bool = False
    """The real answer is a board, which the courier brings."""
    language: str = field(default="", compare=False)
    """The short word's, for an adapter that adds its own."""
