"""A race's card, its rankings and its replay. Nothing here gives a route away."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.buttons import RaceButton, RaceReplayButton, TodayButton
from bot.chats.days import ONE_DAY
from bot.chats.names import shown_name
from bot.posts import LONGEST_CAPTION, Button, Post, bold, length, plain
from bot.tables.races import Race, Run
from bot.views.keyboard import Maker, pack
from bot.views.words import Words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_TODAY, _MOST_YESTERDAY = 15, 8


class Yesterday(NamedTuple):
    game: str
    par: int
    runs: list[Run]


def today_buttons(
    say: Words, games: Iterable[str], message: str = "button-today-of"
) -> list[Button]:
    return [
        Maker()(say(message, icon=say(f"{g}-icon"), title=say(f"{g}-title")), TodayButton(game=g))
        for g in games
    ]


def race_card(
    say: Words, race: Race, runs: list[Run], yesterday: list[Yesterday], days: int, link: str | None
) -> Post:
    """`days` is the chat's streak, and `link` leads to the private chat where one is needed."""
    game, room = race.game.name, LONGEST_CAPTION
    title = say("race-title", title=say(f"{game}-title"), date=say.date(race.day))
    heading = f"{say(f'{game}-icon')} {bold(title)}\n{say(f'{game}-race')}"
    in_a_row = say("race-streak", count=days) if days > 1 else ""
    # The rankings are shortened until all fits.
    for most in range(_MOST_TODAY, -1, -1):
        past = [_past(say, each, min(most, _MOST_YESTERDAY)) for each in yesterday]
        so_far = "\n".join(ranking(say, runs, most)) or say("race-nobody")
        text = "\n\n".join(
            filter(
                None, (*past, in_a_row if past else "", heading, so_far, "" if past else in_a_row)
            )
        )
        if length(plain(text)) <= room:
            break
    play = Maker()(say("button-play"), RaceButton(game=game, day=race.day), primary=True)
    replays = [
        Maker()(
            say("button-race-replay", icon=say(f"{each.game}-icon")),
            RaceReplayButton(game=each.game, day=race.day - ONE_DAY),
        )
        for each in yesterday
        if any(run.outcome for run in each.runs)
    ]
    others = today_buttons(say, (each.game for each in yesterday if each.game != game))
    rows = [[replace(play, data="", url=link) if link else play], *pack(replays), *pack(others)]
    return Post(text, rows)


def _past(say: Words, race: Yesterday, most: int) -> str:
    heading = say("race-yesterday", title=say(f"{race.game}-title"))
    if all(run.outcome for run in race.runs):
        heading = say("race-with-par", heading=heading, par=say("sum-turns", count=race.par))
    return "\n".join([bold(heading), *ranking(say, race.runs, most, is_over=True)])


def ranking(say: Words, runs: list[Run], most: int, *, is_over: bool = False) -> list[str]:
    """Equal results share a place."""
    lines = []
    for run in runs[:most]:
        place = 1 + sum(other.rank < run.rank for other in runs[:most])
        medal = _MEDALS.get(place, f"{place}.") if run.rank[0] == 0 else "▫️"
        lines.append(f"{medal} {result(say, run, is_over=is_over)}")
    return lines + [say("race-more", count=len(runs) - most)] * (len(runs) > most)


def result(say: Words, run: Run, *, is_over: bool = False) -> str:
    if run.outcome == "won":
        what = score(say, run.tries, run.turns) + " 💡" * run.hinted
        what = say("race-late", score=what) if run.is_late else what
    else:
        what = say(f"race-{run.outcome or ('unfinished' if is_over else 'under-way')}")
    return f"{shown_name(run.name) or say('nameless')}: {what}"


def score(say: Words, tries: int, turns: int) -> str:
    return say("race-score", turns=say("sum-turns", count=turns), tries=tries)


def replay_caption(say: Words, day: date, runs: list[Run]) -> str:
    lines = [f"{number}. {result(say, run)}" for number, run in enumerate(runs, 1)]
    return "\n".join([say("race-replay-caption", date=say.date(day)), *lines])
