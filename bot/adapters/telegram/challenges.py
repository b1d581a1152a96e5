"""Whom `new` names: by a mention, by a @username, or by being a reply."""

import re

import telegram

from bot.adapters.telegram import incoming
from bot.characters import as_meant
from bot.chats.model import Named
from bot.typed import commands
from bot.typed.reading import ENGLISH, Languages

_USERNAME = re.compile(r"(?<=\s)@([A-Za-z]\w{2,31})\b", re.ASCII)


def read(
    message: telegram.Message, username: str, languages: Languages
) -> tuple[tuple[str, str], Named] | None:
    """The command and the person, if this is a challenge."""
    found = _mention(message) or _username(message, username) or _reply(message)
    if found is None or message.forward_origin:
        return None
    before, named = found
    # `/new @otherbot` is that bot's command, and only the whole text shows it.
    if incoming.is_for_another_bot(incoming.text_of(message), username):
        return None
    command = incoming.read_text(
        message, username, languages, commands.before_a_name(before, languages)
    )
    return (command, named) if command and commands.is_new(command, languages) else None


def _named(user: telegram.User) -> Named:
    return Named(str(user.id), user.first_name, is_bot=user.is_bot)


def _mention(message: telegram.Message) -> tuple[str, Named] | None:
    """Of someone who has no username. Like the next two, with the text that stands before it."""
    for entity in message.entities or message.caption_entities:
        if entity.user:
            before = (message.text or message.caption or "").encode("utf-16-le")[
                : 2 * entity.offset
            ]
            return as_meant(before.decode("utf-16-le", "ignore")), _named(entity.user)
    return None


def _username(message: telegram.Message, ours: str) -> tuple[str, Named] | None:
    for match in _USERNAME.finditer(incoming.text_of(message)):
        if match[1].lower() != ours.lower():
            alias = match[0].lower()
            return match.string[: match.start()], Named(alias, match[0], alias.endswith("bot"))
    return None


def _reply(message: telegram.Message) -> tuple[str, Named] | None:
    replied = message.reply_to_message
    author = replied.from_user if replied else None
    if replied is None or author is None or author.is_bot or author == message.from_user:
        return None
    # An anonymous admin can open a table, but has no seat to challenge from.
    if message.sender_chat:
        return None
    # All of a topic or of a post's comments replies to its start, and a file is meant as a board.
    has_file = incoming.upload(message, "new", ENGLISH)
    if replied.forum_topic_created or replied.sender_chat or has_file:
        return None
    return incoming.text_of(message), _named(author)
