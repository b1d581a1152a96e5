"""What a button carries, and how buttons are laid out for a phone.

Posted buttons must work for ever: a verb's arguments never change, and no verb is dropped.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bot.posts import Button

MOST_BUTTONS = 25
_MOST_IN_ROW = 4
_ROW_WIDTH = 40
_PADDING = 3
_DATA = re.compile(r"([bc])1:([a-z-]+):([0-9]{1,15})((?::[A-Za-z0-9_/+-]*){0,3})")


@dataclass(frozen=True, slots=True)
class Action:
    verb: str
    table_id: int = 0
    args: tuple[str, ...] = ()
    on_card: bool = False
    """The button is on a reply, not on a board."""

    @property
    def data(self) -> str:
        return ":".join(("c1" if self.on_card else "b1", self.verb, str(self.table_id), *self.args))

    @classmethod
    def read(cls, data: str) -> Self | None:
        match = _DATA.fullmatch(data) if len(data) <= 64 else None
        if match is None:
            return None
        return cls(match[2], int(match[3]), tuple(match[4].split(":")[1:]), match[1] == "c")


@dataclass(frozen=True, slots=True)
class Maker:
    """Makes the buttons of one board or one card."""

    table_id: int = 0
    on_card: bool = False

    def __call__(self, label: str, verb: str, *args: str | int, primary: bool = False) -> Button:
        action = Action(verb, self.table_id, tuple(map(str, args)), self.on_card)
        return Button(label, action.data, primary=primary)


def pack(buttons: Iterable[Button]) -> list[list[Button]]:
    """Rows in which no label is cut off: a row's buttons share its width equally."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        widest = max((len(each.label) + _PADDING for each in row), default=0)
        if 0 < len(row) <= _MOST_IN_ROW and widest * len(row) <= _ROW_WIDTH:
            rows[-1] = row
        else:
            rows.append([button])
    return rows
