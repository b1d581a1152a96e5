"""A SOCKS5 and an HTTP proxy on loopback. They alone know the way to a blocked stand-in."""

import asyncio
import base64
from contextlib import suppress

from yarl import URL

BLOCKED = "blocked.invalid"


def blocked(url):
    """The same server under a name that nothing but these proxies can resolve."""
    return str(URL(url).with_host(BLOCKED))


class Proxy:
    def __init__(self, scheme, login=None):
        self.scheme, self.login = scheme, login
        self.is_down = False
        self.calls = 0
        self._tasks = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.place = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.url = f"{self.scheme}://{f'{self.login}@' if self.login else ''}{self.place}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self.hang_up()

    async def hang_up(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        self.calls += 1
        greet = self._http if self.scheme == "http" else self._socks
        with suppress(OSError, EOFError, asyncio.CancelledError):
            host, port, first = (not self.is_down and await greet(reader, writer)) or ("", 0, b"")
            if host == BLOCKED:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                far_writer.write(first)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        writer.close()

    async def _socks(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        if await reader.readexactly(1) != b"\5":
            return None
        method = b"\2" if self.login else b"\0"
        if method not in await counted():
            return writer.write(b"\5\xff")
        writer.write(b"\5" + method)
        if self.login:
            await reader.readexactly(1)
            if b":".join([await counted(), await counted()]).decode() != self.login:
                return writer.write(b"\1\1")
            writer.write(b"\1\0")
        if await reader.readexactly(4) != b"\5\1\0\3":
            return None
        host, port = (await counted()).decode(), int.from_bytes(await reader.readexactly(2))
        writer.write(b"\5\0\0\1" + bytes(6))
        return host, port, b""

    async def _http(self, reader, writer):
        if not (letter := await reader.readexactly(1)).isalpha():
            return None
        head = letter + await reader.readuntil(b"\r\n\r\n")
        if self.login and base64.b64encode(self.login.encode()) not in head:
            refusal = b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n"
            return writer.write(refusal)
        method, target, _ = head.decode().split(" ", 2)
        if method != "CONNECT":
            return URL(target).host, URL(target).port, head
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        host, _, port = target.rpartition(":")
        return host, int(port), b""


async def _pipe(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()
