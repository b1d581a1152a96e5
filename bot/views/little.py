"""A little one: her card and her lines in the lobby, and the step that she has earned."""

from collections.abc import Sequence

from bot.buttons import LittleHelpButton, LittleOnesButton, LittleSeatButton, TogetherButton
from bot.chats.model import Person, Player
from bot.chats.names import shown_name
from bot.posts import MOST_ROWS, Button, Post
from bot.tables import growth, little, lobby
from bot.tables.state import Role
from bot.views.keyboard import close_button
from bot.views.scene import Scene
from bot.views.words import words
from engine.little import MOST_HELP, NO_HELP

_BY_HAND = (None, *range(MOST_HELP, NO_HELP - 1, -1))


def lobby_buttons(scene: Scene) -> list[Button]:
    table, say, found = scene.table, scene.say, []
    if table.game.little_options is not None:
        found.append(scene.button(say("button-little"), LittleOnesButton()))
    if little.may_team_up(table):
        found.append(scene.button(say("button-together"), TogetherButton()))
    return found


def lobby_lines(scene: Scene) -> list[str]:
    table, say = scene.table, scene.say
    found = [_help_line(scene, role) for role in growth.helped(table)]
    for role, held in table.seats.items():
        if held.growth and held.growth.is_nameless:
            found.append(_name_tip(scene, role))
    return found + [say("lobby-together")] * lobby.is_team(table)


def _name_tip(scene: Scene, role: Role) -> str:
    short = scene.say(f"role-{role}.short")
    return scene.say("little-name-tip", command=scene.command, role=short)


def _help_line(scene: Scene, role: Role) -> str:
    given = growth.help_in_full(scene.table, role)
    kind = "spared" if given.spares else given.step
    return scene.say(f"little-help-{kind}", name=_name(scene, role), game=scene.table.game.name)


def _name(scene: Scene, role: Role) -> str:
    child = scene.table.seats[role].child
    return scene.names[child.id] if child else ""


def card(scene: Scene, person: Person, known: Sequence[Player]) -> Post:
    """A row for each of the person's little ones at the table, and one for each who could join."""
    table, say, seated = scene.table, scene.say, little.of(scene.table, person)
    rows = [[_help_button(scene, role)] for role in seated]
    lines = [_help_line(scene, role) for role in seated]
    if table.phase == "lobby" and (roles := little.seats_on_offer(table, person)):
        here = {held.child.id for held in table.seats.values() if held.child and held.growth}
        others = [child for child in known if child.id not in here]
        if words(scene.chat.language)("little-nameless") not in (child.name for child in known):
            others = [*others[: MOST_ROWS - 2 - len(rows)], Player(0, say("little-nameless"))]
        rows += [[_seat_button(scene, role, child) for role in roles] for child in others]
        if others:
            lines.append(say("little-card"))
    if role := little.nameless(table, person):
        lines.append(_name_tip(scene, role))
    lines += [say("little-adapts")] * bool(seated)
    text = "\n\n".join(lines) or say("little-no-seat")
    return Post(text, [*rows[: MOST_ROWS - 1], [close_button(say, "button-done")]])


def _seat_button(scene: Scene, role: Role, child: Player) -> Button:
    label = scene.say.labelled(shown_name(child.name), scene.say(f"role-{role}.short"))
    return scene.card_button(label, LittleSeatButton(role=role, child_id=child.id))


def _help_button(scene: Scene, role: Role) -> Button:
    held = scene.table.seats[role].growth
    by_hand = held.by_hand if held else None
    following = _BY_HAND[(_BY_HAND.index(by_hand) + 1) % len(_BY_HAND)]
    step = "auto" if by_hand is None else by_hand
    label = scene.say("button-little-help", name=_name(scene, role), step=step)
    return scene.card_button(label, LittleHelpButton(role=role, by_hand=following))


def grown_lines(scene: Scene) -> list[str]:
    table = scene.table
    return [
        scene.say("little-grown" if growth.help_for(table, role) else "little-grown-up", name=name)
        for role in table.grown
        if (name := _name(scene, role))
    ]
