"""Positions that are hard to draw, for the golden pictures and the contact sheet."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from typing import Any

from engine.game import AnyGame
from engine.gingerbread.board import COLOURS, FINISH, GRETEL, HANSEL, WITCH, House
from engine.gingerbread.game import GingerbreadHouse
from engine.rally.board import TREASURES, Cell, Sky
from engine.rally.game import RallyFally
from tests.support.boards import tall_house

HOUSE, RALLY = GingerbreadHouse(), RallyFally()


def play(game: AnyGame, board: Any, seed: int, most: int = 600, **chosen: str) -> list[Any]:
    """The positions of a game of random steps, with every seat taken."""
    rng = Random(seed)
    positions = [game.start(board, game.deal(board, game.roles, chosen, rng))]
    while positions[-1].turn and len(positions) <= most:
        positions.append(positions[-1].after(rng.choice(positions[-1].legal())))
    return positions


def endless(game: AnyGame, board: Any, steps: int) -> list[Any]:
    """A game of random steps that avoids its end, and takes back what leaves no other way."""
    rng, positions = Random(0), play(game, board, 0, most=0)
    while len(positions) <= steps:
        legal = positions[-1].legal()
        onward = map(positions[-1].after, rng.sample(legal, len(legal)))
        if after := next((position for position in onward if position.turn), None):
            positions.append(after)
        else:
            del positions[max(1, len(positions) - 4) :]
    return positions


def plain_house(spots: list[tuple[float, float]], *, all_joined: bool = False) -> House:
    """A board with only the required keys: one path through these spots, the last the Finish."""
    ids = [f"f{index}" for index in range(len(spots) - 1)]
    data = {
        "game": HOUSE.name,
        "name": "Plain",
        "colours": list(COLOURS),
        "paths": [list(pair) for pair in (combinations(ids, 2) if all_joined else pairwise(ids))],
        "keys": ids[3 :: len(ids) // 3][:3],
        "brooms": ids[5::20],
        "start": {GRETEL: ids[0], HANSEL: ids[1], WITCH: ids[-2]},
        "finish": {"door": ids[-1], "colours": list(COLOURS[:3]), "at": list(spots[-1])},
        "fields": {p: {"colour": COLOURS[n % 7], "at": list(spots[n])} for n, p in enumerate(ids)},
    }
    return HOUSE.parse_board(data, strict=False)


def winding(count: int, columns: int) -> list[tuple[float, float]]:
    cells = (divmod(index, columns) for index in range(count))
    return [(columns - 1 - x if y % 2 else x, y) for y, x in cells]


def plain_sky(columns: int, rows: int, cards: list[str]) -> Sky:
    corners = [Cell(c, r) for c in (0, columns - 1) for r in (0, rows - 1)]
    middle = [Cell(columns // 2 - c, rows // 2 - r) for c in (0, 1) for r in (0, 1)]
    data = {
        "game": RALLY.name,
        "name": "Plain",
        "size": [columns, rows],
        "starts": [str(cell) for cell in middle],
        "castles": dict(zip(TREASURES, map(str, corners), strict=True)),
        "cards": cards,
        "orders": [list(TREASURES[n:] + TREASURES[:n]) for n in range(4)],
        "pockets": (columns - 2) * (rows - 2) // 4,
    }
    return RALLY.parse_board(data, strict=False)


def _first(game: AnyGame, board: Any, fits: Callable[[Any], object], **chosen: str) -> Any:
    games = (play(game, board, seed, **chosen) for seed in range(2000))
    return next(position for positions in games for position in positions if fits(position))


def house_cases() -> Iterator[tuple[str, Any]]:
    house = HOUSE.board_for("large", HOUSE.roles)
    start = play(HOUSE, house, 0)[0]
    walks = [p for seed in range(20) for p in play(HOUSE, house, seed) if p.rolled and p.trail]
    yield "most-destinations", max(walks, key=lambda p: 0 if p.may_fly else len(p.legal()))
    yield "broom-choice", _first(HOUSE, house, lambda p: p.may_fly)
    yield "broom-flown", _first(HOUSE, house, lambda p: p.trail and p.trail[-1].kind == "fly")
    key = house.keys[0]
    crowd = replace(start, places={**start.places, GRETEL: key, HANSEL: key}, brooms=(key, key))
    yield "two-brooms-on-a-key", replace(start, brooms=(key, key))
    yield "children-on-one-field", crowd
    near = replace(crowd, places={**crowd.places, WITCH: house.witch_ways[key][0]}, turn=WITCH)
    yield (
        "witch-wins-all-on-one-field",
        near.after(f"roll {house.fields[key].colour}").after(f"go {key}"),
    )
    keys = {GRETEL: frozenset(house.keys), HANSEL: frozenset(house.keys[:1])}
    door = replace(start, places={**start.places, GRETEL: house.door}, keys=keys)
    door = door.after(f"roll {house.finish_colours[0]}")
    yield "at-the-door", door
    yield "children-win", door.after(f"go {FINISH}")
    alone = replace(door, first_escape_wins=False, places={**door.places, HANSEL: None})
    yield "one-escapes-one-caught", alone.after(f"go {FINISH}")
    yield "two-catches-needed", replace(start, two_catches=True)
    quick = HOUSE.board_for("quick", HOUSE.roles)
    yield (
        "sent-back",
        _first(HOUSE, quick, lambda p: p.turns > 6 and p.trail[-1].back_to, caught="back"),
    )
    yield "second-catch", _first(HOUSE, quick, lambda p: WITCH in p.winners, caught="back")
    boards = {
        "quick": quick,
        "plain": plain_house(winding(24, 6)),
        "largest": plain_house(winding(201, 14)),
        "all-joined": plain_house(winding(201, 14), all_joined=True),
        "one-line": plain_house(winding(41, 41)),
        "long-track": plain_house(winding(49, 16)),
        "tall": tall_house("manor"),
    }
    for name, board in boards.items():
        yield name, _first(HOUSE, board, lambda p: p.turns > 3 and p.rolled)


def sky_cases() -> Iterator[tuple[str, Any]]:
    sky = RALLY.board_for("quick", RALLY.roles)
    start = play(RALLY, sky, 0, sky="open")[0]
    yield "start", start
    line = {seat: Cell(index, 2) for index, seat in enumerate(start.seats)}
    path = next(path for path in sky.card_of if path[0] == "R")
    yield "four-in-a-line", replace(start, places=line).after(f"fly {path}")
    yield "push-and-fall", _first(RALLY, sky, lambda p: p.last and p.last.pushes and p.last.falls)
    yield "treasure", _first(RALLY, sky, lambda p: p.last and p.last.finds)
    yield "winner", _first(RALLY, sky, lambda p: p.winners, treasures="2")
    largest = plain_sky(12, 12, ["U", "UUR", "UULL", "UUURR", "URUL" * 5 + "RRRR"])
    yield "largest", play(RALLY, largest, 1, 20, sky="open")[-1]
    yield "smallest", play(RALLY, plain_sky(2, 2, ["U", "UR", "UL", "URD", "ULD"]), 0, 0)[-1]
