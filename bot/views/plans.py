"""Plans on the board and on their card. Only a private word ever names a chosen goal."""

from itertools import groupby

from bot.buttons import DropPlanButton, ObviousPlanButton, PlanButton, PlansButton, ReplayButton
from bot.chats.model import Person
from bot.posts import Button, Post
from bot.tables import plans
from bot.tables.model import Table
from bot.tables.state import Role
from bot.tables.turns import last_seen
from bot.views.keyboard import card, close_button, pack
from bot.views.scene import Scene
from bot.views.words import capital
from engine.game import Goals


def lines(scene: Scene) -> list[str]:
    table, say, found = scene.table, scene.say, []
    if planned := [say.role(role) for role in table.seats if plans.has_plan(table, role)]:
        found.append(say("plans-running", who=capital(say.listing(planned)), count=len(planned)))
    if leaving := _offered_to(table):
        names = say.listing([scene.name(person) for person in leaving])
        found.append(say("plan-offer", who=names, count=len(leaving)))
    return found


def ended_lines(scene: Scene) -> list[str]:
    """Why the player to move is needed again."""
    plan = scene.table.plans.get(scene.table.position.turn or "")
    return [scene.say(f"plan-{plan.ended}", turns=plans.MOST_TURNS)] if plan and plan.ended else []


def _offered_to(table: Table) -> list[Person]:
    """Whoever has just moved, or at the start everyone, if they now have to wait for another."""
    if not plans.are_allowed(table) or table.waiting_for is None:
        return []
    if table.undo.judge is not None or table.ending.votes:
        # One question at a time.
        return []
    is_start = table.last_tap.person_id is None and table.position.turns < len(table.seats)
    return [
        person
        for person in table.players
        if person != table.waiting_for
        and (is_start or person.id == table.last_tap.person_id)
        and plans.unplanned(table, person)
    ]


def plan_buttons(scene: Scene) -> list[Button]:
    return (
        [scene.button(scene.say("button-plan"), PlansButton())]
        if plans.are_allowed(scene.table)
        else []
    )


def offer_buttons(scene: Scene) -> list[Button]:
    button = scene.button(scene.say("button-obvious-plan"), ObviousPlanButton())
    return [button] if _offered_to(scene.table) else []


def replay_buttons(scene: Scene) -> list[Button]:
    """While a plan has made moves that its owner has not seen."""
    table = scene.table
    latest = {table.positions[step].turn: step for step in table.planned_steps}
    if any(role and step >= last_seen(table, role) for role, step in latest.items()):
        return [scene.button(scene.say("button-replay"), ReplayButton())]
    return []


def seats_card(scene: Scene, roles: list[Role]) -> Post:
    say = scene.say
    seats = [scene.card_button(capital(scene.who(role)), PlansButton(role=role)) for role in roles]
    return card(say, say("plan-which-seat"), seats)


def goals_card(scene: Scene, role: Role) -> Post:
    """It is the same whatever the seat's present goals are, since a whole group may see it."""
    say, view, sight = scene.say, scene.view, scene.sight

    def button(label: str, goals: Goals, *, primary: bool = False) -> Button:
        data = PlanButton(role=role, goals="+".join(goals))
        return scene.card_button(capital(label), data, primary=primary)

    def short_button(goals: Goals) -> Button:
        return button(view.short_plan_label(say, sight, goals), goals)

    obvious, *others = plans.options(scene.table, role)
    last_row = [close_button(say)]
    if plans.has_plan(scene.table, role):
        last_row.insert(0, scene.card_button(say("button-drop-plan"), DropPlanButton(role=role)))
    rows = [
        [button(view.plan_label(say, sight, obvious), obvious, primary=True)],
        *(row for _, alike in groupby(others, len) for row in pack(map(short_button, alike))),
        last_row,
    ]
    return Post(say.sentence("plan-card", who=scene.who(role), turns=plans.MOST_TURNS), rows)


def own_plan(scene: Scene, role: Role, goals: Goals) -> str:
    label = scene.view.plan_label(scene.say, scene.sight, goals)
    return scene.say.sentence("plan-own", role=scene.say.role(role), plan=label)
