"""Takes each update to the desk, and the desk's answer back."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from dataclasses import replace
from typing import Any

import telegram
from telegram.constants import ChatType

from bot.adapters.replies import Replies
from bot.adapters.telegram import challenges, channels, comments, incoming, outgoing
from bot.adapters.telegram.askers import Askers
from bot.adapters.telegram.errors import NO_RIGHTS, TOPIC_CLOSED
from bot.adapters.telegram.incoming import NAME
from bot.chats.model import Address
from bot.desk.desk import Desk
from bot.platform import CannotPost, Trouble, Visit
from bot.posts import Answer, Post
from bot.typed.reading import ENGLISH
from bot.views.words import words

_log = logging.getLogger(__name__)


class Reception:
    def __init__(self, bot: telegram.Bot, desk: Desk, replies: Replies, askers: Askers) -> None:
        self._askers = askers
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
        elif update.channel_post and not update.channel_post.forward_origin:
            self._advise(update.channel_post)
        elif update.my_chat_member:
            await self._on_own_membership(update.my_chat_member)

    async def _on_press(self, query: telegram.CallbackQuery) -> None:
        if query.message is None:
            self._spawn(outgoing.acknowledge(query, Answer()))
            return
        visit = incoming.visit(self._bot, query.message.chat, query.from_user, query.message)
        visit = await comments.placed(visit, query.message, self._desk, self._bot)
        message = str(query.message.message_id)
        answer = await self._desk.press(visit, query.data or "", message)
        if answer.receipt or not answer.text:
            self._askers.note(visit)
        if answer.card and not answer.in_place and self._replies.shows(visit.address, answer.card):
            own_word = "" if answer.receipt else answer.text
            told = f"{own_word}\n{words(answer.language)('card-is-there')}".strip()
            answer = replace(answer, card=None, text=told, receipt=False)
        self._spawn(outgoing.acknowledge(query, answer))
        self._spawn(self._reply(visit, self._replies.follow_up(visit.address, message, answer)))

    async def _reply(self, visit: Visit, replying: Awaitable[None]) -> None:
        try:
            await replying
        except CannotPost as trouble:
            await self._desk.right_missing(visit.address, trouble.missing_right)
            say = await self._desk.own_words(visit)
            await self._askers.tell(visit.address, say(trouble.missing_right))

    async def _on_message(self, message: telegram.Message) -> None:
        chat = str(message.chat_id)
        if message.migrate_to_chat_id:
            await self._desk.chat_moved(NAME, chat, str(message.migrate_to_chat_id))
        elif message.migrate_from_chat_id:
            await self._desk.chat_moved(NAME, str(message.migrate_from_chat_id), chat)
        elif message.left_chat_member:
            await self._desk.person_left(NAME, chat, str(message.left_chat_member.id))
        elif message.forum_topic_closed or message.forum_topic_reopened:
            await self._on_topic(message)
        else:
            await self._on_text(message)

    async def _on_topic(self, message: telegram.Message) -> None:
        address = incoming.visit(self._bot, message.chat, None, message).address
        if message.forum_topic_reopened:
            await self._desk.right_missing(address, "")
            await self._desk.bot_present(NAME, address.place)
        elif await self._desk.knows(address):
            own = await incoming.find_member(self._bot, message.chat_id, self._bot.id)
            if not (isinstance(own, telegram.ChatMemberAdministrator) and own.can_manage_topics):
                await self._desk.right_missing(address, TOPIC_CLOSED)

    async def _on_text(self, message: telegram.Message) -> None:
        username, file = self._bot.username, incoming.attached(message)
        may_be_command = incoming.may_be_for_us(message, username)
        if not (may_be_command or file):
            return
        visit = incoming.visit(
            self._bot, message.chat, message.from_user, message, sender_chat=message.sender_chat
        )
        visit = await comments.placed(visit, message, self._desk, self._bot)
        languages = await self._desk.languages(visit) if may_be_command else ENGLISH
        challenge = challenges.read(message, username, languages)
        command, named = challenge or (incoming.read_command(message, username, languages), None)
        if command is None and message.is_automatic_forward and self._advise(message):
            return
        if command:
            file = incoming.upload(message, command[1], languages)
            answer = await self._desk.command(
                replace(visit, named=named), *command, file, languages
            )
        elif file:
            answer = await self._desk.file_sent(visit, file)
        else:
            return
        if command or answer.card:
            self._askers.note(visit)
        if answer.card or (answer.text and not answer.receipt):
            post, is_card = answer.card or Post(answer.text), answer.card is not None
            self._spawn(
                self._reply(visit, self._replies.send(visit.address, post, is_card=is_card))
            )

    def _advise(self, post: telegram.Message) -> bool:
        """A bot that is only in the discussion group sees a channel's post as its copy there."""
        if advice := channels.advice(post, self._bot.username):
            address = Address(NAME, str(post.chat_id))
            where = comments.under(post, address) if post.is_automatic_forward else address
            self._spawn(self._replies.send(where, advice))
        return advice is not None

    async def _on_own_membership(self, change: telegram.ChatMemberUpdated) -> None:
        chat = change.chat
        if not incoming.is_in_chat(change.new_chat_member):
            await self._desk.bot_removed(NAME, str(chat.id))
            return
        own = change.new_chat_member
        is_muted = isinstance(own, telegram.ChatMemberRestricted) and not own.can_send_messages
        missing_right = NO_RIGHTS if is_muted else ""
        await self._desk.right_missing(
            Address(NAME, str(chat.id)), missing_right, in_all_topics=True
        )
        await self._desk.bot_present(NAME, str(chat.id))
        is_group = chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
        if is_group and not incoming.is_in_chat(change.old_chat_member):
            await self._desk.bot_added(incoming.visit(self._bot, chat, change.from_user))
