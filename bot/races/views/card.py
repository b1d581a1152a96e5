"""A race's card, its rankings and its replay. Nothing here gives a route away."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.characters import length
from bot.chats.days import ONE_DAY
from bot.posts import LONGEST_CAPTION, Button, Post, bold, plain
from bot.races.buttons import RaceButton, RaceReplayButton, TodayButton
from bot.races.days import Days
from bot.races.model import Entry, Race, Racer, Ranking
from bot.views.keyboard import Maker, pack
from bot.views.stats import Line
from bot.views.words import Words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_TODAY, MOST_YESTERDAY = 15, 8


class Yesterday(NamedTuple):
    game: str
    par: int
    ranking: Ranking


class Results(NamedTuple):
    today: Ranking
    yesterday: list[Yesterday]
    streak: int
    names: Mapping[int, str]


def today_buttons(
    say: Words, games: Iterable[str], message: str = "button-today-of"
) -> list[Button]:
    return [
        Maker()(say(message, icon=say(f"{g}-icon"), title=say(f"{g}-title")), TodayButton(game=g))
        for g in games
    ]


def race_card(say: Words, race: Race, results: Results, link: str | None) -> Post:
    """`link` leads to the private chat, where one is needed."""
    today, yesterday, days, names = results
    game, room = race.game.name, LONGEST_CAPTION
    title = say("race-title", title=say(f"{game}-title"), date=say.date(race.day))
    heading = f"{say(f'{game}-icon')} {bold(title)}\n{say(f'{game}-race')}"
    in_a_row = say("race-streak", count=days) if days > 1 else ""
    # The rankings are shortened until all fits.
    for most in range(MOST_TODAY, -1, -1):
        past = [_past(say, each, names, most) for each in yesterday]
        so_far = "\n".join(_lines(say, today, names, most)) or say("race-nobody")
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
        if any(entry.run.outcome for entry in each.ranking.best)
    ]
    others = today_buttons(say, (each.game for each in yesterday if each.game != game))
    rows = [[replace(play, data="", url=link) if link else play], *pack(replays), *pack(others)]
    return Post(text, rows)


def _past(say: Words, race: Yesterday, names: Mapping[int, str], most: int) -> str:
    heading = say("race-yesterday", title=say(f"{race.game}-title"))
    if race.ranking.all_finished:
        heading = say("race-with-par", heading=heading, par=say("sum-turns", count=race.par))
    return "\n".join([bold(heading), *_lines(say, race.ranking, names, most, is_over=True)])


def _lines(
    say: Words, ranking: Ranking, names: Mapping[int, str], most: int, *, is_over: bool = False
) -> list[str]:
    """Equal results share a place."""
    shown, lines = ranking.best[:most], []
    ranks = [entry.rank for entry in shown]
    for entry in shown:
        place = 1 + ranks.index(entry.rank)
        medal = _MEDALS.get(place, f"{place}.") if entry.has_a_place else "▫️"
        lines.append(f"{medal} {_result(say, entry, names, is_over=is_over)}")
    return lines + [say("and-more", count=ranking.count - len(shown))] * (
        ranking.count > len(shown)
    )


def _result(say: Words, entry: Entry, names: Mapping[int, str], *, is_over: bool = False) -> str:
    run = entry.run
    if run.outcome == "won":
        what = score(say, run.tries, run.turns) + " 💡" * run.hinted
        what = say("race-late", score=what) if entry.is_late else what
    else:
        what = say(f"race-{run.outcome or ('unfinished' if is_over else 'under-way')}")
    return f"{names[run.player_id]}: {what}"


def score(say: Words, tries: int, turns: int) -> str:
    return say("race-score", turns=say("sum-turns", count=turns), tries=tries)


def replay_caption(say: Words, day: date, entries: list[Entry], names: Mapping[int, str]) -> str:
    lines = [f"{number}. {_result(say, each, names)}" for number, each in enumerate(entries, 1)]
    return "\n".join([say("race-replay-caption", date=say.date(day)), *lines])


def stats_line(say: Words, racer: Racer, today: date, excused: Days) -> Line:
    best = score(say, *racer.best) if racer.best else "none"
    races, days = len(racer.days), racer.days.streak(today, excused)
    return Line(
        racer.player_id,
        lambda name: say("race-stats-line", name=name, runs=races, count=days, best=best),
    )
