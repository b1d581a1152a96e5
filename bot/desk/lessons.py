"""A lesson is learnt with the move that is tapped under it."""

from dataclasses import replace

from bot.desk.answers import scene_of
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.store import lookups, people
from bot.store.database import Session
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views.lessons import due


def note_shown(request: Request, table: Table, role: Role) -> None:
    """The others move on while a board for moving ahead lies open, so its lesson is kept."""
    table.ahead[role].lesson = due(scene_of(request, table), role)


def shown_ahead(table: Table, role: Role) -> str:
    """To be asked before the move, since a game that ends forgets it."""
    return table.ahead[role].lesson if role in table.ahead else ""


async def learn(request: Request, db: Session, table: Table, shown: str | None = None) -> None:
    """Without `shown`, the lesson of the move about to be made. A `Refusal` takes both back."""
    lesson = due(scene_of(request, table)) if shown is None else shown
    person = request.person
    if not lesson or lesson in person.lessons:
        return
    for other in await lookups.played_by(db, person):
        is_waiting = other.id != table.id and other.waiting_for == person and not other.is_private
        if is_waiting and due(scene_of(request, other)) == lesson:
            # Or a tap there would count for the next lesson, which its board has not shown.
            other.show()
            save_table(db, other, request.now)
    learnt = person.lessons | {lesson}
    people.set_lessons(db, person, learnt)
    # A private board is drawn from this very table.
    for role, held in table.seats.items():
        if held.person and held.person == person:
            table.seats[role] = replace(held, person=replace(held.person, lessons=learnt))
