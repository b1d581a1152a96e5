"""Moving ahead in the house: turns while the others stand still, and what overtakes them."""

import math
from dataclasses import replace

from engine.game import Seat, Step
from engine.gingerbread.board import FINISH, WITCH, FieldId
from engine.gingerbread.rules import Position

# A Witch who would end this many fields further from the children than she need is on a cold trail.
_ASTRAY = 5


def alone(sight: Position, seat: Seat) -> Position:
    if sight.turn == seat:
        return sight
    return replace(sight, turn=seat, rolled=None, may_fly=False)


def after_alone(position: Position, step: Step) -> Position:
    """Nobody is caught, since the others will have moved by then."""
    seat = position.turn
    assert seat is not None
    others = {each: place for each, place in position.places.items() if each != seat}
    # A field's id is printable, so these are no fields.
    elsewhere = {each: f"\0{each}" for each in others}
    after = replace(position, places={**position.places, **elsewhere}).after(step)
    winners = (seat,) if after.places[seat] == FINISH else ()
    return replace(after, places={**after.places, **others}, turn=seat, winners=winners)


def finishes(position: Position, step: Step) -> bool:
    """An escape is the child's moment, even where the other child has yet to get out."""
    if position.turn == WITCH:
        return WITCH in position.after(step).winners
    return step == f"go {FINISH}"


def footing(sight: Position) -> str:
    """Only a catch moves a child against her will. The roll that she has seen still comes."""
    return "sent back" if sight.turn == sight.sent_back and not sight.by_chance else ""


def objection(sight: Position, step: Step) -> str:
    here = sight.places[sight.turn or ""] or ""
    targets = {each: each.partition(" ")[2] or here for each in sight.legal()}
    judge = _to_the_witch if sight.turn == WITCH else _to_a_child
    return judge(sight, targets[step], set(targets.values()))


def _to_the_witch(sight: Position, target: FieldId, choices: set[FieldId]) -> str:
    children = [sight.places[child] or "" for child in sight.children if sight.in_house(child)]
    ways = [sight.house.distances(field, witch=True) for field in children]
    away = {choice: min(way.get(choice, math.inf) for way in ways) for choice in choices}
    nearest = min(away.values())
    if nearest == 0 < away[target]:
        return "prey"
    return "astray" if away[target] >= nearest + _ASTRAY else ""


def _to_a_child(sight: Position, target: FieldId, choices: set[FieldId]) -> str:
    if target == sight.places[WITCH]:
        return "witch"
    safe = choices - sight.risky_fields()
    if target in safe or not safe:
        return ""
    keys = set(sight.house.keys) - sight.keys[sight.turn or ""]
    # The stand-in would run that risk too, so the child may as well have done it herself.
    return "" if target in keys and keys.isdisjoint(safe) else "witch"
