"""Lasting troubles, for `/health`."""

import logging

_log = logging.getLogger(__name__)


class Ailments:
    def __init__(self) -> None:
        self._lines: dict[str, str] = {}

    def report(self, about: str, line: str) -> None:
        """`/health` answers 503 with this line until `clear`. It is logged once."""
        if self._lines.get(about) != line:
            _log.error("%s", line)
        self._lines[about] = line

    def clear(self, about: str) -> None:
        if self._lines.pop(about, None):
            _log.info("%s: well again", about)

    @property
    def lines(self) -> list[str]:
        return list(self._lines.values())
