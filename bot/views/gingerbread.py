"""Gingerbread House in words and buttons."""

from collections.abc import Sequence

from bot.chats.names import clean_name, shown_name
from bot.views import gingerbread_recap as recap
from bot.views.game import Choice, GameView, Page, Who
from bot.views.words import Words, capital
from engine.game import Advice, Goals
from engine.gingerbread.board import FINISH, ROOMS, WITCH, FieldId, House
from engine.gingerbread.game import GingerbreadHouse
from engine.gingerbread.plans import Aim, wanted_keys
from engine.gingerbread.rules import Move, Position
from renderers.gingerbread.marks import Mark, field_numbers, marks
from renderers.gingerbread.painter import HousePainter

_PAGE = 20
_MOST_BROOMS_LISTED = 12


class GingerbreadView(GameView[House, Position]):
    game = GingerbreadHouse()
    painter = HousePainter()
    race_painter = HousePainter()

    def tell(self, say: Words, sight: Position, who: Who) -> str:
        if not sight.trail or (sight.rolled and not sight.may_fly):
            return ""
        move = sight.trail[-1]
        room = sight.house.room_of(move.target)
        facts: dict[str, str | int] = {
            "who": who(move.seat),
            "role": move.seat,
            "colour": say(f"colour-{move.colour}.short"),
            "where": say(f"room-{room}.in") if room in ROOMS else "none",
            "keys": len(sight.keys.get(move.seat, ())),
            "caught": say.listing([say(f"role-{child}.object") for child in move.caught]),
        }
        return say.sentence(f"gingerbread-told-{_outcome(sight, move)}", **facts)

    def prompt(self, say: Words, sight: Position) -> str:
        if sight.may_fly:
            return say("gingerbread-prompt-fly")
        return say("gingerbread-prompt-go", colour=say(f"colour-{sight.rolled}"))

    def choices(self, say: Words, sight: Position) -> list[Choice]:
        lettered = [Choice(_label(say, sight, mark), mark.step) for mark in marks(sight)[0]]
        return [*lettered, Choice(say("gingerbread-stay"), "stay")] if sight.may_fly else lettered

    def pages(self, say: Words, sight: Position) -> list[Page]:
        rest = marks(sight)[1]
        by_room: dict[str | None, list[Mark]] = {}
        for mark in rest:
            by_room.setdefault(sight.house.room_of(mark.field), []).append(mark)
        if len(by_room) > _PAGE // 2:
            by_room = {None: rest}
        pages = []
        for room, group in by_room.items():
            for first in range(0, len(group), _PAGE):
                part = group[first : first + _PAGE]
                span = "–".join(dict.fromkeys((part[0].sign, part[-1].sign)))
                label = f"{capital(_room(say, room))} {span}".strip()
                pages.append(Page(label, [_numbered(say, sight, mark) for mark in part]))
        return pages

    def text_board(self, say: Words, sight: Position) -> list[str]:
        house, numbers = sight.house, field_numbers(sight.house)

        def spot(place: FieldId) -> str:
            if place == FINISH:
                return say("gingerbread-finish")
            about = (say(f"colour-{house.fields[place].colour}.name"), _room_of(say, house, place))
            return f"{numbers[place]} ({', '.join(filter(None, about))})"

        lines = []
        for seat, place in sight.places.items():
            state = "caught" if place is None else "escaped" if place == FINISH else "on"
            facts = {"who": say.role(seat), "role": seat, "field": spot(place) if place else ""}
            line = say.sentence(f"gingerbread-text-{state}", **facts)
            if seat != WITCH and state == "on":
                missing = [spot(key) for key in house.keys if key not in sight.keys[seat]]
                keys = say("gingerbread-text-keys", count=len(missing), fields=", ".join(missing))
                line = f"{line} {keys}"
            lines.append(line)
        if brooms := [str(number) for number in sorted(numbers[place] for place in sight.brooms)]:
            listed = brooms[:_MOST_BROOMS_LISTED] + ["…"] * (len(brooms) > _MOST_BROOMS_LISTED)
            lines.append(say("gingerbread-text-brooms", fields=", ".join(listed)))
        lines.append(_finish_line(say, house))
        for move in (move for move in sight.trail if move.origin != move.target):
            ends = {"origin": spot(move.origin), "target": spot(move.target)}
            lines.append(say("gingerbread-text-last", who=say.role(move.seat), **ends))
        if lettered := [f"{mark.sign}: {spot(mark.field)}" for mark in marks(sight)[0]]:
            lines.append(say("text-choices", choices="; ".join(lettered)))
        return lines

    def text_map(self, say: Words, board: House) -> list[str]:
        numbers = field_numbers(board)
        lines = [say("gingerbread-map"), _finish_line(say, board)]
        for place, number in numbers.items():
            about = [say(f"colour-{board.fields[place].colour}.name"), _room_of(say, board, place)]
            about += [say("gingerbread-key")] * (place in board.keys)
            about += [say("gingerbread-way-out")] * (place in board.lane)
            ways = [
                f"{numbers[to]}{'' if to in board.child_ways[place] else '*'}"
                for to in sorted(board.witch_ways[place], key=numbers.__getitem__)
            ]
            lines.append(f"{number}: {', '.join(filter(None, about))} → {', '.join(ways)}")
        return lines

    def reason(self, say: Words, advice: Advice) -> str:
        return say(f"gingerbread-why-{advice.reason}", **advice.facts)

    def sum_up(self, say: Words, sights: Sequence[Position], who: Who) -> list[str]:
        return recap.sum_up(say, sights, who)

    def highlights(self, say: Words, sights: Sequence[Position]) -> list[str]:
        return recap.highlights(say, sights)

    def plan_label(self, say: Words, sight: Position, goals: Goals) -> str:
        if Aim.of(goals[0]).kind != "hunt":
            return super().plan_label(say, sight, goals)
        keys = len(goals) if len(goals) <= len(wanted_keys(sight)) else 0
        return say("gingerbread-plan-hunt", hunt=say(f"goal-{goals[0]}"), keys=keys)

    def short_plan_label(self, say: Words, sight: Position, goals: Goals) -> str:
        if len(goals) > 1 and Aim.of(goals[0]).kind == "key":
            return " → ".join(say(f"goal-{goal}.symbol") for goal in goals)
        return self.plan_label(say, sight, goals)


def _outcome(sight: Position, move: Move) -> str:
    if move.caught:
        return "catch" if move.seat == WITCH else "blunder"
    if move.target == FINISH:
        return "escape"
    if move.took_key:
        return f"{move.kind}-key"
    return "broom" if sight.may_fly else move.kind


def _room(say: Words, room: str | None) -> str:
    return say(f"room-{room}") if room in ROOMS else shown_name(clean_name(room or ""))


def _room_of(say: Words, house: House, place: FieldId) -> str:
    return _room(say, house.room_of(place))


def _finish_line(say: Words, house: House) -> str:
    colours = ", ".join(say(f"colour-{colour}.name") for colour in house.finish_colours)
    return say("gingerbread-text-finish", door=field_numbers(house)[house.door], colours=colours)


def _found_on(say: Words, sight: Position, place: FieldId) -> list[str]:
    """What the mover would find on a field."""
    mover, house = sight.turn, sight.house
    assert mover is not None
    if mover == WITCH:
        prey = [say(f"role-{c}.object") for c in sight.children if sight.places[c] == place]
        return [say("gingerbread-catch", prey=say.listing(prey))] if prey else []
    if place == sight.places[WITCH]:
        return [say("gingerbread-witch")]
    if place == FINISH:
        return [say("gingerbread-escape")]
    found = {
        "key": place in house.keys and place not in sight.keys[mover],
        "broom": place in sight.brooms and not sight.may_fly,
        "way-out": sight.has_all_keys(mover) and (place in house.lane or place == house.door),
    }
    return [say(f"gingerbread-{thing}") for thing, is_there in found.items() if is_there]


def _label(say: Words, sight: Position, mark: Mark) -> str:
    there = ", ".join(_found_on(say, sight, mark.field)) or _room_of(say, sight.house, mark.field)
    return f"{mark.sign} · {there}" if there else mark.sign


def _numbered(say: Words, sight: Position, mark: Mark) -> Choice:
    colour = say(f"colour-{sight.house.fields[mark.field].colour}.short")
    return Choice(" · ".join((mark.sign, colour, *_found_on(say, sight, mark.field))), mark.step)
