"""A thread has its channel's settings, but for those that were changed in the thread itself."""

from bot.chats.model import Chat

_UNCHANGED = {
    "language": None,
    "zone": None,
    "pace": "normal",
    "quiet": "22-8",
    "mornings": True,
    "admins_only": False,
}


def inherit(thread: Chat, channel: Chat) -> None:
    """A thread from before its channel was known keeps what it has chosen."""
    thread.parent_id = channel.id
    thread.asked_zone |= channel.asked_zone
    thread.own_settings = frozenset(
        name for name, value in _UNCHANGED.items() if getattr(thread, name) != value
    )
    follow(thread, channel)


def follow(thread: Chat, channel: Chat) -> None:
    for name in _UNCHANGED.keys() - thread.own_settings:
        if (value := getattr(channel, name)) is not None:
            setattr(thread, name, value)


def changes(chat: Chat, before: Chat) -> set[str]:
    return {name for name in _UNCHANGED if getattr(chat, name) != getattr(before, name)}


def keep_changes(chat: Chat, before: Chat) -> None:
    if chat.parent_id:
        chat.own_settings |= changes(chat, before)
