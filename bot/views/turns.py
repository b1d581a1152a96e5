"""A turn: who is to move, and the buttons of their choices."""

from collections.abc import Collection

from bot.buttons import HintButton, MoveButton
from bot.posts import Button, Target, bold
from bot.tables import ahead
from bot.tables.last_moment import ROLL
from bot.tables.model import Alert
from bot.tables.state import Role
from bot.tables.turns import step_token
from bot.views import little_turn, pages
from bot.views.games.game import Choice
from bot.views.scene import Scene
from bot.views.words import Words
from engine.game import Advice, is_choice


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
    fall, asked = ahead.of_mover(table).fall, scene.view.prompt(say, scene.sight, scene.shown)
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
    return [*_moves(scene, pages.choices(scene)), *pages.turning_buttons(scene)]


def targets(scene: Scene) -> list[Target]:
    """What a tap on the picture can hit. Only the moves have data."""
    if scene.shortlist:
        return little_turn.targets(scene)
    painter, is_asked = scene.view.painter, scene.table.waiting_for is not None
    spots = painter.spots(scene.recent_sights, scene.shown) if is_asked else []
    buttons = _moves(scene, [Choice("", spot.step) for spot in spots])
    return [
        Target(button.data if spot.step else "", spot.centre, spot.radius)
        for button, spot in zip(buttons, spots, strict=True)
    ]


def hint_buttons(scene: Scene) -> list[Button]:
    table = scene.table
    data = HintButton(counter=table.counter, open_page=table.open_page.number)
    hint = scene.button(scene.say("button-hint"), data)
    is_chosen = scene.shortlist or (table.hold and table.hold.why == "surprise")
    return [hint] if table.waiting_for and is_choice(table.position) and not is_chosen else []


def hint(scene: Scene, say: Words, advice: Advice, *, turns_the_page: bool) -> str:
    """In the asker's words, but with the move as the board has it."""
    move = scene.view.label(scene.say, scene.sight, advice.step)
    text = say("hint", move=move, why=scene.view.reason(say, advice))
    return f"{text} {say('hint-page')}" if turns_the_page else text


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
