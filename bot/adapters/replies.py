"""Shows the desk's answers where cards are messages, which share the boards' budgets."""

from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from cachetools import TTLCache

from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import DAY, MINUTE, Clock
from bot.platform import MessageLost, NoFiles, Platform, Trouble, TryLater
from bot.posts import Answer, Post

_T = TypeVar("_T")
_MOST_TRIES = 3
_MOST_WAITING = 3
_DOUBLE_TAP = 3
_MOST_CARDS = 3
# After this it may have been deleted, of which a bot is not told, or be lost in the talk.
_IN_SIGHT_FOR = 5 * MINUTE
_MOST_WORDS, _MOST_CHATS = 10, 10_000


@dataclass(eq=False, slots=True)
class _Reply:
    """One that everyone reads, and that stands below the chat's newest board."""

    looks: int
    is_card: bool
    at: float
    message: str | None = None
    """None while it is on its way."""


def _looks(post: Post) -> int:
    return hash((post.text, repr(post.buttons), post.file))


class Replies:
    def __init__(
        self,
        platform: Platform,
        clock: Clock,
        send: Callable[[Address, Post], Awaitable[str]],
    ) -> None:
        self._platform = platform
        self._clock = clock
        self._send = send
        self._waiting: Counter[str] = Counter()
        self._newest: dict[tuple[Address, str], Post] = {}
        self._just_sent: TTLCache[tuple[Address, int], bool] = TTLCache(
            1000, _DOUBLE_TAP, clock.monotonic
        )
        # In each chat, the one that was used last stands last.
        self._below: TTLCache[Address, list[_Reply]] = TTLCache(_MOST_CHATS, DAY, clock.monotonic)

    def shows(self, address: Address, card: Post, within: float = _IN_SIGHT_FOR) -> bool:
        """Whether everyone there has this very card before them."""
        looks, since = _looks(card), self._clock.monotonic() - within
        return any(
            each.looks == looks and (each.at > since or each.message is None)
            for each in self._below.get(address, ())
        )

    def note_posted(self, address: Address, post: Post) -> None:
        """Replies above a new board are out of sight, and in nobody's way."""
        if any(button.data for row in post.buttons for button in row):
            self._drop(address, lambda each: each.message is not None)

    def note_retired(self, address: Address, message: str) -> None:
        self._drop(address, lambda each: each.message == message)

    def _drop(self, address: Address, is_gone: Callable[[_Reply], bool]) -> list[_Reply]:
        below = self._below.get(address, [])
        gone = list(filter(is_gone, below))
        below[:] = [each for each in below if each not in gone]
        return gone

    async def follow_up(self, address: Address, pressed: str, answer: Answer) -> None:
        target = (address, pressed)
        if answer.close:
            self.note_retired(*target)
        if answer.card and answer.in_place:
            await self._replace(address, pressed, answer.card)
        elif answer.card:
            await self._send_once(address, answer.card)
        if answer.close:
            await self._retire(*target)

    async def _retire(self, address: Address, message: str) -> None:
        retire = partial(self._platform.retire, address, message)
        await self._request(address, retire, self._platform.tidy_budget(address))

    async def _send_once(self, address: Address, card: Post) -> None:
        key = address, _looks(card)
        # Where replies are public `send` knows better: the first may have been closed since.
        if key not in self._just_sent or self._platform.are_replies_public(address):
            self._just_sent[key] = True
            await self.send(address, card, is_card=True)

    async def _replace(self, address: Address, message: str, card: Post) -> None:
        """Edits that wait for one message become one, so an older never lands after a newer."""
        for changed in self._drop(address, lambda each: each.message == message):
            changed.looks, changed.at = _looks(card), self._clock.monotonic()
            self._below.setdefault(address, []).append(changed)
        key = address, message
        is_waiting, self._newest[key] = key in self._newest, card
        if is_waiting:
            return
        shown, budget = None, self._platform.budget(address, edits=True)

        async def edit() -> None:
            nonlocal shown
            shown = self._newest[key]
            await self._platform.edit(address, message, shown)

        try:
            while shown != self._newest[key]:
                await self._request(address, edit, budget, self._platform.kept_from_edits(address))
        except MessageLost:
            # It is gone, or it is a picture and the card is not: a new message takes its place.
            self.note_retired(address, message)
            await self._send_once(address, self._newest[key])
            await self._retire(address, message)
        finally:
            del self._newest[key]

    async def send(self, address: Address, post: Post, *, is_card: bool = False) -> None:
        """Where everyone reads it, it takes the place of its older copy, or of the stalest card."""
        if not self._platform.are_replies_public(address):
            await self._post(address, post)
            return
        if self.shows(address, post, within=_DOUBLE_TAP):
            return
        new = _Reply(_looks(post), is_card, self._clock.monotonic())
        self._below[address] = [*self._below.get(address, ()), new]
        try:
            new.message = await self._post(address, post)
        finally:
            self._drop(address, lambda each: each is new and new.message is None)
        if new.message:
            await self._make_room(address, new)

    async def _make_room(self, address: Address, new: _Reply) -> None:
        copies = self._drop(address, lambda each: each.looks == new.looks and each is not new)
        shown = [each for each in self._below.get(address, ()) if each.message]
        stalest = [each for each in shown if each.is_card][:-_MOST_CARDS]
        # A word answers a message that is in the chat too, so it is only forgotten.
        forgotten = [each for each in shown if not each.is_card][:-_MOST_WORDS]
        self._drop(address, lambda each: each in stalest or each in forgotten)
        for message in filter(None, (each.message for each in copies + stalest)):
            with suppress(Trouble):
                await self._retire(address, message)

    async def _post(self, address: Address, post: Post) -> str | None:
        """A reply that would have to queue behind several others is dropped."""
        if self._waiting[address.place] >= _MOST_WAITING:
            return None
        # Whoever asked is looking already, and nobody else needs a buzz.
        quiet, send = replace(post, silent=True), partial(self._send, address)
        budget = self._platform.budget(address, edits=False)
        reserve = self._platform.kept_for_boards or 0
        self._waiting[address.place] += 1
        try:
            return await self._request(address, partial(send, quiet), budget, reserve)
        except NoFiles:
            return await self._request(
                address, partial(send, quiet.without_file()), budget, reserve
            )
        finally:
            self._waiting -= Counter([address.place])

    async def _request(
        self,
        address: Address,
        request: Callable[[], Awaitable[_T]],
        budget: Budget,
        reserve: int = 0,
    ) -> _T:
        tries_left = _MOST_TRIES
        while True:
            tries_left -= 1
            await budget.take(address.place, reserve=reserve)
            await self._platform.overall.take()
            try:
                return await request()
            except TryLater as trouble:
                self._platform.hold(address, trouble.seconds or 1)
                if not tries_left:
                    raise
