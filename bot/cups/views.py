"""The cup in words: the podium, who leads, and its lines in the stats."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from itertools import count, groupby

from bot.cups.model import Podium, Standing
from bot.desk.modes import News
from bot.posts import bold
from bot.races.views.ranks import few_of, medal
from bot.views.stats import Line
from bot.views.words import Words
from renderers.podium import FIGURES, Winner, podium

_ON_A_STEP = 3


def on_the_steps(held: Podium) -> list[Standing]:
    steps = groupby(held.standings, lambda each: each.place)
    return [each for _, tied in steps for each in list(tied)[:_ON_A_STEP]]


def podium_news(say: Words, held: Podium, names: Mapping[int, str]) -> News:
    shown = on_the_steps(held)
    figures = _figures(shown)
    lines = [bold(say("cup-title", date=say.date(held.monday)))]
    for place, tied in groupby(held.standings, lambda each: each.place):
        everyone = list(tied)
        named = [f"{FIGURES[figures[key]]} {names[key]}" for key, *_ in everyone[:_ON_A_STEP]]
        who = few_of(say, named, len(everyone))
        lines.append(f"{medal(place)} {say('cup-line', who=who, count=everyone[0].points)}")
    winners = [Winner(each.place, figures[each.player_id], each.points) for each in shown]
    return News("\n".join([*lines, say("cup-new")]), partial(podium, winners))


def _figures(shown: list[Standing]) -> dict[int, int]:
    """A player keeps theirs from week to week, unless an earlier player has the same."""
    figures: dict[int, int] = {}
    for key in sorted(each.player_id for each in shown):
        wanted = (number % len(FIGURES) for number in count(key))
        figures[key] = next(each for each in wanted if each not in figures.values())
    return figures


def so_far(say: Words, leaders: list[Standing], names: Mapping[int, str]) -> News:
    listed = say.commas(f"{names[each.player_id]} ({each.points})" for each in leaders)
    return News(say("cup-so-far", leaders=listed))


def standing_line(say: Words, standing: Standing) -> Line:
    key, place, points = standing
    return Line(key, lambda name: f"{place}. {say('cup-line', who=name, count=points)}")


def winner_line(say: Words, monday: date, winner: Standing) -> Line:
    week = say.date(monday)
    return Line(
        winner.player_id, lambda name: say("cup-winner", date=week, name=name, count=winner.points)
    )
