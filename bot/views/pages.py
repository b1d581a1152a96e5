"""The buttons of a turn's open page: its choices, and the ways to the other pages."""

from dataclasses import replace

from bot.buttons import MenuButton, PagesButton
from bot.posts import MOST_IN_ROW, Button
from bot.tables.state import OpenPage
from bot.views.games.game import Choice
from bot.views.keyboard import MOVE_ROWS, pack
from bot.views.scene import Scene
from engine.game import Step

# Where a row cannot hold all pages: how far from the open one are those that it leads to.
_LEAPS = (-4, -1, 1, 4)


def choices(scene: Scene) -> list[Choice]:
    hinted = scene.table.open_page.hinted
    found = scene.page.choices if scene.page else scene.view.choices(scene.say, scene.sight)
    return [replace(c, label=f"💡{c.label}") if c.step == hinted else c for c in found]


def turning_buttons(scene: Scene) -> list[Button]:
    pages, counter = scene.pages, scene.table.counter
    here = pages.index(scene.page) if scene.page else -1
    if pages and here < 0 and not scene.view.has_all_pages_at_hand:
        return [scene.button(scene.say("elsewhere"), PagesButton(counter=counter))]
    is_few = len(pages) <= MOST_IN_ROW
    wanted = range(len(pages)) if is_few else {(here + leap) % len(pages) for leap in _LEAPS}
    onward = [
        scene.button(page.label, PagesButton(counter=counter, page=index))
        for index, page in enumerate(pages)
        if index in wanted and index != here
    ]
    back = scene.button(scene.say("button-back"), MenuButton(name="main", counter=counter))
    return [back, *onward] if here >= 0 else onward


def with_hint(scene: Scene, step: Step) -> OpenPage:
    """Where the advised move is one tap away. Other players see the page, but not the move."""
    for number, page in enumerate(scene.pages, 1):
        if any(choice.step == step for choice in page.choices):
            return OpenPage(number, step if len(scene.table.players) == 1 else "")
    return OpenPage()


def rows(buttons: list[Button]) -> list[list[Button]]:
    """The ways to other pages get a row of their own, unless there is just one after few moves."""
    moves, turning = ([b for b in buttons if b.primary == is_move] for is_move in (True, False))
    if not turning or (len(turning) == 1 and len(moves) <= MOST_IN_ROW):
        return pack(buttons, MOVE_ROWS)
    return [*pack(moves, MOVE_ROWS), turning]
