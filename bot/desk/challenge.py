"""`new` that names someone."""

from bot.chats.model import Named
from bot.desk.answers import saved
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import people
from bot.store.database import Session
from bot.tables import challenge
from bot.tables.model import Table


def require_possible(request: Request, named: Named) -> None:
    """Before a table or a thread is opened for it."""
    if request.person.goes_by(named.handle):
        raise Refusal("challenge-self")
    if named.is_bot:
        raise Refusal("challenge-bot")
    if request.visit.is_in_private:
        raise Refusal("challenge-in-private")
    if named.is_outside:
        raise Refusal("challenge-outside")


async def make(request: Request, db: Session, table: Table, named: Named) -> Answer:
    made = challenge.make(table, request.person, named, request.now)
    table.challenged = await people.find(db, request.chat.address.platform, named.handle)
    # A @username does not tell who has muted us, and the message that holds it has rung already.
    if named.handle.startswith("@"):
        return saved(request, db, table)
    # Outside the database, but safe: nothing slow follows, so the handler is not run again.
    if not request.services.limits.admit_challenge(request.visit, named.handle):
        save_table(db, table, request.now)
        return Answer(request.tell("challenge-enough"))
    made.call = "owed"
    challenge.attend(table, request.now)
    answer = saved(request, db, table)
    return Answer(request.tell("challenge-at-night")) if made.call == "owed" else answer
