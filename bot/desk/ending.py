"""Ending a game early."""

from bot.desk import links
from bot.desk.answers import done, saved, scene_of, show_card
from bot.desk.finding import find_table, is_admin, running_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.store.database import Session
from bot.tables import ending
from bot.views import ending as view


async def ask(request: Request, db: Session) -> Answer:
    table = await running_table(request, db)
    return show_card(request, view.ask(scene_of(request, table)))


async def ask_if_running(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    return await (ask if table.is_running and not table.broken else end)(request, db)


async def end(request: Request, db: Session) -> Answer:
    """An admin's rights stop at their own chat: at a shared table they vote, or take it out."""
    table, admin = await find_table(request, db), is_admin(request, db)
    is_shared = len(table.chats) > 1
    may_cut = admin and is_shared and request.visitor not in table.players
    if may_cut and table.phase != "over" and not table.broken:
        links.cut(request, db, table, [request.chat])
        return done(request)
    is_alone = table.players == [request.visitor]
    overrules = admin and not is_shared and not is_alone
    ending.ask_to_end(table, request.visitor, request.now, admin=overrules)
    return saved(request, db, table)


async def agree(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    ending.agree_to_end(table, request.person, request.now)
    return saved(request, db, table)


async def play_on(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    ending.play_on(table, request.person)
    return saved(request, db, table)


async def take_the_win(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    ending.take_the_win(table, request.person, request.now)
    return saved(request, db, table)
