"""Seating a little one, setting her help, and teaming up against the computer."""

from dataclasses import replace

from bot.buttons import LittleHelpButton, LittleOnesButton, LittleSeatButton, TogetherButton
from bot.chats.model import Player
from bot.desk import children
from bot.desk.action import action
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.lookup import find_table, remember
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import little_ones, players
from bot.store.database import Session
from bot.tables import little
from bot.tables.model import Holder, Table
from bot.tables.state import Growth
from bot.views import little as view


@action(buttons=[LittleOnesButton])
async def show(request: Request, db: Session) -> Answer:
    return await _card(request, db, await find_table(request, db))


async def _card(request: Request, db: Session, table: Table) -> Answer:
    person, chat = request.person, request.chat
    if table.phase != "lobby":
        table.require_running()
        if not little.of(table, person):
            raise Refusal("already-started")
    known = await players.children(db, person) if table.phase == "lobby" else []
    if request.platform.are_replies_public(chat.address):
        # All can read the card, so it names no child who is not known here.
        known = [child for child in known if await players.is_known_in(db, child, chat)]
    return show_card(request, view.card(scene_of(request, table), person, known))


@action(buttons=[LittleSeatButton], guards_double_tap=True)
async def seat(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(LittleSeatButton)
    request = await remember(request, db)
    if tap.child_id:
        known = await players.children(db, request.person)
        child = next((each for each in known if each.id == tap.child_id), None)
    else:
        child = await children.meet(request, db, request.chats_words("little-nameless"))
    if child is None:
        raise Refusal("not-your-card")
    growth = await little_ones.growth_of(db, child, request.chat)
    growth = growth or Growth(is_nameless=not tap.child_id)
    little.seat(table, request.person, request.chat, tap.role, child, growth, request.now)
    return saved(request, db, table)


async def named(
    request: Request, db: Session, held: Holder, name: str
) -> tuple[Player | None, Growth | None]:
    """Who sits there under this name. A little one who had none keeps her help.

    She keeps her wins too, unless she has sat in another place, which must not learn the name.
    """
    chat = request.chat
    is_unnamed = held.person == request.person and held.growth and held.growth.is_nameless
    growth = replace(held.growth, is_nameless=False) if held.growth and is_unnamed else None
    is_own = name.casefold() in ("", request.person.name.casefold())
    is_new = not (is_own or await children.find(request, db, name))
    if growth and held.child and is_new and not await players.is_known_beyond(db, held.child, chat):
        players.name_child(db, renamed := Player(held.child.id, name), chat)
        return renamed, growth
    child = await children.meet(request, db, name)
    known = await little_ones.growth_of(db, child, chat)
    return child, known or growth if child else None


@action(buttons=[LittleHelpButton])
async def set_help(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(LittleHelpButton)
    little.set_help(table, request.person, tap.role, tap.by_hand, request.now)
    save_table(db, table, request.now)
    return await _card(request, db, table)


@action(buttons=[TogetherButton], guards_double_tap=True)
async def together(request: Request, db: Session) -> Answer:
    table, request = await find_table(request, db), await remember(request, db)
    little.team_up(table, request.person, request.chat, request.now)
    return saved(request, db, table)
