"""What an adapter gives the rest of the bot, and the ways in which a platform can say no."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.budget import Budget
from bot.chats.model import Address, Named
from bot.posts import Post

_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".heif", ".bmp", ".mp4", ".mov")


async def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Visit:
    """Who typed or tapped, and where."""

    address: Address
    space: str
    """The server or group that the chat belongs to."""
    handle: str | None
    """The platform's id of the person. None for one who posts anonymously."""
    name: str = ""
    language: str = ""
    is_admin: Callable[[], Awaitable[bool]] = _never
    missing_right: str = ""
    """If the platform says that the bot cannot post in this chat: the message that says why."""
    parent: Address | None = None
    """The channel that this chat is a thread of."""
    open_thread: Callable[[str], Awaitable[Address]] | None = None
    """Set where a chat can have threads. Takes the thread's name, and raises `Trouble`."""
    alias: str = ""
    """Their `@username` in lower case, where others can name them by that alone."""
    named: Named | None = None
    """Whom their `new` challenges."""

    @property
    def is_in_private(self) -> bool:
        """Whether this is the person's own chat with the bot."""
        return self.space == self.handle


@dataclass(frozen=True, slots=True)
class Upload:
    size: int
    read: Callable[[], Awaitable[bytes]]
    name: str = ""

    @classmethod
    def of(cls, content: bytes, name: str = "") -> "Upload":
        async def read() -> bytes:
            return content

        return cls(len(content), read, name)

    @property
    def is_picture(self) -> bool:
        return self.name.lower().endswith(_PICTURES)

    @property
    def may_be_board(self) -> bool:
        return "." not in self.name or self.name.lower().endswith((".toml", ".txt"))


class Trouble(Exception):
    """A request failed. Each adapter sorts its platform's errors into the kinds below."""


class TryLater(Trouble):
    def __init__(self, seconds: float | None = None) -> None:
        """`seconds` is the platform's own stated wait, if it gave one."""
        super().__init__(seconds)
        self.seconds = seconds


class MessageLost(Trouble):
    """Repair: the message cannot be edited, so post anew."""


class NoFiles(Trouble):
    """Repair: the bot may not attach files here, so use the text board."""


class Moved(Trouble):
    """Repair: the chat has a new id."""

    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.place = place


class ChatGone(Trouble):
    """Give up on the chat until it is heard from again."""


class Removed(ChatGone):
    """The bot is no longer in that server or group at all."""


class CannotPost(ChatGone):
    """Try again now and then: a right is missing, and rights come back unannounced."""

    def __init__(self, missing_right: str = "cannot-post") -> None:
        """`lack` is the message that says what is missing. It is stored, so its id must last."""
        super().__init__(missing_right)
        self.missing_right = missing_right


class Rejected(Trouble):
    """Give up on this post: sending it again would not help."""


class BadToken(Exception):
    """The message says which token, and where to get another."""


class Platform(ABC):
    name: str
    overall: Budget
    """All requests to all chats."""
    kept_for_boards: int | None = None
    """Where cards are messages too: how much of a chat's budget they must leave."""
    has_private_chats = False
    has_copy_buttons = False
    has_short_commands = False
    """It takes `/undo` as well as `/rally undo`, so help lists those."""
    has_only_subcommands = False
    """It takes no word that its menu lacks, so help has buttons for the others."""
    is_private = False
    """Only the operator can reach it, so the list of allowed chats does not apply."""

    def __init__(self) -> None:
        self.ready = False
        """Whether posts can be sent now."""
        self.on_ready: Callable[[], None] = lambda: None

    def become_ready(self) -> None:
        self.ready = True
        self.on_ready()

    @abstractmethod
    async def run(self) -> None:
        """Receive until cancelled. Raises `BadToken`; any other error means "start me again"."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the answers in hand and let go of connections."""

    @abstractmethod
    def budget(self, address: Address, *, edits: bool) -> Budget:
        """What a chat may be sent, or have edited and deleted. It is kept by `address.place`."""

    @abstractmethod
    async def send(self, address: Address, post: Post) -> str:
        """Returns the message's id. Raises `Trouble`, as do `edit` and `retire`."""

    @abstractmethod
    async def edit(self, address: Address, message: str, post: Post) -> None: ...

    @abstractmethod
    async def retire(self, address: Address, message: str) -> None:
        """Delete a message, or take its buttons away where it cannot be deleted."""

    def hold(self, address: Address, seconds: float) -> None:
        """The platform has told us to wait: that goes for boards and replies alike."""
        for edits in (False, True):
            self.budget(address, edits=edits).hold(address.place, seconds)
        self.tidy_budget(address).hold(address.place, seconds)

    def tidy_budget(self, address: Address) -> Budget:
        """What a chat may have deleted, where that is not counted as an edit."""
        return self.budget(address, edits=True)

    def kept_from_edits(self, address: Address) -> int:
        """Where edits and new messages share a budget: how much a card's edits must leave."""
        is_shared = self.budget(address, edits=True) is self.budget(address, edits=False)
        return (self.kept_for_boards or 0) // 2 if is_shared else 0

    async def tell_asker(self, address: Address, text: str) -> None:
        """A post has failed: tell whoever has just asked there, by any way that is left."""
        return

    def wait(self, address: Address, *, reserve: int = 0) -> float:
        """Seconds until the chat's budget has room for one more message."""
        return self.budget(address, edits=False).wait(address.place, reserve=reserve)

    def is_healthy(self) -> bool:
        return self.ready

    def ailments(self) -> list[str]:
        """What the operator must mend although the platform is up, for `/health`."""
        return []

    async def is_member(self, space: str, handle: str) -> bool | None:
        """Whether the person is in that server or group. None unless the platform is certain."""
        return None

    async def has_left(self, address: Address, space: str, handle: str) -> bool:
        """True only if the platform says for certain that the person is no longer there."""
        return False

    async def chat_name(self, address: Address) -> str:
        """What its members call it, if that can be had in a moment. It is never stored."""
        return ""

    def is_public_thread(self, address: Address) -> bool:
        """True only if it is certain that whoever sees its channel can play there."""
        return False

    async def private_chat(self, handle: str) -> Address:
        """With `has_private_chats`: the person's chat with the bot, whose space is their handle."""
        raise Rejected("there are no private chats")

    def are_replies_public(self, address: Address) -> bool:
        """Whether everyone there reads a card, so that a run needs the private chat."""
        return False

    def private_chat_link(self, word: str) -> str | None:
        """Where the bot cannot write first: a link that opens that chat and sends this command."""
        return None

    def way_to_calls(self) -> str | None:
        """The link that turns private calls on. Empty if a tap does, and None if nothing can."""
        return (self.private_chat_link("calls") or "") if self.has_private_chats else None

    def add_to_group_link(self, line: str) -> str | None:
        """A link that adds the bot to a group and sends this command there."""
        return None

    def link(self, address: Address, space: str, message: str) -> str | None:
        return None
