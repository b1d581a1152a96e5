"""Making buttons, and laying them out for a phone."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import category, east_asian_width

from bot.buttons import ButtonData, CloseButton, Tap
from bot.posts import MOST_IN_ROW, Button, Post, Tone
from bot.views.words import Words

MOST_BUTTONS = 25
MOVE_ROWS = 3
_ROW_WIDTH = 40
_PADDING = 3


@dataclass(frozen=True, slots=True)
class Maker:
    """Makes the buttons of one board or one card."""

    table_id: int = 0
    on_card: bool = False

    def __call__(
        self, label: str, data: ButtonData, *, primary: bool = False, tone: Tone = ""
    ) -> Button:
        tap = Tap(data, self.table_id, self.on_card)
        return Button(label, tap.data, primary=primary, tone=tone)


card_button = Maker(on_card=True)


def close_button(say: Words, message: str = "button-close") -> Button:
    return card_button(say(message), CloseButton())


def card(say: Words, text: str, buttons: Iterable[Button], close: str = "button-close") -> Post:
    return Post(text, [*pack(buttons), [close_button(say, close)]])


def ask_in_private(say: Words, text: str, link: str) -> Post:
    return Post(text, [[Button(say("button-private"), url=link)]])


def pack(buttons: Iterable[Button], most_rows: int = MOST_BUTTONS) -> list[list[Button]]:
    """Rows in which no label is cut off, unless that takes more than `most_rows`.

    A row's buttons share its width equally.
    """
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    # No lone button under a full row.
    while len(rows) > 1 and len(rows[-2]) > len(rows[-1]) + 1 and _fits([rows[-2][-1], *rows[-1]]):
        rows[-1].insert(0, rows[-2].pop())
    if len(rows) <= most_rows:
        return rows
    flat = [button for row in rows for button in row]
    count = max(most_rows, math.ceil(len(flat) / MOST_IN_ROW))
    return [flat[n * len(flat) // count : (n + 1) * len(flat) // count] for n in range(count)]


def _fits(row: list[Button]) -> bool:
    widest = max(_width(button.label) + _PADDING for button in row)
    return len(row) <= MOST_IN_ROW and widest * len(row) <= _ROW_WIDTH


def _width(label: str) -> int:
    """In letters. An emoji is as wide as two."""
    return sum(1 + (east_asian_width(sign) == "W") for sign in label if category(sign) != "Cf")
