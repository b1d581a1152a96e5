"""A way of playing: one person has every seat, on a private board."""

from functools import partial

from bot.desk import private_board
from bot.desk.action import action
from bot.desk.lookup import remember
from bot.desk.modes import Mode
from bot.games import VIEWS
from bot.operations.saving import save_table
from bot.store import memos, tables
from bot.tables import lobby
from bot.tables.model import Holder, Table
from bot.typed.commands import add_word
from bot.views.board import BoardView
from bot.views.stats import Section
from bot.views.turns import move_buttons

add_word("solo")


@action(word="solo")
async def begin(request, db):
    request, game = await remember(request, db), VIEWS[request.game].game
    seats = dict.fromkeys(game.lineup(()), Holder(request.person))
    table = Table(game=game, touched_at=0, seed=request.seed(), seats=seats, chats=[], mode="solo")
    lobby.start(table, request.person, partial(db.computed, lobby.Deal.record), request.now)
    await tables.create(db, table, None, request.now)
    save_table(db, table, request.now)
    return await MODE.show(request, db, table)


class Solo(Mode):
    name = "solo"
    actions = (begin,)

    async def show(self, request, db, table):
        moves = move_buttons(private_board.scene(request, table))
        board = BoardView(request.say("solo-board", steps=table.steps), [moves])
        return partial(private_board.answer, request, board)

    async def on_finish(self, db, table, now):
        if table.mode == self.name:
            memos.write(db, "solos", await memos.read(db, "solos") + "|")

    async def stats(self, request, db, scope):
        async def nobody(places):
            return []

        count = len(await memos.read(db, "solos"))
        return [Section(request.say("solo-stats", count=count), 0, nobody, [])]


MODE = Solo()
