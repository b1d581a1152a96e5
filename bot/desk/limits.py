"""One person cannot crowd out the rest."""

from collections.abc import Hashable

from bot.budget import Budget
from bot.clock import HOUR, MINUTE, Clock
from bot.platform import Visit

COMMANDS_A_MINUTE = 30
TAPS_A_MINUTE = 120
WRONG_CODES_AN_HOUR = 5


class Limits:
    def __init__(self, clock: Clock) -> None:
        self._commands = Budget(clock, (COMMANDS_A_MINUTE, MINUTE))
        self._taps = Budget(clock, (TAPS_A_MINUTE, MINUTE))
        self._refusals = Budget(clock, (1, MINUTE))
        self._wrong_codes = Budget(clock, (WRONG_CODES_AN_HOUR, HOUR))
        self._watched = Budget(clock, (1, MINUTE))

    def admit(self, visit: Visit, *, command: bool) -> bool:
        return _try_to_spend(self._commands if command else self._taps, visit)

    def may_explain(self, visit: Visit) -> bool:
        """A refusal is explained once a minute; more would be noise of our own."""
        return _try_to_spend(self._refusals, visit)

    def is_new_to_watch(self, visit: Visit, stretch: Hashable) -> bool:
        """The same animation goes to a chat once a minute at most."""
        is_new = not self._watched.wait((visit.address, stretch))
        if is_new:
            self._watched.spend((visit.address, stretch))
        return is_new

    def may_guess(self, visit: Visit) -> bool:
        return not any(self._wrong_codes.wait(guesser) for guesser in _guessers(visit))

    def count_wrong_code(self, visit: Visit) -> None:
        for guesser in _guessers(visit):
            self._wrong_codes.spend(guesser)


def _guessers(visit: Visit) -> tuple[object, object]:
    """The person and the chat, by the platform's ids: a refused stranger has none of ours."""
    return (visit.address.platform, visit.handle), visit.address


def _try_to_spend(budget: Budget, visit: Visit) -> bool:
    key = (visit.address.platform, visit.handle or visit.space)
    if budget.wait(key):
        return False
    budget.spend(key)
    return True
