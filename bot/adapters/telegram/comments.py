"""The comments under a channel's post: a chain of replies in the channel's discussion group.

Such a chain is a chat of its own. Its `topic` is a letter and the id of the post's copy there.
"""

from contextlib import suppress
from dataclasses import replace

import telegram

from bot.adapters.telegram.errors import sorted_errors
from bot.chats.model import Address
from bot.desk.desk import Desk
from bot.platform import Trouble, Visit

_MARK = "c"


def post_of(address: Address) -> int | None:
    """The message that everything sent there has to reply to."""
    return int(address.topic[1:]) if address.topic.startswith(_MARK) else None


def under(post: telegram.Message, group: Address) -> Address:
    """`post` is the copy in the discussion group."""
    return replace(group, topic=f"{_MARK}{post.message_id}")


async def placed(
    visit: Visit, message: telegram.MaybeInaccessibleMessage, desk: Desk, bot: telegram.Bot
) -> Visit:
    """The visit in the comments that the message is one of, if it is."""
    if not isinstance(message, telegram.Message) or message.chat.is_forum or visit.address.topic:
        return visit
    replied = message.reply_to_message
    is_to_post = replied is not None and replied.is_automatic_forward
    first = replied.message_id if replied and is_to_post else message.message_thread_id
    if first is None:
        return visit
    address = replace(visit.address, topic=f"{_MARK}{first}")
    # A reply to a reply does not show what its chain began with.
    is_deep = replied is not None and replied.message_id != first
    if is_to_post or await desk.knows(address) or (is_deep and await _has_channel(bot, message)):
        return replace(visit, address=address, parent=visit.address)
    return visit


async def _has_channel(bot: telegram.Bot, message: telegram.Message) -> bool:
    with suppress(Trouble), sorted_errors():
        return (await bot.get_chat(message.chat_id)).linked_chat_id is not None
    return False
