"""A lobby: who sits where and what to do next. Also a board that is refused."""

from bot.buttons import JoinButton, OptionsButton, RulesButton, StartButton
from bot.chats.names import shown_name
from bot.posts import LONGEST_TEXT, Post, Rows, bold, clip, five_rows
from bot.tables import lobby
from bot.tables.model import Alert
from bot.tables.state import Role
from bot.views import challenge, ending, little, options
from bot.views.scene import Scene
from bot.views.words import Words, capital
from engine.faults import Invalid
from engine.game import LEVELS

_MOST_FAULTS = 8


def text(scene: Scene, alert: Alert) -> str:
    table, say = scene.table, scene.say
    parts = (
        [bold(scene.title), say(f"{table.game.name}-pitch")],
        challenge.lines(scene, alert),
        [say.labelled(capital(say.role(role)), _holder(scene, role)) for role in table.game.roles],
        [
            *little.lobby_lines(scene),
            *_computer_lines(scene),
            *options.lines(scene, usual_too=False),
        ],
        _tips(scene, alert),
        ending.lines(scene, alert=alert is Alert.REQUEST),
    )
    return "\n\n".join("\n".join(part) for part in parts if part)


def buttons(scene: Scene) -> Rows:
    table, say, button = scene.table, scene.say, scene.button
    joins = [
        button(say("button-join", role=say(f"role-{role}.short")), JoinButton(role=role))
        for role in lobby.free_roles(table)
    ]
    rows = [
        *options.grid(joins, 2),
        *options.grid(little.lobby_buttons(scene), 1),
        *options.grid(ending.buttons(scene), 1),
        [
            button(say("button-rules"), RulesButton(game=table.game.name)),
            button(say("button-options"), OptionsButton(page="main")),
        ],
        [button(say("button-start"), StartButton(), primary=True)],
    ]
    return five_rows(rows)


def _tips(scene: Scene, alert: Alert) -> list[str]:
    table, say, host = scene.table, scene.say, lobby.host(scene.table)
    if host is None:
        return [say("lobby-empty")]
    unnamed = [held.person for held in table.seats.values() if not held.growth]
    sharing = [person for person in table.players if unnamed.count(person) > 1]
    is_called = alert is Alert.START
    if len(table.players) == 1 == len(table.roles_of(host)) and host in unnamed:
        state = "alone"
    elif not lobby.free_roles(table):
        state = "full"
    else:
        state = "company" if len(table.players) > 1 else "room"
    tips = [say(f"lobby-{state}", who=scene.name(host, alert=is_called))]
    if sharing:
        names = say.listing([scene.name(person) for person in sharing])
        tips.append(say("lobby-sharing", who=names, count=len(sharing), command=scene.command))
    return tips


def _computer_lines(scene: Scene) -> list[str]:
    """Where the computer steps in unasked, and how well it plays."""
    table, say, playing = scene.table, scene.say, lobby.computers(scene.table)
    if not playing or not table.players:
        return []
    missing = [say.role(role) for role in playing if role not in table.seats]
    fills = [say("lobby-fills", roles=say.listing(missing))] if missing else []
    # At a larger table a little one may win less than half.
    is_duel = len({*playing, *table.seats}) == 2
    told = [
        level for level in LEVELS if level in playing.values() and (is_duel or level != "gentle")
    ]
    lines = [*fills, *(say(f"about-{level}") for level in told)]
    return [" ".join(["🤖", *lines])] if lines else []


def _holder(scene: Scene, role: Role) -> str:
    holder = scene.table.seats.get(role)
    if holder is None:
        return scene.say("seat-free")
    if holder.level:
        return scene.say("computer-at", level=scene.say(f"level-{holder.level}"))
    return bold(scene.holder_name(role))


def faults(say: Words, invalid: Invalid) -> Post:
    lines = [f"• {shown_name(line)}" for line in say.faults(invalid)]
    if len(lines) > _MOST_FAULTS:
        lines[_MOST_FAULTS:] = [say("faults-more", count=len(lines) - _MOST_FAULTS)]
    return Post(clip("\n".join([say("faults"), *lines]), LONGEST_TEXT - 300))
