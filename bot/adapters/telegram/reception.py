"""Takes each update to the desk, and the desk's answer back."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

import telegram
from telegram.constants import ChatType

from bot.adapters.telegram import incoming, outgoing
from bot.adapters.telegram.incoming import NAME
from bot.desk.desk import Desk
from bot.platform import Trouble
from bot.posts import Answer, Post
from bot.replies import Replies

_log = logging.getLogger(__name__)


class Reception:
    def __init__(self, bot: telegram.Bot, desk: Desk, replies: Replies) -> None:
        self._replies = replies
        self._bot = bot
        self._desk = desk
        self._latest: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, update: telegram.Update) -> asyncio.Task[None]:
        """The task ends when the update is stored. Its answer follows by itself."""
        chat = update.effective_chat.id if update.effective_chat else 0
        earlier = self._latest.get(chat)

        async def in_its_turn() -> None:
            try:
                if earlier:
                    await asyncio.wait([earlier])
                await self._handle(update)
            finally:
                if self._latest[chat] is task:
                    del self._latest[chat]

        task = self._latest[chat] = self._spawn(in_its_turn())
        return task

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except Trouble as trouble:
                _log.warning("telegram answer dropped: %r", trouble)
            except Exception:
                _log.exception("telegram update failed")

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _handle(self, update: telegram.Update) -> None:
        if update.callback_query:
            await self._on_press(update.callback_query)
        elif update.message:
            await self._on_message(update.message)
        elif update.my_chat_member:
            await self._on_own_membership(update.my_chat_member)

    async def _on_press(self, query: telegram.CallbackQuery) -> None:
        if query.message is None:
            self._spawn(outgoing.acknowledge(query, Answer()))
            return
        visit = incoming.visit(self._bot, query.message.chat, query.from_user, query.message)
        message = str(query.message.message_id)
        answer = await self._desk.press(visit, query.data or "", message)
        self._spawn(outgoing.acknowledge(query, answer))
        self._spawn(self._replies.follow_up(visit.address, message, answer))

    async def _on_message(self, message: telegram.Message) -> None:
        chat = str(message.chat_id)
        if message.migrate_to_chat_id:
            await self._desk.chat_moved(NAME, chat, str(message.migrate_to_chat_id))
        elif message.migrate_from_chat_id:
            await self._desk.chat_moved(NAME, str(message.migrate_from_chat_id), chat)
        elif message.left_chat_member:
            await self._desk.person_left(NAME, chat, str(message.left_chat_member.id))
        elif message.forum_topic_reopened:
            await self._desk.bot_present(NAME, chat)
        else:
            await self._on_text(message)

    async def _on_text(self, message: telegram.Message) -> None:
        command = incoming.read_command(message, self._bot.username)
        file = incoming.upload(message) if command else incoming.attached(message)
        if command is None and file is None:
            return
        visit = incoming.visit(
            self._bot, message.chat, message.from_user, message, sender_chat=message.sender_chat
        )
        if command:
            answer = await self._desk.command(visit, *command, file)
        else:
            assert file is not None
            answer = await self._desk.file_sent(visit, file)
        if answer.card or (answer.text and not answer.receipt):
            self._spawn(self._replies.send(visit.address, answer.card or Post(answer.text)))

    async def _on_own_membership(self, change: telegram.ChatMemberUpdated) -> None:
        chat = change.chat
        if not incoming.is_in_chat(change.new_chat_member):
            await self._desk.bot_removed(NAME, str(chat.id))
            return
        await self._desk.bot_present(NAME, str(chat.id))
        is_group = chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
        if is_group and not incoming.is_in_chat(change.old_chat_member):
            await self._desk.bot_added(incoming.visit(self._bot, chat, change.from_user))
