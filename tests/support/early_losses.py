"""How often a child is out before the game has begun, with clever in all seats."""

from random import Random

from engine.game import Seat
from engine.gingerbread.board import House
from engine.gingerbread.game import GingerbreadHouse
from engine.gingerbread.playout import EARLY_ROUNDS

GAME = GingerbreadHouse()


def early_losses(house: House, seats: tuple[Seat, ...], games: int, seed: int) -> float:
    return sum(_loses_one(house, seats, Random(f"{seed}/{n}")) for n in range(games)) / games


def _loses_one(house: House, seats: tuple[Seat, ...], rng: Random) -> bool:
    """Until a child is lost, a round has one turn for each seat."""
    position = GAME.start(house, GAME.deal(house, seats, {}, rng))
    while position.turn is not None and position.turns < EARLY_ROUNDS * len(seats):
        if position.by_chance:
            position = position.after(rng.choice(position.legal()))
        else:
            position = position.after(GAME.choose(position, "clever", rng))
    return None in position.places.values()
