"""Reads a house from a board file's data, and finds every fault in it."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import Annotated

import pydantic

from engine.faults import Fault, fault, refuse
from engine.gingerbread.board import COLOURS, FINISH, ROOMS, WITCH, Field, FieldId, House
from engine.reading import (
    LONGEST_NAME,
    ByText,
    Data,
    Section,
    Text,
    Word,
    as_source,
    check_shape,
    in_latin,
    lift_strays,
    misspelt_keys,
    too_long,
    twice,
    unknown,
)

MOST_FIELDS = 200
LONGEST_ID = 40
FARTHEST = 1e12
# Two fields closer than this share of the board's width cannot be told apart in a picture.
_LEAST_GAP = 1 / 250
_ROOM_NAMES = {room: room for room in ROOMS} | {"parlor": "parlour"}

_At = Annotated[list[float], pydantic.Field(min_length=2, max_length=2)]
_Three = pydantic.Field(min_length=3, max_length=3)


class _Field(Section):
    colour: Word
    at: _At


class _Start(Section):
    gretel: Text
    hansel: Text
    witch: Text


class _Finish(Section):
    door: Text
    colours: Annotated[list[Word], _Three]
    at: _At


class _HouseFile(Section):
    game: Word
    name: Text
    colours: Annotated[list[Word], pydantic.Field(min_length=1, max_length=len(COLOURS))]
    paths: list[list[Text]] = []
    arrows: list[list[Text]] = []
    keys: Annotated[list[Text], _Three]
    brooms: Annotated[list[Text], pydantic.Field(max_length=MOST_FIELDS)] = []
    start: _Start
    finish: _Finish
    rooms: Annotated[ByText[list[Text]], pydantic.Field(max_length=MOST_FIELDS)] = {}
    fields: Annotated[ByText[_Field], pydantic.Field(max_length=MOST_FIELDS)]


def find_field(text: str, fields: Iterable[FieldId]) -> FieldId | None:
    """The one field that `text` names when letter case is ignored."""
    matches = [place for place in fields if place.casefold() == text.casefold()]
    return matches[0] if len(matches) == 1 else None


class _Names:
    """Turns ids as typed into ids as declared, and keeps a fault for each that is unknown."""

    def __init__(self, fields: Iterable[FieldId]) -> None:
        self._declared = set(fields)
        folded = Counter(place.casefold() for place in self._declared)
        self._folded = {p.casefold(): p for p in self._declared if folded[p.casefold()] == 1}
        latin = Counter(map(in_latin, self._declared))
        self._latin = {in_latin(p): p for p in self._declared if latin[in_latin(p)] == 1}
        self.faults: list[Fault] = []

    def one(self, where: str, text: str) -> FieldId:
        place = text if text in self._declared else self._folded.get(text.casefold())
        if place is None and (place := self._latin.get(in_latin(text))) is None:
            self.faults.append(fault("unknown-field", where=where, value=text))
        return text if place is None else place

    def all(self, where: str, texts: Iterable[str]) -> list[FieldId]:
        return [self.one(where, text) for text in texts]


def parse_house(data: Data, *, strict: bool, room_names: dict[str, str] | None = None) -> House:
    data = lift_strays(_HouseFile, data) if strict else data
    file = check_shape(_HouseFile, data)
    rooms = _by_known_names(file.rooms, room_names or {}) if strict else file.rooms
    names = _Names(file.fields)
    tidy: Data = {
        "game": file.game,
        "name": file.name,
        "colours": file.colours,
        "paths": [names.all("paths", chain) for chain in file.paths],
        "arrows": [names.all("arrows", chain) for chain in file.arrows],
        "keys": names.all("keys", file.keys),
        "brooms": names.all("brooms", file.brooms),
        "start": {
            seat: names.one(f"start.{seat}", getattr(file.start, seat))
            for seat in _Start.model_fields
        },
        "finish": {
            "door": names.one("finish.door", file.finish.door),
            "colours": file.finish.colours,
            "at": file.finish.at,
        },
        "rooms": {room: names.all(f"rooms.{room}", ids) for room, ids in rooms.items()},
        "fields": {place: {"colour": f.colour, "at": f.at} for place, f in file.fields.items()},
    }
    house = _build(tidy)
    faults = [*misspelt_keys(_HouseFile, data), *names.faults]
    faults += [*_listing_faults(house), *_colour_faults(house)]
    if not names.faults:
        faults += _walking_faults(house, strict)
    if strict:
        faults += too_long("name", house.name, LONGEST_NAME)
        faults += (each for room in rooms for each in too_long("rooms", room, LONGEST_ID))
        faults += _drawing_faults(house)
    refuse(faults)
    return house


def _by_known_names(rooms: dict[str, list[str]], others: dict[str, str]) -> dict[str, list[str]]:
    """`Kitchen`, or one of its `others` names, is the kitchen, unless the house has one already."""
    names = others | _ROOM_NAMES
    named: dict[str, list[str]] = {}
    for room, ids in rooms.items():
        known = names.get(room.casefold().removeprefix("the "), room)
        named[room if known in rooms or known in named else known] = ids
    return named


def _build(tidy: Data) -> House:
    def pairs(chains: list[list[FieldId]]) -> list[tuple[FieldId, FieldId]]:
        return [(a, b) for chain in chains for a, b in pairwise(chain) if a != b]

    arrows = dict.fromkeys(pairs(tidy["arrows"]))
    # A pair listed as a path and as an arrow is a path that carries an arrow.
    paths = {
        frozenset(pair): pair
        for pair in pairs(tidy["paths"])
        if pair not in arrows and pair[::-1] not in arrows
    }
    return House(
        source=as_source(tidy),
        name=tidy["name"],
        colours=tuple(tidy["colours"]),
        fields={p: Field(f["colour"], tuple(f["at"])) for p, f in tidy["fields"].items()},
        paths=tuple(paths.values()),
        arrows=tuple(arrows),
        keys=tuple(tidy["keys"]),
        brooms=tuple(tidy["brooms"]),
        start=tidy["start"],
        door=tidy["finish"]["door"],
        finish_colours=tuple(tidy["finish"]["colours"]),
        finish_at=tuple(tidy["finish"]["at"]),
        rooms={room: tuple(dict.fromkeys(ids)) for room, ids in tidy["rooms"].items() if ids},
    )


def _spots(house: House) -> dict[FieldId, tuple[float, float]]:
    return {place: field.at for place, field in house.fields.items()} | {FINISH: house.finish_at}


def _listing_faults(house: House) -> Iterator[Fault]:
    for place in house.fields:
        if place.casefold() == FINISH:
            yield fault("field-reserved", field=place)
        elif not 0 < len(place) <= LONGEST_ID or not place.isprintable():
            yield fault("field-id", field=place, limit=LONGEST_ID)
    for place, at in _spots(house).items():
        if max(map(abs, at)) > FARTHEST:
            yield fault("field-far", field=place)
    yield from twice("keys", house.keys)
    yield from twice("start", list(house.start.values()))
    yield from twice("rooms", [place for room in house.rooms.values() for place in room])


def _colour_faults(house: House) -> Iterator[Fault]:
    yield from twice("colours", house.colours)
    yield from twice("finish.colours", house.finish_colours)
    used = Counter(field.colour for field in house.fields.values())
    for colour in house.colours:
        if colour not in COLOURS:
            yield unknown("colours", colour, COLOURS)
        elif used[colour] < 2:
            yield fault("colour-rare", colour=colour)
    for place, field in house.fields.items():
        if field.colour not in house.colours:
            yield unknown(f"fields.{place}.colour", field.colour, house.colours)
    for colour in house.finish_colours:
        if colour not in house.colours:
            yield unknown("finish.colours", colour, house.colours)


def _walking_faults(house: House, strict: bool) -> Iterator[Fault]:
    inside = [place for place in house.fields if place not in house.lane]
    for seat, place in house.start.items():
        if place in house.lane:
            yield fault("start-in-lane", seat=seat, field=place)
    yield from _key_faults(house)
    to_door = house.leading_to(house.door)
    if cut_off := [place for place in inside if place not in to_door]:
        yield fault("door-unreachable", door=house.door, fields=", ".join(cut_off))
    elif strict and (traps := [place for place in house.fields if place not in to_door]):
        yield fault("trap", fields=", ".join(traps))
    # Wherever she stands, she needs another field of each colour within walking distance.
    haunts = house.distances(house.start[WITCH], witch=True)
    within_reach = Counter(house.fields[place].colour for place in haunts)
    for colour in house.colours:
        if colour in COLOURS and within_reach[colour] < 2:
            stuck = (place for place in haunts if house.fields[place].colour == colour)
            yield fault("witch-stuck", colour=colour, field=next(stuck, house.start[WITCH]))


def _key_faults(house: House) -> Iterator[Fault]:
    """Each key must lead to the others. If not, those outside the main part are to blame."""

    def part_with(place: FieldId) -> set[FieldId]:
        return house.leading_to(place).intersection(house.distances(place, witch=False))

    if part_with(house.keys[0]).issuperset(house.keys):
        return
    main = max(map(part_with, (*house.start.values(), *house.keys)), key=len)
    for key in (key for key in house.keys if key not in main):
        if main.isdisjoint(leading := house.leading_to(key)):
            cut_off = (p for p in house.fields if p not in leading and p not in house.lane)
            yield fault("key-unreachable", key=key, fields=", ".join(cut_off))
        elif key in house.leading_to(house.door):
            yield fault("key-in-lane", key=key)
        else:
            yield fault("key-in-dead-end", key=key)


def _drawing_faults(house: House) -> Iterator[Fault]:
    spots = _spots(house)
    extent = max(max(axis) - min(axis) for axis in zip(*spots.values(), strict=True))
    if extent > 2 * FARTHEST:
        return
    named: set[FieldId] = set()
    for (first, here), (second, there) in combinations(spots.items(), 2):
        if second not in named and math.dist(here, there) <= extent * _LEAST_GAP:
            named.add(second)
            yield fault("fields-overlap", first=first, second=second)
