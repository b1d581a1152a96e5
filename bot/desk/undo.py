"""Taking a move back."""

from bot.buttons import JudgeButton, UndoButton
from bot.desk.action import action
from bot.desk.answers import saved
from bot.desk.lookup import find_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.store.database import Session
from bot.tables import undo


@action(word="undo", buttons=[UndoButton], guards_double_tap=True)
async def ask(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    undo.ask(table, request.person, request.now)
    return saved(request, db, table)


@action(buttons=[JudgeButton], guards_double_tap=True)
async def judge(request: Request, db: Session) -> Answer:
    table, tap = await find_table(request, db), request.parse(JudgeButton)
    undo.judge(table, request.person, tap.counter, request.now, agree=tap.agree)
    return saved(request, db, table)
