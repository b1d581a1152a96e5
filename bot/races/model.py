"""Today's race: a run is a table with one person at it, and the race only gathers the results."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import Literal, NamedTuple

from bot.chats.days import morning_after
from bot.chats.model import Chat, Person, Player
from bot.races.days import Days
from bot.tables import turns
from bot.tables.model import Holder, Table
from bot.tables.state import Ending, LastTap, Options
from engine import race as rules
from engine.game import AnyGame, Board
from engine.record import Record

MODE_NAME = "race"
RACE_LINK = "race"
"""The word of a Play link, `/start race_TOKEN`. Nobody types it."""

MOST_ON_A_PHONE = 6

# A winner's rank is made of their help, tries and turns. These ranks are stored.
_A_TRY, LITTLE, HINTED = 100_000, 10_000_000, 20_000_000
UNRANKED, UNDER_WAY = 100_000_000, 200_000_000
_FOR_PAR, _LESS_A_TRY, _FOR_GETTING_OUT, _FOR_TRYING = 10, 3, 4, 1


class Help(IntEnum):
    """These numbers are stored."""

    NONE = 0
    HINT = 1
    LITTLE = 2


_RANKED_FROM = {Help.NONE: 0, Help.LITTLE: LITTLE, Help.HINT: HINTED}
# A little one who comes every day can win a cup.
_WITH_HELP = {Help.LITTLE: 6, Help.HINT: 3}


class Result(NamedTuple):
    tries: int
    turns: int
    help: Help

    @classmethod
    def ranked(cls, rank: int) -> "Result":
        given = next(each for each, first in _RANKED_FROM.items() if first <= rank < first + LITTLE)
        return cls(*divmod(rank % LITTLE, _A_TRY), given)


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
    player_id: int
    child: str
    """The name of someone who shares the person's phone, or empty."""
    table_id: int | None
    tries: int = 0
    """0 until the first move."""
    turns: int = 0
    help: Help = Help.NONE
    outcome: Literal["won", "lost"] | None = None

    def player(self, owner: Person) -> Player:
        return Player(self.player_id, self.child or owner.name)

    @property
    def result(self) -> Result:
        return Result(self.tries, self.turns, self.help)

    @property
    def is_under_way(self) -> bool:
        return self.outcome is None and self.tries > 0 and self.table_id is not None


@dataclass(slots=True)
class Entry:
    """A run in one chat. Once the run is over, this never changes."""

    run: Run
    rank: int | None
    """Lower is better: winners, then the helped, the lost and late, and those on their way."""
    is_late: bool
    """It went on after that chat's morning, when others' routes show."""
    is_barred: bool
    is_shared: bool

    @property
    def has_won(self) -> bool:
        return self.rank is not None and self.rank < UNRANKED

    @property
    def has_a_place(self) -> bool:
        return self.rank is not None and self.rank < LITTLE


class Tie(NamedTuple):
    """The entries of one rank."""

    rank: int
    size: int
    first_few: list[Entry]


@dataclass(frozen=True, slots=True)
class Ranking:
    best: list[Tie]
    count: int
    all_finished: bool


class Feat(NamedTuple):
    """What some racers did that was remarkable."""

    kind: str
    """`first`, `best`, or a streak's days."""
    size: int
    player_ids: list[int]


class Racer(NamedTuple):
    """One player's record in a chat."""

    player_id: int
    days: Days
    best_rank: int | None

    @property
    def best(self) -> Result | None:
        return Result.ranked(self.best_rank) if self.best_rank else None


class Account(NamedTuple):
    """One line of an admin's list of racers."""

    key: int
    """The person's id, or for one who is barred the bar's."""
    player_id: int
    """Whose name stands for it. 0 if they have been forgotten."""
    is_barred: bool


def race_link(token: str, run: Run | None = None) -> str:
    """What a Play link sends to the private chat."""
    return f"{RACE_LINK}_{token}" + (f"_{run.id}" if run else "")


def open_run(race: Race, start: Record, person: Person, child: Player | None, now: float) -> Table:
    racer, *others = start.setup.seats
    seats = {
        racer: Holder(person, child=child),
        **dict.fromkeys(others, Holder(level=rules.OPPONENT)),
    }
    table = Table(
        game=race.game, touched_at=now, seed=race.seed, seats=seats, chats=[], mode=MODE_NAME
    )
    table.options = Options(text_board=person.text_board)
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


def score(run: Run, table: Table) -> None:
    """Brings the run up to date after a move."""
    racer = next(iter(table.seats))
    run.tries, run.turns = len(table.earlier_tries) + 1, rules.own_turns(table.positions, racer)
    if racer in table.winners:
        run.outcome = "won"
    elif table.phase == "over" and run.tries >= table.game.race_tries:
        run.outcome = "lost"


def is_closed(chat: Chat, day: date) -> bool:
    return chat.closed_day is not None and day <= chat.closed_day


def is_past(chat: Chat, day: date, now: float) -> bool:
    """Too late to begin a run, even if the morning waits for some that are under way."""
    return is_closed(chat, day) or now >= morning_after(chat, day)


def rank(entry: Entry, chat: Chat) -> None:
    """Brings an entry up to date after the run's first move, or its last."""
    run = entry.run
    entry.is_late = is_closed(chat, run.day)
    if run.outcome == "won" and not entry.is_late:
        entry.rank = _RANKED_FROM[run.help] + run.tries * _A_TRY + run.turns
    else:
        entry.rank = UNRANKED if run.outcome else UNDER_WAY


def points(run: Run, par: int) -> int:
    """They depend on no other racer, so nobody's leaving changes them."""
    if run.outcome != "won":
        return _FOR_TRYING
    behind = run.turns - par + _LESS_A_TRY * (run.tries - 1)
    return _WITH_HELP.get(run.help, max(_FOR_GETTING_OUT, _FOR_PAR - behind))


def feat(entry: Entry, best: int | None) -> str | None:
    """A little one takes no medal, so her first win is the first time that she gets out."""
    if entry.rank is None or entry.run.help is Help.HINT:
        return None
    if best is None or best >= HINTED:
        return "first" if entry.run.help is Help.LITTLE else None
    return "best" if entry.rank < best else None


def all_tries(table: Table) -> list[Record]:
    assert table.record is not None
    return [*map(table.record.with_moves, table.earlier_tries), table.record]
