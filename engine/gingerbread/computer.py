"""Computer players for Gingerbread House. Each level ranks the positions that its steps lead to."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from engine.game import Advice, Level, Rating, Seat, Step
from engine.gingerbread.board import FINISH, WITCH, FieldId
from engine.gingerbread.chances import affordable_layouts, solve
from engine.gingerbread.chart import Chart, chart_of
from engine.gingerbread.rules import Position

Outcomes = Mapping[Step, Position]
Rank = tuple[int, ...]
"""Lower is better."""

# Where neither side can make headway safely, careful play would go on for ever. After this many
# turns a child of any level runs straight for what it needs.
_PATIENCE = 120
_FLIGHTS_SOLVED = 3
_OVERLOOKED_BROOMS = 0.25
DETOUR = 2
# A chance of escape this much smaller is as good.
_NEGLIGIBLE = 0.01
_GUARDING_RANGE = 2


def choose(sight: Position, level: Level, rng: Random) -> Step:
    """The step of the seat that has rolled."""
    chart, outcomes = chart_of(sight.house), _sensible(sight)
    if len(outcomes) == 1:
        return next(iter(outcomes))
    if level == "fierce" and sight.turn != WITCH and sight.turns > _PATIENCE:
        return min(outcomes, key=lambda step: _running(chart, outcomes[step]))
    if level == "fierce":
        return _fierce(chart, sight, outcomes)
    if sight.turn == WITCH:
        rank = _trailing if level == "gentle" else _chasing
    elif level == "gentle":
        rank = _walking if rng.random() < _OVERLOOKED_BROOMS else _running
    else:
        rank = _running if sight.turns > _PATIENCE else _dodging
    return min(outcomes, key=lambda step: (rank(chart, outcomes[step]), rng.random()))


def advise(sight: Position) -> Advice:
    """The best step for the seat that has rolled, and the most telling thing about it."""
    chart, step = chart_of(sight.house), _best(sight)
    after = sight.after(step)
    move, faces = after.trail[-1], len(sight.house.colours)
    if move.target == FINISH:
        return Advice(step, "escape")
    if move.caught and move.seat == WITCH:
        return Advice(step, "send-back" if move.back_to else "catch")
    if len(sight.legal()) == 1:
        return Advice(step, "only")
    if move.seat == WITCH:
        rolls, child = max(_threats(after), key=lambda threat: threat[0])
        if rolls:
            return Advice(step, "threat", {"seat": child, "rolls": rolls, "faces": faces})
        needed = [goal for child in _hunted(after) for goal in chart.goals(after.keys[child])]
        near = chart.way_to(move.target, needed, witch=True) <= _GUARDING_RANGE
        return Advice(step, "guard" if near else "best")
    if move.took_key:
        return Advice(step, "key")
    if after.may_fly:
        return Advice(step, "broom")
    door = [sight.house.door]
    nearer = chart.way_to(move.target, door) < chart.way_to(move.origin, door)
    if nearer and after.has_all_keys(move.seat):
        return Advice(step, "way-out")
    if rolls := _risk(chart, after):
        return Advice(step, "risk", {"rolls": rolls, "faces": faces})
    return Advice(step, "safe")


def regret(sight: Position, step: Step) -> float:
    """How much of a child's chance of escape the step gives away, by fierce's estimate."""
    chart = chart_of(sight.house)

    def doom(after: Position) -> float:
        if after.trail[-1].target == FINISH:
            return 0
        return _doom(chart, after, after.brooms)

    lost = doom(sight.after(step)) - doom(sight.after(_best(sight)))
    return lost if lost > _NEGLIGIBLE else 0


def rate(sight: Position) -> dict[Step, Rating]:
    chart, is_witch = chart_of(sight.house), sight.turn == WITCH

    def rating(after: Position) -> Rating:
        move = after.trail[-1]
        if move.target == FINISH or (after.winners and is_witch):
            return Rating(1, (-9,), move.target, is_prize=True)
        if move.caught and not is_witch:
            return Rating(0, (9,), move.target, is_blunder=True)
        doom = _doom(chart, after, sight.brooms)
        sense = (_chasing if is_witch else _dodging)(chart, after)
        is_prize = move.took_key or bool(move.caught)
        return Rating(doom if is_witch else 1 - doom, sense, move.target, is_prize)

    return {step: rating(sight.after(step)) for step in sight.legal()}


def _best(sight: Position) -> Step:
    """Fierce's step, had it all the patience in the world."""
    outcomes = _sensible(sight)
    if len(outcomes) == 1:
        return next(iter(outcomes))
    return _fierce(chart_of(sight.house), sight, outcomes)


def _threats(position: Position) -> Iterator[tuple[int, Seat]]:
    """For the children, who move next: how many of their rolls leave them in the Witch's reach."""

    def walks(seat: Seat) -> set[FieldId]:
        return {at for face in position.house.colours for at in position.destinations(seat, face)}

    def is_cornered(child: Seat, rolled: Position) -> bool:
        for after in map(rolled.after, rolled.legal()):
            flights = after.landings(child) if after.may_fly else ()
            if not reach.issuperset((after.trail[-1].target, *flights)):
                return False
        return True

    reach = walks(WITCH) | {_witch(position)}
    upsets = {FINISH, *position.brooms, *(position.house.keys if position.shared_keys else ())}
    for child in _hunted(position):
        own = replace(position, turn=child)
        yield sum(is_cornered(child, own.after(roll)) for roll in own.legal()), child
        if not upsets.isdisjoint(walks(child)):
            # This child may end the game, or open a way for the other.
            return


def _sensible(sight: Position) -> Outcomes:
    """No level misses an escape or the last capture, or walks onto the Witch by choice."""
    outcomes = {step: sight.after(step) for step in sight.legal()}
    if sight.turn == WITCH:
        return {step: after for step, after in outcomes.items() if after.turn is None} or outcomes
    escapes = {step: after for step, after in outcomes.items() if after.trail[-1].target == FINISH}
    unharmed = {step: after for step, after in outcomes.items() if not after.trail[-1].caught}
    return escapes or unharmed or outcomes


def _hunted(position: Position) -> dict[Seat, FieldId]:
    """The children in the house, with their fields."""
    places = position.places.items()
    return {seat: at for seat, at in places if seat != WITCH and at is not None and at != FINISH}


def _witch(position: Position) -> FieldId:
    field = position.places[WITCH]
    assert field is not None, "the Witch is never out"
    return field


def _risk(chart: Chart, after: Position) -> int:
    return chart.catching_rolls(_witch(after), [after.trail[-1].target])


def _walking(chart: Chart, after: Position) -> Rank:
    """A child that takes a key, or else heads for the nearest thing that it needs."""
    move = after.trail[-1]
    return (not move.took_key, chart.way_to(move.target, chart.goals(after.keys[move.seat])))


def _running(chart: Chart, after: Position) -> Rank:
    """The same, but a broom is better than any walk that ends on no key."""
    no_key, away = _walking(chart, after)
    return (no_key, not after.may_fly, away)


def _dodging(chart: Chart, after: Position) -> Rank:
    """A running child that goes a little out of its way to be out of the Witch's reach."""
    *finds, away = _running(chart, after)
    return (*finds, away + DETOUR * _risk(chart, after))


def _chasing(chart: Chart, after: Position) -> Rank:
    """A Witch who catches a child, or else gets as near to one as she can."""
    move = after.trail[-1]
    if move.caught:
        return (-len(move.caught),)
    return (0, chart.way_to(move.target, list(_hunted(after).values()), witch=True))


def _trailing(chart: Chart, after: Position) -> Rank:
    """A chasing Witch who, given the choice, stops just short of where she could strike."""
    move = after.trail[-1]
    if move.caught:
        return (-len(move.caught),)
    return (chart.catching_rolls(move.target, _hunted(after).values()), *_chasing(chart, after))


def _fierce(chart: Chart, sight: Position, outcomes: Outcomes) -> Step:
    """The step with the best chance. Among equals, the one that a simpler player would take."""
    if sight.turn == WITCH:
        steps = sorted(outcomes, key=lambda step: _chasing(chart, outcomes[step]))
        return max(steps, key=lambda step: _doom(chart, outcomes[step], sight.brooms))
    steps = sorted(outcomes, key=lambda step: _running(chart, outcomes[step]))
    steps.sort(key=lambda step: _doom(chart, outcomes[step], sight.brooms))
    # A second chance is solved on top of the game without it, for each child.
    solvings = 1 + len(sight.children) * sight.has_second_chance
    solved = min(_FLIGHTS_SOLVED, affordable_layouts(chart) // solvings - 1)
    if sight.may_fly and solved > 1:
        # A flight moves its broom, so the likeliest few are weighed again with the broom moved.
        return min(steps[:solved], key=lambda s: _doom(chart, outcomes[s], outcomes[s].brooms))
    return steps[0]


def _doom(chart: Chart, position: Position, brooms: tuple[FieldId, ...]) -> float:
    """The chance that no child in the house gets out, were each to face the Witch alone."""
    if position.turn is None:
        return 1.0
    doom, witch = 1.0, chart.number[_witch(position)]
    for child, field in _hunted(position).items():
        spared = child if position.has_second_chance else None
        chances = solve(chart, brooms, position.keys[child], spared)
        if position.may_fly and position.turn == child:
            chance = chances.on_broom[witch]
        elif position.seats.index(position.turn) <= position.seats.index(child):
            chance = chances.child_next[chart.number[field], witch]
        else:
            chance = chances.witch_next[chart.number[field], witch]
        doom *= 1 - float(chance)
    return doom
