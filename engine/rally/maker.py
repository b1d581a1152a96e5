"""Makes a fresh sky that is fair for two carpets, whichever of them begins."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice, permutations
from random import Random
from statistics import fmean

import tomli_w

from engine.faults import Invalid
from engine.game import AnyGame, Level
from engine.rally.board import CARPETS, TREASURES, Cell, Sky
from engine.rally.routes import Hazards, routes, strands
from engine.reading import Data
from engine.simulation import simulate

_SIDE = 6
_CARDS = ("UU", "UR", "UL", "UUL", "UUR", "UUU", "URR", "ULL", "URU", "ULU")
_TIMES = ["Amber", "Coral", "Indigo", "Jasmine", "Saffron", "Silver", "Starry", "Velvet", "Violet"]
_PLACES = ["Dawn", "Dusk", "Heights", "Horizon", "Night", "Twilight"]
_CASTLES_APART = 3
_FLIGHTS = (7.5, 10)
_ORDERS_APART = 0.8
# Ever more games, and how far from an even chance a sky may be to go on to the next round.
_TRIALS = ((40, 0.125), (160, 0.06), (450, 0.035))
_MOST_GAMES = 1900


def make_sky(game: AnyGame, seed: int, progress: Callable[[float], None]) -> str:
    """If the games run out first, the sky that came furthest and was fairest there."""
    rng, played = Random(f"sky {seed}"), 0
    found: list[tuple[float, int, Data]] = []
    levels: dict[str, Level] = dict.fromkeys(CARPETS[:2], "clever")
    for data, sky in _candidates(game, rng):
        games, wins = 0, 0.0
        for total, off in _TRIALS:
            more = total - games
            report = simulate(
                game,
                sky,
                levels,
                {},
                games=more,
                seed=rng.getrandbits(48),
                workers=1,
                progress=lambda: None,
            )
            games, wins, played = total, wins + report.by_order[0].share * more, played + more
            progress(min(1, played / _MOST_GAMES))
            if abs(wins / games - 0.5) > off:
                break
        else:
            break
        found.append((abs(wins / games - 0.5) + games**-0.5, len(found), data))
        if played >= _MOST_GAMES - _TRIALS[-1][0]:
            data = min(found)[2]
            break
    return f"# Seed {seed}: fair for two carpets.\n{tomli_w.dumps(data)}"


def _candidates(game: AnyGame, rng: Random) -> Iterator[tuple[Data, Sky]]:
    while True:
        data = _draw(rng)
        try:
            sky = game.parse_board(data, strict=True)
        except Invalid:
            continue
        if not strands(sky, frozenset()) and (orders := _even_orders(sky, rng)):
            data |= {"orders": orders}
            yield data, game.parse_board(data, strict=True)


def _draw(rng: Random) -> Data:
    """A castle on each side but in no corner, and the start circles in a wheel round the middle."""
    last = _SIDE - 1
    while True:
        along = [rng.randint(1, last - 1) for _ in TREASURES]
        edge = [Cell(along[0], 0), Cell(0, along[1]), Cell(along[2], last), Cell(last, along[3])]
        gaps = (abs(a.column - b.column) + abs(a.row - b.row) for a, b in combinations(edge, 2))
        if min(gaps) >= _CASTLES_APART:
            break
    starts = [rng.choice((Cell(2, 2), Cell(2, 1), Cell(1, 2)))]
    for _ in range(3):
        starts.append(Cell(starts[-1].row, last - starts[-1].column))
    return {
        "game": "rally",
        "name": f"{rng.choice(_TIMES)} {rng.choice(_PLACES)}",
        "size": [_SIDE, _SIDE],
        "starts": [str(cell) for cell in starts],
        "cards": ["U", *sorted(rng.sample(_CARDS, 4), key=len)],
        "pockets": rng.randint(4, 6),
        "orders": [list(order) for order in islice(permutations(TREASURES), 4)],
        "castles": dict(zip(TREASURES, map(str, rng.sample(edge, 4)), strict=True)),
    }


def _even_orders(sky: Sky, rng: Random) -> list[list[str]] | None:
    """A treasure card that begins with each treasure, all of about the same length."""
    hazards = Hazards.on(sky, frozenset())
    flights = {
        order: fmean(
            routes(sky, hazards, order).turns(sky, start, sky.cards, at_rest=True)
            for start in sky.starts
        )
        for order in permutations(TREASURES)
    }
    for _ in range(50):
        cards = [
            rng.choice([order for order in flights if order[0] == first]) for first in TREASURES
        ]
        lengths = [flights[card] for card in cards]
        is_even = max(lengths) - min(lengths) <= _ORDERS_APART
        if is_even and _FLIGHTS[0] <= fmean(lengths) <= _FLIGHTS[1]:
            return [list(card) for card in cards]
    return None
