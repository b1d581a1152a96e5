"""Gingerbread House in hindsight: many turns in a few lines, and a game's highlights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.views.games.game import Who
from bot.views.words import Words
from engine.game import Seat
from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.rules import Move, Position

_ON_THEIR_HEELS = 3


def sum_up(say: Words, sights: Sequence[Position], who: Who) -> list[str]:
    moves, last, lines = _moves(sights), sights[-1], []
    for seat in last.seats:
        own = [move for move in moves if move.seat == seat]
        if turns := sum(move.kind in ("go", "wait") for move in own):
            parts = [say("sum-turns", count=turns), *_deeds(say, last, seat, own)]
        else:
            parts = list(_deeds(say, last, seat, own))
        if parts:
            lines.append(say.sentence("sum-line", who=who(seat), what=say.commas(parts)))
    return lines


def _moves(sights: Sequence[Position]) -> list[Move]:
    return [after.trail[-1] for before, after in pairwise(sights) if not before.by_chance]


def _deeds(say: Words, last: Position, seat: Seat, own: list[Move]) -> Iterator[str]:
    if flights := sum(move.kind == "fly" for move in own):
        yield say("gingerbread-sum-flights", count=flights)
    if keys := [last.house.keys.index(move.target) for move in own if move.took_key]:
        yield say(
            "gingerbread-sum-keys",
            role=seat,
            found=len(keys),
            key=say(f"gingerbread-key-{keys[0]}"),
            count=len(last.keys[seat]),
            score=_score(last, seat, len(keys)),
        )
    yield from _catches(say, last, seat, own)
    if any(move.target == FINISH for move in own):
        yield say("gingerbread-sum-escape", role=seat)


def _catches(say: Words, last: Position, seat: Seat, own: list[Move]) -> Iterator[str]:
    deed = "gingerbread-sum-catch" if seat == WITCH else "gingerbread-sum-blunder"
    back = [child for move in own if move.back_to for child in move.caught]
    out = [child for move in own if not move.back_to for child in move.caught]
    again = "-again" if out == [last.sent_back] else ""
    for children, message in ((back, f"{deed}-back"), (out, deed + again)):
        if children:
            prey = say.listing([say(f"role-{child}.object") for child in children])
            yield say(message, caught=prey, role=children[0])


def _score(last: Position, seat: Seat, found: int) -> str:
    """Whose count of keys to add to those that the seat has found, if it is any higher."""
    if len(last.keys[seat]) == found:
        return "none"
    return "shared" if last.shared_keys and len(last.children) > 1 else "own"


def highlights(say: Words, sights: Sequence[Position]) -> list[str]:
    last = sights[-1]
    found = [*_comeback(say, last), *_narrowest_escape(say, sights), *_close_finish(say, last)]
    # One seat's turns, as the lobby and the races count them.
    turns = Counter(move.seat for move in _moves(sights) if move.kind in ("go", "wait"))
    return found or [say("gingerbread-highlight-length", count=max(turns.values()))]


def _comeback(say: Words, last: Position) -> Iterator[str]:
    if (child := last.sent_back) and last.places[child] == FINISH:
        yield say("gingerbread-highlight-comeback", who=say.role(child), role=child)


def _narrowest_escape(say: Words, sights: Sequence[Position]) -> Iterator[str]:
    """The nearest that the Witch stopped to a child whom her next move did not catch."""
    moves = [after for before, after in pairwise(sights) if before.turn == WITCH and before.rolled]
    near = []
    for now, later in pairwise([*moves, sights[-1]]):
        away = now.house.distances(now.trail[-1].target, witch=True)
        for child in now.children:
            if _slipped_away(child, now, later):
                near.append((away.get(now.places[child] or "", _ON_THEIR_HEELS + 1), child))
    fields, lucky = min(near, default=(_ON_THEIR_HEELS + 1, ""))
    if fields <= _ON_THEIR_HEELS:
        yield say("gingerbread-highlight-escape", count=fields, who=say.role(lucky), role=lucky)


def _slipped_away(child: Seat, now: Position, later: Position) -> bool:
    """Being sent back is no escape, and neither is standing by at the last catch."""
    is_hunted = now.turn is not None and now.in_house(child) and child not in now.trail[-1].caught
    is_sent_back = later.sent_back == child != now.sent_back
    return is_hunted and not is_sent_back and later.places[child] is not None


def _close_finish(say: Words, last: Position) -> Iterator[str]:
    move, witch = last.trail[-1], last.places[WITCH]
    if WITCH in last.winners:
        child = max(last.children, key=lambda each: len(last.keys[each]))
        if (keys := len(last.keys[child])) > 1:
            yield say("gingerbread-highlight-keys", who=say.role(child), role=child, count=keys)
    elif move.target == FINISH and witch is not None:
        away = last.house.distances(witch, witch=True).get(move.origin, _ON_THEIR_HEELS + 1)
        if away <= _ON_THEIR_HEELS:
            yield say("gingerbread-highlight-heels", count=away)
