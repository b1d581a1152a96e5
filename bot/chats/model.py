"""People, players and chats, by ids of our own."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple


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
    language: str | None = None
    zone: str | None = None
    pace: str = "normal"
    quiet: str = "22-8"
    greeted: bool = False
    asked_zone: bool = False
    gone: bool = False
    wait_until: float = 0
    no_files_until: float = 0
    mornings: bool = True
    """Whether yesterday's results are told in the morning."""
    parent_id: int | None = None
    """The channel that this is a thread of."""
    own_settings: frozenset[str] = frozenset()
    """A thread's settings that were chosen there, and so do not follow the channel's."""
    admins_only: bool = False
    """Whether only admins may change its settings."""
    missing_right: str = ""
    """While the bot may not post here: the message that says why."""
    kept_day: date | None = None
    """The day on which the zone last changed, and `kept_until` when that day ends."""
    kept_until: float = 0
    closed_day: date | None = None
    """The last day whose morning after has come, so that its rankings are final."""

    @property
    def space_key(self) -> str:
        """Its server or group among those of all platforms. Names belong to it."""
        return f"{self.address.platform}:{self.space}"


@dataclass(frozen=True, slots=True)
class Calls:
    """A person's private chat with the bot, where they want their calls, and its quiet hours."""

    chat_id: int
    zone: str | None
    quiet: str | None
    """None until they choose, so that the group's hold."""


class Player(NamedTuple):
    """Whom a seat, a run or a result belongs to: a person, or a child who plays on their phone."""

    id: int
    name: str
    carer: str = ""
    """Of a child: the name of the phone's owner, where that is known."""


@dataclass(frozen=True, slots=True)
class Person:
    """An account. One that is not stored has the id 0."""

    id: int
    handle: str = field(compare=False)
    name: str = field(compare=False)
    """In the place where they were met or are seated."""
    muted: bool = field(compare=False)
    calls: Calls | None = field(default=None, compare=False)
    """None as well while the bot cannot reach that chat."""
    player_id: int = field(default=0, compare=False)
    chose_calls: bool = field(default=False, compare=False)
    """They have said where they want their calls, one way or the other."""
    offered_calls: bool = field(default=False, compare=False)
    text_board: bool = field(default=False, compare=False)
    """The last board that they asked for. Their runs begin with it."""
    lessons: frozenset[str] = field(default=frozenset(), compare=False)
    """What a board has explained to them, and so never will again."""
    language: str | None = field(default=None, compare=False)
    """The one that they have chosen, for what only they see."""
    app_language: str | None = field(default=None, compare=False)
    """As last heard, since Telegram does not always say."""
    alias: str = field(default="", compare=False)
    """See `Visit.alias`. It is known only of whoever is typing or tapping, and never stored."""

    @property
    def player(self) -> Player:
        return Player(self.player_id, self.name)

    def goes_by(self, handle: str) -> bool:
        return handle in (self.handle, self.alias)


@dataclass(frozen=True, slots=True)
class Named:
    """Someone whom a command names, and who may never have used the bot."""

    handle: str
    """Or their `Visit.alias`, if the platform tells no more."""
    name: str
    is_bot: bool = False
    is_outside: bool = False
    """The platform says that they cannot see the chat."""
