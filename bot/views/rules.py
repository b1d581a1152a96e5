"""The rules card: with a picture of numbered things, or as text alone."""

import logging
import re
from typing import Any

from bot.posts import File, Post, bold
from bot.views.games.game import GameView
from bot.views.keyboard import close_button
from bot.views.words import Words
from engine.game import SIZES, Board
from renderers.painter import PICTURE_SUFFIX

_log = logging.getLogger(__name__)
_NUMBER_IN_PICTURE = re.compile(r"\s?[①-⑳]")


def rules_card(say: Words, view: GameView[Any, Any], own: Board | None, *, as_text: bool) -> Post:
    """Slow: call it off the event loop."""
    game, buttons = view.game.name, [[close_button(say)]]
    text = f"{bold(say(f'{game}-title'))}\n{say(f'{game}-rules', **view.rules_facts(say, own))}"
    text_alone = _NUMBER_IN_PICTURE.sub("", text)
    if as_text:
        return Post(text_alone, buttons)
    board = own or view.game.board_for(SIZES[0], view.game.lineup(()))
    try:
        legend = File(f"legend{PICTURE_SUFFIX}", view.painter.legend(board), say("legend-alt"))
    except Exception:
        _log.exception("the rules' picture cannot be drawn")
        return Post(text_alone, buttons)
    return Post(text, buttons, legend, text_alone=text_alone)
