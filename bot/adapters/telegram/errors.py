"""Sorts Telegram's errors into retry, repair and give up."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error as tg

from bot.platform import (
    CannotPost,
    ChatGone,
    MessageLost,
    Moved,
    NoFiles,
    Rejected,
    Removed,
    Trouble,
    TryLater,
)


class OnlyCaption(MessageLost):
    """The message is a photo, so its words are a caption."""


_HARMLESS = ("message is not modified", "query is too old", "message to delete not found")
_BAD_REQUESTS: tuple[tuple[str, type[Trouble]], ...] = (
    ("no text in the message", OnlyCaption),
    ("message to edit not found", MessageLost),
    ("message to be replied not found", MessageLost),
    ("message can't be edited", MessageLost),
    ("message can't be deleted", MessageLost),
    ("message_id_invalid", MessageLost),
    ("message thread not found", ChatGone),
    ("topic_deleted", ChatGone),
    ("chat not found", ChatGone),
)
_REMOVED = ("bot was kicked", "bot is not a member", "group chat was deleted")
_NO_RIGHTS = ("not enough rights", "chat_send_", "chat_restricted")
_MUTED = (
    "have no write access",
    "have no rights to send",
    "chat_write_forbidden",
    "need administrator rights",
)
NO_RIGHTS, TOPIC_CLOSED = "lack-rights", "lack-topic-closed"


@contextmanager
def sorted_errors(*, with_file: bool = False) -> Iterator[None]:
    """Swallows what is harmless, and raises a `Trouble` for the rest."""
    try:
        yield
    except tg.TelegramError as error:
        if trouble := _sort(error, with_file):
            raise trouble from None


def stated_wait(error: tg.TelegramError) -> float | None:
    if not isinstance(error, tg.RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _sort(error: tg.TelegramError, with_file: bool) -> Trouble | None:
    text = error.message.lower()
    if isinstance(error, tg.RetryAfter):
        return TryLater(stated_wait(error))
    if isinstance(error, tg.ChatMigrated):
        return Moved(str(error.new_chat_id))
    if not isinstance(error, tg.BadRequest | tg.Forbidden):
        return TryLater()
    if any(words in text for words in _HARMLESS):
        return None
    if any(words in text for words in _REMOVED):
        return Removed(text)
    if any(words in text for words in _NO_RIGHTS):
        return NoFiles() if with_file else CannotPost(NO_RIGHTS)
    if any(words in text for words in _MUTED):
        return CannotPost(NO_RIGHTS)
    if "topic_closed" in text:
        return CannotPost(TOPIC_CLOSED)
    if isinstance(error, tg.Forbidden):
        return ChatGone(text)
    if "canceled by new" in text:
        return TryLater()
    return next((kind for words, kind in _BAD_REQUESTS if words in text), Rejected)(text)
