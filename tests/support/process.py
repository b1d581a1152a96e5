"""The real `gingerbread` command in a process of its own."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

from tests.support import bot_api, discord_api
from tests.support.loopback import until

COMMAND = str(Path(sys.executable).with_name("gingerbread"))


def clean_environment():
    ours = ("GINGERBREAD_", "DISCORD_", "TELEGRAM_")
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(ours) and not name.upper().endswith("_PROXY")
    }


def settings_for(telegram=None, discord=None):
    settings = {}
    if telegram:
        settings |= {"TELEGRAM_TOKEN": bot_api.TOKEN, "TELEGRAM_API_URL": telegram.url}
    if discord:
        settings |= {"DISCORD_TOKEN": discord_api.TOKEN, "DISCORD_API_URL": discord.url}
    return settings


async def for_quick_readers(command, *arguments, **options):
    """Launches the command for players who tap a board as soon as it is there, and mean it."""
    code = (
        "import sys, bot.cli, bot.desk.double_taps as taps;"
        " taps.TIME_TO_READ = 0; sys.exit(bot.cli.main())"
    )
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", code, *arguments, **options
    )


class Process:
    def __init__(self, folder, *arguments, launch=asyncio.create_subprocess_exec, **settings):
        self._launch = launch
        self.folder, self.arguments = folder, arguments or ("run",)
        self.database = folder / "games.db"
        self.settings = {"GINGERBREAD_DB": str(self.database), "GINGERBREAD_PORT": "0", **settings}
        self._log = folder / f"output-{id(self)}.txt"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        with self._log.open("ab") as log:
            self._seen = log.tell()
            self._child = await self._launch(
                COMMAND,
                *self.arguments,
                cwd=self.folder,
                env=clean_environment() | self.settings,
                stdout=log,
                stderr=log,
            )
        self.pid = self._child.pid

    @property
    def output(self):
        return self._log.read_text()

    async def prints(self, pattern):
        """Waits for it, in what was printed since the last start."""
        with self._log.open("rb") as log:

            def printed():
                log.seek(self._seen)
                return re.search(pattern, log.read().decode(errors="replace"))

            return await until(printed, every=0.01)

    async def kill(self):
        if self._child.returncode is None:
            self._child.kill()
        await self._child.wait()

    async def terminate(self):
        self._child.send_signal(signal.SIGTERM)
        return await self.exit_status()

    async def exit_status(self):
        return await asyncio.wait_for(self._child.wait(), 60)
