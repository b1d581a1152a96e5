"""The local chat's routes: the page, its live updates, and what people type and tap."""

import asyncio
import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from importlib import resources
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.adapters.local.room import Room
from bot.adapters.local.touch import touched
from bot.characters import as_meant
from bot.chats.model import Address, Named
from bot.chats.names import clean_name
from bot.desk.desk import Desk
from bot.platform import Upload, Visit
from bot.posts import Answer, Post, clip
from bot.typed.commands import ANY_GAME, before_a_name, is_new, read_message
from bot.typed.reading import Languages
from bot.views.words import words

ADDRESS = Address("local", "home")
# In capitals, so that it is nobody's handle: those are in lower case.
SPACE = "LOCAL"
_PAGE = {"": "index.html"} | {name: name for name in ("chat.js", "scroll.js", "chat.css")}
_LABELS = (
    "people",
    "you",
    "add",
    "name",
    "send",
    "placeholder",
    "private",
    "offline",
    "attach",
    "newer",
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any web page can send requests to loopback, so a foreign Host or Origin is refused."""
    host = request.headers.get("Host", "")
    is_own_host = host.lower().rsplit(":", 1)[0] in ("localhost", "127.0.0.1")
    if not is_own_host or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="The local chat answers only its own page.")
    return await handler(request)


def _visit(fields: Mapping[str, Any]) -> Visit:
    name = clean_name(str(fields.get("name", "")))
    return Visit(ADDRESS, SPACE, name.casefold() or None, name, str(fields.get("language", "")))


def _challenge(text: str, languages: Languages) -> tuple[tuple[str, str], Named] | None:
    """`new @Ben`. Here a name is all there is to a person."""
    before, _, typed = as_meant(text).partition(" @")
    command = read_message(before_a_name(before, languages), languages, is_for_us=True)
    name = clean_name(typed) if command and is_new(command, languages) else ""
    return (command, Named(name.casefold(), name)) if name and command else None


class Site:
    def __init__(self, desk: Desk, room: Room) -> None:
        self._desk = desk
        self._room = room
        self.app = web.Application(middlewares=[_own_page_only])
        self.app.add_routes(
            [
                *(web.get(f"/{path}", self._page) for path in _PAGE),
                web.get("/labels", self._labels),
                web.get("/events", self._events),
                web.get("/files/{message}", self._file),
                web.post("/say", self._say),
                web.post("/press", self._press),
                web.post("/touch", self._touch),
            ]
        )

    async def _page(self, request: web.Request) -> web.Response:
        name = _PAGE[request.path[1:]]
        return _as_file(name, (resources.files(__package__) / "page" / name).read_bytes())

    async def _file(self, request: web.Request) -> web.Response:
        message = self._room.messages.get(request.match_info["message"])
        if message is None or message.post.file is None:
            raise web.HTTPNotFound
        return _as_file(message.post.file.name, message.post.file.content)

    async def _labels(self, request: web.Request) -> web.Response:
        say = words(request.query.get("language"))
        labels = {name: say(f"local-{name}") for name in _LABELS}
        return web.json_response(labels | {"language": say.language})

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """A WebSocket, since a stream would take one of a browser's six connections to a host."""
        visit = _visit(request.query)
        if (welcome := await self._desk.welcome(visit)) and not self._room.messages:
            self._room.add(welcome)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sending = asyncio.create_task(self._keep_up(socket, visit.handle or ""))
        try:
            # The page says nothing here but goodbye.
            await socket.receive()
        finally:
            sending.cancel()
        return socket

    async def _keep_up(self, socket: web.WebSocketResponse, handle: str) -> None:
        with suppress(ConnectionError):
            while True:
                changed = self._room.changed
                await socket.send_json(self._room.seen_by(handle))
                await changed.wait()

    async def _say(self, request: web.Request) -> web.Response:
        form = await request.post()
        visit, attached = _visit(form), form.get("file")
        text = " ".join("".join(c if c >= " " else " " for c in str(form.get("text", ""))).split())
        upload = _upload(attached) if isinstance(attached, web.FileField) else None
        shown = text or (clean_name(upload.name) if upload else "")
        self._room.add(Post(clip(shown, 200)), author=visit.name or "?")
        stray = (ANY_GAME, "board") if upload else None
        languages = await self._desk.languages(visit)
        challenge = _challenge(text, languages)
        command, named = challenge or (read_message(text, languages, is_for_us=True) or stray, None)
        if command:
            visit = replace(visit, named=named)
            answer = await self._desk.command(visit, *command, upload, languages)
        else:
            answer = Answer(words(visit.language)("local-not-command"))
        return self._answer(visit, "", answer)

    async def _press(self, request: web.Request) -> web.Response:
        form = await request.post()
        visit, message = _visit(form), str(form.get("message", ""))
        answer = await self._desk.press(visit, str(form.get("data", "")), message)
        return self._answer(visit, message, answer)

    async def _touch(self, request: web.Request) -> web.Response:
        """A tap on a picture is a press of the button whose letter is there."""
        form = await request.post()
        visit, key = _visit(form), str(form.get("message", ""))
        try:
            point = complex(float(str(form.get("x"))), float(str(form.get("y"))))
        except ValueError:
            raise web.HTTPBadRequest from None
        message, found = self._room.messages.get(key), []
        if message and message.post.file and str(message.revision) == form.get("revision"):
            found = touched(await asyncio.to_thread(message.post.file.targets), point)
        if len(found) == 1:
            return self._answer(visit, key, await self._desk.press(visit, found[0], key))
        toast = words(visit.language)("local-which-way") if found else ""
        return web.json_response({"toast": toast, "marked": found})

    def _answer(self, visit: Visit, pressed: str, answer: Answer) -> web.Response:
        if answer.card and answer.in_place and pressed in self._room.messages:
            self._room.edit(pressed, answer.card)
        elif answer.card:
            self._room.add(answer.card, only_for=visit.handle or "")
        if answer.close:
            self._room.remove(pressed)
        return web.json_response({"toast": "" if answer.receipt else answer.text})


def _as_file(name: str, content: bytes) -> web.Response:
    kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
    return web.Response(body=content, content_type=kind, headers=_HEADERS)


def _upload(field: web.FileField) -> Upload:
    return Upload.of(field.file.read(), field.filename)
