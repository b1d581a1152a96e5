"""Our commands as Discord's command mentions, which a tap puts into the message box."""

import re
from collections.abc import Iterable

from discord import app_commands

from bot.typed.commands import SUBCOMMANDS, written

# A process has one Discord application, and its commands' ids come with each sync.
_IDS: dict[str, int] = {}


def remember(synced: Iterable[app_commands.AppCommand]) -> None:
    _IDS.update({command.name: command.id for command in synced})


def tappable(markdown: str) -> str:
    return written().sub(_mention, markdown)


def _mention(match: re.Match[str]) -> str:
    game, word, rest = match["game"], match["word"], match["rest"] or ""
    if word not in SUBCOMMANDS:
        word, rest = "help", f" → {word}{rest}"
    return f"</{game} {word}:{_IDS[game]}>{rest}" if game in _IDS else f"/{game} {word}{rest}"
