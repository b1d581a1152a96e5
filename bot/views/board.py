"""A table as a message, in whatever phase it is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.buttons import EndButton, MoreButton
from bot.posts import LONGEST_CAPTION, LONGEST_TEXT, Rows, bold, clip, length, plain
from bot.tables.lobby import board_of
from bot.tables.model import Alert
from bot.views import absence, ending, lobby, seats, turns, undo
from bot.views.keyboard import MOST_BUTTONS, pack
from bot.views.scene import Scene
from bot.views.story import story

_MOST_STORY_LINES = 8


@dataclass(frozen=True, slots=True)
class BoardView:
    text: str
    buttons: Rows
    draw: Callable[[], bytes] | None = None
    """Slow: call it off the event loop."""
    alt: str = ""


def board_view(scene: Scene, alert: Alert = Alert.NONE, *, files: bool = True) -> BoardView:
    table, say, painter = scene.table, scene.say, scene.view.painter
    if table.phase == "over" and table.record is None:
        return BoardView(f"{bold(scene.title)}\n{say(f'ended-{table.ending.why}')}", ())
    if table.broken:
        end = scene.button(say("button-end"), EndButton())
        return BoardView(
            f"{bold(scene.title)}\n{say('game-broken', command=scene.command)}", [[end]]
        )
    pictured = files and not table.options.text_board
    lacking = [] if files else [say("lacks-files")]
    if table.phase == "lobby":
        draw = partial(painter.preview, board_of(table)) if pictured else None
        text = "\n\n".join([lobby.text(scene, alert=alert is Alert.REQUEST), *lacking])
        return BoardView(text, main_buttons(scene), draw, scene.title)
    sight = scene.sight
    text_board = "\n".join(scene.view.text_board(say, sight))
    if pictured:
        text = _compose(scene, alert, [], LONGEST_CAPTION)
        return BoardView(text, main_buttons(scene), partial(painter.picture, sight), text_board)
    text = _compose(scene, alert, [clip(text_board, LONGEST_TEXT - 600), *lacking], LONGEST_TEXT)
    return BoardView(text, main_buttons(scene))


def _compose(scene: Scene, alert: Alert, board: list[str], longest: int) -> str:
    """The oldest lines of the story give way when the message would be too long."""
    table, say = scene.table, scene.say
    closing = _closing(scene, alert) if table.is_running else []
    headline = turns.headline(scene, alert) if table.is_running else ending.headline(scene)
    lines, is_cut = story(scene)
    kept = lines[-_MOST_STORY_LINES:]
    while True:
        told = [say("story-cut"), *kept] if is_cut or len(kept) < len(lines) else kept
        text = "\n\n".join(filter(None, (headline, "\n".join(told), *board, "\n".join(closing))))
        if not kept or length(plain(text)) <= longest:
            return text
        kept = kept[1:]


def _closing(scene: Scene, alert: Alert) -> list[str]:
    """What the table is waiting for."""
    asking = alert is Alert.REQUEST
    return [
        *([scene.view.prompt(scene.say, scene.sight)] if scene.table.waiting_for else []),
        *undo.lines(scene, alert=asking),
        *ending.lines(scene, alert=asking),
        *seats.lines(scene),
    ]


def main_buttons(scene: Scene) -> Rows:
    if scene.table.phase == "lobby":
        return lobby.buttons(scene)
    if scene.table.phase == "over":
        return ending.last_buttons(scene)
    moves = turns.move_buttons(scene)
    room = MOST_BUTTONS - len(moves) - 1
    # The most pressing first: a crowded board drops the last, which the More card also has.
    asked = [
        *undo.buttons(scene),
        *ending.buttons(scene),
        *seats.buttons(scene),
        *absence.buttons(scene, scene.button),
    ][:room]
    more = scene.button(scene.say("button-more"), MoreButton())
    return [*pack(moves), *pack(asked), [*turns.hint_buttons(scene)[: room - len(asked)], more]]
