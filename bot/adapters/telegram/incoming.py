"""Telegram updates as visits and commands."""

import logging
import re
from contextlib import suppress
from functools import partial

import telegram
from telegram.constants import ChatMemberStatus, ChatType

from bot.adapters.telegram.errors import sorted_errors
from bot.characters import as_meant
from bot.chats.model import Address
from bot.platform import Rejected, Trouble, Upload, Visit
from bot.refusal import Refusal
from bot.typed import commands
from bot.typed.reading import Languages

NAME = "telegram"
_log = logging.getLogger(__name__)
_NAMES_A_BOT = re.compile(
    r"\s*(?:/[\w-]+(?:\s+\w+)?@(\w+)|(?:/[\w-]+\s+)?@(\w+bot)\b)", re.IGNORECASE
)


def text_of(message: telegram.Message) -> str:
    return as_meant(message.text or message.caption or "")


def may_be_for_us(message: telegram.Message, username: str) -> bool:
    """Whether it could be a command in some language. Other talk costs no look at the database."""
    text = text_of(message)
    if is_for_another_bot(text, username) and not message.forward_origin:
        return False
    is_addressed = message.chat.type == ChatType.PRIVATE or f"@{username.lower()}" in text.lower()
    return is_addressed or commands.is_slashed(text) or commands.read_invitation(text) is not None


def read_command(
    message: telegram.Message, username: str, languages: Languages
) -> tuple[str, str] | None:
    """The game and the rest of the line, if this is a command for us."""
    # A forwarded command was meant for another time and place, unless it is an invitation.
    if message.forward_origin:
        return commands.read_invitation(text_of(message))
    return read_text(message, username, languages)


def is_for_another_bot(text: str, username: str) -> bool:
    named = _NAMES_A_BOT.match(text)
    return named is not None and (named[1] or named[2]).lower() != username.lower()


def read_text(
    message: telegram.Message, username: str, languages: Languages, part: str | None = None
) -> tuple[str, str] | None:
    """The command in the message or a part of it, wherever it was first written."""
    text = text_of(message) if part is None else part
    if is_for_another_bot(text, username):
        return None
    text, mentions = re.subn(rf"@{re.escape(username)}\b[,:]?", " ", text, flags=re.IGNORECASE)
    is_private = message.chat.type == ChatType.PRIVATE
    found = commands.read_message(text, languages, is_for_us=is_private or mentions > 0)
    wants_us = message.text and (is_private or (mentions and not text.strip(" \n/?!.,")))
    return found or (commands.read_command("help", "", languages) if wants_us else None)


def visit(
    bot: telegram.Bot,
    chat: telegram.Chat,
    user: telegram.User | None,
    message: telegram.MaybeInaccessibleMessage | None = None,
    *,
    sender_chat: telegram.Chat | None = None,
) -> Visit:
    """With a `sender_chat`, `user` is a stand-in that many people share."""
    # Reply chains carry a thread id too; only a topic's is a place to post to.
    in_topic = isinstance(message, telegram.Message) and message.is_topic_message
    topic = str(getattr(message, "message_thread_id", "") or "") if in_topic else ""
    person = None if sender_chat else user
    is_private = chat.type == ChatType.PRIVATE

    async def is_admin() -> bool:
        if is_private or person is None:
            return is_private or (sender_chat is not None and sender_chat.id == chat.id)
        return await is_an_admin(bot, chat.id, person.id)

    return Visit(
        address=Address(NAME, str(chat.id), topic),
        space=str(chat.id),
        handle=str(person.id) if person else None,
        name=person.first_name if person else "",
        language=(person.language_code if person else None) or "",
        is_admin=is_admin,
        alias=f"@{person.username.lower()}" if person and person.username else "",
    )


async def is_an_admin(bot: telegram.Bot, chat_id: int, user_id: int) -> bool:
    """Any member may ask for the list of admins, but not about one person."""
    with suppress(Trouble), sorted_errors():
        return any(each.user.id == user_id for each in await bot.get_chat_administrators(chat_id))
    return False


async def find_member(bot: telegram.Bot, chat_id: int, user_id: int) -> telegram.ChatMember | None:
    with suppress(Trouble), sorted_errors():
        return await bot.get_chat_member(chat_id, user_id)
    return None


async def membership(bot: telegram.Bot, chat_id: int, user_id: int) -> bool | None:
    if chat_id == user_id:
        return True
    if (member := await find_member(bot, chat_id, user_id)) is None:
        return None
    if is_in_chat(member):
        return True
    # A bot that is no admin may be told "left" of someone who is there.
    is_certain = member.status == ChatMemberStatus.BANNED or await is_an_admin(bot, chat_id, bot.id)
    return False if is_certain else None


def is_in_chat(member: telegram.ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


def upload(message: telegram.Message, line: str, languages: Languages) -> Upload | None:
    """The file that the command is the caption of, or a reply to."""
    replied = message.reply_to_message
    file = attached(replied) if replied and replied.document and not replied.animation else None
    if (own := attached(message)) or file is None or replied is None:
        return own
    word = commands.read_line(line, languages)[0]
    signs = file.may_be_board, word in (commands.TAKES_FILE, commands.START)
    # Every comment is a reply to the channel's post, whatever is attached to that.
    is_meant = all(signs) if replied.is_automatic_forward else any(signs)
    return file if is_meant else None


def attached(message: telegram.Message) -> Upload | None:
    if message.photo or message.video or message.animation:
        return Upload.of(b"", "photo.jpg")
    if (document := message.document) is None:
        return None
    return Upload(document.file_size or 0, partial(_download, document), document.file_name or "")


async def _download(document: telegram.Document) -> bytes:
    with sorted_errors():
        file = await document.get_file()
        try:
            return bytes(await file.download_as_bytearray())
        except (telegram.error.InvalidToken, OSError):
            # The library reads a 404 as a bad token, and a path that is here as a local file.
            if (file.file_path or "").startswith("https://api.telegram.org/"):
                raise
            _log.warning(
                "telegram: the server at TELEGRAM_API_URL gave no file. "
                "Let the bot read that server's folder, under the same path"
            )
            raise Refusal("upload-not-served") from None
    raise Rejected("no file came of it")
