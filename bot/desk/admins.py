"""An admin's say over seats."""

from bot.buttons import FreeSeatButton
from bot.desk.action import action
from bot.desk.answers import saved, scene_of
from bot.desk.lookup import find_table, is_admin
from bot.desk.request import Request
from bot.posts import Answer, Button
from bot.refusal import Refusal
from bot.store.database import Session
from bot.tables import admins
from bot.tables.model import Table
from bot.views import admins as view


def seat_buttons(request: Request, db: Session, table: Table) -> list[Button]:
    """None for anyone else."""
    if table.phase == "over" or table.broken:
        return []
    found = view.buttons(scene_of(request, table), request.person)
    return found if found and is_admin(request, db) else []


@action(buttons=[FreeSeatButton], guards_double_tap=True)
async def free_seat(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(FreeSeatButton)
    if not is_admin(request, db):
        raise Refusal("admins-only")
    admins.free_seat(table, request.person, request.chat, tap.role, tap.person_id, request.now)
    return saved(request, db, table)
