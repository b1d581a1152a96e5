"""A whole game as data, its replay, and the readers of board and record files."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pydantic import Field, ValidationError

from engine.faults import BadStep, Invalid, as_written, fault, refuse
from engine.game import AnyGame, Board, Position, Seat, Setup, Step
from engine.reading import (
    ByWord,
    Data,
    Section,
    Text,
    Word,
    check_shape,
    lift_strays,
    load_json,
    load_toml,
    misspelt_keys,
    spell_key,
    twice,
    unknown,
)

FORMAT = 1
MOST_STEPS = 20_000
MOST_SOURCE_BYTES = 64 * 1024
"""What is stored of a board file. A built-in house takes 3 kB."""
_RULES = "rules_version"
_ENDED = "ended_early"
EARLY_ENDS = ("agreed", "resigned", "admin", "idle", "stalled", "broken")


@dataclass(frozen=True, slots=True)
class EarlyEnd:
    """How a game ended that the rules would have let go on."""

    why: str
    """One of `EARLY_ENDS`."""
    winners: tuple[Seat, ...] = ()

    def describe(self) -> Data:
        return {_ENDED: {"why": self.why, "winners": self.winners}}


@dataclass(frozen=True, slots=True)
class Record:
    game: AnyGame
    board: Board
    setup: Setup
    moves: tuple[Step, ...] = ()
    ended_early: EarlyEnd | None = None

    def with_moves(self, moves: Iterable[Step]) -> Self:
        return replace(self, moves=tuple(moves), ended_early=None)

    def positions(self) -> Iterator[Position]:
        """The position at the start and after each step. Raises `Invalid` at a bad step."""
        position = self.game.start(self.board, self.setup)
        yield position
        for number, text in enumerate(self.moves, 1):
            try:
                position = position.after(position.read_step(text))
            except BadStep as error:
                code = "step-after-end" if position.turn is None else error.code
                legal = ", ".join(position.legal())
                raise Invalid(fault(code, number=number, step=text, legal=legal)) from None
            yield position

    def last_position(self) -> Position:
        *_, position = self.positions()
        return position

    def sights(self) -> list[Any]:
        """What was seen at the start and after each step. After an early end nobody is to act."""
        *earlier, last = self.positions()
        return [each.sight() for each in (*earlier, last.abandoned() if self.ended_early else last)]

    def to_json(self) -> bytes:
        data = {
            "format": FORMAT,
            "game": self.game.name,
            **({_RULES: self.game.rules_version} if self.game.rules_version != 1 else {}),
            "board": json.loads(self.board.source),
            "seats": self.setup.seats,
            "options": dict(self.setup.options),
            **({"setup": self.setup.layout} if self.setup.layout else {}),
            "moves": self.moves,
            **(self.ended_early.describe() if self.ended_early else {}),
        }
        lines = (f'  "{k}": {json.dumps(v, ensure_ascii=False)}' for k, v in data.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def describe(position: Position) -> Data:
    """One line of `replay --json`."""
    common = {"turn": position.turn, "legal": position.legal(), "winners": position.winners}
    return common | position.describe()


class _Titled(Section):
    game: Word


class _RecordFile(_Titled):
    format: int
    board: Data
    seats: Annotated[list[Word], Field(max_length=16)]
    options: ByWord[Word] | None = None
    setup: Data | None = None
    moves: list[Text]


class _Ending(Section):
    why: Word
    winners: tuple[Word, ...] = ()


def read_board(
    raw: bytes, games: Sequence[AnyGame], room_names: dict[str, str] | None = None
) -> tuple[AnyGame, Board]:
    """A board file's game and board. Raises `Invalid`."""
    data = lift_strays(_Titled, load_toml(raw))
    game = _game_of(data, games)
    board = game.parse_file(data, room_names or {})
    if len(board.source.encode()) > MOST_SOURCE_BYTES:
        raise Invalid(fault("board-too-big", limit=MOST_SOURCE_BYTES // 1024))
    return game, board


def read_record(raw: bytes, games: Sequence[AnyGame]) -> Record:
    """Raises `Invalid`. The steps are checked when they are replayed."""
    data = load_json(raw)
    spelt = {spell_key(key): value for key, value in data.items()}
    _check_limits(spelt)
    file = check_shape(_RecordFile, data)
    game = _under_its_rules(_game_of(data, games), spelt.get(_RULES, 1))
    board = _game_of(file.board, [game], "board").parse_board(file.board, strict=False)
    options = file.options or {}
    refuse(
        [
            *misspelt_keys(_RecordFile, data),
            *(unknown("seats", seat, game.roles) for seat in file.seats if seat not in game.roles),
            *twice("seats", file.seats),
            *(unknown("options", key, game.options) for key in options if key not in game.options),
            *(
                unknown(f"options.{name}", options[name], values)
                for name, values in game.options.items()
                if options.get(name, values[0]) not in values
            ),
        ]
    )
    setup = Setup(tuple(file.seats), game.settle_options(options), file.setup or {})
    ended = _early_end(spelt.get(_ENDED), file.seats)
    return Record(game, board, game.check_setup(board, setup), tuple(file.moves), ended)


def _early_end(value: Any, seats: Sequence[Seat]) -> EarlyEnd | None:
    """What is not understood is passed over, as it is by readers that do not know the key."""
    try:
        ending = _Ending.model_validate(value)
    except ValidationError:
        return None
    winners = tuple(seat for seat in seats if seat in ending.winners)
    return EarlyEnd(ending.why, winners) if ending.why in EARLY_ENDS else None


def _under_its_rules(game: AnyGame, version: Any) -> AnyGame:
    is_quoted = isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version)
    try:
        return game.under_rules(int(version) if is_quoted else version)
    except LookupError:
        raise Invalid(fault("record-rules", value=as_written(version))) from None


def _check_limits(data: dict[str, Any]) -> None:
    if data.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise Invalid(fault("record-format", value=as_written(data["format"]), known=FORMAT))
    if isinstance(data.get("moves"), list) and len(data["moves"]) > MOST_STEPS:
        raise Invalid(fault("too-many", where="moves", limit=MOST_STEPS))


def _game_of(data: Data, games: Sequence[AnyGame], within: str = "") -> AnyGame:
    name = check_shape(_Titled, data, within=within).game
    by_name = {game.name: game for game in games}
    if name not in by_name:
        raise Invalid(unknown(f"{within}.game".lstrip("."), name, by_name))
    return by_name[name]
