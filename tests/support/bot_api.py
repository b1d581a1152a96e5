"""A small, strict Telegram Bot API server on loopback."""

import asyncio
import html
import itertools
import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from inspect import signature

from aiohttp import web
from telegram import ChatMemberAdministrator, ChatMemberRestricted

from tests.support.loopback import Fault, Loopback, as_page
from tests.support.messages import Message

TOKEN = "4242:AAsecret-Telegram_token"
BOT = {"id": 4242, "is_bot": True, "first_name": "Gingerbread", "username": "GingerBot"}
_TEXTS = ("text", "caption", "callback_query_id", "file_id", "parse_mode", "language_code")
_TAG = re.compile(r'</?b>|</?code>|<a href="tg://user\?id=(\d+)">|</a>')


class Refused(Exception):
    pass


def error(status, description, request="send", **options):
    body = {"ok": False, "error_code": status, "description": description}
    if parameters := options.pop("parameters", None):
        body["parameters"] = parameters
    return Fault(status, body, request, **options)


def too_many(seconds, request="send", **options):
    text = f"Too Many Requests: retry after {seconds}"
    return error(429, text, request, parameters={"retry_after": seconds}, **options)


def _use_of(key):
    return key.get("callback_data") or key.get("url") or key["copy_text"]["text"]


def tappable(message):
    """What a tap on each command in a message sends: one word. Code is copied, not sent."""
    marked = re.sub("<code>.*?</code>", "", message.raw.get("text") or message.raw["caption"])
    return re.findall(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?![\w/])", _TAG.sub("", marked))


def chat_json(chat):
    kind = "private" if chat > 0 else "supergroup" if chat < -(10**12) else "group"
    return {"id": chat, "type": kind}


def member_json(user, status):
    """An admin has every right, and a restricted member none."""
    kinds = {"administrator": ChatMemberAdministrator, "restricted": ChatMemberRestricted}
    names = signature(kinds[status]).parameters if status in kinds else ()
    rights = {name: status == "administrator" for name in names if name.startswith("can_")}
    more = {"is_member": True, "until_date": 0} if status in ("restricted", "kicked") else {}
    person = {"id": user, "is_bot": user == BOT["id"], "first_name": "Someone"}
    return {"status": status, "user": person, "is_anonymous": False, **rights, **more}


class BotApi(Loopback):
    texts = _TEXTS

    def __init__(self, *args):
        super().__init__(*args)
        self.calls = []
        self.updates = []
        self.confirmed = 0
        self.polls = 0
        self.allowed = []
        self.answers = {}
        self.members = {}
        self.channels = {}
        """The channel of each group that holds its comments."""
        self.files = {}
        self.folder = ""
        """Set on a server in local mode, which gives a path and serves no files."""
        self.commands = {}
        self.floods = 0
        self._ids = itertools.count(1)
        self._arrived = asyncio.Event()
        self._lately = defaultdict(list)
        self.app.router.add_post("/bot{token}/{method}", self._serve)
        self.app.router.add_get("/file/bot{token}/{name:.*}", self._download)

    def push(self, **update):
        update_id = next(self._ids)
        self.updates.append({"update_id": update_id, **update})
        self._arrived.set()
        return update_id

    def message_json(self, chat, message_id=None, topic=None, **fields):
        in_topic = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        message_id = int(message_id or next(self._ids))
        return {"message_id": message_id, "date": 1, "chat": chat_json(chat), **in_topic, **fields}

    def say(self, chat, user, text, topic=None, **fields):
        words = {"caption" if {"document", "photo"} & set(fields) else "text": text, "from": user}
        return self.push(message=self.message_json(chat, None, topic, **words, **fields))

    def post_in_channel(self, channel, text, title="News", **fields):
        """A kind of update that was not asked for is not sent."""
        chat = {"id": channel, "type": "channel", "title": title}
        post = self.message_json(channel, text=text, sender_chat=chat, **fields) | {"chat": chat}
        return self.push(**{"channel_post": post} if "channel_post" in self.allowed else {})

    def send_odd_sticker(self, chat, user):
        """It lacks its size, which the library insists on."""
        sticker = {"file_id": "s", "file_unique_id": "s", "type": "regular"}
        return self.push(message=self.message_json(chat, sticker=sticker, **{"from": user}))

    def press(self, chat, user, message_id, data, topic=None, **fields):
        """Returns the ids of the update and of the query."""
        query = {"id": f"q{next(self._ids)}", "from": user, "chat_instance": "1", "data": data}
        query["message"] = self.message_json(chat, message_id, topic, **fields)
        return self.push(callback_query=query), query["id"]

    async def _download(self, request):
        if self.folder:
            return web.json_response(error(404, "Not Found").body, status=404)
        return web.Response(body=self.files[request.match_info["name"]])

    async def _serve(self, request):
        method = request.match_info["method"]
        if request.match_info["token"] != TOKEN:
            return web.json_response(error(401, "Unauthorized").body, status=401)
        params, uploads = {}, {}
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                uploads[name] = (value.filename, self.keep(value.file.read()))
            else:
                params[name] = value if name in self.texts else json.loads(value)
        files = {name: b"" for name in uploads if not name.startswith("attached")}
        self.calls.append((method, params | files))
        chat = params.get("chat_id")
        if method != "getUpdates":
            self.requests.append((method, chat, self.now()))
        fault = self.fault_for(method, chat) or self._flood(method, chat)
        if fault is None or fault.after_effect:
            try:
                result = await getattr(self, method)(params, next(iter(uploads.values()), None))
            except Refused as refused:
                fault = error(400, f"Bad Request: {refused}")
        if fault is None:
            return web.json_response({"ok": True, "result": result})
        await self.hang(fault)
        if fault.status == 0:
            request.transport.abort()
        if isinstance(fault.body, bytes):
            return as_page(fault)
        return web.json_response(fault.body, status=fault.status or 500)

    def _flood(self, method, chat):
        """A group takes 20 messages and edits a minute, counted together."""
        if not (method.startswith(("send", "edit")) and chat < 0):
            return None
        lately = self._lately[chat]
        lately[:] = [moment for moment in lately if moment > self.now() - 60]
        if len(lately) < 20:
            return lately.append(self.now())
        self.floods += 1
        return too_many(int(lately[0] + 61 - self.now()))

    def _forbid(self, condition, what):
        if condition:
            self.violations.append(what)
            raise Refused(what)

    def _rows(self, params):
        keys = params.get("reply_markup", {}).get("inline_keyboard", [])
        self._forbid(
            any(len(row) > 8 for row in keys) or sum(map(len, keys)) > 100, "too many keys"
        )
        for key in itertools.chain(*keys):
            size = len(key.get("callback_data", "").encode())
            copied = len(key.get("copy_text", {}).get("text", ""))
            has_use = "url" in key or 0 < size <= 64 or 0 < copied <= 256
            self._forbid(not key["text"] or not has_use, "bad key")
        return [[(key["text"], _use_of(key)) for key in row] for row in keys]

    def _read(self, params, message_id, upload=None):
        marked = params.get("text") or params.get("caption", "")
        bare = _TAG.sub("", marked)
        self._forbid(params.get("parse_mode") != "HTML", "not HTML")
        self._forbid(re.search(r"[<>]|&(?!amp;|lt;|gt;)", bare), "can't parse entities")
        self._forbid(marked.count("<b>") != marked.count("</b>"), "unclosed tag")
        text = html.unescape(bare)
        longest = 4096 if "text" in params else 1024
        self._forbid(not 0 < len(text.encode("utf-16-le")) // 2 <= longest, "bad length")
        self._forbid(params.get("message_thread_id") == 1, "message thread not found")
        alerts = [int(found) for found in _TAG.findall(marked) if found]
        alerts += re.findall(r"(?<!\w)@\w{4,}", text)
        filename, content = upload or ("", None)
        silent = params.get("disable_notification", False)
        rows = self._rows(params)
        return Message(
            str(message_id), text, rows, alerts, content, filename, "", silent, self.now(), params
        )

    def _existing(self, params, verb):
        message = self.chats[params["chat_id"]].get(str(params["message_id"]))
        if message is None:
            raise Refused(f"message to {verb} not found")
        return message

    def _rewrite(self, params, old, new):
        if (old.text, old.rows, old.file) == (new.text, new.rows, new.file):
            raise Refused("message is not modified")
        self.show(
            params["chat_id"],
            replace(new, alerts=old.alerts, silent=old.silent, at=old.at, raw=old.raw),
        )
        return self.message_json(params["chat_id"], old.id)

    async def getMe(self, params, upload):
        return BOT

    async def deleteWebhook(self, params, upload):
        return True

    async def setMyCommands(self, params, upload):
        for each in params["commands"]:
            self._forbid(not re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]), "bad command")
        self.commands[params.get("language_code", "")] = params["commands"]
        return True

    async def getUpdates(self, params, upload):
        self._forbid("allowed_updates" not in params, "allowed_updates must always be set")
        self.polls, self.allowed = self.polls + 1, params["allowed_updates"]
        offset = params.get("offset", 0)
        self.confirmed = max(self.confirmed, offset)
        self.updates = [update for update in self.updates if update["update_id"] >= offset]
        if not self.updates:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), params.get("timeout", 0))
        return self.updates[: params.get("limit", 100)]

    async def sendMessage(self, params, upload):
        message = self._read(params, next(self._ids), upload)
        self.show(params["chat_id"], message)
        return self.message_json(params["chat_id"], message.id)

    sendPhoto = sendAnimation = sendDocument = sendMessage

    async def editMessageText(self, params, upload):
        old = self._existing(params, "edit")
        if old.file:
            raise Refused("there is no text in the message to edit")
        return self._rewrite(params, old, self._read(params, old.id))

    async def editMessageCaption(self, params, upload):
        old = self._existing(params, "edit")
        return self._rewrite(params, old, self._read(params, old.id, (old.filename, old.file)))

    async def editMessageMedia(self, params, upload):
        old = self._existing(params, "edit")
        return self._rewrite(params, old, self._read(params | params["media"], old.id, upload))

    async def editMessageReplyMarkup(self, params, upload):
        old = self._existing(params, "edit")
        return self._rewrite(params, old, replace(old, rows=self._rows(params)))

    async def deleteMessage(self, params, upload):
        old = self._existing(params, "delete")
        if self.now() - old.at > 48 * 3600:
            raise Refused("message can't be deleted")
        del self.chats[params["chat_id"]][old.id]
        return True

    async def answerCallbackQuery(self, params, upload):
        self._forbid(len(params.get("text", "")) > 200, "answer too long")
        self.answers[params["callback_query_id"]] = params.get("text", "")
        return True

    async def getChatMember(self, params, upload):
        """Of other members, only an admin is promised the truth."""
        chat, user = params["chat_id"], params["user_id"]
        may_know = user == BOT["id"] or self.members.get((chat, BOT["id"])) == "administrator"
        status = self.members.get((chat, user), "member")
        return member_json(user, status if may_know or status == "kicked" else "left")

    async def getChatAdministrators(self, params, upload):
        return [
            member_json(user, status)
            for (chat, user), status in self.members.items()
            if chat == params["chat_id"] and status in ("creator", "administrator")
        ]

    async def getChat(self, params, upload):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        return chat_json(params["chat_id"]) | {
            "title": f"Family {-params['chat_id'] % 100}",
            "accent_color_id": 0,
            "max_reaction_count": 1,
            "accepted_gift_types": dict.fromkeys((*gifts, "gifts_from_channels"), False),
            "linked_chat_id": self.channels.get(params["chat_id"]),
        }

    async def getFile(self, params, upload):
        name = params["file_id"]
        return {"file_id": name, "file_unique_id": name, "file_path": self.folder + name}
