"""People and chats, by ids of our own."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Address:
    platform: str
    place: str
    topic: str = ""


@dataclass(slots=True)
class Chat:
    id: int
    address: Address
    space: str
    language: str | None
    zone: str | None
    pace: str
    quiet: str
    greeted: bool
    asked_zone: bool
    gone: bool
    wait_until: float
    no_files_until: float
    mornings: bool = True
    """Whether yesterday's race is told in the morning."""
    parent_id: int | None = None
    """The channel that this is a thread of."""
    own_settings: frozenset[str] = frozenset()
    """A thread's settings that were chosen there, and so do not follow the channel's."""
    admins_only: bool = False
    """Whether only admins may change its settings."""
    lack: str = ""
    """While the bot may not post here: the message that says why."""


@dataclass(frozen=True, slots=True)
class Calls:
    """A person's private chat with the bot, where they want their calls, and its quiet hours."""

    chat_id: int
    zone: str | None
    quiet: str


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    handle: str = field(compare=False)
    name: str = field(compare=False)
    muted: bool = field(compare=False)
    calls: Calls | None = field(default=None, compare=False)
    """None as well while the bot cannot reach that chat."""
    is_new: bool = field(default=False, compare=False)
    """Not stored before this transaction, and after it only if something needs them."""
