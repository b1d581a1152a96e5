"""A turn: who is to move, and the buttons of their choices."""

from collections.abc import Collection
from dataclasses import replace

from bot.buttons import HintButton, MenuButton, MoveButton, PagesButton
from bot.posts import MOST_ROWS, Answer, Button, Rows, Target, bold
from bot.tables import ahead
from bot.tables.last_moment import ROLL
from bot.tables.model import Alert
from bot.tables.state import Role
from bot.tables.turns import step_token
from bot.views import little_turn
from bot.views.games.game import FEW_PAGES, Choice, Page
from bot.views.keyboard import pack
from bot.views.scene import Scene
from bot.views.words import capital
from engine.game import Advice, Step, is_choice

_PAGE_ROWS = MOST_ROWS - 1


def headline(scene: Scene, alert: Alert) -> str:
    table, say = scene.table, scene.say
    assert table.position.turn is not None
    if table.plays_itself:
        kind = "thinking"
    elif table.mover.is_nobody:
        kind = "free"
    elif table.hold and table.hold.why == "win":
        kind = "winning"
    else:
        kind = "reminder" if alert is Alert.REMINDER else "yours"
    is_called = alert in (Alert.TURN, Alert.REMINDER) and table.waiting_for is not None
    who = scene.who(table.position.turn, alert=is_called)
    return f"{say(f'{table.game.name}-icon')} {bold(say.sentence(f'turn-{kind}', who=who))}"


def prompt(scene: Scene) -> str:
    """What the player to move has to decide, and why they are needed after all."""
    table, say = scene.table, scene.say
    if table.position.by_chance:
        return say("prompt-die", role=table.position.turn or "")
    if table.hold and (table.hold.why == "surprise" or not is_choice(table.position)):
        return say("prompt-last-step")
    fall, asked = ahead.of_mover(table).fall, scene.view.prompt(say, scene.sight)
    why = say(f"prompt-fell-{fall.why}", game=scene.table.game.name) if fall else ""
    return f"{why} {asked}".lstrip()


def move_buttons(scene: Scene) -> list[Button]:
    table = scene.table
    if not table.waiting_for:
        return []
    if scene.shortlist:
        return little_turn.buttons(scene)
    if table.position.by_chance:
        return _moves(scene, [Choice(scene.say("button-roll"), ROLL, "success")])
    if table.hold and table.hold.why == "surprise":
        # With the others beside it, it would give away what is hidden.
        step = table.hold.step
        return _moves(scene, [Choice(scene.view.label(scene.say, scene.sight, step), step)])
    moves = _moves(scene, scene.view.choices(scene.say, scene.sight))
    if scene.view.pages(scene.say, scene.sight):
        moves.append(scene.button(scene.say("elsewhere"), PagesButton(counter=scene.table.counter)))
    return moves


def targets(scene: Scene) -> list[Target]:
    """What a tap on the picture can hit. Only the moves have data."""
    if scene.shortlist:
        return little_turn.targets(scene)
    spots = scene.view.painter.spots(scene.recent_sights) if scene.table.waiting_for else []
    buttons = _moves(scene, [Choice("", spot.step) for spot in spots])
    return [
        Target(button.data if spot.step else "", spot.centre, spot.radius)
        for button, spot in zip(buttons, spots, strict=True)
    ]


def hint_buttons(scene: Scene) -> list[Button]:
    hint = scene.button(scene.say("button-hint"), HintButton(counter=scene.table.counter))
    table = scene.table
    is_chosen = scene.shortlist or (table.hold and table.hold.why == "surprise")
    return [hint] if table.waiting_for and is_choice(table.position) and not is_chosen else []


def hint(scene: Scene, advice: Advice) -> Answer:
    """The advised move is one tap away, on the board: a button elsewhere would outlive the turn."""
    say, pages = scene.say, scene.view.pages(scene.say, scene.sight)
    text = scene.view.hint(say, scene.sight, advice)
    paged = {each.step: number for number, page in enumerate(pages) for each in page.choices}
    if advice.step not in paged:
        return Answer(text)
    # Other players see the page, but not the move.
    marked = advice.step if len(scene.table.players) == 1 else None
    return Answer(f"{text} {say('hint-page')}", menu=pages_menu(scene, paged[advice.step], marked))


def pages_menu(scene: Scene, number: int | None, marked: Step | None = None) -> Rows:
    """A page of choices. A few pages open at the first and lead to each other; many have a list."""
    counter, pages = scene.table.counter, scene.view.pages(scene.say, scene.sight)

    def moves(page: Page) -> Rows:
        choices = [
            replace(each, label=f"💡{each.label}") if each.step == marked else each
            for each in page.choices
        ]
        return pack(_moves(scene, choices), _PAGE_ROWS)

    label = scene.say("button-back")
    back = scene.button(label, MenuButton(name="main", counter=counter))
    turning = [
        scene.button(capital(page.label), PagesButton(counter=counter, page=index))
        for index, page in enumerate(pages)
    ]
    if 0 < len(pages) <= FEW_PAGES:
        number = min(number or 0, len(pages) - 1)
        del turning[number]
        return [*moves(pages[number]), [back, *turning]]
    if number is None or number >= len(pages):
        return [*pack(turning, _PAGE_ROWS), [back]]
    to_list = scene.button(label, PagesButton(counter=counter))
    return [*moves(pages[number]), [to_list]]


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
