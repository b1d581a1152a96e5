"""A run as one line of emoji. It tells when things happened, and never where."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

from bot.posts import Post
from bot.races.model import Run, all_tries
from bot.races.views.card import today_buttons
from bot.races.views.ranks import signed_score
from bot.tables.model import Table
from bot.views.games.game import GameView
from bot.views.words import Words
from engine.game import Position

_MOST_ALIKE, _MOST_SIGNS = 4, 24


def line(say: Words, view: GameView[Any, Any], run: Run, table: Table) -> str:
    # An earlier try is told by its end alone.
    earlier = [view.sign(say, each.last_position().sight()) for each in all_tries(table)[:-1]]
    return say(
        "share-line",
        icon=say(f"{run.game}-icon"),
        title=say(f"{run.game}-title"),
        date=say.date(run.day),
        story="".join([*earlier, _signs(say, view, table.positions)]),
        score=signed_score(say, run.result) if run.outcome == "won" else say("race-lost"),
    )


def _signs(say: Words, view: GameView[Any, Any], positions: Sequence[Position]) -> str:
    racer, plain, signs = positions[0].turn, say(f"{view.game.name}-race.turn"), []
    steps = (pair for pair in pairwise(positions) if not pair[0].by_chance)
    for (seat, _), turn in groupby(steps, lambda pair: (pair[0].turn, pair[0].turns)):
        told = "".join(view.sign(say, after.sight()) for _, after in turn)
        signs += [told or plain] if told or seat == racer else []
    parts = []
    for sign, alike in groupby(signs):
        count = len(list(alike))
        parts += [f"{sign}×{count}"] if count > _MOST_ALIKE else [sign] * count
    half = _MOST_SIGNS // 2
    return "".join(parts if len(parts) <= _MOST_SIGNS else [*parts[:half], "…", *parts[-half:]])


def post(say: Words, view: GameView[Any, Any], run: Run, table: Table, name: str) -> Post:
    text = say("share-post", name=name, line=line(say, view, run, table))
    return Post(text, [today_buttons(say, [run.game], "button-today")])
