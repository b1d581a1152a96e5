"""The connection to Telegram: polling, budgets and links."""

import asyncio
import logging
import os
from collections import deque
from contextlib import suppress
from functools import partial

import telegram

from bot.adapters.adapter import Adapter, Check, Profile
from bot.adapters.ailment import Ailment
from bot.adapters.replies import Replies
from bot.adapters.telegram import comments, incoming, outgoing, profile
from bot.adapters.telegram.askers import Askers
from bot.adapters.telegram.connection import API_ROOT, make_bot
from bot.adapters.telegram.errors import sorted_errors, stated_wait
from bot.adapters.telegram.reception import Reception
from bot.budget import Budget
from bot.chats.model import Address
from bot.clock import MINUTE, Clock
from bot.desk.desk import Desk
from bot.platform import BadToken, MessageLost, Platform, Trouble
from bot.posts import Post
from bot.typed.commands import GAME_NAMES, MENU_WORDS
from bot.views.words import edition

# Chooses the future type of `retry_after`; without it the library warns at every 429.
os.environ.setdefault("PTB_TIMEDELTA", "true")

_log = logging.getLogger(__name__)
_QUESTION_PATIENCE = 3
_UPDATES = ("message", "channel_post", "callback_query", "my_chat_member")
_POLL_SECONDS = 25
_WAIT_FOR_STORING = 2
_LONGEST_PAUSE = 30
# Telegram counts by its own clock, when a request arrives, so our minute is a little longer.
_A_MINUTE = MINUTE + 2
# Polls that succeed prove nothing: two bots take turns, each with pauses of up to half a minute.
_RIVAL_GONE_AFTER = 3 * MINUTE
_RIVAL = (
    "telegram: another bot is taking the updates of this TELEGRAM_TOKEN. Stop the other copy, "
    "or send @BotFather /revoke and give the new token to this bot alone"
)
_BAD_TOKEN = "Telegram rejected TELEGRAM_TOKEN. Get a new one from @BotFather (send it /token)."
_TOKEN_HELP = (
    "Send /newbot to https://t.me/BotFather, answer its two questions, and copy the token."
)


async def check_token(token: str, api_url: str | None) -> str:
    """The bot's name, with a warning if one is due. Raises `BadToken`."""
    try:
        async with make_bot(token, api_url) as bot:
            if bot.can_read_all_group_messages:
                return bot.name
            return f"{bot.name} (privacy mode is on, so groups must type /gingerbread{bot.name})"
    except telegram.error.InvalidToken:
        raise BadToken(_BAD_TOKEN) from None


async def introduce(token: str, api_url: str | None, wanted: Profile) -> list[Check]:
    async with make_bot(token, api_url) as bot:
        return await profile.introduce(bot, wanted)


class TelegramPlatform(Platform):
    name = incoming.NAME
    kept_for_boards = 8
    has_private_chats = True
    has_copy_buttons = True
    has_short_commands = True

    def __init__(self, desk: Desk, clock: Clock, token: str, api_url: str | None = None) -> None:
        super().__init__()
        self._clock = clock
        self._bot = make_bot(token, api_url)
        self._replies = Replies(self, clock, partial(outgoing.send, self._bot))
        self._askers = Askers(self._replies, clock)
        self._desk = desk
        self.reception = Reception(self._bot, desk, self._replies, self._askers)
        self._rival = Ailment(clock, _RIVAL_GONE_AFTER)
        self.overall = Budget(clock, (28, 1))
        self._group_posts = Budget(clock, (20, _A_MINUTE), (3, 3))
        self._private_sends = Budget(clock, (3, 3))
        self._group_deletions = Budget(clock, (20, _A_MINUTE))
        self._private_edits = Budget(clock, (10, 10))
        self._seen: deque[int] = deque(maxlen=1000)
        self._offset: int | None = None
        self._last_heard = clock.monotonic()

    async def run(self) -> None:
        try:
            await self._bot.initialize()
            self.become_ready()
            await self._bot.delete_webhook()
            with suppress(telegram.error.RetryAfter, telegram.error.NetworkError):
                await self._set_menu()
            _log.info("Telegram: add %s to a group, or open %s", self._bot.name, self._bot.link)
            await self._poll()
        except telegram.error.InvalidToken:
            raise BadToken(_BAD_TOKEN) from None

    async def close(self) -> None:
        await self.reception.finish()
        if self._offset is not None:
            with suppress(telegram.error.TelegramError):
                await self._bot.get_updates(self._offset, limit=1, allowed_updates=_UPDATES)
        await self._bot.shutdown()

    async def _poll(self) -> None:
        """The library's own updater confirms updates before they are stored, so we poll."""
        pause = 0.0
        while True:
            try:
                updates = await self._bot.get_updates(
                    self._offset, timeout=_POLL_SECONDS, allowed_updates=_UPDATES
                )
            except telegram.error.InvalidToken:
                raise
            except telegram.error.TelegramError as error:
                pause = min(2 * pause or 0.5, _LONGEST_PAUSE)
                if isinstance(error, telegram.error.Conflict):
                    self._rival.note(_RIVAL)
                else:
                    _log.warning("telegram: %s", error)
                await self._clock.sleep(stated_wait(error) or pause)
                continue
            pause, self._last_heard = 0, self._clock.monotonic()
            fresh = {u.update_id: u for u in updates if u.update_id not in self._seen}
            self._seen.extend(fresh)
            # Ids start afresh after an idle week, so an offset is dropped once it has served.
            self._offset = updates[-1].update_id + 1 if updates else None
            if storing := [self.reception.receive(update) for update in fresh.values()]:
                await asyncio.wait(storing, timeout=_WAIT_FOR_STORING)

    def is_healthy(self) -> bool:
        return self.ready and self._clock.monotonic() - self._last_heard < 2 * MINUTE

    def ailments(self) -> list[str]:
        return self._rival.lines

    def budget(self, address: Address, *, edits: bool) -> Budget:
        if address.place.startswith("-"):
            return self._group_posts
        return self._private_edits if edits else self._private_sends

    def tidy_budget(self, address: Address) -> Budget:
        return self._group_deletions if address.place.startswith("-") else self._private_edits

    async def send(self, address: Address, post: Post) -> str:
        message = await outgoing.send(self._bot, address, post)
        self._replies.note_posted(address, post)
        return message

    async def edit(self, address: Address, message: str, post: Post) -> None:
        await outgoing.edit(self._bot, address, message, post)

    async def retire(self, address: Address, message: str) -> None:
        self._replies.note_retired(address, message)
        try:
            await outgoing.delete(self._bot, address, message)
        except MessageLost:
            # Only messages younger than 48 hours can be deleted.
            await self.budget(address, edits=True).take(address.place)
            await outgoing.remove_buttons(self._bot, address, message)

    async def _set_menu(self) -> None:
        """It takes a request for each language, so only when it has changed."""
        digest = edition(self._bot.id, GAME_NAMES, MENU_WORDS)
        if await self._desk.recall("telegram-menu") != digest:
            await profile.set_menu(self._bot)
            await self._desk.remember("telegram-menu", digest)

    async def tell_asker(self, address: Address, text: str) -> None:
        await self._askers.tell(address, text)

    async def is_member(self, space: str, handle: str) -> bool | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_QUESTION_PATIENCE):
                await self.overall.take()
                return await incoming.membership(self._bot, int(space), int(handle))
        return None

    async def has_left(self, address: Address, space: str, handle: str) -> bool:
        return await incoming.membership(self._bot, int(space), int(handle)) is False

    async def chat_name(self, address: Address) -> str:
        with suppress(Trouble, TimeoutError):
            async with asyncio.timeout(_QUESTION_PATIENCE):
                await self.overall.take()
                with sorted_errors():
                    return (await self._bot.get_chat(address.place)).title or ""
        return ""

    async def private_chat(self, handle: str) -> Address:
        return Address(self.name, handle)

    def are_replies_public(self, address: Address) -> bool:
        return address.place.startswith("-")

    def private_chat_link(self, word: str) -> str:
        return f"{self._bot.link}?start={word}"

    def add_to_group_link(self, line: str) -> str | None:
        return f"{self._bot.link}?startgroup={line}" if self.ready else None

    def link(self, address: Address, space: str, message: str) -> str | None:
        """Only supergroups have links to messages."""
        if not address.place.startswith("-100") or len(address.place) < len("-100") + 10:
            return None
        if post := comments.post_of(address):
            return f"https://t.me/c/{address.place[4:]}/{message}?thread={post}"
        return "/".join(filter(None, ("https://t.me/c", address.place[4:], address.topic, message)))


_SECRETS = (r"(/bot)\d+(?::|%3A)[\w-]+",)
ADAPTER = Adapter(TelegramPlatform, check_token, API_ROOT, _SECRETS, _TOKEN_HELP, introduce)
