"""The list of games."""

from typing import Any

from bot.views.games.game import GameView
from bot.views.games.gingerbread import GingerbreadView
from bot.views.games.rally import RallyView

_LIST: tuple[GameView[Any, Any], ...] = (
    GingerbreadView(),
    RallyView(),
)

VIEWS = {view.game.name: view for view in _LIST}
RACES = tuple(view.game.name for view in _LIST if view.game.race_tries)
GAMES = tuple(view.game for view in _LIST)
