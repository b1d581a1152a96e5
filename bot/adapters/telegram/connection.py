"""How requests reach Telegram: time-outs and the proxy."""

import asyncio
import copy
import json
import logging
from typing import Any

import httpx
import telegram
from telegram.request import HTTPXRequest

from bot.adapters.proxy import proxy_for

API_ROOT = "https://api.telegram.org"
_log = logging.getLogger(__name__)
_LONGEST_REQUEST = 120


class _Request(HTTPXRequest):
    async def do_request(
        self, url: str, method: str, *args: Any, **options: Any
    ) -> tuple[int, bytes]:
        try:
            # httpx would wait for ever for a SOCKS proxy that accepts a call and says nothing.
            async with asyncio.timeout(_LONGEST_REQUEST):
                status, body = await super().do_request(url, method, *args, **options)
        except TimeoutError:
            raise telegram.error.TimedOut from None
        is_file = method == "GET" and status == 200
        # The library would take a proxy's error page for a bad token, or for a ban from a chat.
        if not is_file and not _is_from_telegram(status, body):
            raise telegram.error.NetworkError(f"HTTP {status} from something that is not Telegram")
        if status == 200 and url.endswith("/getUpdates"):
            updates = [_readable(update) for update in json.loads(body)["result"]]
            body = json.dumps({"ok": True, "result": updates}).encode()
        return status, body


def _is_from_telegram(status: int, body: bytes) -> bool:
    try:
        answer = json.loads(body)
    except ValueError:
        return False
    expected = {"ok", "result" if status == 200 else "error_code"}
    return isinstance(answer, dict) and expected <= answer.keys()


def _readable(update: dict[str, Any]) -> dict[str, Any]:
    """The library gives up on a whole batch for one update, so that one keeps only its id."""
    try:
        telegram.Update.de_json(copy.deepcopy(update))
    except Exception:
        _log.warning("telegram: skipped an update that cannot be read", exc_info=True)
        return {"update_id": update["update_id"]}
    return update


def make_bot(token: str, api_url: str | None) -> telegram.Bot:
    root = (api_url or API_ROOT).rstrip("/")
    proxy = proxy_for(root)
    # Left to itself, httpx fails on any proxy variable that it cannot read, even an unused one.
    options = {"trust_env": False, "verify": httpx.create_ssl_context()}
    request, polling = (
        _Request(
            connection_pool_size=connections,
            connect_timeout=10,
            read_timeout=read_timeout,
            write_timeout=20,
            media_write_timeout=60,
            pool_timeout=30,
            proxy=str(proxy.url) if proxy else None,
            httpx_kwargs=options,
        )
        for connections, read_timeout in ((128, 20), (1, 5))
    )
    return telegram.Bot(token, f"{root}/bot", f"{root}/file/bot", request, polling)
