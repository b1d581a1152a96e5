"""What outlasts a request."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date

from bot.clock import Clock
from bot.desk.double_taps import DoubleTaps
from bot.desk.held import Holding
from bot.desk.limits import Limits
from bot.platform import Platform
from bot.workers import Workers


class Services:
    def __init__(
        self,
        clock: Clock,
        platforms: Mapping[str, Platform],
        workers: Workers,
        new_seed: Callable[[], str],
        make_race: Callable[[str, date], Awaitable[None]],
    ) -> None:
        self.clock = clock
        self.platforms = platforms
        self.workers = workers
        self.new_seed = new_seed
        self.make_race = make_race
        """Returns once that game's race of that day is stored."""
        self.limits = Limits(clock)
        self.double_taps = DoubleTaps(clock)
        self.holding = Holding(clock)
