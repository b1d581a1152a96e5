"""Each seat says high or low. High beats low, and the same word twice is a draw."""

import json
from dataclasses import dataclass, replace

from engine.faults import IllegalStep
from engine.game import Advice, Game, Setup

SEATS = ("first", "second")


@dataclass(frozen=True)
class Board:
    name: str
    source: str


@dataclass(frozen=True)
class Position:
    said: tuple = ()
    is_abandoned: bool = False
    by_chance = False
    secrets_found = 0

    @property
    def turns(self):
        return len(self.said)

    @property
    def turn(self):
        return None if self.turns == 2 or self.is_abandoned else SEATS[self.turns]

    @property
    def winners(self):
        return (SEATS[self.said.index("high")],) if len(set(self.said)) == 2 else ()

    def legal(self):
        return ("high", "low") if self.turn else ()

    def read_step(self, text):
        return text

    def after(self, step):
        if step not in self.legal():
            raise IllegalStep(step)
        return Position((*self.said, step))

    def abandoned(self):
        return replace(self, is_abandoned=True)

    def sight(self):
        return self

    def describe(self):
        return {"said": self.said}


class Dare(Game):
    name = "dare"
    roles = SEATS
    options = {}  # noqa: RUF012

    def parse_board(self, data, *, strict):
        return Board(data["name"], json.dumps(data))

    def board_for(self, size, seats):
        return self.built_in("plain")

    def lineup(self, taken):
        return SEATS

    def choices(self, seats):
        return {}

    def deal(self, board, seats, chosen, rng):
        return Setup(SEATS, {})

    def check_setup(self, board, setup):
        return setup

    def start(self, board, setup):
        return Position()

    def choose(self, sight, level, rng):
        return "high"

    def advise(self, sight):
        return Advice("high", "best")
