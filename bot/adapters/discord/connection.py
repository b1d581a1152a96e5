"""How requests reach Discord: time-outs, the proxy, and answers that are not Discord's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

import aiohttp
import discord
import discord.http

from bot.adapters.discord.errors import is_from_discord
from bot.adapters.proxy import connector_for

API_ROOT = "https://discord.com"
PATIENCE = aiohttp.ClientTimeout(total=90, sock_connect=10, sock_read=20)
_TRIES: ContextVar[list[str]] = ContextVar("tries")


class NotDiscord(aiohttp.ClientError):
    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status} from something that is not Discord")


async def log_in(client: discord.Client, token: str, api_url: str | None) -> None:
    root, http = (api_url or API_ROOT).rstrip("/"), client.http
    discord.http.Route.BASE = f"{root}/api/v10"
    # Requests, answers to taps, downloads and the gateway all use this one connector.
    http.connector = connector_for(root)
    http.http_trace = aiohttp.TraceConfig()
    http.http_trace.on_request_start.append(_count_try)
    http.http_trace.on_request_end.append(_refuse_foreign_pages)
    # For each try. Cancelling a whole call could leave the library's global rate limit locked.
    http.request = partial(http.request, timeout=PATIENCE)  # type: ignore[method-assign]
    try:
        await client.login(token)
    except discord.LoginFailure as failure:
        cause = failure.__cause__
        if isinstance(cause, discord.HTTPException) and not is_from_discord(cause):
            raise NotDiscord(cause.status) from None
        raise


@contextmanager
def counted_tries() -> Iterator[list[str]]:
    """The method of each request that this task makes, the library's own repeats included."""
    token = _TRIES.set([])
    try:
        yield _TRIES.get()
    finally:
        _TRIES.reset(token)


async def _count_try(
    session: aiohttp.ClientSession, context: object, began: aiohttp.TraceRequestStartParams
) -> None:
    _TRIES.get([]).append(began.method)


async def _refuse_foreign_pages(
    session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    """The library would take a proxy's page for a bad token, a ban, or a success."""
    response = ended.response
    # A page with 429 is from Discord's own front door, and states a wait.
    is_expected = response.content_type == "application/json" or response.status in (204, 429)
    if "/api/v10/" in ended.url.path and not is_expected:
        response.close()
        raise NotDiscord(response.status)
