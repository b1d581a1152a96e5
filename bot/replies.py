"""Shows the desk's answers where cards are messages, which share the boards' budgets."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import Clock
from bot.platform import MessageLost, NoFiles, Platform, TryLater
from bot.posts import Answer, Post, Rows

_MOST_TRIES = 3
_MOST_WAITING = 3
_DOUBLE_TAP = 3


class Replies:
    def __init__(
        self,
        platform: Platform,
        clock: Clock,
        swap_buttons: Callable[[Address, str, Rows], Awaitable[None]],
    ) -> None:
        self._platform = platform
        self._swap_buttons = swap_buttons
        self._waiting: Counter[str] = Counter()
        self._newest: dict[tuple[Address, str], Post] = {}
        self._just_sent: TTLCache[tuple[Address, str], bool] = TTLCache(
            1000, _DOUBLE_TAP, clock.monotonic
        )

    async def follow_up(self, address: Address, pressed: str, answer: Answer) -> None:
        target = (address, pressed)
        if answer.menu is not None:
            swap = partial(self._swap_buttons, *target, answer.menu)
            await self._request(address, swap, self._platform.budget(address, edits=True))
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
        key = address, repr((card.text, card.buttons))
        if key not in self._just_sent:
            self._just_sent[key] = True
            await self.send(address, card)

    async def _replace(self, address: Address, message: str, card: Post) -> None:
        """Edits that wait for one message become one, so an older never lands after a newer."""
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
            await self._send_once(address, self._newest[key])
            await self._retire(address, message)
        finally:
            del self._newest[key]

    async def send(self, address: Address, post: Post) -> None:
        """A reply that would have to queue behind several others is dropped."""
        if self._waiting[address.place] >= _MOST_WAITING:
            return
        # Whoever asked is looking already, and nobody else needs a buzz.
        quiet, send = replace(post, silent=True), partial(self._platform.send, address)
        budget = self._platform.budget(address, edits=False)
        reserve = self._platform.kept_for_boards or 0
        self._waiting[address.place] += 1
        try:
            await self._request(address, partial(send, quiet), budget, reserve)
        except NoFiles:
            await self._request(address, partial(send, quiet.without_file()), budget, reserve)
        finally:
            self._waiting -= Counter([address.place])

    async def _request(
        self,
        address: Address,
        request: Callable[[], Awaitable[object]],
        budget: Budget,
        reserve: int = 0,
    ) -> None:
        for tries_left in reversed(range(_MOST_TRIES)):
            await budget.take(address.place, reserve=reserve)
            await self._platform.overall.take()
            try:
                await request()
                return
            except TryLater as trouble:
                self._platform.hold(address, trouble.seconds or 1)
                if not tries_left:
                    raise
