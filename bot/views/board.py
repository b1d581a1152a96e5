"""A table as a message, in whatever phase it is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.posts import LONGEST_CAPTION, LONGEST_TEXT, Button, Rows, bold, clip, length, plain
from bot.tables.lobby import board_of
from bot.tables.model import Alert
from bot.tables.play import step_token
from bot.views import lobby, requests
from bot.views.buttons import MOST_BUTTONS, pack
from bot.views.game import Choice
from bot.views.scene import Scene
from bot.views.story import story
from bot.views.words import capital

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
        return BoardView(f"{bold(scene.title)}\n{say(f'ended-{table.notes.ending}')}", ())
    if table.broken:
        end = scene.button(say("button-end"), "end")
        return BoardView(
            f"{bold(scene.title)}\n{say('game-broken', command=scene.command)}", [[end]]
        )
    pictured = files and not table.notes.text_board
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
    closing = requests.lines(scene, alert=alert is Alert.REQUEST) if table.is_running else []
    if table.seat_to_move.person and not table.computer_to_move:
        closing.insert(0, scene.view.prompt(say, scene.sight))
    headline = _headline(scene, Alert.NONE if alert is Alert.REQUEST else alert)
    lines, is_cut = story(scene)
    kept = lines[-_MOST_STORY_LINES:]
    while True:
        told = [say("story-cut"), *kept] if is_cut or len(kept) < len(lines) else kept
        text = "\n\n".join(filter(None, (headline, "\n".join(told), *board, "\n".join(closing))))
        if not kept or length(plain(text)) <= longest:
            return text
        kept = kept[1:]


def _headline(scene: Scene, alert: Alert) -> str:
    table, say, turn = scene.table, scene.say, scene.table.position.turn
    if table.notes.ending == "won":
        winners = [scene.who(role) for role in table.position.winners]
        return "🏆 " + bold(say.sentence("ended-won", who=say.listing(winners), count=len(winners)))
    if table.phase == "over" or turn is None:
        return f"{bold(scene.title)}\n{say(f'ended-{table.notes.ending}')}"
    if table.computer_to_move:
        kind = "thinking"
    elif table.seat_to_move.is_free:
        kind = "free"
    else:
        kind = "reminder" if alert is Alert.REMINDER else "yours"
    who = scene.who(turn, alert=bool(alert) and not table.computer_to_move)
    return f"{say(f'{table.game.name}-icon')} {bold(say.sentence(f'turn-{kind}', who=who))}"


def main_buttons(scene: Scene) -> Rows:
    table, say, button = scene.table, scene.say, scene.button
    if table.phase == "lobby":
        return lobby.buttons(scene)
    if table.phase == "over":
        rematch = button(say("button-rematch"), "rematch", primary=True)
        return [[rematch, button(say("button-replay"), "replay")]]
    moves, helps = [], []
    if table.seat_to_move.person and not table.computer_to_move:
        moves = _moves(scene, scene.view.choices(say, scene.sight))
        if scene.view.pages(say, scene.sight):
            moves.append(button(say("elsewhere"), "pages", table.notes.counter))
        helps.append(button(say("button-hint"), "hint", table.notes.counter))
    room = MOST_BUTTONS - len(moves) - 1
    asked = requests.buttons(scene)[:room]
    helps = [*helps[: room - len(asked)], button(say("button-more"), "more")]
    return [*pack(moves), *pack(asked), helps]


def pages_menu(scene: Scene, number: int | None) -> Rows:
    """The list of pages, or the choices on one of them."""
    counter, back = scene.table.notes.counter, scene.say("button-back")
    pages = scene.view.pages(scene.say, scene.sight)
    if number is not None and number < len(pages):
        found = _moves(scene, pages[number].choices)
        return [*pack(found), [scene.button(back, "pages", counter)]]
    found = [scene.button(capital(p.label), "pages", counter, n) for n, p in enumerate(pages)]
    return [*pack(found), [scene.button(back, "menu", "main", counter)]]


def _moves(scene: Scene, choices: list[Choice]) -> list[Button]:
    counter = scene.table.notes.counter
    return [
        scene.button(choice.label, "move", counter, step_token(choice.step), primary=True)
        for choice in choices
    ]
