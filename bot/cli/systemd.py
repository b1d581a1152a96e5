"""A systemd unit for this very installation: its command, its folder and its user."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from bot.cli.settings import ENV_FILE, Settings, in_shell

_UNIT = """\
[Unit]
Description=Gingerbread, family board games in Discord and Telegram
Wants=network-online.target
After=network-online.target

[Service]
ExecStart={command} run --no-local
# The settings are in {env_file} there.
WorkingDirectory={folder}
User={user}
{environment}ProtectSystem=full
ReadWritePaths={data}
NoNewPrivileges=true
UMask=0077
# The bot stops its own workers.
KillMode=mixed
Restart=on-failure
# Discord resets a token that logs in more than 1,000 times a day.
RestartSec=90

[Install]
WantedBy=multi-user.target
"""


def program() -> Path:
    beside_python = Path(sysconfig.get_path("scripts")) / "gingerbread"
    return Path(shutil.which(beside_python) or sys.argv[0]).absolute()


def command() -> str:
    """What to type for it."""
    on_path = shutil.which("gingerbread")
    if on_path and Path(on_path).resolve() == program().resolve():
        return "gingerbread"
    path = program()
    path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return str(path) if sys.platform == "win32" else shlex.quote(str(path))


def unit(settings: Settings) -> str:
    """It is for all to read, so it holds no token."""
    database = settings.gingerbread_db.absolute()
    # A service has no shell's variables, and would begin a new database in another place.
    is_from_shell = "gingerbread_db" in in_shell() or (
        "XDG_DATA_HOME" in os.environ and "gingerbread_db" not in settings.model_fields_set
    )
    folders = (database.parent, settings.gingerbread_backup_dir)
    return _UNIT.format(
        command=_quoted(str(program())),
        env_file=ENV_FILE,
        folder=str(Path.cwd()).replace("%", "%%"),
        user=_owner(),
        environment=f"Environment={_quoted(f'GINGERBREAD_DB={database}')}\n" * is_from_shell,
        data=" ".join(_quoted(f"-{each.absolute()}") for each in folders if each),
    )


def _owner() -> str:
    """Nobody else can read the settings, and under sudo it is not who we are."""
    try:
        return ENV_FILE.owner()
    except (KeyError, NotImplementedError):
        return str(ENV_FILE.stat().st_uid)


def _quoted(word: str) -> str:
    escaped = word.replace("%", "%%").replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"' if set(word) & set(" \t\"'\\") else escaped
