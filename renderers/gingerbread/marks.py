"""The letters and numbers that tie a picture's fields to a message's buttons."""

from collections.abc import Collection
from dataclasses import dataclass
from string import ascii_uppercase

from engine.game import Step
from engine.gingerbread.board import FINISH, WITCH, FieldId, House
from engine.gingerbread.rules import Position
from renderers.latest import kept_for_the_latest

MOST_LETTERS = 12


@dataclass(frozen=True, slots=True)
class Mark:
    sign: str
    """Empty for a choice that is marked in another way."""
    step: Step
    field: FieldId


def field_numbers(house: House) -> dict[FieldId, int]:
    """Fields are numbered room by room, in reading order, so a room is a range of numbers."""
    rank = {place: index for index, room in enumerate(house.rooms.values()) for place in room}
    order = sorted(house.fields, key=lambda p: (rank.get(p, len(rank)), house.fields[p].at[::-1]))
    return {place: number for number, place in enumerate(order, 1)}


@kept_for_the_latest
def marks(position: Position) -> tuple[list[Mark], list[Mark]]:
    """The lettered choices, left to right, and the numbered rest of a flight or a crowded roll."""
    if position.turn is None or position.by_chance:
        return [], []
    house = position.house
    steps = {step.partition(" ")[2]: step for step in position.legal() if " " in step}
    useful = _useful(position, set(steps))
    if not position.may_fly:
        useful += [place for place in steps if place not in useful]
    chosen = useful[:MOST_LETTERS]
    chosen.sort(key=lambda place: house.finish_at if place == FINISH else house.fields[place].at)
    lettered = [Mark(sign, steps[p], p) for sign, p in zip(ascii_uppercase, chosen, strict=False)]
    rest = steps.keys() - chosen
    numbers = field_numbers(house) if rest else {}
    return lettered, [Mark(str(n), steps[p], p) for p, n in numbers.items() if p in rest]


def on_show(position: Position, shown: Collection[Step]) -> list[Mark]:
    """Those of these steps, or else the letters."""
    lettered, numbered = marks(position)
    return [mark for mark in (*lettered, *numbered) if mark.step in shown] if shown else lettered


risky_fields = kept_for_the_latest(Position.risky_fields)


def keys_in_play(position: Position) -> list[FieldId]:
    """Those that some child in the house still lacks."""
    held = [position.keys[child] for child in position.children if position.in_house(child)]
    return [key for key in position.house.keys if any(key not in keys for keys in held)]


def _useful(position: Position, targets: set[FieldId]) -> list[FieldId]:
    assert position.turn is not None
    house = position.house
    if position.turn == WITCH:
        wanted = [position.places[child] for child in position.children]
    elif position.has_all_keys(position.turn):
        wanted = [FINISH, *house.ways_out(targets)] if position.may_fly else [FINISH]
    else:
        wanted = [key for key in house.keys if key not in position.keys[position.turn]]
    return [place for place in dict.fromkeys(wanted) if place is not None and place in targets]
