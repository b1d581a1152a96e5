"""The private board on which a player moves ahead."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.buttons import (
    AheadBackButton,
    AheadButton,
    AheadMoveButton,
    AheadPagesButton,
    ButtonData,
    MenuButton,
    MoveButton,
    PagesButton,
    StandInButton,
)
from bot.chats.model import Person
from bot.posts import LONGEST_CAPTION, LONGEST_TEXT, Button, Rows, Tone, bold, clip, five_rows
from bot.tables import foresight
from bot.tables.ahead import MOST_TURNS
from bot.tables.foresight import Foresight
from bot.tables.last_moment import winning_steps
from bot.tables.state import Absence, OpenPage, Role
from bot.tables.turns import last_seen
from bot.views import ending, lessons, little_turn, pages, turns
from bot.views.board import BoardView, in_words
from bot.views.keyboard import MOST_BUTTONS, Maker, close_button, pack
from bot.views.scene import Scene
from bot.views.story import story, upsets
from bot.views.words import capital
from engine.game import Step

_MOST_TOLD = 3


@dataclass(frozen=True, slots=True)
class _AheadMaker(Maker):
    """Turns the buttons of a turn into those of a turn ahead."""

    role: Role = ""
    stamp: str = ""

    def __call__(
        self, label: str, data: ButtonData, *, primary: bool = False, tone: Tone = ""
    ) -> Button:
        role, stamp = self.role, self.stamp
        match data:
            case MoveButton():
                data = AheadMoveButton(**dict(data), role=role, stamp=stamp)
            case PagesButton(page=page):
                data = AheadPagesButton(role=role, stamp=stamp, page=page)
            case MenuButton():
                data = AheadButton(role=role)
        return Maker.__call__(self, label, data, primary=primary, tone=tone)


@dataclass(frozen=True, kw_only=True)
class _Imagined(Scene):
    """The table as it would be after the seat's steps."""

    role: Role
    seen: Foresight

    @classmethod
    def of(cls, scene: Scene, role: Role, seen: Foresight, page: int) -> "_Imagined":
        table = replace(scene.table, ahead={}, absence=Absence(), open_page=OpenPage(page))
        if not seen.is_live:
            table = replace(table, positions=tuple(seen.positions), hold=None)
        return cls(
            table,
            scene.chat,
            scene.view,
            scene.say,
            shortlist=scene.shortlist,
            role=role,
            seen=seen,
        )

    @property
    def button(self) -> Maker:
        return _AheadMaker(self.table.id, on_card=True, role=self.role, stamp=self.seen.stamp)

    @property
    def sight(self) -> Any:
        position = self.table.position
        # Letters that have no buttons would mislead, unless they show the win that waits.
        hides_choices = self.seen.stop in ("full", "blocked") and not position.by_chance
        return (position.abandoned() if hides_choices else position).sight()

    @property
    def shown(self) -> tuple[Step, ...]:
        if self.seen.stop == "win":
            return tuple(winning_steps(self.table.game, self.table.position))
        return super().shown

    @property
    def recent_sights(self) -> list[Any]:
        if self.seen.is_live:
            return super().recent_sights
        return [*(position.sight() for position in self.table.positions[:-1]), self.sight]


def board(scene: Scene, person: Person, role: Role, link: str | None, page: int = 0) -> BoardView:
    """`link` leads to the table's own board."""
    table, say = scene.table, scene.say
    missed = story(scene, last_seen(table, role), LONGEST_CAPTION // 2) if table.record else ""
    if table.is_running and table.game.is_in(table.position.sight(), role):
        seen = foresight.foresee(table, role)
        shown: Scene = _Imagined.of(scene, role, seen, page)
        title = say.sentence(
            "ahead-title-live"
            if seen.is_live
            else "ahead-title-done"
            if seen.stop
            else "ahead-title",
            who=scene.who(role),
            turn=seen.turns + 1,
            turns=MOST_TURNS,
        )
        headline, closing = f"⏩ {bold(title)}", _closing(scene, shown, role, seen)
        closing += lessons.lines(scene, role)
        buttons = _buttons(scene, shown, person, role, link)
        targets = tuple if seen.stop else partial(turns.targets, shown)
    else:
        shown, targets, buttons = scene, tuple, [way_back(scene, link)]
        headline = bold(scene.title) if table.is_running else ending.headline(scene)
        closing = [*turns.out_lines(scene, ()), say("ahead-out")] if table.is_running else []
    is_text = table.options.text_board
    alt = "\n".join(scene.view.text_board(say, shown.sight, shown.shown))
    parts = (headline, missed, clip(alt, LONGEST_TEXT // 2) * is_text, "\n".join(closing))
    text = "\n\n".join(filter(None, parts))
    draw = partial(scene.view.painter.picture, shown.recent_sights, shown.shown)
    if little_turn.is_in_pictures(shown):
        said = (headline, little_turn.sentence(shown), upsets(scene, last_seen(table, role)))
        text, draw = "\n\n".join(filter(None, said)), little_turn.picture(shown)
    return BoardView(
        text,
        buttons,
        None if is_text else draw,
        alt,
        lambda: board(in_words(scene), person, role, link, page),
        targets,
    )


def _closing(scene: Scene, shown: Scene, role: Role, seen: Foresight) -> list[str]:
    table, say, view = scene.table, scene.say, scene.view
    if seen.is_live:
        return [turns.prompt(scene)]
    positions = seen.positions
    taps = (n for n, each in enumerate(positions[:-1]) if foresight.needs_a_tap(table, each))
    chosen = max(taps, default=None)
    since = [each.sight() for each in positions[(chosen or 0) + 1 :]]
    told = [line for sight in since if (line := view.tell(say, sight, say.role))][-_MOST_TOLD:]
    if told:
        told[0] = say("ahead-forced" if chosen is None else "ahead-imagined", told=told[0])
    intro = [say(f"ahead-{table.game.moves_ahead}"), ""] if chosen is None and not seen.stop else []
    return [*intro, *told, say(f"ahead-{seen.stop}") if seen.stop else turns.prompt(shown)]


def _buttons(scene: Scene, shown: Scene, person: Person, role: Role, link: str | None) -> Rows:
    table, say, button = scene.table, scene.say, scene.card_button
    seen, own = foresight.foresee(table, role), table.ahead[role]
    moves = [] if seen.stop else turns.move_buttons(shown)
    last = []
    if foresight.may_take_back(table, role):
        last.append(button(say("button-ahead-back"), AheadBackButton(role=role, stamp=seen.stamp)))
    if own.turns > seen.turns and seen.stop != "blocked":
        last.append(button(say("button-no-stand-in"), StandInButton(wanted=False, role=role)))
    elif seen.stop in ("", "blocked") and not (shown.shortlist or (seen.is_live and table.hold)):
        last.append(button(say("button-stand-in"), StandInButton(wanted=True, role=role)))
    others = [
        button(f"⏩ {capital(scene.who(other))}", AheadButton(role=other), primary=not moves)
        for other in foresight.open_roles(table, person)
        if other != role
    ]
    last += way_back(scene, link)
    others = others[: MOST_BUTTONS - len(moves) - len(last)]
    return five_rows([*pages.rows(moves), *pack(others), *pack(last)])


def way_back(scene: Scene, link: str | None) -> list[Button]:
    label = "button-ahead-done"
    return [Button(scene.say(label), url=link) if link else close_button(scene.say, label)]
