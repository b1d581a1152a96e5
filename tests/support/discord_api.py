"""A small Discord on loopback, REST and gateway, for what needs real sockets."""

import itertools
import json
import re
from collections import Counter
from dataclasses import replace

from aiohttp import WSMsgType, web

from tests.support.loopback import Fault, Loopback, as_page
from tests.support.messages import Message

TOKEN = "secret.Discord_token-0123456789"
GUILD = 77
_BOT = {"id": "9", "username": "Gingerbread", "discriminator": "0", "avatar": None, "bot": True}
_RIGHTS = str(1 << 10 | 1 << 11 | 1 << 15)  # view, send, attach


def error(status, code=0, request="POST /channels", **options):
    return Fault(status, {"code": code, "message": "as the test asked"}, request, **options)


def too_many(seconds, request="POST /channels", **options):
    body = {"message": "rate limited", "retry_after": seconds, "global": False}
    return Fault(429, body, request, **options)


def unescape(content):
    """The text as Discord shows it, if all its Markdown is escaped or is our own bold."""
    content = re.sub(r"(?<!\\)<(/\w+ \w+):\d+>", r"\1", content)
    return re.sub(r"\\(.)|\*\*", lambda match: match[1] or "", content)


def block_markup(content):
    """The lines that Discord would show as a list item, a heading, small print or a quotation."""
    return re.findall(r"^ *(?:\*\*)? *(?:[-*]|\d+\.|#{1,3}|-#|>|>>>) .*", content, re.MULTILINE)


def rows_of(components):
    return [
        [
            (button["label"], button.get("custom_id") or button["url"])
            for button in row["components"]
        ]
        for row in components or []
    ]


def alerts_of(body):
    allowed = body.get("allowed_mentions") or {"parse": ["users", "everyone"]}
    content, parse = body.get("content") or "", allowed.get("parse", [])
    named = [int(found) for found in re.findall(r"(?<!\\)<@(\d+)>", content)]
    users = [int(user) for user in allowed.get("users", [])]
    everyone = re.findall("@everyone|@here", content) if "everyone" in parse else []
    return [user for user in named if user in users or "users" in parse] + everyone


def _member_json(user):
    return {"user": _BOT | {"id": str(user)}, "roles": [], "flags": 0}


def _guild_json(guild, channels):
    everyone = {"id": str(guild), "name": "@everyone", "permissions": _RIGHTS}
    return {
        "id": str(guild),
        "unavailable": False,
        "roles": [everyone],
        "members": [_member_json(_BOT["id"])],
        "channels": [_channel_json(channel) for channel in channels],
    }


def _channel_json(channel):
    return {"id": str(channel), "type": 0, "name": "games", "position": 0}


def _json(body, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class DiscordApi(Loopback):
    def __init__(self, *args):
        super().__init__(*args)
        self.profile = {}
        """What has been set, of the application and of its user."""
        self.gateway_url = None
        self.socket = None
        self.greetings = []
        """`identify` or `resume`, for each connection."""
        self.rebuff = lambda: None
        """What a greeting gets in place of a session: "invalid session", or a close code."""
        self.identified_at = []
        self.session_starts = {"remaining": 1000, "reset_after": 0}
        self._ids = itertools.count(1000)
        self._sequence = itertools.count(1)
        self._nonces = {}
        self.commands = []
        self.guilds = {GUILD: []}
        """The servers that the bot is in, with their channels. None is an unavailable one."""
        self.left = set()
        """The people who are in no server."""
        self.acknowledged = set()
        self.bucket = None
        """How many requests each route of a channel takes, and in how many seconds."""
        self._spent = Counter()
        self.app.router.add_get("/gateway", self._gateway)
        self.app.router.add_route("*", "/api/v10{path:.*}", self._serve)

    async def slash(self, channel, user, game, word):
        data = {"id": "5", "name": game, "type": 1, "options": [{"name": word, "type": 1}]}
        return await self._interact(channel, user, 2, data)

    async def press(self, channel, user, message, data):
        shown = self._message_json(channel, message.id)
        return await self._interact(
            channel, user, 3, {"custom_id": data, "component_type": 2}, message=shown
        )

    async def _interact(self, channel, user, kind, data, **fields):
        """Returns its id. An interaction while the bot is away is lost."""
        person = {"id": str(user["id"]), "username": user["first_name"], "discriminator": "0"}
        key = next(self._ids)
        event = {
            "id": str(key),
            "application_id": "9",
            "type": kind,
            "token": f"interaction-secret-{key}",
            "version": 1,
            "attachment_size_limit": 10_000_000,
            "data": data,
            "guild_id": str(GUILD),
            "app_permissions": _RIGHTS,
            "channel": _channel_json(channel),
            "member": {"user": person | {"avatar": None}, "roles": [], "flags": 0},
        }
        if self.socket and not self.socket.closed:
            try:
                await self._dispatch(self.socket, "INTERACTION_CREATE", event | fields)
            except ConnectionError:
                self.socket = None
        return key

    async def make_available(self, guild, channels):
        self.guilds[guild] = channels
        await self._dispatch(self.socket, "GUILD_CREATE", _guild_json(guild, channels))

    async def _begin_session(self, socket):
        listed = [{"id": str(guild), "unavailable": True} for guild in self.guilds]
        ready = {"user": _BOT, "guilds": listed, "session_id": "s", "shard": [0, 1]}
        await self._dispatch(socket, "READY", ready | {"resume_gateway_url": self._gateway_url})
        for guild, channels in self.guilds.items():
            if channels is not None:
                await self._dispatch(socket, "GUILD_CREATE", _guild_json(guild, channels))

    async def _dispatch(self, socket, name, data):
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    @property
    def _gateway_url(self):
        return self.gateway_url or f"{self.url.replace('http', 'ws')}/gateway"

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            op = json.loads(frame.data)["op"] if frame.type is WSMsgType.TEXT else None
            self.identified_at += [self.now()] * (op == 2)
            if op in (2, 6) and (rebuff := self.rebuff()):
                self.greetings.append("rebuffed")
                if rebuff == "invalid session":
                    await socket.send_json({"op": 9, "d": False})
                else:
                    await socket.close(code=rebuff)
                continue
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                await self._begin_session(socket)
            elif op == 6:
                await self._dispatch(socket, "RESUMED", {})
            if op in (2, 6):
                self.socket = socket
                self.greetings.append("identify" if op == 2 else "resume")
        return socket

    async def _serve(self, request):
        path = request.match_info["path"]
        by_token = path.startswith(("/interactions", "/webhooks"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        body, file = {}, None
        if request.content_type.startswith("multipart"):
            form = await request.post()
            body, file = json.loads(form["payload_json"]), self.keep(form["files[0]"].file.read())
        elif request.can_read_body:
            body = await request.json()
        channel = int(path.split("/")[2]) if path.startswith("/channels") else None
        line = f"{request.method} {path}"
        self.requests.append((line, channel, self.now()))
        limits = self._spend(line) if self.bucket and channel else {}
        if int(limits.get("X-RateLimit-Remaining", 0)) < 0:
            self.violations.append("a request to an empty bucket")
        fault = self.fault_for(line, channel)
        if fault is None or fault.after_effect:
            response = self._answer(request.method, path, channel, body, file)
        if fault is None:
            response.headers.update(limits)
            return response
        await self.hang(fault)
        if fault.status == 0:
            request.transport.abort()
        if isinstance(fault.body, bytes):
            return as_page(fault)
        return _json(fault.body, fault.status or 500)

    def _spend(self, route):
        most, seconds = self.bucket
        window, passed = divmod(self.now(), seconds)
        self._spent[route, window] += 1
        return {
            "X-RateLimit-Bucket": re.sub(r"\W|\d", "", route),
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - self._spent[route, window]),
            "X-RateLimit-Reset-After": str(seconds - passed),
        }

    def _answer(self, method, path, channel, body, file):
        users = (body.get("allowed_mentions") or {}).get("users", []) if "content" in body else []
        if len(set(map(int, users))) < len(users):
            return _json({"code": 50035, "message": "Invalid Form Body"}, 400)
        if "content" in body and block_markup(body["content"] or ""):
            self.violations.append("live Markdown")
        if path.endswith("/threads"):
            about = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": None}
            ids = {"id": str(next(self._ids)), "parent_id": str(channel), "owner_id": _BOT["id"]}
            counts = {"message_count": 0, "member_count": 1}
            return _json(body | ids | counts | {"thread_metadata": about})
        if channel:
            return self._on_message(method, channel, path.rpartition("/")[2], body, file)
        if method == "PATCH" and path.endswith("/@me"):
            if len(body.get("description", "")) > 400:
                self.violations.append("description too long")
            self.profile |= body
        if path == "/users/@me":
            return _json(_BOT | {"avatar": self.profile.get("avatar")})
        if path.endswith("/applications/@me"):
            about = {"id": "9", "name": "Gingerbread", "description": "", "icon": None}
            flags = {"bot_public": False, "bot_require_code_grant": False}
            return _json({**about, **flags, "owner": _BOT, "verify_key": "", **self.profile})
        if path == "/gateway/bot":
            limit = {"total": 1000, "max_concurrency": 1, **self.session_starts}
            return _json({"url": self._gateway_url, "shards": 1, "session_start_limit": limit})
        if path.endswith("/commands"):
            return self._on_commands(method, body)
        if "/members/" in path:
            if (user := int(path.rpartition("/")[2])) in self.left:
                return _json({"code": 10007, "message": "Unknown Member"}, 404)
            return _json(_member_json(user))
        if path.endswith("/callback"):
            if (key := int(path.split("/")[2])) in self.acknowledged:
                return _json({"code": 40060, "message": "Already acknowledged"}, 400)
            self.acknowledged.add(key)
            return _json({"interaction": {"id": str(key), "type": 3}})
        if path.startswith("/webhooks"):
            return (
                web.Response(status=204) if method == "DELETE" else _json(self._message_json(1, 1))
            )
        self.violations.append(f"unexpected {method} {path}")
        return _json({"code": 0, "message": "404: Not Found"}, 404)

    def _on_commands(self, method, body):
        if method == "PUT":
            if any(each["type"] == 4 and each not in body for each in self.commands):
                return _json({"code": 50240, "message": "The Entry Point must stay"}, 400)
            self.commands = [{"id": "5", "application_id": "9", **each} for each in body]
        return _json(self.commands)

    def _on_message(self, method, channel, key, body, file):
        rows, text = rows_of(body.get("components")), unescape(body.get("content") or "")
        if (
            len(rows) > 5
            or any(len(row) > 5 for row in rows)
            or len(body.get("content") or "") > 2000
        ):
            self.violations.append("message too large")
        if method == "POST":
            if not body.get("enforce_nonce") or body["nonce"] not in self._nonces:
                message = Message(
                    str(next(self._ids)), text, rows, alerts_of(body), file, at=self.now()
                )
                self._nonces[body.get("nonce")] = message.id
                self.show(channel, message)
            key = self._nonces[body.get("nonce")]
        if key not in self.chats[channel]:
            return _json({"code": 10008, "message": "Unknown Message"}, 404)
        if method == "DELETE":
            del self.chats[channel][key]
            return web.Response(status=204)
        if method == "PATCH":
            self.show(channel, replace(self.chats[channel][key], text=text, rows=rows, file=file))
        return _json(self._message_json(channel, key))

    def _message_json(self, channel, key):
        lists = ("attachments", "embeds", "mentions", "mention_roles", "components")
        flags = ("pinned", "tts", "mention_everyone")
        return {
            **{
                "id": str(key),
                "channel_id": str(channel),
                "type": 0,
                "content": "",
                "author": _BOT,
            },
            **{name: [] for name in lists},
            **dict.fromkeys(flags, False),
            "edited_timestamp": None,
        }
