"""Rally Fally in words and buttons."""

from collections.abc import Iterable, Sequence

from bot.views import rally_recap as recap
from bot.views.game import Choice, GameView, Who
from bot.views.words import Words
from engine.game import Advice
from engine.rally.board import Cell, Path, Sky
from engine.rally.game import RallyFally
from engine.rally.rules import Flight, Position, Sight
from renderers.rally.marks import Mark, marks
from renderers.rally.painter import SkyPainter

_ARROWS = str.maketrans("URDL", "↑→↓←")


class RallyView(GameView[Sky, Sight]):
    game = RallyFally()
    painter = SkyPainter()
    race_painter = SkyPainter()

    def tell(self, say: Words, sight: Sight, who: Who) -> str:
        """It names no cell, so with `sky = "memory"` an older fall gives no pocket away."""
        flight = sight.last
        if flight is None:
            return ""
        pushed = [say.role(push.seat) for push in flight.pushes]
        kind = "skip" if not flight.path else "push" if pushed else "fly"
        facts = {"path": _arrows(flight.path), "pushed": say.listing(pushed)}
        told = [say.sentence(f"rally-told-{kind}", who=who(flight.seat), **facts)]
        for fall in flight.falls:
            cells = fall.origin.row - fall.target.row
            told.append(say.sentence("rally-told-fall", who=say.role(fall.seat), cells=cells))
        for seat, cell in sight.places.items():
            if cell in flight.pockets and cell != flight.stages[0][seat]:
                told.append(say.sentence("rally-told-perch", who=say.role(seat)))
        for seat, treasure in flight.finds:
            score = {"count": sight.collected[seat], "total": len(sight.orders[seat])}
            found = say(f"treasure-{treasure}.object")
            told.append(
                say.sentence("rally-told-find", who=say.role(seat), treasure=found, **score)
            )
        return " ".join(told)

    def prompt(self, say: Words, sight: Sight) -> str:
        assert sight.turn is not None
        if sight.legal()[0].startswith("skip"):
            return say("rally-prompt-skip")
        return say("rally-prompt-fly", treasure=say(f"treasure-{sight.wanted(sight.turn)}"))

    def choices(self, say: Words, sight: Sight) -> list[Choice]:
        imagined = sight.imagine()
        flights = [Choice(_label(say, imagined, mark), mark.step) for mark in marks(sight)]
        return flights or [
            Choice(say("rally-skip", card=_arrows(step.removeprefix("skip "))), step)
            for step in sight.legal()
        ]

    def text_board(self, say: Words, sight: Sight) -> list[str]:
        lines = [_castles_line(say, sight.sky)]
        for seat, cell in sight.places.items():
            left = sight.orders[seat][sight.collected[seat] :]
            line = say.sentence(
                "rally-text-carpet",
                who=say.role(seat),
                cell=str(cell),
                count=sight.collected[seat],
                left=len(left),
                treasures=", ".join(say(f"treasure-{name}.name") for name in left),
                cards=", ".join(map(_arrows, sight.cards[seat])),
            )
            lines.append(line)
        if sight.known_pockets:
            lines.append(say("rally-text-pockets", cells=_cells(sorted(sight.known_pockets))))
        if sight.last and sight.last.path:
            lines.append(_last_flight(say, sight.last))
        if landings := dict.fromkeys(f"{mark.sign}: {mark.cell}" for mark in marks(sight)):
            lines.append(say("text-choices", choices="; ".join(landings)))
        return lines

    def text_map(self, say: Words, board: Sky) -> list[str]:
        cards = ", ".join(map(_arrows, board.cards))
        about = say("rally-map", starts=_cells(board.starts), cards=cards, pockets=board.pockets)
        return [_castles_line(say, board), about]

    def reason(self, say: Words, advice: Advice) -> str:
        facts = dict(advice.facts)
        if "treasure" in facts:
            facts["treasure"] = say(f"treasure-{facts['treasure']}")
        if "seat" in facts:
            facts["seat"] = say.role(str(facts["seat"]))
        return say(f"rally-why-{advice.reason}", **facts)

    def sum_up(self, say: Words, sights: Sequence[Sight], who: Who) -> list[str]:
        return recap.sum_up(say, sights, who)

    def highlights(self, say: Words, sights: Sequence[Sight]) -> list[str]:
        return recap.highlights(say, sights)


def _arrows(path: Path) -> str:
    return path.translate(_ARROWS)


def _cells(cells: Iterable[Cell]) -> str:
    return ", ".join(map(str, cells))


def _castles_line(say: Words, sky: Sky) -> str:
    castles = ", ".join(f"{say(f'treasure-{name}.name')} {at}" for name, at in sky.castles.items())
    return say("rally-text-sky", corner=str(sky.cells[-1]), castles=castles)


def _last_flight(say: Words, flight: Flight) -> str:
    shifts = [(flight.seat, flight.cells[0], flight.cells[-1])]
    shifts += [(each.seat, each.origin, each.target) for each in (*flight.pushes, *flight.falls)]
    moves = "; ".join(f"{say.role(seat)} {origin}–{target}" for seat, origin, target in shifts)
    return say("rally-text-last", moves=moves)


def _label(say: Words, imagined: Position, mark: Mark) -> str:
    """What the flight would do, as far as the known pockets tell."""
    flight = imagined.after(mark.step).last
    assert flight is not None
    notes = [say(f"treasure-{name}.prize") for seat, name in flight.finds if seat == flight.seat]
    if pushed := [say(f"role-{push.seat}.short") for push in flight.pushes]:
        notes.append(say("rally-pushes", pushed=", ".join(pushed)))
    if mark.cell in imagined.pockets:
        notes.append(say("rally-pocket"))
    return " · ".join((f"{mark.sign} {_arrows(mark.step.removeprefix('fly '))}", *notes))
