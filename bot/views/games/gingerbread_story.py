"""One move of Gingerbread House as a line of a story."""

from bot.views.games.game import Who
from bot.views.words import Words
from engine.game import Seat
from engine.gingerbread.board import FINISH, WITCH
from engine.gingerbread.rules import Move, Position

# No number of seats divides it, so each seat comes by all wordings.
_WORDINGS = 5


def tell(say: Words, sight: Position, who: Who) -> str:
    if not sight.trail or (sight.rolled and not sight.may_fly):
        return ""
    move = sight.trail[-1]
    outcome, children = _outcome(sight, move)
    facts: dict[str, str | int] = {
        "who": who(move.seat),
        "role": move.seat,
        "colour": say(f"colour-{move.colour}"),
        "keys": len(sight.keys.get(move.seat, ())),
        "caught": say.listing([say(f"role-{child}.object") for child in children]),
        "wording": sight.turns % _WORDINGS,
    }
    told = say.sentence(f"gingerbread-told-{outcome}", **facts)
    return f"{told} {_sequel(say, sight, move)}" if move.caught and sight.two_catches else told


def _sequel(say: Words, sight: Position, move: Move) -> str:
    """What a catch has led to under the house rule."""
    if move.back_to is None:
        return say("gingerbread-told-second-catch", count=len(move.caught))
    (child,) = move.caught
    start = "own" if move.back_to == sight.house.start[child] else "other"
    keys = len(sight.keys[child])
    who = say.role(child)
    return say.sentence("gingerbread-told-back", who=who, role=child, start=start, keys=keys)


def _outcome(sight: Position, move: Move) -> tuple[str, list[Seat]]:
    """With the children whom the Witch caught or nearly caught."""
    if move.caught:
        return "catch" if move.seat == WITCH else "blunder", list(move.caught)
    if move.kind == "go" and move.seat == WITCH:
        return _prowl(sight, move)
    if move.target == FINISH:
        return "escape", []
    if sight.may_fly:
        return "key-and-broom" if move.took_key else "broom", []
    if move.took_key:
        return f"{move.kind}-key", []
    return _near_miss(sight, move) or move.kind, []


def _prowl(sight: Position, move: Move) -> tuple[str, list[Seat]]:
    house = sight.house
    fields = {
        "prowl-past": house.route(move.origin, move.target, move.colour, witch=True),
        "prowl-near": house.witch_ways[move.target],
    }
    for outcome, near in fields.items():
        if lucky := [child for child in sight.children if sight.places[child] in near]:
            return outcome, lucky
    return "prowl", []


def _near_miss(sight: Position, move: Move) -> str | None:
    house, witch = sight.house, sight.places[WITCH]
    if move.seat == WITCH:
        return None
    if move.target == house.door and sight.has_all_keys(move.seat):
        return f"{move.kind}-door" if move.kind in ("go", "wait") else None
    if move.kind != "go":
        return None
    if witch in house.route(move.origin, move.target, move.colour):
        return "past-witch"
    if witch in house.witch_ways[move.target]:
        return "near-witch"
    wanted = set(house.keys) - sight.keys[move.seat]
    return None if wanted.isdisjoint(house.child_ways[move.target]) else "near-key"
