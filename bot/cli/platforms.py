"""The list of platforms that take a token. Each library is imported only if it is needed."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.clock import Clock
from bot.desk.desk import Desk
from bot.platform import Platform


class Adapter(NamedTuple):
    connect: Callable[[Desk, Clock, str, str | None], Platform]
    check_token: Callable[[str, str | None], Awaitable[str]]
    api_root: str


def _discord() -> Adapter:
    from bot.adapters.discord.platform import API_ROOT, DiscordPlatform, check_token

    return Adapter(DiscordPlatform, check_token, API_ROOT)


def _telegram() -> Adapter:
    from bot.adapters.telegram.platform import API_ROOT, TelegramPlatform, check_token

    return Adapter(TelegramPlatform, check_token, API_ROOT)


ADAPTERS = {"discord": _discord, "telegram": _telegram}
