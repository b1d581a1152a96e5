"""A trouble that the operator must mend, for the log and `/health`."""

import logging
import math

from bot.clock import Clock

_log = logging.getLogger(__name__)


class Ailment:
    def __init__(self, clock: Clock, lasts: float = math.inf) -> None:
        """It counts as mended once it has not shown for `lasts` seconds."""
        self._clock = clock
        self._lasts = lasts
        self._line = ""
        self._seen_at = 0.0

    @property
    def lines(self) -> list[str]:
        is_fresh = self._clock.monotonic() - self._seen_at <= self._lasts
        return [self._line] if self._line and is_fresh else []

    def note(self, line: str) -> None:
        """It is logged when it begins, and not each time that it shows."""
        if line not in self.lines:
            _log.error("%s", line)
        self._line, self._seen_at = line, self._clock.monotonic()

    def clear(self) -> None:
        self._line = ""
