"""Today's race: a run is a table with one person at it, and the race only gathers the results."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple

from bot.chats.days import morning_after
from bot.chats.model import Chat, Person
from bot.chats.names import Player
from bot.tables import turns
from bot.tables.model import Holder, Table
from bot.tables.state import Ending, LastTap
from engine import race as rules
from engine.game import AnyGame, Board
from engine.record import Record

RACE_LINK = "race"
"""The word of a Play link, `/start race_TOKEN`. Nobody types it."""


@dataclass(frozen=True, slots=True)
class Race:
    game: AnyGame
    day: date
    board: Board
    seed: str
    par: int
    """It depends on what lies ahead, so nobody sees it before their run is over."""

    def start(self) -> Record:
        """Slow, like any deal."""
        return rules.start(self.game, self.board, self.seed)


@dataclass(slots=True)
class Run:
    id: int
    game: str
    day: date
    person_id: int
    label: str
    """The name of someone who shares the person's phone, or empty."""
    name: str
    table_id: int | None
    tries: int = 0
    """0 until the first move."""
    turns: int = 0
    hinted: bool = False
    outcome: Literal["won", "lost"] | None = None
    moved_at: float = 0
    is_late: bool = False
    """In one chat's ranking: it went on after that chat's morning, when others' routes show."""

    @property
    def rank(self) -> tuple[int, int, int]:
        """Lower is better: winners by tries and turns, the lost and late, those on their way."""
        if self.outcome == "won" and not self.is_late:
            return 0, self.tries, self.turns
        return (1 if self.outcome else 2), 0, 0

    @property
    def is_under_way(self) -> bool:
        return self.outcome is None and self.tries > 0 and self.table_id is not None


class Racer(NamedTuple):
    """One name's record in a chat."""

    player: Player
    days: set[date]
    best: tuple[int, int] | None
    """Tries and turns."""


def race_link(token: str, run: Run | None = None) -> str:
    """What a Play link sends to the private chat."""
    return f"{RACE_LINK}_{token}" + (f"_{run.id}" if run else "")


def open_run(race: Race, start: Record, person: Person, label: str, now: float) -> Table:
    racer, *others = start.setup.seats
    seats = {
        racer: Holder(person, label=label),
        **dict.fromkeys(others, Holder(level=rules.OPPONENT)),
    }
    table = Table(
        game=race.game, touched_at=now, seed=race.seed, seats=seats, chats=[], is_run=True
    )
    _begin(table, start, now)
    return table


def may_try_again(table: Table, run: Run) -> bool:
    return table.phase == "over" and run.outcome is None


def try_again(table: Table, now: float) -> None:
    """The nth roll follows from the seed, so the same dice come again."""
    assert table.record is not None
    table.earlier_tries.append(list(table.record.moves))
    table.ending, table.last_tap, table.touched_at = Ending(), LastTap(), now
    _begin(table, table.record.with_moves(()), now)


def _begin(table: Table, start: Record, now: float) -> None:
    table.record, table.positions, table.phase = start, tuple(start.positions()), "playing"
    turns.carry_on(table, now)


def score(run: Run, table: Table, now: float) -> None:
    """Brings the run up to date after a move."""
    racer = next(iter(table.seats))
    run.tries, run.turns = len(table.earlier_tries) + 1, rules.own_turns(table.positions, racer)
    run.moved_at = now
    if racer in table.winners:
        run.outcome = "won"
    elif table.phase == "over" and run.tries >= table.game.race_tries:
        run.outcome = "lost"


def ranking(runs: list[Run], chat: Chat) -> list[Run]:
    """The best first."""
    morning = morning_after(chat, runs[0].day) if runs else 0
    return sorted((replace(r, is_late=r.moved_at >= morning) for r in runs), key=lambda r: r.rank)


def all_tries(table: Table) -> list[Record]:
    assert table.record is not None
    return [*map(table.record.with_moves, table.earlier_tries), table.record]
