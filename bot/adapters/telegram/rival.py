"""Another bot on the same token, which ends our poll whenever it begins one."""

from bot.ailments import Ailments
from bot.clock import MINUTE, Clock

# Polls that succeed prove nothing: the two take turns, each with pauses of up to half a minute.
_GONE_AFTER = 3 * MINUTE
_ABOUT = "telegram's token"
_LINE = (
    "telegram: another bot is taking the updates of this TELEGRAM_TOKEN. Stop the other copy, "
    "or send @BotFather /revoke and give the new token to this bot alone"
)


class Rival:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ailments = Ailments()
        self._seen_at = 0.0

    def note(self) -> None:
        self._forget_if_gone()
        self._seen_at = self._clock.monotonic()
        self._ailments.report(_ABOUT, _LINE)

    def ailments(self) -> list[str]:
        self._forget_if_gone()
        return self._ailments.lines

    def _forget_if_gone(self) -> None:
        if self._clock.monotonic() - self._seen_at > _GONE_AFTER:
            self._ailments.clear(_ABOUT)
