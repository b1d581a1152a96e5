"""The step that wins belongs to a person, so the game waits for their tap."""

from bot.chats.quiet import after_awake_time
from bot.clock import HOUR, MINUTE
from bot.tables.model import Table
from bot.tables.reminders import waiting_chat
from bot.tables.state import Hold
from engine.game import AnyGame, Position, Step, is_choice

WAKING_HOURS = 4
ROLL = "roll"
"""What a player taps at the door, in place of any one of the legal rolls."""
_TIME_TO_CHOOSE_AGAIN = 3 * MINUTE


def winning_steps(game: AnyGame, position: Position) -> list[Step]:
    return [step for step in position.legal() if game.finishes(position, step)]


def is_winning_roll(game: AnyGame, position: Position, roll: Step) -> bool:
    return bool(winning_steps(game, position.after(roll)))


def is_at_the_door(game: AnyGame, position: Position) -> bool:
    """Whether the die alone decides this turn, and may win the game."""
    rolls = position.legal() if position.by_chance else ()
    return all(len(position.after(roll).legal()) == 1 for roll in rolls) and any(
        is_winning_roll(game, position, roll) for roll in rolls
    )


def _is_a_persons(table: Table) -> bool:
    """On a private board the one player is always there."""
    return bool(table.mover.person) and not (table.computer_to_move or table.is_private)


def before_roll(table: Table, roll: Step) -> Hold | None:
    if not (_is_a_persons(table) and is_at_the_door(table.game, table.position)):
        return None
    is_wanted = not table.is_left_to_play or is_winning_roll(table.game, table.position, roll)
    return Hold("die") if is_wanted else None


def before_step(table: Table, step: Step | None) -> Hold | None:
    """`step` is what would be played without them, if that is known."""
    if not _is_a_persons(table) or not (step or table.is_left_to_play):
        return None
    game, position = table.game, table.position
    is_secret = game.moves_ahead and is_choice(position)
    seen = game.alone(position.sight(), position.turn or "") if is_secret else position
    if found := winning_steps(game, seen):
        return Hold("win", step if step in found else found[0])
    return Hold("surprise", step) if step and game.finishes(position, step) else None


def next_due(table: Table) -> float | None:
    chat, began = waiting_chat(table), table.turn_clock.began
    if table.hold is None or chat is None:
        return None
    if table.hold.why == "fall":
        return began + _TIME_TO_CHOOSE_AGAIN
    return after_awake_time(chat, began, WAKING_HOURS * HOUR, table.outages)
