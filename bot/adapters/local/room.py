"""The local chat's messages. They live in memory; after a restart the boards are posted again."""

import asyncio
import secrets
from dataclasses import dataclass, replace
from typing import Any

from bot.posts import File, Post, spans

_MOST_MESSAGES = 60


@dataclass(frozen=True, slots=True)
class Message:
    post: Post
    author: str = ""
    """Empty for the bot."""
    only_for: str = ""
    revision: int = 0


class Room:
    def __init__(self) -> None:
        self.messages: dict[str, Message] = {}
        self.changed = asyncio.Event()

    def add(self, post: Post, *, author: str = "", only_for: str = "") -> str:
        key = secrets.token_hex(8)
        if len(self.messages) >= _MOST_MESSAGES:
            # Chatter goes first, so that a waiting board is not pushed out by it.
            chatter = (k for k, m in self.messages.items() if m.author or m.only_for)
            del self.messages[next(chatter, next(iter(self.messages)))]
        self.messages[key] = Message(post, author, only_for)
        self._announce()
        return key

    def edit(self, key: str, post: Post) -> None:
        if message := self.messages.get(key):
            self.messages[key] = replace(message, post=post, revision=message.revision + 1)
            self._announce()

    def remove(self, key: str) -> None:
        self.messages.pop(key, None)
        self._announce()

    def seen_by(self, handle: str) -> list[dict[str, Any]]:
        return [_describe(k, m) for k, m in self.messages.items() if m.only_for in ("", handle)]

    def _announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


def _describe(key: str, message: Message) -> dict[str, Any]:
    post = message.post
    return {
        "id": key,
        "revision": message.revision,
        "author": message.author,
        "private": bool(message.only_for),
        "spans": [{"text": s.text, "bold": s.bold, "mention": s.mention} for s in spans(post.text)],
        "file": post.file and _describe_file(f"/files/{key}?{message.revision}", post.file),
        "buttons": [
            [{"label": b.label, "data": b.data, "primary": b.primary, "tone": b.tone} for b in row]
            for row in post.buttons
            if any(b.data for b in row)
        ],
    }


def _describe_file(url: str, file: File) -> dict[str, Any]:
    shown = file.is_picture or file.is_animation
    return {"url": url, "name": file.name, "alt": file.alt, "shown": shown}
