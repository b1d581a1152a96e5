"""A table as a message, in whatever phase it is."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial

from bot.buttons import EndButton, MoreButton
from bot.characters import length
from bot.posts import (
    LONGEST_CAPTION,
    LONGEST_TEXT,
    MOST_ROWS,
    File,
    Post,
    Rows,
    Targets,
    bold,
    clip,
    five_rows,
    plain,
)
from bot.tables.lobby import board_of
from bot.tables.model import Alert, Holder
from bot.tables.state import Role
from bot.views import (
    absence,
    ahead,
    ending,
    lessons,
    little_turn,
    lobby,
    pages,
    seats,
    settings,
    turns,
    undo,
)
from bot.views.calls import offer_buttons as calls_offer
from bot.views.keyboard import MOST_BUTTONS, pack
from bot.views.phone import lines_on_a_phone, room_for_lines
from bot.views.scene import Scene
from bot.views.story import story, story_start, upsets
from renderers.painter import PICTURE_SUFFIX

_MOST_IN_LAST_ROW = 4
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class BoardView:
    text: str
    buttons: Rows
    draw: Callable[[], bytes] | None = None
    """Slow: call it off the event loop."""
    alt: str = ""
    as_text: Callable[[], "BoardView"] | None = None
    """What goes out if the picture cannot be drawn. Without it, the words alone do."""
    targets: Targets = tuple

    def post(self) -> Post:
        """Slow, as `draw` is."""
        name = f"board{PICTURE_SUFFIX}"
        try:
            file = File(name, self.draw(), self.alt, self.targets) if self.draw else None
        except Exception:
            _log.exception("a board cannot be drawn, and goes out as text")
            return self.as_text().post() if self.as_text else Post(self.text, self.buttons)
        return Post(self.text, self.buttons, file)


def board_view(
    scene: Scene, alert: Alert = Alert.NONE, calls: Collection[Role] = (), *, files: bool = True
) -> BoardView:
    table, say, view = scene.table, scene.say, scene.view
    if table.phase == "over" and table.record is None:
        return BoardView(f"{bold(scene.title)}\n{say(f'ended-{table.ending.why}')}", ())
    if table.broken:
        end = scene.button(say("button-end"), EndButton())
        return BoardView(
            f"{bold(scene.title)}\n{say('game-broken', command=scene.command)}", [[end]]
        )
    pictured = files and not table.options.text_board
    scene = scene if pictured else in_words(scene)
    lacking = [] if files else [say("lacks-files")]
    if table.phase == "lobby":
        lineup = table.game.lineup(table.seats)
        draw = partial(view.painter.preview, board_of(table), lineup) if pictured else None
        text = "\n\n".join([lobby.text(scene, alert), *lacking])
        return BoardView(text, main_buttons(scene), draw, scene.title)
    text_board = "\n".join(view.text_board(say, scene.sight, scene.shown))
    if pictured:
        if scene.shortlist:
            text, draw = _for_a_little_one(scene, alert, calls), little_turn.picture(scene)
            buttons = main_buttons(scene)
        else:
            text, buttons = _on_one_screen(scene, alert, calls)
            draw = partial(view.painter.picture, scene.recent_sights, scene.shown)
        return BoardView(
            text,
            buttons,
            draw,
            text_board,
            lambda: board_view(in_words(scene), alert, calls),
            partial(turns.targets, scene),
        )
    text = _compose(
        scene, alert, calls, [clip(text_board, LONGEST_TEXT // 2), *lacking], LONGEST_TEXT
    )
    return BoardView(text, main_buttons(scene))


def in_words(scene: Scene) -> Scene:
    """The same scene, as if its table had asked for the text board."""
    table = scene.table
    return replace(scene, table=replace(table, options=replace(table.options, text_board=True)))


def nameless(scene: Scene) -> Scene:
    """The same scene with no word that a player has chosen, since a filter may object to one."""

    def blank(holder: Holder) -> Holder:
        return replace(holder, person=holder.person and replace(holder.person, name=""), child=None)

    table, asking = scene.table, scene.table.applicant
    seats = {role: blank(holder) for role, holder in table.seats.items()}
    applicant = asking and asking._replace(holder=blank(asking.holder))
    made = table.lobby.challenge
    waiting = replace(table.lobby, challenge=made and replace(made, name=""))
    table = replace(table, seats=seats, applicant=applicant, lobby=waiting, former_winners={})
    return replace(scene, table=table)


def _on_one_screen(scene: Scene, alert: Alert, calls: Collection[Role]) -> tuple[str, Rows]:
    """Where the story needs the room, what is only offered gets no row of its own."""
    for is_tight in (False, True):
        buttons = main_buttons(scene, is_tight=is_tight)
        lines = room_for_lines(scene.view.picture_height, len(buttons))
        text = _compose(scene, alert, calls, [], LONGEST_CAPTION, lines)
        if lines_on_a_phone(text) <= lines:
            break
    return text, buttons


def _compose(
    scene: Scene,
    alert: Alert,
    calls: Collection[Role],
    board: list[str],
    longest: int,
    lines: int | None = None,
) -> str:
    """The story gets the room that the rest leaves."""
    if scene.table.is_running:
        headline, closing = turns.headline(scene, alert), _closing(scene, alert, calls)
    else:
        headline = ending.headline(scene)
        closing = ending.last_lines(scene, alert=alert is Alert.END)
    rest = [*board, "\n".join(closing)]
    room = longest - length(plain("\n\n".join([headline, "", *rest])))
    left = None if lines is None else lines - lines_on_a_phone("\n".join([headline, *rest]))
    told = story(scene, story_start(scene.table), room, most_lines=left)
    return "\n\n".join(filter(None, (headline, told, *rest)))


def _closing(scene: Scene, alert: Alert, calls: Collection[Role]) -> list[str]:
    """What the table is waiting for."""
    prompt = [turns.prompt(scene), *lessons.lines(scene)] if scene.table.waiting_for else []
    return [
        *turns.out_lines(scene, calls),
        *prompt,
        *_questions(scene, alert, calls),
        *ahead.lines(scene),
    ]


def _for_a_little_one(scene: Scene, alert: Alert, calls: Collection[Role]) -> str:
    said = little_turn.sentence(scene, alert=alert in (Alert.TURN, Alert.REMINDER))
    called = turns.out_lines(scene, calls) if calls else []
    told = upsets(scene, story_start(scene.table))
    return "\n\n".join(filter(None, [said, told, *called, *_questions(scene, alert, calls)]))


def _questions(scene: Scene, alert: Alert, calls: Collection[Role]) -> list[str]:
    asking = alert is Alert.REQUEST
    return [
        *undo.lines(scene, alert=asking),
        *ending.lines(scene, alert=asking),
        *ending.left_alone_lines(scene, calls),
        *seats.applicant_lines(scene, alert=asking),
        *seats.lines(scene, alert=alert is Alert.TURN),
    ]


def main_buttons(scene: Scene, *, is_tight: bool = False) -> Rows:
    if scene.table.phase == "lobby":
        return lobby.buttons(scene)
    if scene.table.phase == "over":
        return [ending.last_buttons(scene), *pack(scene.offers)]
    moves = turns.move_buttons(scene)
    moving_ahead, more = ahead.buttons(scene), scene.button(scene.say("button-more"), MoreButton())
    room = MOST_BUTTONS - len([*moves, *moving_ahead, more])
    # The most pressing first: a crowded board drops the last, which its cards also offer.
    asked = [
        *undo.buttons(scene),
        *ending.buttons(scene),
        *ending.left_alone_buttons(scene),
        *seats.buttons(scene),
        *absence.buttons(scene, scene.button),
        *calls_offer(scene),
    ][:room]
    hint = turns.hint_buttons(scene)[: room - len(asked)]
    if scene.shortlist:
        # Small fingers stray, so nothing here costs a turn.
        return five_rows([moves, *pack(asked), [*moving_ahead, more]])
    replay = ahead.replay_buttons(scene)[: room - len(asked) - len(hint)]
    rows, offer = [*pages.rows(moves), *pack(asked)], ahead.offer_buttons(scene)
    if offer and len(rows) + 2 <= MOST_ROWS and not is_tight:
        rows, moving_ahead = [*rows, [*moving_ahead, *offer]], []
    # A fifth row would push the top of the picture off a phone's screen.
    has_room = len(rows) + 2 < MOST_ROWS and not is_tight
    zone = settings.zone_buttons(scene, short=not has_room)
    if zone and has_room:
        rows, zone = [*rows, zone], []
    aids = [*replay, *hint]
    if len([*aids, *moving_ahead, more, *zone]) >= _MOST_IN_LAST_ROW:
        # In so full a row, a symbol or a word has to do.
        aids = [replace(b, label=b.label.split()[0]) for b in aids] if replay else aids
        moving_ahead = ahead.buttons(scene, short=True) if moving_ahead else []
    return five_rows([*rows, [*aids, *moving_ahead, more, *zone][:_MOST_IN_LAST_ROW]])
