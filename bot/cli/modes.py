"""The list of ways of playing, beside the table in a chat."""

from importlib import import_module

from bot.desk.modes import Mode

_FOLDERS = [
    "races",
    "cups",
]
MODES: tuple[Mode, ...] = tuple(import_module(f"bot.{name}.mode").MODE for name in _FOLDERS)
