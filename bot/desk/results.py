"""What is left of finished games: the record and the replay."""

from bot.buttons import ReplayButton
from bot.desk.action import action
from bot.desk.answers import done, post_once, scene_of
from bot.desk.lookup import find_table
from bot.desk.request import Request
from bot.posts import Answer, Post
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.store.payloads import Export, Replay
from bot.tables.model import Table
from bot.tables.state import Role
from bot.tables.turns import last_seen
from bot.views import results as view
from bot.views.story import story_start


@action(word="export", in_private="players")
async def export(request: Request, db: Session) -> Answer:
    """The chat gets its last game. A private board's record goes only to its player."""
    table = await lookups.last_finished_in(db, request.chat, request.game)
    records = [await mode.last_record(request, db) for mode in request.services.modes]
    own = next(filter(None, records), None)
    card = None if request.platform.are_replies_public(request.chat.address) else own
    there = post_once(request, db, Export(), table.id) if table else None
    if card:
        return Answer(card=card)
    if table:
        return there or done(request)
    if any(each.is_running for each in await lookups.open_in(db, request.chat, request.game)):
        raise Refusal("export-running")
    raise Refusal("export-in-private" if own else "no-finished-game")


async def with_last_game(request: Request, db: Session, offer: Post) -> Post:
    """The offer of a new game also leads back to the chat's last one."""
    table = await lookups.last_finished_in(db, request.chat, request.game or None)
    return view.with_last_game(scene_of(request, table), offer) if table else offer


@action(buttons=[ReplayButton], guards_double_tap=True)
async def replay(request: Request, db: Session) -> Answer:
    """A finished game whole. Of a running one, what has happened since the person last chose."""
    table = await find_table(request, db)
    if table.record is None:
        raise Refusal("game-broken" if table.broken else "old-board")
    wanted = _unseen(table, table.roles_of(request.person)) if table.is_running else Replay()
    return post_once(request, db, wanted, table.id) or Answer(request.tell("replay-coming"))


def _unseen(table: Table, roles: list[Role]) -> Replay:
    """An onlooker gets the stretch that the board tells."""
    roles = [table.position.turn] if table.position.turn in roles else roles
    since = min((last_seen(table, role) for role in roles), default=story_start(table))
    if all(position.by_chance for position in table.positions[since:-1]):
        raise Refusal("watch-nothing")
    return Replay(steps=(since, table.steps), role=roles[0] if roles else "")
