"""A lobby: who sits where, the options in plain words, and its menus."""

from bot.posts import Button, Rows, bold
from bot.tables import lobby
from bot.tables.model import Person, Role, Seat
from bot.tables.names import clean_name, shown_name
from bot.views import requests
from bot.views.buttons import Maker, pack
from bot.views.scene import Scene
from bot.views.words import Words, capital
from engine.game import LEVELS


def text(scene: Scene, *, alert: bool) -> str:
    table, say = scene.table, scene.say
    seats = [f"{capital(say.role(role))}: {_holder(scene, role)}" for role in table.game.roles]
    options = [_option(scene, *choice, "long") for choice in lobby.chosen(table).items()]
    if table.own_board:
        options.insert(
            0, say("option-own-board", name=shown_name(clean_name(table.own_board.name)))
        )
    tips = [say("lobby-tip")]
    if missing := [role for role in table.game.lineup(table.seats) if role not in table.seats]:
        tips.append(say("lobby-fills", roles=say.listing([say.role(role) for role in missing])))
    if any(len(table.roles_of(person)) > 1 for person in table.players):
        tips.append(say("lobby-naming", command=scene.command))
    heading = [bold(scene.title), say(f"{table.game.name}-pitch")]
    parts = (heading, seats, options, [" ".join(tips)], requests.lines(scene, alert=alert))
    return "\n\n".join("\n".join(part) for part in parts if part)


def buttons(scene: Scene) -> Rows:
    table, say, button = scene.table, scene.say, scene.button
    free = [role for role in table.game.roles if table.seats.get(role, Seat()).person is None]
    joins = [button(say("button-join", role=say(f"role-{r}.short")), "join", r) for r in free]
    options = []
    for name, value in lobby.chosen(table).items():
        values = lobby.choices(table)[name]
        following = values[(values.index(value) + 1) % len(values)]
        options.append(button(_option(scene, name, value, "button"), "choose", name, following))
    return [
        *pack(joins),
        [button(say("button-computer"), "menu", "computer"), button(say("button-leave"), "leave")],
        *pack(options),
        *pack(requests.buttons(scene)),
        [button(say("button-start"), "start", primary=True)],
    ]


def computer_menu(scene: Scene) -> Rows:
    rows = []
    for role in scene.table.game.roles:
        seat = scene.table.seats.get(role)
        if seat is None:
            rows += pack(level_buttons(scene.say, scene.button, role))
        elif seat.level:
            label = scene.say("button-no-computer", role=scene.say(f"role-{role}.short"))
            rows.append([scene.button(label, "computer", role, "none")])
    return [*rows, [_back(scene)]]


def leave_menu(scene: Scene, person: Person) -> Rows:
    say = scene.say
    leaves = [
        scene.button(say("button-leave-role", role=say(f"role-{role}.short")), "leave", role)
        for role in scene.table.roles_of(person)
    ]
    return [*pack(leaves), [_back(scene)]]


def level_buttons(say: Words, button: Maker, role: Role) -> list[Button]:
    name = capital(say(f"role-{role}.short"))
    return [button(f"{name}: {say(f'level-{level}')}", "computer", role, level) for level in LEVELS]


def _back(scene: Scene) -> Button:
    return scene.button(scene.say("button-back"), "menu", "main")


def _holder(scene: Scene, role: Role) -> str:
    seat = scene.table.seats.get(role)
    if seat is None:
        return scene.say("seat-free")
    if seat.level:
        return scene.say("computer-at", level=scene.say(f"level-{seat.level}"))
    return bold(scene.holder(role))


def _option(scene: Scene, name: str, value: str, form: str) -> str:
    is_role = value in scene.table.game.roles
    role = scene.say(f"role-{value}.short") if is_role else ""
    # Fluent reads a variant key of digits as a number, which no text matches.
    key = int(value) if value.isdecimal() else value
    return scene.say(f"option-{name}.{form}", value=key, role=role)
