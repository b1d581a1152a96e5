"""One line an event, with no token in it and nothing that a person wrote."""

import inspect
import logging
import time
import traceback
from contextlib import suppress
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
    """Of a library's line, only numbers and the words that stand in its source are kept."""
    if record.name.partition(".")[0] == "bot":
        return record.getMessage()
    text = record.msg if _is_literal(record) else "…"
    if not record.args and text is record.msg:
        return str(text)
    with suppress(TypeError, ValueError):
        text %= tuple(each if type(each) in (int, float) else "…" for each in record.args or ())
    return f"{text} ({record.name}, {record.filename}:{record.lineno})"


def _is_literal(record: logging.LogRecord) -> bool:
    """A line is formatted while its caller is still on the stack."""
    codes = (frame.f_code for frame, _ in traceback.walk_stack(inspect.currentframe()))
    callers = (code for code in codes if code.co_filename == record.pathname)
    return isinstance(record.msg, str) and any(record.msg in code.co_consts for code in callers)


def start_logging(level: str, settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine(settings))
    # Below WARNING the libraries log whole requests, with players' text in them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
