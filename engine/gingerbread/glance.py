"""A child who reads only the signs on the buttons. A test holds this against the real ones."""

from engine.game import Step
from engine.gingerbread.board import FINISH, WITCH, FieldId
from engine.gingerbread.rules import Position


def tempting(sight: Position) -> list[Step]:
    """The Finish, a key or the way out, a broom, and among equals what has no warning."""
    assert sight.turn is not None
    house, risky = sight.house, sight.risky_fields()
    goals = {key for key in house.keys if key not in sight.keys[sight.turn]}
    if not goals:
        goals = {house.door, *house.lane}
    offered = _flights(sight, goals) if sight.may_fly else sight.legal()

    def rank(step: Step) -> tuple[bool, ...]:
        if step == "stay":
            return True, False, True, True, sight.trail[-1].target in risky
        place = step.partition(" ")[2]
        is_broom = place in sight.brooms and not sight.may_fly
        is_witch = place == sight.places[WITCH]
        return place != FINISH, is_witch, place not in goals, not is_broom, place in risky

    best = min(map(rank, offered))
    return [step for step in offered if rank(step) == best]


def _flights(sight: Position, goals: set[FieldId]) -> tuple[Step, ...]:
    """A broom's first page has only the missing keys, or else the free field nearest the door."""
    assert sight.turn is not None
    landings = sight.landings(sight.turn)
    useful = [place for place in landings if place in goals]
    if sight.has_all_keys(sight.turn):
        useful = sight.house.ways_out(landings)
    return ("stay", *(f"fly {place}" for place in useful))
