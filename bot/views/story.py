"""What has happened since the player to move last had a choice."""

from functools import partial

from bot.tables.model import Table
from bot.tables.seats import is_seat_news
from bot.tables.state import Role
from bot.views.scene import Scene
from engine.game import is_choice

_MOST_STEPS = 30


def story(scene: Scene) -> tuple[list[str], bool]:
    """The lines, oldest first, and whether earlier ones were left out."""
    table, say = scene.table, scene.say
    since = _steps_known(table)
    first = max(since, table.steps - _MOST_STEPS)
    lines = []
    for step in range(first, table.steps + 1):
        if step > first:
            lines.append(
                scene.view.tell(say, table.positions[step].sight(), partial(_who, scene, step))
            )
        for at, code, role in table.news:
            if at == step:
                facts = {"role": say.role(role), "who": _who(scene, step + 1, role)} if role else {}
                lines.append(say.sentence(f"news-{code}", **facts))
    return [line for line in lines if line], first > since


def _who(scene: Scene, step: int, role: Role) -> str:
    """What was done before a seat changed hands is not put down to its new holder."""
    changed_since = any(is_seat_news(n, role) and n.step >= step for n in scene.table.news)
    return scene.say.role(role) if changed_since else scene.who(role)


def _steps_known(table: Table) -> int:
    """The player's own last move is told too, unless a board has shown it in the meantime."""
    if not table.mover.person:
        return table.last_tap.step
    was_shown = False
    for step in reversed(range(table.steps)):
        before = table.positions[step]
        if before.turn and is_choice(before):
            if before.turn == table.position.turn:
                return step + was_shown
            was_shown |= table.seats[before.turn].person is not None
    return 0
