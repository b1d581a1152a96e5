"""Leaving a plan, and dropping it."""

from dataclasses import replace

from bot.buttons import DropPlanButton, ObviousPlanButton, PlanButton, PlansButton
from bot.desk.action import action
from bot.desk.answers import scene_of, show_card
from bot.desk.lookup import find_table
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.store.database import Session
from bot.tables import plans
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views import plans as view


@action(word="plan", buttons=[PlansButton])
async def show(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    roles, scene = plans.roles_to_plan(table, request.person), scene_of(request, table)
    if request.tap and isinstance(request.tap.button, PlansButton) and request.tap.button.role:
        plans.require_seat(table, request.person, request.tap.button.role)
        roles = [request.tap.button.role]
    if len(roles) > 1:
        return show_card(request, view.seats_card(scene, roles))
    answer = show_card(request, view.goals_card(scene, roles[0]))
    if not plans.has_plan(table, roles[0]):
        return answer
    own = view.own_plan(scene, roles[0], table.plans[roles[0]].left)
    if request.private_link("help") is None and answer.card:
        return replace(answer, card=replace(answer.card, text=f"{answer.card.text}\n\n{own}"))
    # Here everyone can read the card, and anything else but the answer to a tap.
    return replace(answer, text=own) if request.tap else answer


@action(buttons=[PlanButton], guards_double_tap=True)
async def make(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(PlanButton)
    goals = tuple(tap.goals.split("+"))
    plans.make(table, request.person, tap.role, goals, request.now)
    answer = _made(request, db, table, [tap.role])
    if others := [role for role in plans.unplanned(table, request.person) if role != tap.role]:
        # The next seat on this phone is one tap away.
        card = view.goals_card(scene_of(request, table), others[0])
        return replace(answer, card=card, in_place=True, close=False)
    return answer


@action(buttons=[ObviousPlanButton], guards_double_tap=True)
async def make_obvious(request: Request, db: Session) -> Answer:
    """The offer is for those who wait. From the player to move, the tap may be a mistake."""
    table = await find_table(request, db)
    roles = plans.roles_to_plan(table, request.person)
    if table.waiting_for == request.person:
        return await show(request, db)
    for role in plans.unplanned(table, request.person):
        plans.make(table, request.person, role, plans.options(table, role)[0], request.now)
    return _made(request, db, table, roles)


def _made(request: Request, db: Session, table: Table, roles: list[Role]) -> Answer:
    save_table(db, table, request.now)
    scene = scene_of(request, table)
    told = [view.own_plan(scene, r, table.plans[r].left or table.plans[r].goals) for r in roles]
    return Answer(" ".join([*told, request.say("plan-made")]), close=request.on_card)


@action(buttons=[DropPlanButton], guards_double_tap=True)
async def drop(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(DropPlanButton)
    plans.drop(table, request.person, tap.role, request.now)
    save_table(db, table, request.now)
    return Answer(request.say("plan-dropped"), close=request.on_card)
