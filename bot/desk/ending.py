"""Ending a game early."""

from bot.buttons import AgreeEndButton, AskEndButton, EndButton, PlayOnButton, TakeWinButton
from bot.desk import links
from bot.desk.action import action
from bot.desk.answers import done, saved, scene_of, show_card
from bot.desk.lookup import find_table, is_admin
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import passes
from bot.store.database import Session
from bot.tables import ending
from bot.tables.model import Table
from bot.typed.commands import ASK_END
from bot.views import ending as view


def _overrules(request: Request, db: Session, table: Table) -> bool:
    """An admin's rights stop at their own chat: at a shared table they vote, or take it out."""
    return len(table.chats) == 1 and is_admin(request, db)


def _takes_chat_out(request: Request, db: Session, table: Table) -> bool:
    is_shared = len(table.chats) > 1 and table.phase != "over" and not table.broken
    return is_shared and request.visitor not in table.players and is_admin(request, db)


def _question(request: Request, db: Session, table: Table) -> view.Question:
    """What this person's yes would do. Whoever it would be refused to is refused now."""
    if _takes_chat_out(request, db, table):
        return "here"
    admin = _overrules(request, db, table)
    return "now" if ending.verdict(table, request.visitor, request.now, admin=admin) else "sure"


def may_end(request: Request, db: Session, table: Table) -> bool:
    """The platform is asked about an admin only where that decides it."""
    as_anyone = passes(ending.verdict, table, request.visitor, request.now, admin=False)
    return as_anyone or passes(_question, request, db, table)


@action(word=ASK_END, buttons=[AskEndButton])
async def ask(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    return show_card(request, view.ask(scene_of(request, table), _question(request, db, table)))


@action(word="end")
async def end_by_word(request: Request, db: Session) -> Answer:
    """The word casts a vote, even the last. It never ends a table all by itself."""
    table = await find_table(request, db)
    others = [player for player in table.players if player != request.visitor]
    is_answer = bool(others) and request.visitor in table.players
    is_answer &= all(player.id in table.ending.votes for player in others)
    return await (end if is_answer or _question(request, db, table) == "sure" else ask)(request, db)


@action(buttons=[EndButton], guards_double_tap=True)
async def end(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    if _takes_chat_out(request, db, table):
        links.cut(request, db, table, [request.chat])
        return done(request)
    ending.ask_to_end(table, request.visitor, request.now, admin=_overrules(request, db, table))
    return saved(request, db, table)


@action(buttons=[AgreeEndButton], guards_double_tap=True)
async def agree(request: Request, db: Session) -> Answer:
    """A player's yes is one vote, even an admin's. An admin with no seat is asked first."""
    table = await find_table(request, db)
    ending.require_request(table)
    if request.visitor not in table.players and is_admin(request, db):
        return await ask(request, db)
    ending.ask_to_end(table, request.person, request.now, admin=False)
    return saved(request, db, table)


@action(buttons=[PlayOnButton], guards_double_tap=True)
async def play_on(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    ending.play_on(table, request.person, request.now)
    return saved(request, db, table)


@action(buttons=[TakeWinButton], guards_double_tap=True)
async def take_the_win(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    ending.take_the_win(table, request.person, request.now)
    return saved(request, db, table)
