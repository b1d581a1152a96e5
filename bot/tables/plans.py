"""Plans: a seat's turns play themselves towards one or two goals, while its player is away."""

from bot.chats.model import Person
from bot.refusal import Refusal
from bot.tables.model import Alert, Table
from bot.tables.state import Plan, Role
from engine.game import Goals

MOST_TURNS = 10
_DOUBLE_TAP = 3


def are_allowed(table: Table) -> bool:
    return table.game.has_plans and table.options.chosen.get("plans") != "off"


def options(table: Table, role: Role) -> tuple[Goals, ...]:
    """The obvious plan comes first."""
    return table.game.plans(table.position.sight(), role)


def has_plan(table: Table, role: Role) -> bool:
    return role in table.plans and bool(table.plans[role].left)


def unplanned(table: Table, person: Person) -> list[Role]:
    """The person's seats that could have a plan, and have none."""
    return [r for r in table.roles_of(person) if not has_plan(table, r) and options(table, r)]


def roles_to_plan(table: Table, person: Person) -> list[Role]:
    """The person's seats that are still in the game."""
    table.require_running()
    if not are_allowed(table):
        raise Refusal("plans-off")
    if roles := [role for role in table.require_player(person) if options(table, role)]:
        return roles
    raise Refusal("plan-out")


def require_seat(table: Table, person: Person, role: Role) -> None:
    if role not in roles_to_plan(table, person):
        raise Refusal("plan-not-yours")


def make(table: Table, person: Person, role: Role, goals: Goals, now: float) -> None:
    require_seat(table, person, role)
    former = table.plans.get(role)
    # The first of two taps may have played the whole plan already.
    if former and former.goals == goals and 0 <= now - former.made_at < _DOUBLE_TAP:
        return
    if goals not in options(table, role):
        raise Refusal("plan-outdated")
    had_plan, table.plans[role] = has_plan(table, role), Plan(goals, table.steps, now)
    review(table)
    # Whoever leaves a plan is putting the phone away, and expects to be called.
    table.last_actor, table.touched_at = None, now
    if role == table.position.turn:
        table.show(anew=True, alert=Alert.NONE)
    elif not had_plan:
        table.show()


def drop(table: Table, person: Person, role: Role, now: float) -> None:
    require_seat(table, person, role)
    if not has_plan(table, role):
        raise Refusal("plan-none")
    del table.plans[role]
    table.touch(person, now)
    if role == table.position.turn:
        table.restart_turn_clock(now)
        table.show(anew=True, alert=Alert.NONE)
    else:
        table.show()


def review(table: Table) -> None:
    """Works out from the record where each plan stands."""
    for role, plan in table.plans.items():
        plan.since = min(plan.since, table.steps)
        _follow(table, role, plan)


def _follow(table: Table, role: Role, plan: Plan) -> None:
    before = table.positions[plan.since]
    plan.left, plan.ended = plan.goals, None
    began, turns = before.sight(), 0
    for position in table.positions[plan.since :]:
        sight = position.sight()
        turns += before.turn == role and position.turns > before.turns
        while (progress := table.game.progress(plan.left[0], role, began, sight)) == "done":
            plan.left, began = plan.left[1:], sight
            if not plan.left:
                plan.ended = "done"
                return
        if progress == "impossible" or turns >= MOST_TURNS:
            plan.left, plan.ended = (), "impossible" if progress == "impossible" else "spent"
            return
        before = position
