"""The health route, on loopback: 200 when all is well, 503 with what is stuck."""

from collections.abc import Callable

from aiohttp import web


async def serve_health(ailments: Callable[[], list[str]], port: int) -> web.AppRunner:
    async def health(request: web.Request) -> web.Response:
        found = ailments()
        return web.Response(text="\n".join(found or ["ok"]), status=503 if found else 200)

    app = web.Application()
    app.router.add_get("/health", health)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    return runner
