"""Seats in a running game: those on offer, and the cards that change them."""

from bot.buttons import (
    ComputerButton,
    JoinButton,
    LeaveButton,
    LetInButton,
    LevelsButton,
    OfferButton,
    SeatsButton,
)
from bot.chats.model import Person
from bot.posts import Button, Post
from bot.refusal import passes
from bot.tables.ending import left_alone
from bot.tables.seats import may_take, require_say_over, roles_at, yet_to_agree
from bot.tables.state import Role
from bot.views.keyboard import card
from bot.views.scene import Scene
from bot.views.words import capital
from engine.game import LEVELS


def lines(scene: Scene, *, alert: bool) -> list[str]:
    table, stalled = scene.table, []
    if table.mover.is_nobody and table.players and not left_alone(table):
        names = [scene.name(p, alert=alert and p.id != table.last_actor) for p in table.players]
        stalled = [scene.say("ask-empty-seat", who=scene.say.listing(names))]
    return stalled + [
        scene.say("ask-offered", name=scene.holder_name(role), role=scene.say.role(role))
        for role, holder in scene.table.seats.items()
        if holder.offered
    ]


def applicant_lines(scene: Scene, *, alert: bool) -> list[str]:
    applicant, say = scene.table.applicant, scene.say
    if applicant is None or applicant.holder.person is None:
        return []
    who = say.listing([scene.name(person, alert=alert) for person in yet_to_agree(scene.table)])
    asker = scene.name(applicant.holder.person)
    return [say("ask-let-in", asker=asker, role=say.role(applicant.role), who=who)]


def _applicant_buttons(scene: Scene) -> list[Button]:
    asker = scene.table.applicant.holder.person if scene.table.applicant else None
    if asker is None:
        return []
    return [
        scene.button(scene.say(label), LetInButton(person_id=asker.id, agree=agree))
        for label, agree in (("button-let-in", True), ("button-keep-computer", False))
    ]


def buttons(scene: Scene) -> list[Button]:
    say, seats = scene.say, scene.table.seats
    found = [
        scene.button(say("button-join", role=say.role(role)), JoinButton(role=role))
        for role, holder in seats.items()
        if holder.is_nobody or holder.offered
    ]
    if any(holder.is_nobody for holder in seats.values()) and not left_alone(scene.table):
        found.append(scene.button(say("button-computer"), SeatsButton()))
    return [*_applicant_buttons(scene), *found]


def seats_card(scene: Scene, person: Person, for_admins: list[Button]) -> Post:
    """All that this person can do with the seats."""
    say, button, found = scene.say, scene.card_button, []
    for role, holder in scene.table.seats.items() if scene.table.is_running else ():
        name = say(f"role-{role}.short")
        if holder.person == person:
            label = say("button-keep" if holder.offered else "button-offer", role=name)
            found.append(button(label, OfferButton(role=role, offered=not holder.offered)))
        elif (holder.person is None or holder.offered) and may_take(scene.table, person, role):
            found.append(button(say("button-join", role=name), JoinButton(role=role)))
        if passes(require_say_over, scene.table, person, role):
            found.append(button(say("button-to-computer", role=name), LevelsButton(role=role)))
    about = "seats" if for_admins or person in scene.table.players else "seats-to-take"
    return card(say, say(about if found or for_admins else "seats-none"), [*found, *for_admins])


def free_seats(scenes: list[Scene], person: Person) -> Post | None:
    """Those that this person could take, at any of the chat's tables."""
    found = [
        scene.card_button(
            scene.say("button-join", role=scene.say(f"role-{role}.short")), JoinButton(role=role)
        )
        for scene in scenes
        for role in roles_at(scene.table)
        if (held := scene.table.seats.get(role)) is None or held.person is None or held.offered
        if may_take(scene.table, person, role) and role not in scene.table.roles_of(person)
    ]
    if not found:
        return None
    return card(scenes[0].say, scenes[0].say("join-which", command=scenes[0].command), found)


def levels(scene: Scene, role: Role) -> Post:
    say, button = scene.say, scene.card_button
    name = capital(say(f"role-{role}.short"))
    choices = [
        button(say.labelled(name, say(f"level-{level}")), ComputerButton(role=role, level=level))
        for level in LEVELS
    ]
    return card(say, say("levels"), choices)


def ask_resign(scene: Scene, person: Person) -> Post:
    say, button = scene.say, scene.card_button
    resigns = [
        button(say("button-resign-role", role=say(f"role-{role}.short")), LeaveButton(role=role))
        for role in scene.table.roles_of(person)
    ]
    return card(say, say("ask-resign", name=scene.name(person)), resigns, "button-end-no")
