"""What is left of finished games: stats, the record and the replay."""

from bot.desk.answers import done, show_card
from bot.desk.finding import find_table
from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import lookups, outbox, results
from bot.store.database import Session
from bot.views import results as view


async def stats(request: Request, db: Session) -> Answer:
    parts = {
        computer: (
            await results.games_played(db, request.chat, request.game, computer=computer),
            await results.standings(db, request.chat, request.game, computer=computer),
        )
        for computer in (False, True)
    }
    return show_card(request, view.stats(request.say, request.game, parts))


async def export(request: Request, db: Session) -> Answer:
    table = await lookups.latest_played_in(db, request.chat, request.game)
    if table and table.phase != "over":
        raise Refusal("export-running")
    if table is None or table.record is None:
        raise Refusal("no-finished-game")
    outbox.add(db, request.chat, "export", request.now, table_id=table.id)
    return done(request)


async def replay(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    if table.phase != "over" or table.record is None:
        raise Refusal("old-board")
    outbox.add(db, request.chat, "replay", request.now, table_id=table.id)
    return Answer(request.say("replay-coming"))
