"""What outlasts a request."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import date

from bot.clock import Clock
from bot.desk.double_taps import DoubleTaps
from bot.desk.held import Holding
from bot.desk.limits import Limits
from bot.platform import Platform
from bot.posted import Posted
from bot.workers.workers import Workers


@dataclass(frozen=True, slots=True)
class Operator:
    """What the operator has decided, and players may need to know."""

    allowed: frozenset[str]
    """The chats that the bot is kept to. Empty for all."""
    contact: str
    backup_days: int


class Services:
    def __init__(
        self,
        clock: Clock,
        platforms: Mapping[str, Platform],
        workers: Workers,
        new_seed: Callable[[], str],
        make_race: Callable[[str, date], Awaitable[None]],
        operator: Operator,
    ) -> None:
        self.clock = clock
        self.platforms = platforms
        self.workers = workers
        self.new_seed = new_seed
        self.make_race = make_race
        """Returns once that game's race of that day is stored."""
        self.operator = operator
        self.limits = Limits(clock)
        self.double_taps = DoubleTaps(clock)
        self.holding = Holding(clock)
        self.posted = Posted(clock)
