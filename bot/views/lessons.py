"""One sentence that explains a thing when a person first meets it."""

from bot.tables import foresight
from bot.tables.growth import help_for
from bot.tables.model import Table
from bot.tables.state import Role
from bot.views.scene import Scene
from engine.game import is_choice

_ALL = "*"
"""What those have learnt who had played before there were lessons."""


def due(scene: Scene, ahead: Role | None = None) -> str:
    """The message for the player to move, or for a seat that moves ahead. Empty if none is."""
    table = scene.table
    if not table.is_running:
        return ""
    role, position = ahead or table.position.turn or "", table.position
    person = table.seats[role].person
    if person is None or _ALL in person.lessons or help_for(table, role):
        return ""
    if ahead and not (seen := foresight.foresee(table, role)).is_live:
        position, is_plain = seen.position, not seen.stop
    else:
        # A step that wins needs no explaining.
        is_plain = table.hold is None or table.hold.why == "fall"
    if position.by_chance or not is_plain:
        return ""
    since = [each.sight() for each in table.positions[_last_tapped(table, role) + 1 :]]
    met = scene.view.lessons(scene.say, position.sight(), since)
    messages = (f"{table.game.name}-lesson-{name}" for name in met)
    return next((message for message in messages if message not in person.lessons), "")


def lines(scene: Scene, ahead: Role | None = None) -> list[str]:
    return [scene.say(lesson)] if (lesson := due(scene, ahead)) else []


def _last_tapped(table: Table, role: Role) -> int:
    """Its step, or 0. What came of a move made ahead, or for them, is still news."""
    unattended = {*table.ahead_steps, *table.stand_in_steps, *table.absence.covered_steps}
    for step in reversed(range(table.steps)):
        before = table.positions[step]
        if before.turn == role and step not in unattended and is_choice(before):
            return step
    return 0
