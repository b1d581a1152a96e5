"""The proxy for an address: from the usual variables, written in any of the usual ways."""

import re
import ssl
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

from yarl import URL

if TYPE_CHECKING:
    import aiohttp

_SCHEMES = {"socks": "socks5", "socks5h": "socks5", "socks5": "socks5"}
_SCHEMES |= {"http": "http", "https": "https"}
_PORTS = {"socks5": 1080, "http": 80, "https": 443}
_EXAMPLE = "socks5://HOST:PORT or http://USER:PASSWORD@HOST:PORT"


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
    try:
        scheme, host, port, user, password = _parts(text.strip())
        if scheme not in _SCHEMES:
            raise BadProxy(
                f"the bot cannot speak {scheme}. It needs a SOCKS5 or HTTP proxy, such as the "
                f"local port of a VPN program: {_EXAMPLE}."
            )
        scheme = _SCHEMES[scheme]
        number = int(port) if port else _PORTS[scheme]
        if host and 0 < number < 65536:
            url = URL.build(scheme=scheme, host=host.strip("[]"), port=number)
            return url.with_user(user).with_password(password) if user else url
    except BadProxy:
        raise
    except ValueError:
        pass
    raise BadProxy(f"this is not a proxy's address. Write {_EXAMPLE}.")


def _parts(text: str) -> tuple[str, str, str, str, str]:
    if shared := re.match(r"(?:tg://|(?:https?://)?t\.me/)(socks|proxy)\?", text):
        link = URL(f"?{text[shared.end() :]}").query
        host, port, user, password = (link.get(n, "") for n in ("server", "port", "user", "pass"))
        return "socks5" if shared[1] == "socks" else "MTProto", host, port, user, password
    named = re.match(r"(\w+)://", text)
    scheme, rest = (named[1].lower(), text[named.end() :]) if named else ("http", text)
    if sold := re.fullmatch(r"([\w.-]+):(\d+):([^:@]+):(.+)", rest):
        return scheme, sold[1], sold[2], sold[3], sold[4]
    # A password may hold anything, so the address is what follows the last @.
    login, _, place = rest.rpartition("@")
    user, _, password = login.partition(":")
    found = re.fullmatch(r"(\[[\da-fA-F:]+\]|[\w.-]+)(?::(\d+))?/?", place)
    host, port = found.groups("") if found else ("", "")
    return scheme, host, port, unquote(user), unquote(password)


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
