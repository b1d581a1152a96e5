"""Makes the post for an item of the outbox."""

import logging
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from hashlib import blake2s

from bot.chats.model import Chat
from bot.chats.quiet import as_kept_by, is_quiet
from bot.desk.modes import Card, ModePost, Wanted
from bot.desk.services import Services
from bot.games import VIEWS
from bot.platform import Platform
from bot.posts import (
    LONGEST_CAPTION,
    MOST_ROWS,
    Button,
    File,
    Post,
    clip,
    mentioned,
    plain,
    unmention,
)
from bot.store.outbox import Item
from bot.store.payloads import Board, Call, Notice, Payload, Replay, Tidy
from bot.tables.model import Table
from bot.tables.results import whole_record
from bot.views import calls, ending, help
from bot.views.board import board_view, in_words, nameless
from bot.views.keyboard import pack
from bot.views.scene import Scene
from bot.views.story import story
from bot.views.words import words
from bot.workers import jobs
from bot.workers.pools import TooSlow
from renderers.film import is_shortened

_log = logging.getLogger(__name__)

_SHORT_LABEL = 30


class Form(IntEnum):
    """Each is tried when a platform has refused the one before it."""

    USUAL = 0
    TEXT = 1
    PLAIN = 2
    """No names, mentions, markup, links or colours."""
    BARE = 3
    """A fixed sentence, and the moves."""


@dataclass(frozen=True, slots=True)
class Composed:
    post: Post | None
    """None if there is no longer anything to say."""
    private_calls: tuple[int, ...] = ()
    """The private chats of those whom the post would have called."""


@dataclass(frozen=True, slots=True)
class Delivery:
    chat: Chat
    item: Item
    table: Table | None = None
    former: str | None = None
    """The message that this one replaces: the table's board, or a card."""

    @property
    def is_live(self) -> bool:
        """Whether it is a message that is kept up to date."""
        return isinstance(self.item.payload, Board | Card)

    @property
    def is_tidying(self) -> bool:
        return isinstance(self.item.payload, Tidy)

    @property
    def is_edit(self) -> bool:
        return self.is_tidying or bool(self.former and not self.item.anew)


class Composer:
    def __init__(self, platform: Platform, services: Services) -> None:
        self._platform = platform
        self._services = services
        self._workers = services.workers

    async def compose(self, delivery: Delivery, now: float, form: Form) -> Composed:
        chat, item, table = delivery.chat, delivery.item, delivery.table
        payload, as_text, names = item.payload, form >= Form.TEXT, form < Form.PLAIN
        if isinstance(payload, ModePost):
            files = not as_text and now >= chat.no_files_until
            wanted = Wanted(now, delivery.is_edit, files, names)
            made = Composed(await payload.compose(self._services, chat, wanted))
        elif isinstance(payload, Notice):
            made = Composed(self._notice(chat, payload))
        elif table is None or not payload.kind:
            made = Composed(None)
        elif isinstance(payload, Board):
            scene = await self._services.with_help(self._scene(table, chat))
            scene = in_words(scene) if as_text else scene
            scene = scene if names else nameless(scene)
            try:
                made = await self._workers.run("drawing", _board, scene, item, now)
            except TooSlow:
                if as_text:
                    raise
                _log.error("table=%d takes too long to draw, and goes out as text", table.id)
                return await self.compose(delivery, now, Form.TEXT)
        elif isinstance(payload, Call):
            call = partial(self._call, table, table.chat(payload.chat_id), chat, item, now)
            made = Composed(await self._workers.run("drawing", call))
        else:
            made = Composed(await self._file(self._scene(table, chat), payload))
        if made.post is None:
            return made
        post = made.post if names else _plainest(made.post, chat, bare=form is Form.BARE)
        silent = post.silent or not mentioned(made.post.text)
        nonce = blake2s(f"{chat.address}:{item.id}:{item.version}".encode(), digest_size=12)
        return replace(made, post=replace(post, silent=silent, nonce=nonce.hexdigest()))

    def _scene(self, table: Table, chat: Chat) -> Scene:
        return self._services.scene(table, chat, words(chat.language))

    def _notice(self, chat: Chat, notice: Notice) -> Post:
        say, about = words(chat.language), notice.about
        if notice.code == "hello":
            say = words(chat.language or about)
            return help.hello(say, list(VIEWS), self._services.offers(say, list(VIEWS)))
        if notice.code == "calls":
            return calls.calls_card(say, chat, about)
        title = say(f"{about}-title") if about in VIEWS else ""
        return Post(say(f"notice-{notice.code}", command=f"/{about}", title=title))

    def _call(
        self, table: Table, chat: Chat | None, private: Chat, item: Item, now: float
    ) -> Post | None:
        person = next((p for p in table.players if p.calls and p.calls.chat_id == private.id), None)
        if chat is None or person is None:
            return None
        scene = self._services.scene(table, chat, words(private.language or chat.language))
        board = table.messages.get(chat.id)
        link = self._platform.link(chat.address, chat.space, board) if board else None
        post = calls.call(scene, board_view(scene, item.alert, item.calls).text, person, link)
        return replace(post, silent=is_quiet(as_kept_by(person, chat), now)) if post else None

    async def _file(self, scene: Scene, wanted: Payload) -> Post:
        """A game's record, or its replay."""
        table = scene.table
        if table.record is None:
            return Post(scene.say("game-broken", command=scene.command))
        name, caption = f"{table.game.name}-{table.id}", scene.say(f"{wanted.kind}-caption")
        record = whole_record(table).to_json()
        if not isinstance(wanted, Replay):
            return Post(caption, [ending.last_buttons(scene)], File(f"{name}.json", record))
        since, until = 0, table.steps
        if wanted.steps:
            since, until = (min(step, table.steps) for step in wanted.steps)
            name_of_seat = scene.holder_name(wanted.role) if wanted.role else ""
            heading = "watch-caption" if name_of_seat else "watch-caption-onlooker"
            told = story(scene, since, LONGEST_CAPTION - 200, until)
            caption = f"{scene.say(heading, who=name_of_seat)}\n{told}"
        painter = scene.view.painter
        try:
            film = await self._workers.run(
                "filming", jobs.film, table.game, painter, record, since, until, chat=scene.chat.id
            )
        except Exception:
            _log.exception("table=%d cannot be filmed", table.id)
            told = story(scene, since, LONGEST_CAPTION, until)
            return Post(f"{scene.say('no-film')}\n\n{told}")
        if is_shortened(film):
            note = scene.say("replay-shortened")
            caption = f"{caption}\n{note}" if wanted.steps else note
        return Post(caption, file=File(f"{name}.gif", film, caption))


def _plainest(post: Post, chat: Chat, *, bare: bool) -> Post:
    buttons = [button for row in post.buttons for button in row]
    # Play may be a link, and is then all that there is to tap.
    kept = [b for b in buttons if b.primary or (b.data and not bare)]
    rows = pack((Button(clip(b.label, _SHORT_LABEL), b.data, b.url) for b in kept), MOST_ROWS)
    text = (
        words(chat.language)("board-refused") if bare else clip(plain(post.text), LONGEST_CAPTION)
    )
    return replace(post, text=text, buttons=rows, file=None)


def _board(scene: Scene, item: Item, now: float) -> Composed:
    chat = scene.chat
    view = board_view(scene, item.alert, item.calls, files=now >= chat.no_files_until).post()
    elsewhere = {
        holder.person.handle: holder.person.calls.chat_id
        for holder in scene.table.seats.values()
        if holder.person and holder.person.calls and holder.chat_id == chat.id
        if holder.person.calls.chat_id != chat.id and holder.person.handle in mentioned(view.text)
    }
    post = replace(view, text=unmention(view.text, elsewhere), silent=is_quiet(chat, now))
    return Composed(post, tuple(elsewhere.values()))
