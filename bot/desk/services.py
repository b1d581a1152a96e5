"""What outlasts a request."""

from collections.abc import Callable, Mapping

from bot.clock import Clock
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
    ) -> None:
        self.clock = clock
        self.platforms = platforms
        self.workers = workers
        self.new_seed = new_seed
        self.limits = Limits(clock)
