"""The times for which the bot was out of a platform's reach. They are few, and kept in memory."""

from collections import defaultdict
from collections.abc import Iterable

from bot.chats.model import Chat
from bot.chats.quiet import Pause

LOAD = "SELECT platform, began, ended FROM outages"
SAVE = "INSERT OR REPLACE INTO outages VALUES (?, ?, ?)"


class Outages:
    def __init__(self) -> None:
        self._ends = defaultdict[str, dict[float, float]](dict)

    def note(self, platform: str, began: float, ended: float) -> None:
        """One that goes on is noted again with a later end."""
        self._ends[platform][began] = ended

    def on(self, platform: str) -> list[Pause]:
        return list(self._ends[platform].items())

    def felt_in(self, chats: Iterable[Chat], since: float = 0) -> list[Pause]:
        platforms = {chat.address.platform for chat in chats}
        return [pause for name in platforms for pause in self.on(name) if pause[1] > since]
