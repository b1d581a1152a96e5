"""Posts as the arguments of a Discord message."""

import io
import re
from typing import Any

import discord

from bot.adapters.discord.mentions import tappable
from bot.characters import length
from bot.posts import Post, Rows, clip, five_rows, mentioned, spans

_LONGEST_TEXT = 2000
_LONGEST_ALT = 1024
_LONGEST_LABEL = 80
# The library's escape_markdown passes over links, and over whatever stands inside them.
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]")
# Up to the sign that would make a list item of a line, or of the bold text in it.
_BEFORE_BULLET = re.compile(r"(?:^|(?<=\*\*))[^\S\n]*(?:\d+(?=[.)])|(?=[-+]))", re.MULTILINE)


def markdown(text: str) -> str:
    parts, is_bold, unmentioned = [], False, set(mentioned(text))
    for span in spans(text):
        parts.append("**" * (span.bold != is_bold))
        if span.mention in unmentioned:
            unmentioned.remove(span.mention)
            parts.append(f"<@{span.mention}>")
        else:
            parts.append(_MARKDOWN.sub(r"\\\g<0>", span.text))
        is_bold = span.bold
    whole = _BEFORE_BULLET.sub(r"\g<0>\\", "".join(parts) + "**" * is_bold)
    linked = tappable(whole)
    return linked if length(linked) <= _LONGEST_TEXT else clip(whole, _LONGEST_TEXT)


def view(rows: Rows) -> discord.ui.View:
    """Presses arrive through `on_interaction`, so the library need not remember the view."""
    result = discord.ui.View(timeout=None)
    for number, row in enumerate(five_rows(rows)):
        for button in row:
            style = button.tone or ("primary" if button.primary else "secondary")
            result.add_item(
                discord.ui.Button(
                    label=clip(button.label, _LONGEST_LABEL),
                    style=discord.ButtonStyle[style],
                    custom_id=button.data or None,
                    url=button.url or None,
                    row=number,
                )
            )
    result.stop()
    return result


def _files(post: Post) -> list[discord.File]:
    if post.file is None:
        return []
    alt = clip(post.file.alt, _LONGEST_ALT) or None
    return [discord.File(io.BytesIO(post.file.content), post.file.name, description=alt)]


def _common(post: Post) -> dict[str, Any]:
    # Discord refuses a message that lists someone twice.
    users = [discord.Object(int(handle)) for handle in dict.fromkeys(mentioned(post.text))]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    return {
        "content": markdown(post.text),
        "view": view(post.buttons),
        "allowed_mentions": mentions,
    }


def as_new(post: Post) -> dict[str, Any]:
    files = {"files": _files(post)} if post.file else {}
    nonce = {"nonce": post.nonce} if post.nonce else {}
    return {**_common(post), **files, **nonce, "silent": post.silent, "suppress_embeds": True}


def as_edit(post: Post) -> dict[str, Any]:
    return {**_common(post), "attachments": _files(post)}
