"""Sorts Discord's errors into retry, repair and give up."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.platform import CannotPost, ChatGone, MessageLost, NoFiles, Rejected, Trouble, TryLater

UNKNOWN_MEMBER = 10007
ALREADY_ACKNOWLEDGED = 40060
_MISSING_PERMISSIONS = 50013
_UPLOADS_LIMITED = 400001
_MISSING_RIGHTS = {
    50001: "lack-access",
    _MISSING_PERMISSIONS: "cannot-post",
    160005: "lack-thread-locked",
}
_BY_CODE: dict[int, type[Trouble]] = {
    10008: MessageLost,  # deleted
    30046: MessageLost,  # too many edits of old messages
    50083: MessageLost,  # the thread is archived; a new post reopens it
    10003: ChatGone,  # channel deleted
    10004: ChatGone,  # server gone
    50007: ChatGone,  # cannot DM
    50278: ChatGone,  # cannot DM
    10015: Rejected,  # the interaction's token is dead
    50027: Rejected,  # the same
    10062: Rejected,  # acknowledged too late
    ALREADY_ACKNOWLEDGED: Rejected,
    50035: Rejected,  # bad body
}


@contextmanager
def sorted_errors(*, with_file: bool = False) -> Iterator[None]:
    try:
        yield
    except discord.RateLimited as error:
        raise TryLater(error.retry_after) from None
    except discord.HTTPException as error:
        raise _sort(error, with_file) from None
    except (aiohttp.ClientError, OSError):
        raise TryLater from None


def is_from_discord(error: discord.HTTPException) -> bool:
    """Its errors have a code, or else a message that begins with the status."""
    return bool(error.code) or error.text.startswith(f"{error.status}: ")


def _sort(error: discord.HTTPException, with_file: bool) -> Trouble:
    if with_file and error.code in (_MISSING_PERMISSIONS, _UPLOADS_LIMITED):
        return NoFiles()
    if error.code in _MISSING_RIGHTS:
        return CannotPost(_MISSING_RIGHTS[error.code])
    if error.code in _BY_CODE:
        return _BY_CODE[error.code](error.code)
    if error.status == 429:
        stated = getattr(error.response, "headers", {}).get("Retry-After")
        return TryLater(float(stated) if stated else None)
    if not is_from_discord(error):
        return TryLater()
    if error.status == 403:
        return CannotPost("lack-access")
    return TryLater() if error.status >= 500 or error.status == 401 else Rejected(error.code)
