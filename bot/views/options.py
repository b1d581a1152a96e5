"""The cards behind a lobby's Options. The lobby itself stays as it is, for others to join."""

from bot.buttons import (
    ExtraSeatButton,
    LobbyComputerButton,
    LobbyLeaveButton,
    OptionButton,
    OptionsButton,
    SwapButton,
)
from bot.chats.model import Person
from bot.chats.names import clean_name, shown_name
from bot.clock import DAY, HOUR
from bot.posts import Button, Post, bold
from bot.tables import ahead, lobby
from bot.tables.model import Holder
from bot.tables.state import Role
from bot.views.keyboard import close_button
from bot.views.scene import Scene
from engine.game import LEVELS, SIZES

# For the model family of docs/measurements.md, without moving ahead.
_WAIT_A_TURN = 4 * HOUR


def main_card(scene: Scene) -> Post:
    table, say, button = scene.table, scene.say, scene.card_button
    options = []
    for name, value in lobby.chosen(table).items():
        values = lobby.choices(table)[name]
        following = values[(values.index(value) + 1) % len(values)]
        label = _option(scene, name, value, "button")
        options.append(button(label, OptionButton(name=name, value=following)))
    pages = [button(say("button-lobby-seats"), OptionsButton(page="seats"))]
    if lobby.free_roles(table):
        pages.append(button(say("button-computer"), OptionsButton(page="computer")))
    heading = f"{bold(say('options-title', title=scene.title))}\n{say('options-tip')}"
    board, *rest = lines(scene, usual_too=True)
    if lobby.upload_on_offer(table) and lobby.chosen(table)["board"] != lobby.OWN:
        board += f" {_about_upload(scene, 'option-own-board-offer')}"
    text = "\n\n".join([heading, "\n".join([board, *rest])])
    return Post(text, [*grid(options, 3), pages, [close_button(say, "button-done")]])


def computer_card(scene: Scene) -> Post:
    say, found = scene.say, []
    playing = lobby.computers(scene.table)
    for role in lobby.free_roles(scene.table):
        level = playing.get(role)
        steps = (*LEVELS, "none")
        following = steps[steps.index(level) + 1] if level else steps[0]
        player = say("computer-at", level=say(f"level-{level}")) if level else say("no-computer")
        data = LobbyComputerButton.model_validate({"role": role, "level": following})
        label = say.labelled(say.sentence(f"role-{role}.short"), player)
        found.append(scene.card_button(label, data))
    levels = "\n".join(say(f"about-{level}") for level in LEVELS)
    return _inner_card(scene, f"{say('options-computer')}\n\n{levels}", found)


def seats_card(scene: Scene, person: Person) -> Post:
    found = [_seat_button(scene, person, role) for role in scene.table.game.roles]
    return _inner_card(scene, scene.say("options-seats", name=scene.name(person)), found)


def _seat_button(scene: Scene, person: Person, role: Role) -> Button:
    say, button = scene.say, scene.card_button
    holder, name = scene.table.seats.get(role, Holder()), say(f"role-{role}.short")
    if holder.person is None:
        return button(say("button-extra-seat", role=name), ExtraSeatButton(role=role))
    if holder.person != person:
        return button(say("button-swap", role=name), SwapButton(role=role))
    return button(say("button-leave-role", role=name), LobbyLeaveButton(role=role))


def _inner_card(scene: Scene, text: str, buttons: list[Button]) -> Post:
    back = scene.card_button(scene.say("button-back"), OptionsButton(page="main"))
    last = [back, close_button(scene.say, "button-done")]
    return Post(text, [*grid(buttons, 4, across=1), last])


def grid(buttons: list[Button], most_rows: int, across: int = 2) -> list[list[Button]]:
    """Unlike `pack` it ignores the labels, so no button moves away when its label changes."""
    across = max(across, -(-len(buttons) // most_rows))
    return [buttons[first : first + across] for first in range(0, len(buttons), across)]


def lines(scene: Scene, *, usual_too: bool) -> list[str]:
    """The options in plain words, and how long such a game takes."""
    table = scene.table
    # A little one changes the defaults, which the others still have to be told.
    choices = {**lobby.choices(table), **table.game.options}
    found = [
        _option(scene, name, value, "long")
        for name, value in lobby.chosen(table).items()
        if usual_too or value != choices[name][0]
    ]
    return [*found, _duration(scene)]


def _about_upload(scene: Scene, message: str) -> str:
    upload = lobby.upload_on_offer(scene.table)
    name = shown_name(clean_name(upload.name)) if upload else ""
    return scene.say(message if name else f"{message}-unnamed", name=name)


def _option(scene: Scene, name: str, value: str, form: str) -> str:
    if (name, value, form) == ("board", lobby.OWN, "long"):
        return _about_upload(scene, "option-own-board")
    is_role = value in scene.table.game.roles
    role = scene.say(f"role-{value}.short") if is_role else ""
    # Fluent reads a variant key of digits as a number, which no text matches.
    key = int(value) if value.isdecimal() else value
    return scene.say(f"option-{name}.{form}", value=key, role=role)


def _duration(scene: Scene) -> str:
    table, chosen = scene.table, lobby.as_dealt(scene.table)
    roles = table.game.lineup(table.seats)
    size = SIZES[0] if chosen["board"] == lobby.TODAY else chosen["board"]
    turns = table.game.usual_turns(size, roles, chosen) if size in SIZES else None
    if turns is None:
        return scene.say("lobby-length-unknown")
    message = "lobby-length-ahead" if ahead.are_allowed(table) else "lobby-length"
    days = max(1, round(turns * _WAIT_A_TURN / DAY))
    return scene.say(message, turns=round(turns / len(roles)), days=days)
