"""People in Telegram: the real python-telegram-bot against the loopback server."""

import asyncio
import itertools
from contextlib import suppress

from bot.adapters.telegram.platform import TelegramPlatform
from bot.views.words import LANGUAGES, words
from tests.support import bot_api
from tests.support.chat import Chat
from tests.support.loopback import until
from tests.support.messages import Reply


class TelegramWorld:
    def __init__(self, bot):
        self.bot = bot
        self.api = None
        self._groups = itertools.count(-1001000000001, -1)

    async def connect(self):
        if self.api is None:
            self.api = await self.bot.stack.enter_async_context(bot_api.BotApi(self.bot.clock.now))
            self.bot.checks.append(self.api.violations)
        polls = self.api.polls
        self.platform = TelegramPlatform(self.bot.desk, self.bot.clock, bot_api.TOKEN, self.api.url)
        self.bot.service.add(self.platform)
        self._polling = asyncio.create_task(self.platform.run())
        await until(lambda: self.api.polls > polls or self._polling.done())

    async def disconnect(self):
        self._polling.cancel()
        with suppress(asyncio.CancelledError):
            await self._polling
        await self.platform.close()

    def chat(self, place=None, topic=None):
        return TelegramChat(self.bot, self, place or next(self._groups), topic)

    async def handled(self, update_id):
        await until(lambda: self.api.confirmed > update_id)
        await self.platform.reception.finish()


class TelegramChat(Chat):
    def __init__(self, bot, world, place, topic):
        super().__init__(bot)
        self.world, self.api, self.place, self.topic = world, world.api, place, topic
        self.usernames = {}

    @property
    def messages(self):
        shown = self.api.chats[self.place].values()
        return [m for m in shown if m.raw.get("message_thread_id") == self.topic]

    @property
    def history(self):
        first_seen = {message.id: message for message in reversed(self.api.history[self.place])}
        return sorted(first_seen.values(), key=lambda message: int(message.id))

    def user(self, person):
        if person in self.admins:
            self.api.members[self.place, self.id_of(person)] = "creator"
        name, language = self.names.get(person, person), self.languages.get(person, "en")
        return {
            "id": self.id_of(person),
            "is_bot": False,
            "first_name": name,
            "language_code": language,
            **({"username": self.usernames[person]} if person in self.usernames else {}),
        }

    def document(self, content):
        name = f"file{len(self.api.files)}"
        self.api.files[name] = content
        return {"file_id": name, "file_unique_id": name, "file_size": len(content)}

    async def say(self, person, text, file=None, **fields):
        self.bot.clock.moment += self.pause
        fields |= {"document": self.document(file)} if file else {}
        return await self._reply(
            self.api.say(self.place, self.user(person), text, self.topic, **fields)
        )

    async def challenge(self, person, other, game="gingerbread"):
        """By a mention of someone who has no username."""
        command, user = f"/{game} new ", self.user(other)
        where = {"offset": len(command), "length": len(user["first_name"].encode("utf-16-le")) // 2}
        mention = {"type": "text_mention", "user": user, **where}
        return await self.say(person, command + user["first_name"], entities=[mention])

    async def press(self, person, message, data, **fields):
        self.bot.clock.moment += self.pause
        user = self.user(person)
        return await self._reply(
            *self.api.press(self.place, user, message.id, data, self.topic, **fields)
        )

    async def event(self, **update):
        return await self._reply(self.api.push(**update))

    async def service_message(self, **fields):
        return await self.event(message=self.api.message_json(self.place, **fields))

    async def set_bot_status(self, old, new):
        def member(status):
            return bot_api.member_json(bot_api.BOT["id"], status)

        change = {"old_chat_member": member(old), "new_chat_member": member(new), "date": 1}
        change |= {"chat": bot_api.chat_json(self.place), "from": self.user("Ann")}
        await self.event(my_chat_member=change)

    async def _reply(self, update_id, query=None):
        before = len(self.api.history[self.place])
        await self.world.handled(update_id)
        replies = [m for m in self.api.history[self.place][before:] if not m.is_board]
        await self.bot.settle()
        card = replies[-1] if replies else None
        toast = self.api.answers.get(query)
        if toast and toast.endswith(tuple(words(each)("card-is-there") for each in LANGUAGES)):
            # They look where they are told to.
            card = next(m for m in reversed(self.messages) if not m.is_board)
        return Reply(toast or (card.text if card else ""), card, query is None or toast is not None)

    def delete(self, message):
        del self.api.chats[self.place][message.id]

    def forbid_files(self):
        text = "Bad Request: not enough rights to send photos to the chat"
        self.api.faults.append(bot_api.error(400, text, "sendPhoto", chat=self.place, times=None))

    def destroy(self):
        text = "Forbidden: the group chat was deleted"
        self.api.faults.append(bot_api.error(403, text, "", chat=self.place, times=None))

    def fail_posts(self, times):
        self.api.faults.append(bot_api.error(502, "Bad Gateway", chat=self.place, times=times))

    def leave_unannounced(self, person):
        self.api.members[self.place, bot_api.BOT["id"]] = "administrator"
        self.api.members[self.place, self.id_of(person)] = "left"

    @property
    def request_count(self):
        return sum(chat == self.place for _, chat, _ in self.api.requests)
