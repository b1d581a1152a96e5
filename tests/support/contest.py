"""Racers who share no code with the search for a course, and one who reads the real buttons."""

import math
import re

from bot.games import VIEWS
from bot.views.words import words
from engine import race
from engine.game import is_choice

LOST = (math.inf, 0)
_MOST_STEPS = 1000
_PRIZE = "[🔑🏁🪔💍👑🐚]"


def buttons(game, sight):
    return VIEWS[game.name].choices(words("en"), sight)


def best_looking(game, sight, *, likes_brooms=True):
    """The Finish, another prize, a broom, and among equals a button with no warning."""

    def rank(label):
        return (
            not re.search("(?<!→)🏁", label),
            "🧙" in label,
            not re.search(_PRIZE, label),
            not (likes_brooms and "🧹" in label),
            bool(re.search("[⚠🌀]", label)),
        )

    ranks = {choice.step: rank(choice.label) for choice in buttons(game, sight)}
    return [step for step in ranks if ranks[step] == min(ranks.values())]


def player(game, kind, rng):
    """A function from a sight to a step."""
    return {
        "button": lambda sight: rng.choice(best_looking(game, sight)),
        "broomless": lambda sight: rng.choice(best_looking(game, sight, likes_brooms=False)),
        "random": lambda sight: rng.choice(buttons(game, sight)).step,
    }.get(kind, lambda sight: game.choose(sight, kind, rng))


def run(start, seed, choose):
    """Tries and turns, or `LOST`. A later try has learnt nothing from an earlier one."""
    game, racer = start.game, start.setup.seats[0]
    for tries in range(1, game.race_tries + 1):
        positions, moves, rolls = [start.last_position()], [], 0
        while (position := positions[-1]).turn and len(moves) < _MOST_STEPS:
            if position.by_chance:
                step, rolls = race.roll(seed, rolls, position), rolls + 1
            elif not is_choice(position):
                step = position.legal()[0]
            elif position.turn == racer:
                step = choose(position.sight())
            else:
                whim = race.whim(start.with_moves(moves))
                step = game.choose(position.sight(), race.OPPONENT, whim)
            moves.append(step)
            positions.append(position.after(step))
        if racer in position.winners:
            return tries, race.own_turns(positions, racer)
    return LOST
