"""Computer players for Rally Fally. They try each flight in the sky as far as they know it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from engine.game import Advice, Level, Rating, Seat, Step
from engine.rally.board import Cell
from engine.rally.routes import Hazards, routes
from engine.rally.rules import Position, Sight

Outcomes = Mapping[Step, Position]

# Carpets can push each other back for ever, or forget the same pocket again and again. After this
# many rounds all levels plan, and stray from the plan now and then.
_PATIENCE = 25
_STRAY = 0.25
_FLIGHTS_ANSWERED = 3
# A lead of this many turns makes a carpet e times as likely to win as another.
_LEAD = 0.9
_WON = 1e6
# A tenth of a turn more is as good.
_NEGLIGIBLE = 0.1


def choose(sight: Sight, level: Level, rng: Random) -> Step:
    mover, outcomes = _mover(sight), _sensible(sight)
    if level == "fierce" or _drags(sight):
        return _fierce(sight, outcomes, may_stray=_drags(sight))
    if level == "clever":
        return min(outcomes, key=lambda s: (_next_castle(sight, outcomes[s]), rng.random()))
    away = {step: _cells_away(sight, after, mover) for step, after in outcomes.items()}
    # Gentle never misses its castle. Otherwise a flight that is nearly the best will do.
    enough = min(away.values()) and min(away.values()) + 1
    return rng.choice([step for step in outcomes if away[step] <= enough])


def advise(sight: Sight) -> Advice:
    """The best flight, however long the race has lasted, and the most telling thing in it."""
    mover, step = _mover(sight), _best(sight)
    before = sight.imagine()
    after, treasure = before.after(step), str(sight.wanted(mover))
    assert after.last is not None
    if mover in after.winners:
        return Advice(step, "win")
    if after.collected[mover] > sight.collected[mover]:
        return Advice(step, "treasure", {"treasure": treasure})
    if len(sight.legal()) == 1:
        return Advice(step, "only")
    if _castle_in_reach(before, mover):
        return Advice(step, "later", {"treasure": treasure})
    if _castle_in_reach(after, mover):
        return Advice(step, "next-turn", {"treasure": treasure})
    for push in after.last.pushes:
        if _cells_away(sight, after, push.seat) > _cells_away(sight, before, push.seat):
            return Advice(step, "push", {"seat": push.seat})
    if _cells_away(sight, after, mover) < _cells_away(sight, before, mover):
        return Advice(step, "closer", {"treasure": treasure})
    return Advice(step, "best")


def regret(sight: Sight, step: Step) -> float:
    """How many more turns a lone carpet can expect to need after this step than after the best."""
    standings, mover = _Standings(sight), _mover(sight)
    needs = {
        each: 0 if after.winners else -standings.odds(after, mover)
        for each, after in _outcomes(sight.imagine()).items()
    }
    lost = needs[step] - min(needs.values())
    return lost if lost > _NEGLIGIBLE else 0


def rate(sight: Sight) -> dict[Step, Rating]:
    mover, standings = _mover(sight), _Standings(sight)

    def rating(after: Position) -> Rating:
        assert after.last is not None
        # As a chance. Alone, where the odds are turns, it only keeps their order.
        worth = (1 + math.tanh(standings.odds(after, mover) / 2)) / 2
        is_prize = after.collected[mover] > sight.collected[mover]
        is_gift = bool(after.winners) and mover not in after.winners
        sense = (math.inf if is_gift else _next_castle(sight, after),)
        return Rating(worth, sense, str(after.last.cells[-1]), is_prize, is_gift)

    flights = {s: a for s, a in _outcomes(sight.imagine()).items() if s.startswith("fly")}
    return {step: rating(after) for step, after in flights.items()}


def _mover(race: Sight | Position) -> Seat:
    assert race.turn is not None, "the race is over"
    return race.turn


def _drags(sight: Sight) -> bool:
    return sight.turns > _PATIENCE * len(sight.seats)


def _outcomes(position: Position) -> Outcomes:
    return {step: position.after(step) for step in position.legal()}


def _sensible(sight: Sight) -> Outcomes:
    """No level misses a win, or pushes another carpet to one by choice."""
    outcomes = _outcomes(sight.imagine())
    wins = {step: after for step, after in outcomes.items() if sight.turn in after.winners}
    return wins or {s: after for s, after in outcomes.items() if not after.winners} or outcomes


def _castle(sight: Sight, seat: Seat) -> Cell:
    return sight.sky.castles[sight.orders[seat][sight.collected[seat]]]


def _cells_away(sight: Sight, after: Position, seat: Seat) -> int:
    """From the castle that the carpet was making for in `sight`."""
    cell, castle = after.places[seat], _castle(sight, seat)
    return abs(cell.column - castle.column) + abs(cell.row - castle.row)


def _castle_in_reach(after: Position, seat: Seat) -> bool:
    """Whether one flight would collect the next treasure, if the other carpets stayed put."""
    if after.winners:
        return False
    flights = _outcomes(replace(after, turn=seat)).values()
    return any(
        flown.collected[seat] > after.collected[seat] and flown.last and flown.last.path
        for flown in flights
    )


def _next_castle(sight: Sight, after: Position) -> float:
    """Clever plans for one castle at a time, around the pockets that are on show."""
    mover = _mover(sight)
    if after.collected[mover] > sight.collected[mover]:
        return 0
    wanted = (sight.orders[mover][sight.collected[mover]],)
    plan = routes(sight.sky, Hazards(sight.known_pockets, 0.0), wanted)
    return plan.turns(sight.sky, after.places[mover], after.cards[mover], at_rest=True)


def _fierce(sight: Sight, outcomes: Outcomes, *, may_stray: bool) -> Step:
    """The best few flights by the standings, judged again after the next player's best answer."""
    mover, standings = _mover(sight), _Standings(sight)
    steps = sorted(outcomes, key=lambda step: -standings.odds(outcomes[step], mover))
    if len(sight.seats) == 1:
        return steps[0]
    # Seeded by the turn, so that the same sight still gives the same step.
    whim = Random(sight.turns)
    if may_stray and whim.random() < _STRAY:
        return whim.choice(steps[: 2 * _FLIGHTS_ANSWERED])
    return max(steps[:_FLIGHTS_ANSWERED], key=lambda s: standings.answered(outcomes[s], mover))


def _best(sight: Sight) -> Step:
    """Fierce's flight, or one to the treasure that is as good: a player expects to take it."""
    mover, outcomes, standings = _mover(sight), _sensible(sight), _Standings(sight)
    finds = [s for s, after in outcomes.items() if after.collected[mover] > sight.collected[mover]]
    steps = _fierce(sight, outcomes, may_stray=False), *finds
    return max(
        steps, key=lambda s: standings.answered(outcomes[s], mover) + _NEGLIGIBLE * (s in finds)
    )


class _Standings:
    """Who would win from a position if every carpet flew its own quickest route."""

    def __init__(self, sight: Sight) -> None:
        known = sight.known_pockets
        hazards = Hazards(known, 0.0) if sight.option == "open" else Hazards.on(sight.sky, known)
        self._tried = {*sight.places.values(), *known}
        self._routes = {
            (seat, done): routes(sight.sky, hazards, order[done:])
            for seat, order in sight.orders.items()
            for done in range(sight.collected[seat], len(order))
        }

    def odds(self, position: Position, seat: Seat) -> float:
        """The logarithm of the odds on `seat`. For a lone carpet, minus the turns that it needs."""
        if position.winners:
            return _WON if seat in position.winners else -_WON
        seats, first = position.seats, position.seats.index(_mover(position))
        arrival = {
            carpet: (self._turns(position, carpet) + (place - first) % len(seats) / len(seats))
            for place, carpet in enumerate(seats)
        }
        own = arrival.pop(seat)
        if not arrival:
            return -own
        best = min(arrival.values())
        field = sum(math.exp((best - turns) / _LEAD) for turns in arrival.values())
        return (best - own) / _LEAD - math.log(field)

    def answered(self, position: Position, seat: Seat) -> float:
        """`odds`, after the next carpet's best flight."""
        if (rival := position.turn) is not None and rival != seat:
            position = max(_outcomes(position).values(), key=lambda end: self.odds(end, rival))
        return self.odds(position, seat)

    def _turns(self, position: Position, seat: Seat) -> float:
        cell, plan = position.places[seat], self._routes[seat, position.collected[seat]]
        return plan.turns(position.sky, cell, position.cards[seat], at_rest=cell in self._tried)
