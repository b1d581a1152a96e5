"""Tells whoever asked why the bot is silent, in a chat where it may not post."""

from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.adapters.replies import Replies
from bot.chats.model import Address
from bot.clock import MINUTE, Clock
from bot.platform import ChatGone, Visit
from bot.posts import Post

_STILL_WAITING = 5 * MINUTE


class Askers:
    def __init__(self, replies: Replies, clock: Clock) -> None:
        self._replies = replies
        self._latest: TTLCache[Address, Visit] = TTLCache(1000, _STILL_WAITING, clock.monotonic)

    def note(self, visit: Visit) -> None:
        self._latest[visit.address] = visit

    async def tell(self, address: Address, text: str) -> None:
        """In private; or, if they have never opened that chat, outside the topic."""
        visit = self._latest.pop(address, None)
        if visit is None or visit.is_in_private:
            return
        ways = [Address(address.platform, visit.handle)] if visit.handle else []
        ways += [replace(address, topic="")] if address.topic else []
        for way in ways:
            with suppress(ChatGone):
                await self._replies.send(way, Post(text))
                return
