"""One line an event, with no token in it and nothing that a person wrote."""

import logging
import time
import traceback
from pathlib import Path

from bot.cli.platforms import ADAPTERS
from bot.cli.redaction import redact
from bot.cli.settings import Settings

_FRAMES = 4


class _OneLine(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._tokens = settings.tokens
        self._patterns = [each for name in settings.accounts for each in ADAPTERS[name]().secrets]

    def format(self, record: logging.LogRecord) -> str:
        stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        text = f"{stamp} {record.levelname} {_message(record)}"
        if record.exc_info and (error := record.exc_info[1]):
            # The kind and the place, but not the message, which may quote a player.
            frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
            frames += getattr(error, "worker_places", ())
            places = " < ".join(f"{Path(name).name}:{n}" for name, n in reversed(frames[-_FRAMES:]))
            text += f": {type(error).__name__} at {places}"
        return " ".join(redact(text, self._tokens, self._patterns).split())


def _message(record: logging.LogRecord) -> str:
    """A library's words may quote a player, so only the place where it spoke is kept."""
    if record.name.partition(".")[0] == "bot":
        return record.getMessage()
    return f"from a library ({record.name}, {record.filename}:{record.lineno})"


def start_logging(level: str, settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine(settings))
    # Below WARNING the libraries log whole requests, with players' text in them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
