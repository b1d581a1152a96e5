"""What a platform's folder gives the `gingerbread` command, as `platform.ADAPTER`."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import Platform


class Adapter(NamedTuple):
    connect: Callable[[Desk, Clock, str, str | None], Platform]
    """Takes the desk, the clock, the token, and the API's root if the operator has set one."""
    check_token: Callable[[str, str | None], Awaitable[str]]
    """For `doctor`: what to say of the account. Raises `BadToken`."""
    api_root: str
    secrets: tuple[str, ...] = ()
    """Patterns of what must not reach a log, besides the token. Group 1 is kept."""
