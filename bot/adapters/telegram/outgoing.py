"""Posts as Telegram messages."""

import html
import re
from typing import Any

import telegram
from telegram.constants import ParseMode

from bot.adapters.telegram import comments
from bot.adapters.telegram.errors import OnlyCaption, sorted_errors
from bot.characters import length
from bot.chats.model import Address
from bot.platform import Rejected
from bot.posts import Answer, Button, Post, Rows, clip, mentioned, plain, spans
from bot.typed.commands import CHAT_WORDS, written

_LONGEST_TEXT = 4096
_LONGEST_CAPTION = 1024
_LONGEST_TOAST = 200
# A toast fades before a longer text has been read.
_LONGEST_PASSING_TOAST = 60
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


def _html(text: str, room: int) -> str:
    parts, unmentioned = [], set(mentioned(text))
    for span in spans(text):
        if room <= 0:
            break
        part = written().sub(_tappable, html.escape(clip(span.text, room), quote=False))
        room -= length(span.text)
        if span.mention in unmentioned:
            unmentioned.remove(span.mention)
            part = f'<a href="tg://user?id={span.mention}">{part}</a>'
        parts.append(f"<b>{part}</b>" if span.bold else part)
    return "".join(parts)


def _tappable(match: re.Match[str]) -> str:
    """A tap sends a command's first word alone. A tap on code copies all of it."""
    if match["rest"]:
        return f"<code>{match[0]}</code>"
    game, word = match["game"], match["word"]
    return f"/{word}" if word in CHAT_WORDS else f"/{game}_{word}"


def _keyboard(rows: Rows) -> telegram.InlineKeyboardMarkup | None:
    keys = [[_key(button) for button in row] for row in rows]
    return telegram.InlineKeyboardMarkup(keys) if keys else None


def _key(button: Button) -> telegram.InlineKeyboardButton:
    return telegram.InlineKeyboardButton(
        button.label,
        url=button.url or None,
        callback_data=button.data or None,
        copy_text=telegram.CopyTextButton(button.copies) if button.copies else None,
        style=button.tone or ("primary" if button.primary else None),
    )


async def acknowledge(query: telegram.CallbackQuery, answer: Answer) -> None:
    text = "" if answer.receipt else clip(plain(answer.text), _LONGEST_TOAST)
    with sorted_errors():
        await query.answer(text or None, show_alert=len(text) > _LONGEST_PASSING_TOAST)


def _where(address: Address) -> dict[str, Any]:
    if commented := comments.post_of(address):
        # If the post is deleted, the game goes on in the group.
        reply = telegram.ReplyParameters(commented, allow_sending_without_reply=True)
        return {"reply_parameters": reply}
    return {"message_thread_id": int(address.topic) if address.topic else None}


async def send(bot: telegram.Bot, address: Address, post: Post) -> str:
    common: dict[str, Any] = {
        "chat_id": address.place,
        **_where(address),
        "parse_mode": ParseMode.HTML,
        "reply_markup": _keyboard(post.buttons),
        "disable_notification": post.silent,
    }
    with sorted_errors(with_file=post.file is not None):
        if post.file is None:
            text = _html(post.text, _LONGEST_TEXT)
            message = await bot.send_message(text=text, link_preview_options=_NO_PREVIEW, **common)
            return str(message.message_id)
        common |= {"caption": _html(post.text, _LONGEST_CAPTION), "filename": post.file.name}
        if post.file.is_picture:
            message = await bot.send_photo(photo=post.file.content, **common)
        elif post.file.is_animation:
            message = await bot.send_animation(animation=post.file.content, **common)
        else:
            message = await bot.send_document(document=post.file.content, **common)
        return str(message.message_id)
    raise Rejected("no message came of it")


async def edit(bot: telegram.Bot, address: Address, message: str, post: Post) -> None:
    common: dict[str, Any] = {
        "chat_id": address.place,
        "message_id": int(message),
        "reply_markup": _keyboard(post.buttons),
    }
    caption, text = _html(post.text, _LONGEST_CAPTION), _html(post.text, _LONGEST_TEXT)
    try:
        with sorted_errors(with_file=post.file is not None):
            if post.file:
                photo = telegram.InputMediaPhoto(
                    post.file.content, caption, ParseMode.HTML, filename=post.file.name
                )
                await bot.edit_message_media(photo, **common)
            else:
                await bot.edit_message_text(
                    text, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **common
                )
    except OnlyCaption:
        # A live text board under an old picture would mislead, so that one is posted anew.
        if post.buttons:
            raise
        with sorted_errors():
            await bot.edit_message_caption(caption=caption, parse_mode=ParseMode.HTML, **common)


async def remove_buttons(bot: telegram.Bot, address: Address, message: str) -> None:
    with sorted_errors():
        await bot.edit_message_reply_markup(address.place, int(message))


async def delete(bot: telegram.Bot, address: Address, message: str) -> None:
    with sorted_errors():
        await bot.delete_message(address.place, int(message))
