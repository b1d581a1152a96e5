"""How much help a little one has, and how that follows her games."""

from dataclasses import replace

from bot.tables.model import Table
from bot.tables.state import Growth, Role
from engine.little import BY_LOT, MOST_HELP, NO_HELP, Help

# Less help comes a little later than more does, so she wins a little over half.
_WINS_FOR_A_STEP, _LOSSES_FOR_A_STEP = 3, 2
# By luck a streak this long comes once in dozens of games, and the last in hundreds.
_STREAK_FOR_A_STEP, _STREAK_FOR_THE_LAST = 5, 8
_STREAK_FOR_A_TEST = 2


def help_for(table: Table, role: Role | None) -> int:
    holder = table.seats.get(role or "")
    if not (role and holder and holder.growth) or table.game.little_options is None:
        return NO_HELP
    growth = holder.growth
    adapted = growth.by_part.get(table.game.part(role), growth.usual)
    return adapted if growth.by_hand is None else growth.by_hand


def help_in_full(table: Table, role: Role) -> Help:
    step, growth = help_for(table, role), table.seats[role].growth
    lineup = table.game.lineup(table.seats)
    has_head_start = table.game.has_head_start(role, lineup, table.options.chosen)
    # A race is dealt alike for everyone.
    has_head_start &= not table.is_private
    streak = growth.streak if growth and growth.by_hand is None else 0
    return Help(step, step == MOST_HELP and not has_head_start, streak >= _STREAK_FOR_A_TEST)


def helped(table: Table, at_least: int = BY_LOT) -> list[Role]:
    return [role for role in table.seats if help_for(table, role) >= at_least]


def note_choice(table: Table, role: Role | None, *, is_sound: bool | None) -> None:
    holder = table.seats.get(role or "")
    if role and holder and holder.growth and is_sound is not None:
        streak = holder.growth.streak + 1 if is_sound else 0
        table.seats[role] = replace(holder, growth=replace(holder.growth, streak=streak))


def adapt(table: Table) -> None:
    """After a game that was played to its end."""
    for role in helped(table):
        holder, before = table.seats[role], help_for(table, role)
        if holder.growth and holder.growth.by_hand is None:
            grown = _after(holder.growth, table.game.part(role), won=role in table.winners)
            table.seats[role] = replace(holder, growth=grown)
            table.grown += [role] * (help_for(table, role) < before)


def _after(growth: Growth, part: str, *, won: bool) -> Growth:
    step = growth.by_part.get(part, growth.usual)
    needed = _STREAK_FOR_THE_LAST if step == BY_LOT else _STREAK_FOR_A_STEP
    if growth.streak >= needed:
        # Sense is hers in every part. Only it ends the help: luck would leave her with letters.
        least = NO_HELP if step == BY_LOT else BY_LOT

        def less(each: int) -> int:
            return each if each <= least else each - 1

        by_part = {name: less(each) for name, each in growth.by_part.items()}
        # Part of it counts for the next step too.
        streak = growth.streak - needed + _STREAK_FOR_A_TEST
        return replace(growth, usual=less(growth.usual), by_part=by_part, lead={}, streak=streak)
    lead = growth.lead.get(part, 0) + (1 if won else -1)
    if lead == _WINS_FOR_A_STEP:
        step, lead = max(BY_LOT, step - 1), 0
    elif lead == -_LOSSES_FOR_A_STEP:
        step, lead = min(MOST_HELP, step + 1), 0
    return replace(growth, by_part=growth.by_part | {part: step}, lead=growth.lead | {part: lead})
