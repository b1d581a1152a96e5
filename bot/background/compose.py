"""Makes the post for an item of the outbox."""

from dataclasses import replace
from hashlib import blake2s

from bot import jobs
from bot.chats.model import Chat
from bot.chats.quiet import is_quiet
from bot.games import VIEWS
from bot.posts import File, Post
from bot.store.outbox import Item
from bot.tables.model import Table
from bot.views import help, settings
from bot.views.board import board_view
from bot.views.scene import Scene
from bot.views.words import words
from bot.workers import Workers
from renderers.painter import PICTURE_SUFFIX


async def compose(
    chat: Chat, item: Item, table: Table | None, now: float, workers: Workers, *, as_text: bool
) -> Post:
    if table is None:
        post = _notice(chat, item.detail, now)
    elif item.kind == "board":
        shown = (
            replace(table, options=replace(table.options, text_board=True)) if as_text else table
        )
        post = await _board(shown, chat, item, now, workers)
    else:
        post = await _finished_game(table, chat, item, workers)
    nonce = blake2s(f"{chat.address}:{item.id}:{item.version}".encode(), digest_size=12)
    return replace(post, nonce=nonce.hexdigest())


def _notice(chat: Chat, detail: str, now: float) -> Post:
    code, _, about = detail.partition(":")
    say = words(chat.language)
    if code == "hello":
        return help.hello(words(chat.language or about), list(VIEWS))
    if code == "zone":
        return settings.ask_zone(say, about, now)
    return Post(say(f"notice-{code}", command=f"/{about}"), silent=is_quiet(chat, now))


async def _board(table: Table, chat: Chat, item: Item, now: float, workers: Workers) -> Post:
    scene = Scene(table, chat, VIEWS[table.game.name], words(chat.language))
    view = board_view(scene, item.alert, files=now >= chat.no_files_until)
    file = None
    if view.draw:
        file = File(f"board{PICTURE_SUFFIX}", await workers.run("drawing", view.draw), view.alt)
    return Post(view.text, view.buttons, file, is_quiet(chat, now))


async def _finished_game(table: Table, chat: Chat, item: Item, workers: Workers) -> Post:
    """A finished game as a record or as an animation."""
    assert table.record is not None
    name = f"{table.game.name}-{table.id}"
    caption = words(chat.language)(f"{item.kind}-caption")
    if item.kind == "export":
        return Post(caption, file=File(f"{name}.json", table.record.to_json()))
    film = await workers.run("filming", jobs.film, jobs.Packed.of(table.record))
    return Post(caption, file=File(f"{name}.gif", film, caption), silent=True)
