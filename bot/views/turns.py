"""A turn: who is to move, and the buttons of their choices."""

from collections.abc import Collection

from bot.buttons import HintButton, MenuButton, MoveButton, PagesButton
from bot.posts import Button, Rows, bold
from bot.tables.model import Alert
from bot.tables.state import Role
from bot.tables.turns import step_token
from bot.views.game import Choice
from bot.views.keyboard import pack
from bot.views.scene import Scene
from bot.views.words import capital

_MOST_OTHER_PAGES = 3


def headline(scene: Scene, alert: Alert) -> str:
    table, say = scene.table, scene.say
    assert table.position.turn is not None
    if table.computer_to_move:
        kind = "thinking"
    elif table.plan_to_move:
        kind = "planned"
    elif table.mover.is_nobody:
        kind = "free"
    else:
        kind = "reminder" if alert is Alert.REMINDER else "yours"
    is_called = alert in (Alert.TURN, Alert.REMINDER) and table.waiting_for is not None
    who = scene.who(table.position.turn, alert=is_called)
    return f"{say(f'{table.game.name}-icon')} {bold(say.sentence(f'turn-{kind}', who=who))}"


def move_buttons(scene: Scene) -> list[Button]:
    if not scene.table.waiting_for:
        return []
    moves = _moves(scene, scene.view.choices(scene.say, scene.sight))
    if scene.view.pages(scene.say, scene.sight):
        moves.append(scene.button(scene.say("elsewhere"), PagesButton(counter=scene.table.counter)))
    return moves


def hint_buttons(scene: Scene) -> list[Button]:
    hint = scene.button(scene.say("button-hint"), HintButton(counter=scene.table.counter))
    return [hint] if scene.table.waiting_for else []


def pages_menu(scene: Scene, number: int | None) -> Rows:
    """A page of choices, the first if none is named, and the way to the others."""
    counter, pages = scene.table.counter, scene.view.pages(scene.say, scene.sight)
    back = scene.button(scene.say("button-back"), MenuButton(name="main", counter=counter))
    if not pages:
        return [[back]]
    number = min(number or 0, len(pages) - 1)
    others = [index for index in range(len(pages)) if index != number]
    if len(others) > _MOST_OTHER_PAGES:
        others = [(number + step) % len(pages) for step in (-1, 1)]
    turning = [
        scene.button(capital(pages[index].label), PagesButton(counter=counter, page=index))
        for index in others
    ]
    return [*pack(_moves(scene, pages[number].choices)), [back, *turning]]


def _moves(scene: Scene, choices: list[Choice]) -> list[Button]:
    counter = scene.table.counter
    return [
        scene.button(
            choice.label,
            MoveButton(counter=counter, token=step_token(choice.step)),
            primary=True,
            tone=choice.tone,
        )
        for choice in choices
    ]


def out_lines(scene: Scene, calls: Collection[Role]) -> list[str]:
    """On every later board, since the one that called them is soon gone."""
    table, say = scene.table, scene.say
    return [
        say.sentence(f"{table.game.name}-out", who=scene.who(role, alert=role in calls), role=role)
        for role, holder in table.seats.items()
        if holder.person and role in table.out
    ]
