"""Rally Fally in hindsight: many flights in a few lines, and a game's highlights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.views.games.game import Who
from bot.views.words import Words
from engine.rally.rules import Flight, Sight

_WORTH_TELLING = 2
_MOST_NAMED = 2


def sum_up(say: Words, sights: Sequence[Sight], who: Who) -> list[str]:
    flights, last, lines = _flights(sights), sights[-1], []
    for seat in last.seats:
        parts = []
        if turns := sum(flight.seat == seat for flight in flights):
            parts.append(say("sum-turns", count=turns))
        if pushes := sum(push.seat == seat for flight in flights for push in flight.pushes):
            parts.append(say("rally-sum-pushes", count=pushes))
        if falls := sum(fall.seat == seat for flight in flights for fall in flight.falls):
            parts.append(say("rally-sum-falls", count=falls))
        if finds := last.orders[seat][sights[0].collected[seat] : last.collected[seat]]:
            # Many go by their signs alone, which keeps a seat to two lines of a phone.
            signs = "".join(say(f"treasure-{name}.sign") for name in finds)
            names = say.listing([say(f"treasure-{name}.object") for name in finds])
            found = signs if len(finds) > _MOST_NAMED else names
            score = {"count": last.collected[seat], "total": len(last.orders[seat])}
            parts.append(say("rally-sum-finds", treasures=found, **score))
        if parts:
            lines.append(say.sentence("sum-line", who=who(seat), what=say.commas(parts)))
    return lines


def _flights(sights: Sequence[Sight]) -> list[Flight]:
    return [sight.last for sight in sights[1:] if sight.last]


def highlights(say: Words, sights: Sequence[Sight]) -> list[str]:
    flights, (winner,), found = _flights(sights), sights[-1].winners, []
    if close := [say.role(seat) for seat in _one_flight_from_winning(sights[-1])]:
        found.append(say("rally-highlight-close", who=say.listing(close), count=len(close)))
    behind = max(max(sight.collected.values()) - sight.collected[winner] for sight in sights)
    if behind >= _WORTH_TELLING:
        found.append(say("rally-highlight-comeback", who=say.role(winner), count=behind))
    falls = [(f.origin.row - f.target.row, f.seat) for flight in flights for f in flight.falls]
    cells, faller = max(falls, default=(0, ""))
    if cells >= _WORTH_TELLING:
        found.append(say("rally-highlight-fall", who=say.role(faller), count=cells))
    for pusher, count in Counter(f.seat for f in flights if f.pushes).most_common(1):
        if count >= _WORTH_TELLING:
            found.append(say("rally-highlight-pushes", who=say.role(pusher), count=count))
    turns = sum(flight.seat == winner for flight in flights)
    return found or [say("rally-highlight-length", who=say.role(winner), count=turns)]


def _one_flight_from_winning(last: Sight) -> Iterator[str]:
    """The last sight shows every pocket, so the flights can be tried for real."""
    for seat in last.seats:
        if last.collected[seat] == len(last.orders[seat]) - 1:
            going_on = replace(last.imagine(), turn=seat, winners=())
            if any(seat in going_on.after(step).winners for step in going_on.legal()):
                yield seat
