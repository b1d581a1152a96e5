"""Having an absent player's turn played."""

from bot.buttons import CoverButton
from bot.desk.answers import saved
from bot.desk.finding import find_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.store.database import Session
from bot.tables import absence, turns


async def cover(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    if request.tap:
        turns.require_current(table, request.person, request.parse(CoverButton).counter)
    absence.cover(table, request.person, request.now)
    return saved(request, db, table)
