"""What a platform's folder gives the `gingerbread` command, as `platform.ADAPTER`."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import Platform

Check = tuple[bool, str]
"""Whether all is well, and a line that says so or says what to do."""


class Unreachable(Exception):
    """The token is good, but a part of the platform does not answer. The message names it."""


class Profile(NamedTuple):
    picture: bytes
    """A square JPEG."""
    overwrite: bool
    """Whether to replace a description or a picture that the bot has already."""


async def attempt(
    what: str, job: Callable[[], Awaitable[Check]], *errors: type[Exception]
) -> Check:
    """One step of `setup` that fails stops no other."""
    try:
        return await job()
    except errors as error:
        return False, f"{what}: not set ({error}). Games work without it; run setup again later."


class Adapter(NamedTuple):
    connect: Callable[[Desk, Clock, str, str | None], Platform]
    """Takes the desk, the clock, the token, and the API's root if the operator has set one."""
    check_token: Callable[[str, str | None], Awaitable[str]]
    """For `doctor`: what to say of the account. Raises `BadToken`."""
    api_root: str
    secrets: tuple[str, ...] = ()
    """Patterns of what must not reach a log, besides the token. Group 1 is kept."""
    token_help: str = ""
    """For `setup`: where to get a token."""
    introduce: Callable[[str, str | None, Profile], Awaitable[list[Check]]] | None = None
    """For `setup`: gives the bot its profile, and ends with the links that add it to a chat."""
