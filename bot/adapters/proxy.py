"""The proxy for an address: from the usual variables."""

import re
import ssl
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass

from yarl import URL

if TYPE_CHECKING:
    import aiohttp

_SCHEMES = {"socks": "socks5", "socks5h": "socks5", "socks5": "socks5"}
_SCHEMES |= {"http": "http", "https": "https"}
_SOCKS_PORT = 1080


class BadProxy(ValueError):
    """The message says why, and holds no password."""


class Proxy(NamedTuple):
    url: URL
    setting: str

    def __str__(self) -> str:
        return f"the proxy {self.url.with_user(None)} ({self.setting})"


def proxy_for(address: str) -> Proxy | None:
    """As curl chooses: the variable for the address's scheme, or else `ALL_PROXY`."""
    url, proxies = URL(address), getproxies()
    kind = next((kind for kind in (url.scheme, "all") if proxies.get(kind)), None)
    if kind is None or proxy_bypass(f"{url.host}:{url.port}"):
        return None
    setting = f"{kind.upper()}_PROXY"
    try:
        return Proxy(read_proxy(proxies[kind]), setting)
    except BadProxy as error:
        raise BadProxy(f"{setting}: {error}") from None


def read_proxy(text: str) -> URL:
    scheme, _, rest = (text if "://" in text else f"http://{text}").partition("://")
    # A password may hold anything, so the address is what follows the last @.
    login, at, place = rest.rpartition("@")
    with suppress(KeyError, ValueError):
        url = URL(f"{_SCHEMES[scheme.lower()]}://{quote(login, safe=':%')}{at}{place}")
        if re.fullmatch(r"[\w.:\[\]-]+/?", place) and url.host and url.port != 0:
            return url.with_path("").with_port(url.port or _SOCKS_PORT)
    raise BadProxy(
        "this is not the address of a SOCKS5 or HTTP proxy. Write socks5://HOST:PORT or "
        "http://USER:PASSWORD@HOST:PORT. MTProto and VPN links do not work; a VPN program's "
        "local port does."
    )


def connector_for(address: str) -> "aiohttp.TCPConnector":
    """For aiohttp. All that its session does goes the same way, web sockets too."""
    import aiohttp
    from aiohttp_socks import ProxyConnector, ProxyType

    if (proxy := proxy_for(address)) is None:
        return aiohttp.TCPConnector(limit=0)

    class Connector(ProxyConnector):
        async def connect(self, *args: Any, **options: Any) -> Any:
            try:
                return await super().connect(*args, **options)
            except (OSError, aiohttp.ClientError):
                raise
            except Exception as error:
                # Only as an OSError is a proxy's failure retried like any other of the network.
                raise ConnectionError(f"{proxy}: {error}") from None

    url = proxy.url
    return Connector(
        host=url.host or "",
        port=url.port or 0,
        proxy_type=ProxyType.SOCKS5 if url.scheme == "socks5" else ProxyType.HTTP,
        username=url.user,
        password=url.password,
        # Where a platform is blocked, its name often is too.
        rdns=True,
        proxy_ssl=ssl.create_default_context() if url.scheme == "https" else None,
        limit=0,
    )
