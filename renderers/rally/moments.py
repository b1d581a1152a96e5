"""What was most worth seeing in the last flights, as small scenes for the side column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.game import Seat
from engine.rally.board import Treasure
from engine.rally.rules import Flight
from renderers import signs
from renderers.geometry import polar
from renderers.palette import GOLD, SWEETS, WHITE, lighter
from renderers.pen import Pen
from renderers.rally import carpets, castles, trails
from renderers.sprites import Stamp, sprite


@dataclass(frozen=True, slots=True)
class Moment:
    kind: Literal["find", "fall", "push", "flight"]
    seat: Seat
    treasure: Treasure = ""
    pushed: Seat = ""


def moments(flights: Sequence[Flight], mover: Seat | None) -> list[Moment]:
    """One a seat at most, best first: finds, the newest mishap, the mover's fall, other mishaps."""
    if not flights:
        return []
    finds = [Moment("find", *find) for flight in reversed(flights) for find in flight.finds]
    finds[1:] = sorted(finds[1:], key=lambda find: find.seat != mover)
    last = flights[-1]
    mishaps = _mishaps(last)
    mishaps += [Moment("fall", x.seat) for f in flights for x in f.falls if x.seat == mover]
    mishaps += [mishap for flight in reversed(flights) for mishap in _mishaps(flight)]
    plain = [Moment("flight", last.seat)] if last.path else []
    best: dict[Seat, Moment] = {}
    for moment in (*finds, *mishaps, *plain):
        best.setdefault(moment.seat, moment)
    return list(best.values())


def _mishaps(flight: Flight) -> list[Moment]:
    falls = [Moment("fall", fall.seat) for fall in flight.falls]
    return falls + [Moment("push", flight.seat, pushed=push.seat) for push in flight.pushes]


def snapshot(moment: Moment, size: float) -> Iterator[Stamp]:
    """Within a square of `size` round the origin."""

    def rider(seat: Seat, share: float, mood: carpets.Mood) -> Stamp:
        return sprite(carpets.carpet, size * share, seat, mood, sticker=True)

    if moment.kind == "find":
        yield sprite(_fireworks, size)
        yield rider(moment.seat, 0.66, "glad").at(size * (-0.12 + 0.17j))
        prize = sprite(castles.treasure, size * 0.46, moment.treasure, sticker=True)
        yield prize.at(size * (0.22 - 0.22j))
    elif moment.kind == "fall":
        yield sprite(castles.whirlwind, size * 0.72).at(size * (0.12 - 0.22j))
        yield sprite(_tumbling, size * 0.56, moment.seat, sticker=True).at(size * (-0.16 + 0.2j))
        head = sprite(trails.arrowhead, size * 0.17, 90, carpets.PAINTS[moment.seat], WHITE)
        yield from (head.at(size * complex(0.3, down)) for down in (0.18, 0.36))
    elif moment.kind == "push":
        yield rider(moment.pushed, 0.5, "startled").at(size * (0.24 - 0.16j))
        yield rider(moment.seat, 0.54, "calm").at(size * (-0.22 + 0.2j))
        yield sprite(trails.bang, size * 0.32).at(size * (0.1 + 0.14j))
    else:
        yield sprite(_slipstream, size * 0.8, moment.seat)
        yield rider(moment.seat, 0.52, "calm").at(size * (0.16 - 0.04j))


def _fireworks(pen: Pen) -> None:
    heart = 22 - 22j
    for index, angle in enumerate(range(0, 360, 30)):
        ray = [heart, heart + polar(31, angle - 9), heart + polar(31, angle + 9)]
        pen.patch(ray, lighter(GOLD, 0.6) if index % 2 else GOLD)
    spots = (-40 - 36j, -19 - 39j, -43 - 12j, 40 + 18j, 33 + 39j)
    for index, (spot, paint) in enumerate(zip(spots, SWEETS, strict=False)):
        signs.sparkle(pen.at(spot, 0.12 + index % 2 * 0.04, index * 20), paint)


def _tumbling(pen: Pen, seat: Seat) -> None:
    carpets.carpet(pen.at(0, turn=-22), seat, "startled")


def _slipstream(pen: Pen, seat: Seat) -> None:
    for line in ("M-46 14 Q-30 12 -14 0", "M-58 30 Q-34 30 -12 12", "M-42 40 Q-24 38 -8 24"):
        pen.line(line, carpets.PAINTS[seat], 4.5)
