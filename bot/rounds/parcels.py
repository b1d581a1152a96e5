"""Makes the post for something that a chat is owed."""

from dataclasses import replace
from hashlib import blake2s

from bot import jobs
from bot.games import VIEWS
from bot.posts import File, Post
from bot.store.outbox import Owed
from bot.tables.model import Chat, Table
from bot.tables.quiet import is_quiet
from bot.views import cards, settings
from bot.views.board import board_view
from bot.views.scene import Scene
from bot.views.words import words
from bot.workers import Workers
from renderers.painter import PICTURE_SUFFIX


async def make(
    chat: Chat, owed: Owed, table: Table | None, now: float, workers: Workers, *, as_text: bool
) -> Post:
    if table is None:
        post = _notice(chat, owed.detail, now)
    elif owed.kind == "board":
        shown = replace(table, notes=replace(table.notes, text_board=True)) if as_text else table
        post = await _board(shown, chat, owed, now, workers)
    else:
        post = await _keepsake(table, chat, owed, workers)
    nonce = blake2s(f"{chat.address}:{owed.id}:{owed.version}".encode(), digest_size=12)
    return replace(post, nonce=nonce.hexdigest())


def _notice(chat: Chat, detail: str, now: float) -> Post:
    code, _, about = detail.partition(":")
    say = words(chat.language)
    if code == "hello":
        return cards.hello(words(chat.language or about), list(VIEWS))
    if code == "zone":
        return settings.ask_zone(say, about, now)
    return Post(say(f"notice-{code}", command=f"/{about}"), silent=is_quiet(chat, now))


async def _board(table: Table, chat: Chat, owed: Owed, now: float, workers: Workers) -> Post:
    scene = Scene(table, chat, VIEWS[table.game.name], words(chat.language))
    view = board_view(scene, owed.alert, files=now >= chat.no_files_until)
    file = None
    if view.draw:
        file = File(f"board{PICTURE_SUFFIX}", await workers.run("drawing", view.draw), view.alt)
    return Post(view.text, view.buttons, file, is_quiet(chat, now))


async def _keepsake(table: Table, chat: Chat, owed: Owed, workers: Workers) -> Post:
    """A finished game as a record or as an animation."""
    assert table.record is not None
    record, name = table.record.to_json(), f"{table.game.name}-{table.id}"
    caption = words(chat.language)(f"{owed.kind}-caption")
    if owed.kind == "export":
        return Post(caption, file=File(f"{name}.json", record))
    film = await workers.run("filming", jobs.film, record)
    return Post(caption, file=File(f"{name}.gif", film, caption), silent=True)
