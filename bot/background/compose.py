"""Makes the post for an item of the outbox."""

from dataclasses import dataclass, replace
from hashlib import blake2s

from bot import jobs
from bot.chats.model import Chat
from bot.chats.quiet import as_kept_by, is_quiet
from bot.games import VIEWS
from bot.platform import Platform
from bot.posts import LONGEST_CAPTION, File, Post, mentioned, unmention
from bot.store.outbox import Item
from bot.tables.model import Table
from bot.views import calls, help, settings
from bot.views.board import board_view
from bot.views.scene import Scene
from bot.views.story import story
from bot.views.words import words
from bot.workers import Workers
from renderers.painter import PICTURE_SUFFIX


@dataclass(frozen=True, slots=True)
class Composed:
    post: Post | None
    """None if there is no longer anything to say."""
    private_calls: tuple[int, ...] = ()
    """The private chats of those whom the post would have called."""


class Composer:
    def __init__(self, platform: Platform, workers: Workers) -> None:
        self._platform = platform
        self._workers = workers

    async def compose(
        self, chat: Chat, item: Item, table: Table | None, now: float, *, as_text: bool
    ) -> Composed:
        if table is None:
            made = Composed(_notice(chat, item.detail, now))
        elif item.kind == "board":
            if as_text:
                table = replace(table, options=replace(table.options, text_board=True))
            made = await self._workers.run("drawing", _board, _scene(table, chat), item, now)
        elif item.kind == "call":
            made = Composed(await self._workers.run("drawing", self._call, table, chat, item, now))
        else:
            made = Composed(await self._file(_scene(table, chat), item))
        if made.post is None:
            return made
        silent = made.post.silent or not mentioned(made.post.text)
        nonce = blake2s(f"{chat.address}:{item.id}:{item.version}".encode(), digest_size=12)
        return replace(made, post=replace(made.post, silent=silent, nonce=nonce.hexdigest()))

    def _call(self, table: Table, private: Chat, item: Item, now: float) -> Post | None:
        chat = table.chat(int(item.detail))
        person = next((p for p in table.players if p.calls and p.calls.chat_id == private.id), None)
        if chat is None or person is None:
            return None
        scene = replace(_scene(table, chat), say=words(private.language))
        board = table.messages.get(chat.id)
        link = self._platform.link(chat.address, chat.space, board) if board else None
        post = calls.call(scene, board_view(scene, item.alert, item.calls).text, person, link)
        return replace(post, silent=is_quiet(as_kept_by(person, chat), now)) if post else None

    async def _file(self, scene: Scene, item: Item) -> Post:
        """A finished game's record or replay, or a stretch of any game to watch."""
        table = scene.table
        if table.record is None:
            return Post(scene.say("game-broken", command=scene.command))
        name, caption = f"{table.game.name}-{table.id}", scene.say(f"{item.kind}-caption")
        if item.kind == "export":
            return Post(caption, file=File(f"{name}.json", table.record.to_json()))
        since, until = 0, table.steps
        if item.detail:
            *steps, role = item.detail.split(":")
            since, until = (min(int(step), table.steps) for step in steps)
            name_of_seat = scene.holder_name(role) if role else ""
            heading = "watch-caption" if name_of_seat else "watch-caption-onlooker"
            told = story(scene, since, LONGEST_CAPTION - 200, until)
            caption = f"{scene.say(heading, who=name_of_seat)}\n{told}"
        film = await self._workers.run("filming", jobs.film, table.record.to_json(), since, until)
        return Post(caption, file=File(f"{name}.gif", film, caption))


def _scene(table: Table, chat: Chat) -> Scene:
    return Scene(table, chat, VIEWS[table.game.name], words(chat.language))


def _notice(chat: Chat, detail: str, now: float) -> Post:
    code, _, about = detail.partition(":")
    say = words(chat.language)
    if code == "hello":
        return help.hello(words(chat.language or about), list(VIEWS))
    if code == "zone":
        return settings.ask_zone(say, about, now)
    if code == "calls":
        return calls.calls_card(say, chat, about, now)
    return Post(say(f"notice-{code}", command=f"/{about}"))


def _board(scene: Scene, item: Item, now: float) -> Composed:
    chat = scene.chat
    view = board_view(scene, item.alert, item.calls, files=now >= chat.no_files_until)
    file = File(f"board{PICTURE_SUFFIX}", view.draw(), view.alt) if view.draw else None
    elsewhere = {
        holder.person.handle: holder.person.calls.chat_id
        for holder in scene.table.seats.values()
        if holder.person and holder.person.calls and holder.chat_id == chat.id
        if holder.person.calls.chat_id != chat.id and holder.person.handle in mentioned(view.text)
    }
    post = Post(unmention(view.text, elsewhere), view.buttons, file, is_quiet(chat, now))
    return Composed(post, tuple(elsewhere.values()))
