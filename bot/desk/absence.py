"""Having an absent player's turn played."""

from bot.buttons import CoverButton
from bot.desk.action import action
from bot.desk.answers import saved
from bot.desk.lookup import find_table, is_admin
from bot.desk.request import Request
from bot.posts import Answer
from bot.store.database import Session
from bot.tables import absence, admins, turns


@action(word="skip", buttons=[CoverButton], guards_double_tap=True)
async def cover(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    if request.tap:
        turns.require_current(table, request.person, request.parse(CoverButton).counter)
    may_anyway = request.visitor in table.players and absence.is_absent(table, request.now)
    may_skip = not may_anyway and admins.may_skip(table, request.visitor, request.chat)
    if may_skip and is_admin(request, db):
        admins.skip(table, request.visitor, request.now)
    else:
        absence.cover(table, request.person, request.now)
    return saved(request, db, table)
