"""Gingerbread House in words and buttons."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.chats.names import clean_name, shown_name
from bot.posts import Tone
from bot.views.games import gingerbread_recap as recap
from bot.views.games import gingerbread_story as story
from bot.views.games.game import Choice, GameView, Page, Who
from bot.views.words import Words
from engine.game import Advice, Step
from engine.gingerbread.board import FINISH, ROOMS, WITCH, FieldId, House
from engine.gingerbread.game import GingerbreadHouse
from engine.gingerbread.rules import Position
from renderers.gingerbread import moments
from renderers.gingerbread.marks import Mark, field_numbers, marks, on_show, risky_fields
from renderers.gingerbread.painter import HousePainter

_PAGE = 15
_MOST_BROOMS_LISTED = 12
_GOALS = frozenset(("key", "escape", "catch-gretel", "catch-hansel"))


class GingerbreadView(GameView[House, Position]):
    game = GingerbreadHouse()
    painter = HousePainter()
    race_painter = HousePainter()

    def rules_facts(self, say: Words, board: House | None) -> dict[str, str]:
        if board is None:
            return {"colours": say("gingerbread-finish-colours")}
        return {"colours": say.either([say(f"colour-{each}") for each in board.finish_colours])}

    def tell(self, say: Words, sight: Position, who: Who) -> str:
        return story.tell(say, sight, who)

    def goes_without_saying(self, sight: Position) -> bool:
        return sight.may_fly and not sight.trail[-1].took_key

    def is_decisive(self, sight: Position) -> bool:
        return bool(moments.among(sight.trail[-1:]))

    def sign(self, say: Words, sight: Position) -> str:
        move = sight.trail[-1]
        return "🧙" if move.caught else "🏁" if move.target == FINISH else "🔑" * move.took_key

    def is_upset(self, sight: Position) -> bool:
        return not sight.rolled and any(move.caught for move in sight.trail[-1:])

    def prompt(self, say: Words, sight: Position, shown: Collection[Step] = ()) -> str:
        assert sight.turn is not None
        kind = "number" if shown else "fly" if sight.may_fly else "go"
        signed, risky = on_show(sight, shown), risky_fields(sight)
        fields = [mark.field for mark in signed] + [sight.places[sight.turn]] * (kind == "fly")
        colour = say(f"colour-{sight.rolled}")
        lines = [say(f"gingerbread-prompt-{kind}", colour=colour)]
        if not risky.isdisjoint(fields):
            lines = [say(f"gingerbread-prompt-{kind}.risky", colour=colour)]
        if sight.has_all_keys(sight.turn) and "go finish" not in sight.legal():
            colours = say.either([say(f"colour-{c}.symbol") for c in sight.house.finish_colours])
            lines.append(say("gingerbread-prompt-finish", colours=colours))
        return "\n".join(lines)

    def choices(self, say: Words, sight: Position) -> list[Choice]:
        risky = risky_fields(sight)
        lettered = marks(sight)[0]
        found = [_choice(say, sight, mark, risky) for mark in lettered]
        safe = {mark.step for mark in lettered if mark.field not in risky}
        if any(choice.tone == "success" and choice.step in safe for choice in found):
            # Green must not point at a risk where a safe goal is to be had.
            found = [
                replace(each, tone="") if each.tone == "success" and each.step not in safe else each
                for each in found
            ]
        if sight.may_fly:
            warning = [say("gingerbread-risky.symbol")] * (sight.trail[-1].target in risky)
            found.append(Choice(" ".join([say("gingerbread-stay"), *warning]), "stay"))
        return found

    def pages(self, say: Words, sight: Position) -> list[Page]:
        rest, risky, pages = marks(sight)[1], risky_fields(sight), []
        count = math.ceil(len(rest) / _PAGE)
        for number in range(count):
            part = rest[number * len(rest) // count : (number + 1) * len(rest) // count]
            span = "–".join(dict.fromkeys((part[0].sign, part[-1].sign)))
            pages.append(Page(span, [_choice(say, sight, mark, risky) for mark in part]))
        return pages

    def text_board(self, say: Words, sight: Position, shown: Collection[Step] = ()) -> list[str]:
        house, numbers = sight.house, field_numbers(sight.house)

        def spot(place: FieldId) -> str:
            if place == FINISH:
                return say("gingerbread-finish")
            about = (say(f"colour-{house.fields[place].colour}.name"), _room_of(say, house, place))
            return f"{numbers[place]} ({say.commas(filter(None, about))})"

        lines = []
        for seat, place in sight.places.items():
            state = "caught" if place is None else "escaped" if place == FINISH else "on"
            facts = {"who": say.role(seat), "role": seat, "field": spot(place) if place else ""}
            line = say.sentence(f"gingerbread-text-{state}", **facts)
            if seat != WITCH and state == "on":
                missing = [spot(key) for key in house.keys if key not in sight.keys[seat]]
                keys = say("gingerbread-text-keys", count=len(missing), fields=say.commas(missing))
                line = f"{line} {keys}"
            lines.append(line)
        if sight.two_catches and not sight.winners:
            lines.append(say("gingerbread-text-catches", stake=_stake(sight)))
        if brooms := [str(number) for number in sorted(numbers[place] for place in sight.brooms)]:
            listed = brooms[:_MOST_BROOMS_LISTED] + ["…"] * (len(brooms) > _MOST_BROOMS_LISTED)
            lines.append(say("gingerbread-text-brooms", fields=say.commas(listed)))
        lines.append(_finish_line(say, house))
        for move in (move for move in sight.trail if move.origin != move.target):
            ends = {"origin": spot(move.origin), "target": spot(move.target)}
            lines.append(say("gingerbread-text-last", who=say.role(move.seat), **ends))
            if move.back_to:
                facts = {"who": say.role(move.caught[0]), "role": move.caught[0]}
                lines.append(say("gingerbread-text-back", field=spot(move.back_to), **facts))
        risky = risky_fields(sight)
        for mark in on_show(sight, shown):
            there = [say(f"gingerbread-{each}") for each in _found_on(sight, mark.field, risky)]
            line = say.commas([spot(mark.field), *there])
            lines.append(line if mark.sign.isdigit() else say.labelled(mark.sign, line))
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
            here, to = say.commas(filter(None, about)), "←" if say.is_right_to_left else "→"
            lines.append(say.labelled(str(number), f"{here} {to} {say.commas(ways)}"))
        return lines

    def lessons(self, say: Words, sight: Position, since: Sequence[Position]) -> list[str]:
        labels = "".join(choice.label for choice in self.choices(say, sight))
        met = (
            ("broom", sight.may_fly),
            ("risk", say("gingerbread-risky.symbol") in labels),
            ("broom", say("gingerbread-broom.symbol") in labels),
        )
        return [name for name, is_met in met if is_met]

    def reason(self, say: Words, advice: Advice) -> str:
        facts = dict(advice.facts)
        if "seat" in facts:
            facts["seat"] = say.role(str(facts["seat"]))
        return say(f"gingerbread-why-{advice.reason}", **facts)

    def why_better(self, say: Words, sight: Position, advice: Advice, chosen: Step) -> str:
        risky, better, worse = risky_fields(sight), sight.after(advice.step), sight.after(chosen)
        took_a_risk = worse.trail[-1].target in risky
        fits_both = {
            "key": worse.trail[-1].took_key,
            "broom": worse.may_fly,
            "way-out": "way-out" in _found_on(sight, worse.trail[-1].target, risky),
            "safe": not took_a_risk,
        }
        if not fits_both.get(advice.reason):
            return self.reason(say, advice)
        is_safer = took_a_risk and not better.may_fly and better.trail[-1].target not in risky
        return self.reason(say, Advice(advice.step, "safe" if is_safer else "best"))

    def sum_up(self, say: Words, sights: Sequence[Position], who: Who) -> list[str]:
        return recap.sum_up(say, sights, who)

    def highlights(self, say: Words, sights: Sequence[Position]) -> list[str]:
        return recap.highlights(say, sights)


def _stake(sight: Position) -> str:
    """What the next catch would bring."""
    return "back" if sight.has_second_chance else "end" if sight.two_catches else "out"


def _room(say: Words, room: str | None) -> str:
    return say(f"room-{room}") if room in ROOMS else shown_name(clean_name(room or ""))


def _room_of(say: Words, house: House, place: FieldId) -> str:
    return _room(say, house.room_of(place))


def _finish_line(say: Words, house: House) -> str:
    colours = say.commas(say(f"colour-{colour}.name") for colour in house.finish_colours)
    return say("gingerbread-text-finish", door=field_numbers(house)[house.door], colours=colours)


def _found_on(sight: Position, place: FieldId, risky: set[FieldId]) -> list[str]:
    """What the mover would find on a field."""
    mover, house = sight.turn, sight.house
    assert mover is not None
    if mover == WITCH:
        return [f"catch-{child}" for child in sight.children if sight.places[child] == place]
    if place == sight.places[WITCH]:
        return ["witch"]
    found = {
        "escape": place == FINISH,
        "key": place in house.keys and place not in sight.keys[mover],
        "broom": place in sight.brooms and not sight.may_fly,
        "way-out": sight.has_all_keys(mover) and (place in house.lane or place == house.door),
        "risky": place in risky,
    }
    return [thing for thing, is_there in found.items() if is_there]


def _choice(say: Words, sight: Position, mark: Mark, risky: set[FieldId]) -> Choice:
    found = _found_on(sight, mark.field, risky)
    symbols = "".join(say(f"gingerbread-{thing}.symbol") for thing in found)
    tone: Tone = "danger" if "witch" in found else "" if _GOALS.isdisjoint(found) else "success"
    return Choice(f"{mark.sign} {symbols}".strip(), mark.step, tone)
