"""What outlasts a request."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.chats.model import Chat
from bot.clock import Clock
from bot.desk.double_taps import DoubleTaps
from bot.desk.limits import Limits
from bot.desk.modes import Mode
from bot.desk.pending import PendingCommands
from bot.games import VIEWS
from bot.platform import Platform
from bot.posted import Posted
from bot.posts import Button
from bot.store.database import Store
from bot.tables import growth
from bot.tables.model import Table
from bot.views.scene import Scene
from bot.views.words import Words
from bot.workers.workers import Workers
from engine import little
from engine.game import Position
from engine.little import Shortlist

_log = logging.getLogger(__name__)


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
        store: Store,
        clock: Clock,
        platforms: Mapping[str, Platform],
        workers: Workers,
        new_seed: Callable[[], str],
        modes: Sequence[Mode],
        operator: Operator,
    ) -> None:
        self.store = store
        self.clock = clock
        self.platforms = platforms
        self.workers = workers
        self.new_seed = new_seed
        self.modes = modes
        self.operator = operator
        self.limits = Limits(clock)
        self.double_taps = DoubleTaps(clock)
        self.pending_commands = PendingCommands(clock)
        self.posted = Posted(clock)

    def mode(self, name: str) -> Mode | None:
        return next((mode for mode in self.modes if mode.name == name), None)

    def offers(self, say: Words, games: Sequence[str]) -> list[Button]:
        return [button for mode in self.modes for button in mode.offers(say, games)]

    async def with_help(self, scene: Scene, position: Position | None = None) -> Scene:
        """With the choices of a little one who is to move, now or in a position ahead."""
        table, is_live = scene.table, position is None
        if is_live and not table.waiting_for:
            return scene
        position = position or table.position
        if position.by_chance or not position.turn or not growth.help_for(table, position.turn):
            return scene
        if table.hold and table.hold.why == "surprise" and position.turn == table.position.turn:
            return replace(scene, shortlist=Shortlist((table.hold.step,)))
        job = (
            little.shortlist,
            table.game,
            position.sight(),
            growth.help_in_full(table, position.turn),
        )
        try:
            found = await self.workers.run("thinking", *job, chat=scene.chat.id)
        except Exception:
            # A turn with letters is better than none.
            _log.exception("table=%d has no help for a little one", table.id)
            return scene
        return replace(scene, shortlist=found if found.steps else None)

    def scene(self, table: Table, chat: Chat, say: Words) -> Scene:
        game, platform = table.game.name, self.platforms.get(chat.address.platform)
        offers = self.offers(say, [game]) if table.phase == "over" else []
        if platform is None:
            return Scene(table, chat, VIEWS[game], say, None, offers)
        link = platform.private_chat_link if platform.are_replies_public(chat.address) else None
        return Scene(table, chat, VIEWS[game], say, platform.way_to_calls(), offers, link)
