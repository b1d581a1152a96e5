"""Rally Fally in words and buttons."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.posts import Tone
from bot.views.games import rally_recap as recap
from bot.views.games import rally_story as story
from bot.views.games.game import Choice, GameView, Page, Who
from bot.views.words import Words
from engine.game import Advice, Seat, Step
from engine.rally.board import Cell, Path, Sky
from engine.rally.game import RallyFally
from engine.rally.rules import Flight, Sight
from renderers.rally.marks import Mark, marks, on_show, paged
from renderers.rally.night import SIDE
from renderers.rally.painter import SkyPainter
from renderers.stage import WIDTH

_ARROWS = str.maketrans("URDL", "↑→↓←")
_MOST_ARROWS = 5
_POCKET, _PUSH = "🌀", "💥"


class RallyView(GameView[Sky, Sight]):
    game = RallyFally()
    painter = SkyPainter()
    race_painter = SkyPainter()
    picture_height = SIDE / WIDTH
    has_all_pages_at_hand = True

    def tell(self, say: Words, sight: Sight, who: Who) -> str:
        return story.tell(say, sight, who)

    def is_decisive(self, sight: Sight) -> bool:
        return bool(sight.last and sight.last.finds)

    def sign(self, say: Words, sight: Sight) -> str:
        assert sight.last is not None
        found = "".join(say(f"treasure-{name}.sign") for _, name in sight.last.finds)
        return found or _POCKET * bool(sight.last.pockets)

    def prompt(self, say: Words, sight: Sight, shown: Collection[Step] = ()) -> str:
        assert sight.turn is not None
        flights, treasure = marks(sight), f"treasure-{sight.wanted(sight.turn)}"
        if not flights:
            return say("rally-prompt-skip")
        if sign := next((mark.sign for mark in on_show(sight, shown) if mark.prize), None):
            return say("rally-prompt-prize", letter=sign, treasure=say(treasure))
        return say("rally-prompt-fly", goal=say(f"{treasure}.goal"))

    def choices(self, say: Words, sight: Sight) -> list[Choice]:
        return _choices(say, sight, paged(sight)[0]) or [
            Choice(say("rally-skip", card=_arrows(step.removeprefix("skip "))), step)
            for step in sight.legal()
        ]

    def pages(self, say: Words, sight: Sight) -> list[Page]:
        return [_page(say, sight, flights) for flights in paged(sight)[1:]]

    def text_board(self, say: Words, sight: Sight, shown: Collection[Step] = ()) -> list[str]:
        lines = [_castles_line(say, sight.sky)]
        for seat, cell in sight.places.items():
            left = sight.orders[seat][sight.collected[seat] :]
            line = say.sentence(
                "rally-text-carpet",
                who=say.role(seat),
                cell=str(cell),
                count=sight.collected[seat],
                left=len(left),
                treasures=say.commas(say(f"treasure-{name}.name") for name in left),
                cards=say.commas(map(_arrows, sight.cards[seat])),
            )
            lines.append(line)
        if sight.known_pockets:
            lines.append(say("rally-text-pockets", cells=_cells(say, sorted(sight.known_pockets))))
        if sight.last and sight.last.path:
            lines.append(_last_flight(say, sight.last))
        if flights := on_show(sight, shown):
            lines += [say("rally-text-choices"), *(_choice_line(say, sight, m) for m in flights)]
        return lines

    def text_map(self, say: Words, board: Sky) -> list[str]:
        cards = say.commas(map(_arrows, board.cards))
        about = say(
            "rally-map", starts=_cells(say, board.starts), cards=cards, pockets=board.pockets
        )
        return [_castles_line(say, board), about]

    def lessons(self, say: Words, sight: Sight, since: Sequence[Sight]) -> list[str]:
        """What has happened comes before a button's sign, which will be there again."""
        assert sight.turn is not None
        labels = "".join(choice.label for choice in self.choices(say, sight))
        met = (
            ("pocket", any(_met_a_pocket(each, sight.turn) for each in since)),
            ("push", any(_met_a_carpet(each, sight.turn) for each in since)),
            ("pocket", _POCKET in labels),
            ("push", _PUSH in labels),
        )
        return [name for name, is_met in met if is_met]

    def reason(self, say: Words, advice: Advice) -> str:
        facts = dict(advice.facts)
        if "treasure" in facts:
            facts["treasure"] = say(f"treasure-{facts['treasure']}")
        if "seat" in facts:
            facts["seat"] = say.role(str(facts["seat"]))
        return say(f"rally-why-{advice.reason}", **facts)

    def why_better(self, say: Words, sight: Sight, advice: Advice, chosen: Step) -> str:
        after = replace(sight.imagine().after(chosen), turn=sight.turn).sight()
        fits_both = {
            "treasure": after.collected != sight.collected,
            "next-turn": any(mark.prize for mark in marks(after)),
        }
        plain = Advice(advice.step, "best")
        return self.reason(say, plain if fits_both.get(advice.reason) else advice)

    def sum_up(self, say: Words, sights: Sequence[Sight], who: Who) -> list[str]:
        return recap.sum_up(say, sights, who)

    def highlights(self, say: Words, sights: Sequence[Sight]) -> list[str]:
        return recap.highlights(say, sights)


def _met_a_pocket(sight: Sight, seat: Seat) -> bool:
    return sight.last is not None and sight.last.stages[-1][seat] in sight.last.pockets


def _met_a_carpet(sight: Sight, seat: Seat) -> bool:
    flight = sight.last
    return flight is not None and any(seat in (flight.seat, each.seat) for each in flight.pushes)


def _arrows(path: Path) -> str:
    return path.translate(_ARROWS)


def _cells(say: Words, cells: Iterable[Cell]) -> str:
    return say.commas(map(str, cells))


def _castles_line(say: Words, sky: Sky) -> str:
    castles = say.commas(f"{say(f'treasure-{name}.name')} {at}" for name, at in sky.castles.items())
    return say("rally-text-sky", corner=str(sky.cells[-1]), castles=castles)


def _last_flight(say: Words, flight: Flight) -> str:
    shifts = [(flight.seat, flight.cells[0], flight.cells[-1])]
    shifts += [(each.seat, each.origin, each.target) for each in (*flight.pushes, *flight.falls)]
    moves = "; ".join(f"{say.role(seat)} {origin}–{target}" for seat, origin, target in shifts)
    return say("rally-text-last", moves=moves)


def _choices(say: Words, sight: Sight, flights: Sequence[Mark]) -> list[Choice]:
    signs = Counter(mark.sign for mark in flights)
    return [
        Choice(_label(say, sight, m, shared=signs[m.sign] > 1), m.step, _tone(sight, m))
        for m in flights
    ]


def _page(say: Words, sight: Sight, flights: Sequence[Mark]) -> Page:
    letters = "–".join(dict.fromkeys((flights[0].sign, flights[-1].sign)))
    return Page(say("rally-page", letters=letters), _choices(say, sight, flights))


def _label(say: Words, sight: Sight, mark: Mark, *, shared: bool) -> str:
    """With one sign at most. A long path is cut, unless only the path tells two flights apart."""
    arrows = _arrows(mark.path)
    if len(arrows) > _MOST_ARROWS and not shared:
        arrows = f"{arrows[: _MOST_ARROWS - 1]}…"
    if mark.prize:
        sign = say(f"treasure-{mark.prize}.sign")
    elif mark.cell in sight.known_pockets:
        sign = _POCKET
    else:
        sign = _PUSH if mark.pushed else ""
    return f"{mark.sign} {arrows}{sign}"


def _tone(sight: Sight, mark: Mark) -> Tone:
    """A fall can be a short cut, so only one that leads away from the castle is a danger."""
    if mark.prize:
        return "success"
    if (fall := mark.fall) and (treasure := sight.wanted(fall.seat)):
        castle = sight.sky.castles[treasure]
        if story.cells_apart(fall.target, castle) > story.cells_apart(fall.origin, castle):
            return "danger"
    return ""


def _choice_line(say: Words, sight: Sight, mark: Mark) -> str:
    notes = [str(mark.cell)]
    if pushed := [say.role(seat) for seat in mark.pushed]:
        notes.append(say("rally-pushes", pushed=say.listing(pushed)))
    if mark.cell in sight.known_pockets:
        notes.append(say("rally-pocket"))
    if mark.prize:
        notes.append(say(f"treasure-{mark.prize}.prize"))
    return say.labelled(f"{mark.sign} {_arrows(mark.path)}", say.commas(notes))
