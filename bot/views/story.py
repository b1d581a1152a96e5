"""What has happened since the player to move last had a choice."""

from bot.tables.model import Table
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
            lines.append(scene.view.tell(say, table.positions[step].sight(), scene.who))
        for at, code, role in table.notes.news:
            if at == step:
                facts = {"role": say.role(role), "who": scene.who(role)} if role else {}
                lines.append(say.sentence(f"news-{code}", **facts))
    return [line for line in lines if line], first > since


def _steps_known(table: Table) -> int:
    """The player's own last move is told too, unless a board has shown it in the meantime."""
    if not table.seat_to_move.person:
        return table.notes.tapped_step
    was_shown = False
    for step in reversed(range(table.steps)):
        before = table.positions[step]
        if before.turn and is_choice(before):
            if before.turn == table.position.turn:
                return step + was_shown
            was_shown |= table.seats[before.turn].person is not None
    return 0
