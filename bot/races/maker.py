"""Makes each day's races: ahead of time on a fresh board, or else at once on a built-in one."""

import hmac
import logging
from datetime import UTC, date, datetime
from functools import partial

from bot.clock import HOUR, MINUTE
from bot.desk.services import Services
from bot.games import RACES, VIEWS
from bot.races import jobs
from bot.races.model import Race
from bot.races.store import races
from bot.refusal import Refusal
from bot.store.database import Session
from bot.workers.workers import Pool

_log = logging.getLogger(__name__)
# From the world's last time zone to its first, and some hours more.
_HOURS_AHEAD = (0, 14, -12, 20)


async def keep_making(services: Services) -> None:
    # Whatever piled up while the bot was down comes first.
    await services.clock.sleep(MINUTE)
    while True:
        await make_ahead(services)
        await services.clock.sleep(HOUR)


async def make_ahead(services: Services) -> None:
    for hours in _HOURS_AHEAD:
        day = datetime.fromtimestamp(services.clock.now() + hours * HOUR, UTC).date()
        for game in RACES:
            try:
                await _make(services, game, day, fresh=True)
            except Exception:
                _log.warning("the %s race of %s has a built-in board", game, day, exc_info=True)
                await _make(services, game, day, fresh=False)


async def find_race(services: Services, db: Session, game: str, day: date) -> Race:
    """Nobody waits for the board maker, which may take a quarter of a minute."""
    race = await races.get(db, game, day)
    if race is None:
        db.prepared((game, day), partial(_make, services, game, day, fresh=False))
        raise Refusal("race-over")
    return race


async def _make(services: Services, game: str, day: date, *, fresh: bool) -> None:
    """Of two that are made at once, the first to be stored counts."""
    async with services.store.transaction() as db:
        if await races.exists(db, game, day):
            return
        key = await races.secret(db, services.new_seed)
    secret = hmac.digest(key.encode(), f"{game}:{day}".encode(), "sha256").hex()
    rules, job = VIEWS[game].game, jobs.fresh_race if fresh else jobs.built_in_race
    pool: Pool = "making" if fresh else "thinking"
    board, course = await services.workers.run(pool, job, rules, secret)
    async with services.store.transaction() as db:
        if not await races.exists(db, game, day):
            races.add(db, Race(rules, day, board, course.seed, course.par))
