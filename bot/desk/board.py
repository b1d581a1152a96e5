"""The board itself: showing it again, as text, and its menus."""

from dataclasses import replace

from bot.buttons import MapButton, MenuButton, MoreButton, TextButton
from bot.desk import ending, onlookers, private_board, results
from bot.desk.action import action
from bot.desk.answers import saved, scene_of, show_card
from bot.desk.lookup import NoTable, find_table, link_to_private, running_table
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, lookups, people
from bot.store.database import Session
from bot.tables import turns
from bot.tables.onlookers import is_onlooker
from bot.views import help, more


@action(word="board")
async def show(request: Request, db: Session) -> Answer | Later:
    try:
        table = await find_table(request, db)
    except NoTable:
        if own := await private_board.in_hand(request, db, []):
            return await private_board.show(replace(request, table=own), db)
        offer = help.offer(request.say, request.game)
        return show_card(request, await results.with_last_game(request, db, offer))
    if seen := onlookers.shown_lately(request, table):
        return seen
    if request.chat.no_files_until:
        request.chat.no_files_until = 0
        chats.save(db, request.chat)
    table.show(anew=True, only=request.chat)
    return saved(request, db, table)


@action(word="text", in_private="players")
async def switch_by_word(request: Request, db: Session) -> Answer | Later:
    tables = await lookups.open_in(db, request.chat, request.game)
    if own := await private_board.in_hand(request, db, tables):
        return await private_board.switch(replace(request, table=own), db)
    return await switch(request, db)


@action(buttons=[TextButton], guards_double_tap=True)
async def switch(request: Request, db: Session) -> Answer | Later:
    table = await find_table(request, db)
    if table.phase == "over":
        raise Refusal("game-over")
    if is_onlooker(table, request.visitor):
        as_text = request.tap is None or request.parse(TextButton).as_text
        await link_to_private(request, db, "help")
        return onlookers.private_board(request, table, as_text=as_text)
    table.require_player(request.person)
    options = table.options
    options.text_board = (
        request.parse(TextButton).as_text if request.tap else not options.text_board
    )
    people.note(db, request.person, "text_board", options.text_board)
    table.show(anew=True)
    return saved(request, db, table)


@action(buttons=[MenuButton])
async def menu(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(MenuButton)
    turns.require_current(table, request.person, tap.counter)
    if is_onlooker(table, request.visitor):
        raise Refusal("onlooker", role=table.position.turn or "")
    table.show(only=request.chat)
    return saved(request, db, table)


@action(buttons=[MoreButton])
async def show_more(request: Request, db: Session) -> Answer:
    table = await running_table(request, db)
    may_end = ending.may_end(request, db, table)
    return show_card(request, more.more(scene_of(request, table), request.person, may_end=may_end))


@action(buttons=[MapButton])
async def text_map(request: Request, db: Session) -> Answer:
    table, tap = await running_table(request, db), request.parse(MapButton)
    return show_card(request, more.text_map(scene_of(request, table), tap.page))
