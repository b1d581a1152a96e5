"""A ranking in lines. A tie is one line with one place, and the helped stand apart."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby

from bot.races.model import LITTLE, UNRANKED, Entry, Help, Ranking, Result, Tie
from bot.views.words import Words

Names = Mapping[int, str]
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SIGNS = {Help.NONE: "", Help.HINT: " 💡", Help.LITTLE: " 🐣"}
_STAR = "🌟"


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def few_of(say: Words, names: list[str], size: int) -> str:
    others = size - len(names)
    return say.listing([*names, *[say("race-others", count=others)] * (others > 0)])


def score(say: Words, result: Result) -> str:
    return say("race-score", turns=say("sum-turns", count=result.turns), tries=result.tries)


def signed_score(say: Words, result: Result) -> str:
    return score(say, result) + _SIGNS[result.help]


def outcome(say: Words, entry: Entry, *, is_over: bool = False) -> str:
    run = entry.run
    if run.outcome != "won":
        return say(f"race-{run.outcome or ('unfinished' if is_over else 'under-way')}")
    what = signed_score(say, run.result)
    return say("race-late", score=what) if entry.is_late else what


def lines(
    say: Words, ranking: Ranking, names: Names, most: int, *, is_over: bool = False
) -> tuple[list[str], bool]:
    """Up to `most` names to a line, and as many places. Says too whether everyone is named."""
    placed = [tie for tie in ranking.best if tie.rank < LITTLE][: most and most + 2]
    helped = [tie for tie in ranking.best if LITTLE <= tie.rank < UNRANKED][:most]
    rest = [e for tie in ranking.best if tie.rank >= UNRANKED for e in tie.first_few[:most]]

    def line(sign: str, tie: Tie) -> str:
        who = few_of(say, [names[each.run.player_id] for each in tie.first_few[:most]], tie.size)
        return f"{sign} {say.labelled(who, outcome(say, tie.first_few[0], is_over=is_over))}"

    found = [
        line(medal(1 + sum(tie.size for tie in placed[:number])), tie)
        for number, tie in enumerate(placed)
    ]
    found += [say("race-helped")] * bool(helped) + [line(_STAR, tie) for tie in helped]
    for _, alike in groupby(rest, lambda entry: outcome(say, entry)):
        found.append(line("▫️", Tie(UNRANKED, len(few := list(alike)), few)))
    more = ranking.count - sum(tie.size for tie in (*placed, *helped)) - len(rest)
    is_whole = not more and all(t.size == len(t.first_few[:most]) for t in (*placed, *helped))
    return found + [say("and-more", count=more)] * (more > 0), is_whole


def places(best: Sequence[Entry]) -> list[int | None]:
    ranks = [entry.rank for entry in best]
    return [1 + ranks.index(entry.rank) if entry.has_a_place else None for entry in best]


def replay_caption(
    say: Words, day: date, shown: Sequence[tuple[Entry, int | None]], names: Names
) -> str:
    """Each line begins with what its runs wear in the film."""
    found = [say("race-replay-caption", date=say.date(day))]
    for (place, what), alike in groupby(shown, lambda each: (each[1], outcome(say, each[0]))):
        who = say.listing([names[entry.run.player_id] for entry, _ in alike])
        found.append(f"{f'{place}.' if place else '⭐'} {say.labelled(who, what)}")
    return "\n".join(found)
