"""What a person sees in a chat, whatever the platform."""

import re
from dataclasses import dataclass, field


@dataclass
class Message:
    id: str
    text: str
    rows: list = field(default_factory=list)
    """Rows of (label, data or URL)."""
    alerts: list = field(default_factory=list)
    """The ids of the people whose phones this message rings."""
    file: bytes | None = None
    filename: str = ""
    alt: str = ""
    silent: bool = False
    at: float = 0
    raw: object = None

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def labels(self):
        return [label for label, _ in self.buttons]

    @property
    def moves(self):
        return [label for label, data in self.buttons if re.match("..:(ahead-)?move:", data)]

    @property
    def other_pages(self):
        return [label for label, data in self.buttons if re.match("..:(ahead-)?pages:", data)]

    @property
    def is_board(self):
        if self.filename.endswith(".json"):
            return False
        return any(re.match("b1:(?!new|today|race)", data) for _, data in self.buttons)

    def data(self, label):
        """Of the button with this label, or else of the first whose label contains it."""
        found = [data for text, data in self.buttons if text == label]
        found += [data for text, data in self.buttons if label in text]
        assert found, f"no button {label!r} among {self.labels}"
        return found[0]


@dataclass
class Reply:
    """What came back to the one who typed or tapped."""

    text: str = ""
    card: Message | None = None
    acknowledged: bool = True
