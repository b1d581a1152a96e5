"""Asks a platform about a token, and names the cause when the answer is not yes."""

import asyncio
import re
import ssl
import sys
from typing import Literal

from bot.adapters.adapter import Unreachable
from bot.adapters.proxy import BadProxy, Proxy, proxy_for
from bot.cli import tokens
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import in_effect, in_file, in_shell
from bot.platform import BadToken

Verdict = Literal["good", "rejected", "unreachable"]
_PATIENCE = 20
_PROXY_PATIENCE = 5
_REFUSED_LOGIN = re.compile(r"\b407\b|authentication|username", re.IGNORECASE)


def proxy_of(name: str, api_url: str | None) -> Proxy | None:
    return proxy_for(api_url or ADAPTERS[name]().api_root)


async def check(name: str, token: str, api_url: str | None) -> tuple[Verdict, str]:
    title = name.capitalize()
    try:
        proxy = proxy_of(name, api_url)
    except BadProxy as error:
        return "unreachable", str(error)
    way = f" through {proxy}" if proxy else ""
    try:
        async with asyncio.timeout(_PATIENCE):
            return "good", f"{title}{way}: {await ADAPTERS[name]().check_token(token, api_url)}"
    except BadToken as error:
        return "rejected", why_rejected(name, token) or str(error)
    except Exception as error:
        what = error if isinstance(error, Unreachable) else title
        advice = await _advice(error, proxy, f"{name.upper()}_API_URL" if api_url else None)
        return "unreachable", f"Cannot reach {what}{way}. {advice}"


def why_rejected(name: str, token: str) -> str | None:
    """A cause that a new token would not mend, if there is one."""
    setting = f"{name}_token"
    rejected = f"{name.capitalize()} rejected {setting.upper()}"
    shell, file = (tokens.tidy(place.get(setting, "")) for place in (in_shell(), in_file()))
    if token == shell and file not in ("", token):
        return f"{rejected} from the environment, which hides the one in .env. {unset(setting)}"
    if what := tokens.mistaken_for(name, token):
        return f"{rejected}: it looks like {what}."
    return None


def unset(setting: str) -> str:
    command = "Remove-Item Env:" if sys.platform == "win32" else "unset "
    return f"Run `{command}{setting.upper()}`, and take it out of whatever sets it."


async def _advice(error: BaseException, proxy: Proxy | None, url_setting: str | None) -> str:
    causes = [error]
    while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
        causes.append(cause)
    if any(isinstance(each, ssl.SSLCertVerificationError) for each in causes):
        return "Its certificate is not trusted. Check this computer's clock and its certificates."
    check = f"Check the network{f' and {url_setting}' if url_setting else ''}"
    kind = "no answer" if isinstance(error, TimeoutError) else type(error).__name__
    if proxy is None:
        if "http_proxy" in in_effect() and not url_setting:
            return "HTTP_PROXY is not used for https addresses. Name it HTTPS_PROXY."
        return f"{check} ({kind}). Where it is blocked, set ALL_PROXY=socks5://HOST:PORT in .env."
    if not await _is_listening(proxy):
        return "The proxy does not answer. Is it running, and are its host and port right?"
    if any(_REFUSED_LOGIN.search(str(each)) for each in causes):
        return "The proxy wants another user name or password."
    return f"{check} ({kind}), and whether the proxy is of that kind: socks5:// or http://."


async def _is_listening(proxy: Proxy) -> bool:
    try:
        async with asyncio.timeout(_PROXY_PATIENCE):
            _, writer = await asyncio.open_connection(proxy.url.host, proxy.url.port)
    except OSError:
        return False
    writer.close()
    return True
