"""`run`: serve the platforms that have a token, or the local chat."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Annotated

import typer

from bot.adapters.proxy import BadProxy
from bot.cli import accounts
from bot.cli.console import explained, fail
from bot.cli.logs import start_logging
from bot.cli.modes import MODES
from bot.cli.platforms import ADAPTERS
from bot.cli.settings import Settings, load_settings, overlooked, proxies_in_use
from bot.clock import Clock
from bot.games import GAMES
from bot.service import Service
from bot.store import file, recovery
from bot.store.database import Store
from bot.store.migrations import MIGRATIONS
from bot.workers import memory
from bot.workers.workers import Workers

_log = logging.getLogger(__name__)


def run(
    local: Annotated[
        bool | None,
        typer.Option(help="Serve the local chat too, or never. By default: if there is no token."),
    ] = None,
) -> None:
    """Serve each platform that has a token, or the local chat, until stopped."""
    memory.be_thrifty()
    settings = load_settings()
    start_logging(settings.gingerbread_log_level, settings)
    for line in overlooked():
        _log.warning("%s", line)
    if local is False and not settings.accounts:
        names = " or ".join(f"{name.upper()}_TOKEN" for name in ADAPTERS)
        fail(f"Set {names}. `gingerbread setup` says where to get a token, and asks for it.")
    with explained(), proxies_in_use(), file.hold(settings.gingerbread_db):
        _name_proxies(settings)
        recovery.require_not_lost(settings.daily_backups)
        file.make_ready(settings.gingerbread_db, MIGRATIONS, Clock().now())
        settings.daily_backups.tighten()
        if not asyncio.run(_serve(settings, local=local or not settings.accounts)):
            raise typer.Exit(1)


def _name_proxies(settings: Settings) -> None:
    for name, (_, api_url) in settings.accounts.items():
        try:
            if proxy := accounts.proxy_of(name, api_url):
                _log.info("%s: through %s", name.capitalize(), proxy)
        except BadProxy as error:
            fail(str(error))


async def _serve(settings: Settings, *, local: bool) -> bool:
    stop, clock, workers = asyncio.Event(), Clock(), Workers()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        store = await Store.open(settings.gingerbread_db, GAMES, MODES)
        stack.push_async_callback(store.close)
        stack.callback(workers.close)
        allowed, keep_days = settings.gingerbread_chats.split(), settings.gingerbread_keep_days
        service = Service(
            store,
            clock,
            workers,
            MODES,
            allowed=allowed,
            keep_days=keep_days,
            backups=settings.daily_backups,
            contact=settings.gingerbread_contact,
        )
        for name, account in settings.accounts.items():
            service.add(ADAPTERS[name]().connect(service.desk, clock, *account))
            service.if_rejected[name] = accounts.why_rejected(name, account[0])
        if port := settings.gingerbread_health_port:
            from bot.cli.health import serve_health

            with _listening_on(port, "GINGERBREAD_HEALTH_PORT"):
                stack.push_async_callback((await serve_health(service.ailments, port)).cleanup)
        if local:
            from bot.adapters.local.platform import LocalPlatform

            service.add(chat := LocalPlatform(service.desk, clock))
            with _listening_on(settings.gingerbread_port, "GINGERBREAD_PORT"):
                typer.echo(f"The local chat is at {await chat.listen(settings.gingerbread_port)}")
        return await service.run(stop)


@contextmanager
def _listening_on(port: int, setting: str) -> Iterator[None]:
    try:
        yield
    except OSError:
        fail(f"Cannot listen on port {port}. Is it in use? Set {setting} to another port.")
