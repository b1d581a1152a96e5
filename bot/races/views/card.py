"""A race's card, which is also the morning's post. Nothing here gives a route away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from bot.characters import length
from bot.chats.days import ONE_DAY
from bot.desk.modes import News
from bot.posts import LONGEST_CAPTION, Button, Post, bold, clip, plain
from bot.races.buttons import PlaceButton, RaceButton, RaceReplayButton, TodayButton
from bot.races.days import Days, Streak
from bot.races.model import Feat, Race, Racer, Ranking
from bot.races.views import ranks
from bot.races.views.ranks import Names
from bot.views.keyboard import Maker, pack
from bot.views.stats import Line
from bot.views.words import Words

_MOST_NAMES, _MOST_IN_A_CROWD, _CROWD = 6, 3, 20


class Yesterday(NamedTuple):
    game: str
    par: int
    ranking: Ranking


@dataclass(frozen=True, slots=True)
class Results:
    """All but the first two are the morning post's."""

    today: Ranking
    streak: Streak
    yesterday: Sequence[Yesterday] = ()
    feats: Sequence[Feat] = ()
    news: list[News] = field(default_factory=list)
    is_invitation: bool = False

    @property
    def player_ids(self) -> list[int]:
        rankings = (self.today, *(each.ranking for each in self.yesterday))
        ranked = (e.run.player_id for each in rankings for tie in each.best for e in tie.first_few)
        return [*ranked, *(key for feat in self.feats for key in feat.player_ids)]


def today_buttons(
    say: Words, games: Iterable[str], message: str = "button-today-of"
) -> list[Button]:
    return [
        Maker()(say(message, icon=say(f"{g}-icon"), title=say(f"{g}-title")), TodayButton(game=g))
        for g in games
    ]


def race_card(say: Words, race: Race, results: Results, names: Names, link: str | None) -> Post:
    """`link` leads to the private chat, where one is needed."""
    game, yesterday = race.game.name, results.yesterday
    is_crowd = results.today.count + sum(each.ranking.count for each in yesterday) > _CROWD
    # The rankings are shortened until all fits.
    for most in range(_MOST_IN_A_CROWD if is_crowd else _MOST_NAMES, -1, -1):
        text, is_whole = _text(say, race, results, names, most)
        if length(plain(text)) <= LONGEST_CAPTION:
            break
    else:
        text = clip(plain(text), LONGEST_CAPTION)
    play = Maker()(say("button-play"), RaceButton(game=game, day=race.day), primary=True)
    place = Maker()(say("button-my-place"), PlaceButton(game=game, day=race.day))
    replays = [
        Maker()(
            say("button-race-replay", icon=say(f"{each.game}-icon")),
            RaceReplayButton(game=each.game, day=race.day - ONE_DAY),
        )
        for each in yesterday
        if any(tie.first_few[0].run.outcome for tie in each.ranking.best)
    ]
    others = today_buttons(say, (each.game for each in yesterday if each.game != game))
    first = [replace(play, data="", url=link) if link else play, *[place] * (not is_whole)]
    return Post(text, [first, *pack(replays), *pack(others)])


def _text(say: Words, race: Race, results: Results, names: Names, most: int) -> tuple[str, bool]:
    """With whether every racer is named in it."""
    game, news = race.game.name, results.news
    title = say("race-title", title=say(f"{game}-title"), date=say.date(race.day))
    heading = [f"{say(f'{game}-icon')} {bold(title)}", *[say(f"{game}-race")] * (most > 1)]
    so_far, is_whole = ranks.lines(say, results.today, names, most)
    before = [each.text for each in news if each.draw]
    before += [say("race-invitation")] * (results.is_invitation and not before)
    for each in results.yesterday:
        lines, has_all = ranks.lines(say, each.ranking, names, most, is_over=True)
        before.append("\n".join([_yesterday(say, each), *lines]))
        is_whole &= has_all
    told = [_feat(say, feat, names, most) for feat in results.feats if most]
    told += [each.text for each in news if not each.draw] + _streak(say, results.streak)
    card = ["\n".join(heading), "\n".join(so_far) or say("race-nobody")]
    is_morning = bool(before) or results.streak.forgiven == 1
    parts = [*before, "\n".join(told), *card] if is_morning else [*card, "\n".join(told)]
    return "\n\n".join(filter(None, parts)), is_whole


def _yesterday(say: Words, race: Yesterday) -> str:
    heading = say("race-yesterday", title=say(f"{race.game}-title"))
    if race.ranking.all_finished:
        heading = say("race-with-par", heading=heading, par=say("sum-turns", count=race.par))
    return bold(heading)


def _feat(say: Words, feat: Feat, names: Names, most: int) -> str:
    who = ranks.few_of(say, [names[key] for key in feat.player_ids[:most]], feat.size)
    if feat.kind.isdigit():
        return say("feat-streak", who=who, count=int(feat.kind))
    return say(f"feat-{feat.kind}", who=who)


def _streak(say: Words, streak: Streak) -> list[str]:
    if streak.days <= 1:
        return []
    if streak.forgiven == 1:
        return [say("race-streak-stands", count=streak.days)]
    return [say(f"race-streak{'-forgiven' * bool(streak.forgiven)}", count=streak.days)]


def stats_line(say: Words, racer: Racer, today: date, excused: Days) -> Line:
    best = ranks.signed_score(say, racer.best) if racer.best else "none"
    races, days = len(racer.days), racer.days.streak(today, excused).days
    return Line(
        racer.player_id,
        lambda name: say("race-stats-line", name=name, runs=races, count=days, best=best),
    )
