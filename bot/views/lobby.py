"""A lobby: who sits where, the options in plain words, its menus, and a board that is refused."""

from bot.buttons import (
    ComputerButton,
    JoinButton,
    LeaveButton,
    MenuButton,
    OptionButton,
    StartButton,
)
from bot.chats.model import Person
from bot.chats.names import clean_name, shown_name
from bot.clock import DAY, HOUR
from bot.posts import LONGEST_TEXT, Button, Post, Rows, bold, clip
from bot.tables import lobby, plans
from bot.tables.model import Alert, Holder
from bot.tables.state import Role
from bot.views import ending, seats
from bot.views.keyboard import pack
from bot.views.scene import Scene
from bot.views.words import Words, capital
from engine.faults import Invalid
from engine.game import SIZES

_MOST_FAULTS = 8
# For the model family of docs/measurements.md, without plans.
_WAIT_A_TURN = 4 * HOUR


def text(scene: Scene, alert: Alert) -> str:
    table, say = scene.table, scene.say
    holders = [f"{capital(say.role(role))}: {_holder(scene, role)}" for role in table.game.roles]
    options = [_option(scene, *choice, "long") for choice in lobby.chosen(table).items()]
    if table.own_board and lobby.has_own_board(table):
        options.insert(
            0, say("option-own-board", name=shown_name(clean_name(table.own_board.name)))
        )
    tips = [say("lobby-tip")]
    if missing := [role for role in table.game.lineup(table.seats) if role not in table.seats]:
        tips.append(say("lobby-fills", roles=say.listing([say.role(role) for role in missing])))
    if any(len(table.roles_of(person)) > 1 for person in table.players):
        tips.append(say("lobby-naming", command=scene.command))
    heading = [bold(scene.title), say(f"{table.game.name}-pitch")]
    if alert is Alert.START and (host := lobby.host(table)):
        ready = "lobby-full" if lobby.is_full(table) else "lobby-ready"
        tips[0] = say(ready, who=scene.name(host, alert=True))
    asked = ending.lines(scene, alert=alert is Alert.REQUEST)
    parts = (heading, holders, [*options, _duration(scene)], [" ".join(tips)], asked)
    return "\n\n".join("\n".join(part) for part in parts if part)


def _duration(scene: Scene) -> str:
    table, chosen = scene.table, lobby.chosen(scene.table)
    roles = table.game.lineup(table.seats)
    size = SIZES[0] if chosen.get("board") == lobby.TODAY else chosen.get("board")
    turns = table.game.usual_turns(size, roles, chosen) if size else None
    if turns is None:
        return scene.say("lobby-length-unknown")
    message = "lobby-length-plans" if plans.are_allowed(table) else "lobby-length"
    days = max(1, round(turns * _WAIT_A_TURN / DAY))
    return scene.say(message, turns=round(turns / len(roles)), days=days)


def buttons(scene: Scene) -> Rows:
    table, say, button = scene.table, scene.say, scene.button
    free = [role for role in table.game.roles if table.seats.get(role, Holder()).person is None]
    joins = [
        button(say("button-join", role=say(f"role-{r}.short")), JoinButton(role=r)) for r in free
    ]
    options = []
    for name, value in lobby.chosen(table).items():
        values = lobby.choices(table)[name]
        following = values[(values.index(value) + 1) % len(values)]
        label = _option(scene, name, value, "button")
        options.append(button(label, OptionButton(name=name, value=following)))
    return [
        *pack(joins),
        [
            button(say("button-computer"), MenuButton(name="computer")),
            button(say("button-leave"), LeaveButton()),
        ],
        *pack(options),
        *pack(ending.buttons(scene)),
        [button(say("button-start"), StartButton(), primary=True)],
    ]


def computer_menu(scene: Scene) -> Rows:
    rows = []
    for role in scene.table.game.roles:
        holder = scene.table.seats.get(role)
        if holder is None:
            rows += pack(seats.level_buttons(scene.say, scene.button, role))
        elif holder.level:
            label = scene.say("button-no-computer", role=scene.say(f"role-{role}.short"))
            rows.append([scene.button(label, ComputerButton(role=role, level="none"))])
    return [*rows, [_back(scene)]]


def leave_menu(scene: Scene, person: Person) -> Rows:
    leaves = seats.leave_buttons(scene, scene.button, person, "button-leave-role")
    return [*pack(leaves), [_back(scene)]]


def _back(scene: Scene) -> Button:
    return scene.button(scene.say("button-back"), MenuButton(name="main"))


def _holder(scene: Scene, role: Role) -> str:
    holder = scene.table.seats.get(role)
    if holder is None:
        return scene.say("seat-free")
    if holder.level:
        return scene.say("computer-at", level=scene.say(f"level-{holder.level}"))
    return bold(scene.holder_name(role))


def _option(scene: Scene, name: str, value: str, form: str) -> str:
    is_role = value in scene.table.game.roles
    role = scene.say(f"role-{value}.short") if is_role else ""
    # Fluent reads a variant key of digits as a number, which no text matches.
    key = int(value) if value.isdecimal() else value
    return scene.say(f"option-{name}.{form}", value=key, role=role)


def faults(say: Words, invalid: Invalid) -> Post:
    lines = [f"• {shown_name(line)}" for line in say.faults(invalid)]
    if len(lines) > _MOST_FAULTS:
        lines[_MOST_FAULTS:] = [say("faults-more", count=len(lines) - _MOST_FAULTS)]
    return Post(clip("\n".join([say("faults"), *lines]), LONGEST_TEXT - 300))
