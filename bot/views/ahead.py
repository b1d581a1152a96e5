"""Moving ahead, as the whole table sees it: that someone has, and never where."""

from bot.buttons import AHEAD_LINK, AheadButton, ReplayButton, StandInButton
from bot.chats.model import Person
from bot.posts import Button, Post
from bot.tables import ahead
from bot.tables.foresight import status
from bot.tables.model import Table
from bot.tables.state import Ahead, Role
from bot.tables.turns import last_seen
from bot.views.keyboard import card
from bot.views.scene import Scene
from bot.views.words import capital


def link_word(table: Table) -> str:
    return f"{AHEAD_LINK}_{table.id}"


def lines(scene: Scene) -> list[str]:
    table, say, found = scene.table, scene.say, []
    statuses = {role: status(table, role) for role in table.seats}
    for kind, sign in (("moved", "⏩"), ("stood-in", "🤖")):
        if roles := [say.role(role) for role in table.seats if statuses[role] == kind]:
            told = say.sentence(f"ahead-{kind}", who=say.listing(roles), count=len(roles))
            found.append(f"{sign} {told}")
    if leaving := _offered_to(table):
        found.append(say("ahead-offer", who=say.listing([scene.name(each) for each in leaving])))
    return [" ".join(found)] if found else []


def _offered_to(table: Table) -> list[Person]:
    """Whoever has just moved, or at the start everyone, if they now have to wait for another."""
    if not ahead.are_allowed(table) or table.waiting_for is None:
        return []
    if table.undo.judge is not None or table.ending.votes:
        # One question at a time.
        return []
    is_start = table.last_tap.person_id is None and table.position.turns < len(table.seats)
    sight = table.position.sight()
    return [
        person
        for person in table.players
        if person != table.waiting_for
        and (is_start or person.id == table.last_tap.person_id)
        and any(
            table.game.is_in(sight, role) and not table.ahead.get(role, Ahead()).turns
            for role in table.roles_of(person)
        )
    ]


def buttons(scene: Scene, *, short: bool = False) -> list[Button]:
    """Whoever plays alone keeps nobody waiting."""
    if not ahead.are_allowed(scene.table) or len(scene.table.players) < 2:
        return []
    label = scene.say("button-ahead.short" if short else "button-ahead")
    link = scene.link_to_private and scene.link_to_private(link_word(scene.table))
    return [Button(label, url=link) if link else scene.button(label, AheadButton())]


def offer_buttons(scene: Scene) -> list[Button]:
    button = scene.button(scene.say("button-stand-in"), StandInButton(wanted=True))
    return [button] if _offered_to(scene.table) else []


def replay_buttons(scene: Scene) -> list[Button]:
    """While moves have been made that their owner has not seen."""
    table = scene.table
    unattended = sorted([*table.ahead_steps, *table.stand_in_steps])
    latest = {table.positions[step].turn: step for step in unattended}
    if any(role and step >= last_seen(table, role) for role, step in latest.items()):
        return [scene.button(scene.say("button-replay"), ReplayButton())]
    return []


def which_seat(scene: Scene, roles: list[Role]) -> Post:
    seats = [
        scene.card_button(capital(scene.who(role)), StandInButton(wanted=True, role=role))
        for role in roles
    ]
    return card(scene.say, scene.say("stand-in-which"), seats)
