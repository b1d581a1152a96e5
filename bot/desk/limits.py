"""One person cannot crowd out the rest."""

from bot.budget import Budget
from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.platform import Visit

COMMANDS_A_MINUTE = 30
TAPS_A_MINUTE = 120
WRONG_CODES_AN_HOUR = 5
TABLES_A_DAY = 200
UPLOADS_A_DAY = 40
BOARDS_KEPT = 100
CHALLENGES_MADE_A_DAY = 5
CHALLENGES_HEARD_A_DAY = 3


class Limits:
    def __init__(self, clock: Clock) -> None:
        self._commands = Budget(clock, (COMMANDS_A_MINUTE, MINUTE))
        self._taps = Budget(clock, (TAPS_A_MINUTE, MINUTE))
        self._refusals = Budget(clock, (1, MINUTE))
        self._wrong_codes = Budget(clock, (WRONG_CODES_AN_HOUR, HOUR))
        self._tables = Budget(clock, (TABLES_A_DAY, DAY))
        self._uploads = Budget(clock, (UPLOADS_A_DAY, DAY))
        self._challengers = Budget(clock, (CHALLENGES_MADE_A_DAY, DAY))
        self._challenged = Budget(clock, (CHALLENGES_HEARD_A_DAY, DAY))
        self._pairs = Budget(clock, (1, DAY))

    def admit(self, visit: Visit, *, command: bool) -> bool:
        return _try_to_spend(self._commands if command else self._taps, visit)

    def may_explain(self, visit: Visit) -> bool:
        """A refusal is explained once a minute; more would be noise of our own."""
        return _try_to_spend(self._refusals, visit)

    def admit_table(self, visit: Visit) -> bool:
        return _try_to_spend(self._tables, visit)

    def admit_upload(self, visit: Visit) -> bool:
        return _try_to_spend(self._uploads, visit)

    def admit_challenge(self, visit: Visit, handle: str) -> bool:
        """Whether it may call that person."""
        caller, called = (visit.address.platform, visit.handle), (visit.address.platform, handle)
        keys = {self._challengers: caller, self._challenged: called, self._pairs: (caller, called)}
        if any(budget.wait(key) for budget, key in keys.items()):
            return False
        for budget, key in keys.items():
            budget.spend(key)
        return True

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
