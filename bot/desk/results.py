"""What is left of finished games: the record and the replay."""

from bot.desk.answers import done, post_once, scene_of
from bot.desk.finding import find_table
from bot.desk.request import Request
from bot.posts import Answer, File, Post
from bot.refusal import Refusal
from bot.store import lookups, runs, tables
from bot.store.database import Session
from bot.views import results as view


async def export(request: Request, db: Session) -> Answer:
    """The chat gets its last game. A run's record holds the day's secrets, so it goes privately."""
    table = await lookups.last_finished_in(db, request.chat, request.game)
    own_run = await _last_run(request, db)
    if table:
        there = post_once(request, db, "export", table_id=table.id)
        if there and own_run is None:
            return there
    elif own_run is None:
        if any(each.is_running for each in await lookups.open_in(db, request.chat, request.game)):
            raise Refusal("export-running")
        has_run = request.visitor and await runs.last_finished(db, request.visitor, request.game)
        raise Refusal("export-in-private" if has_run else "no-finished-game")
    return Answer(card=own_run) if own_run else done(request)


async def _last_run(request: Request, db: Session) -> Post | None:
    if request.visitor is None or request.platform.are_replies_public(request.chat.address):
        return None
    run = await runs.last_finished(db, request.visitor, request.game)
    table = await tables.load(db, run.table_id) if run and run.table_id else None
    if run is None or table is None or table.record is None:
        return None
    file = File(f"{run.game}-race-{run.day}.json", table.record.to_json())
    return Post(request.say("export-run-caption", date=request.say.date(run.day)), file=file)


async def with_last_game(request: Request, db: Session, offer: Post) -> Post:
    """The offer of a new game also leads back to the chat's last one."""
    table = await lookups.last_finished_in(db, request.chat, request.game or None)
    return view.with_last_game(scene_of(request, table), offer) if table else offer


async def replay(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    if table.phase != "over" or table.record is None:
        raise Refusal("old-board")
    there = post_once(request, db, "replay", table_id=table.id)
    return there or Answer(request.say("replay-coming"))
