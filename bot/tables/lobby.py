"""Opening a table, choosing its options, starting it, and a rematch."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from bot.tables import play
from bot.tables.model import Chat, Notes, Person, Refusal, Seat, Showing, Table
from engine.game import SIZES, AnyGame, Board, Level
from engine.record import Record

MOST_OPEN_TABLES = 20
FILLING_LEVEL: Level = "gentle"


def open_table(
    game: AnyGame, chat: Chat, person: Person | None, board: Board | None, seed: str, now: float
) -> Table:
    seats = {game.roles[0]: Seat(person, chat.id)} if person else {}
    table = Table(0, game, "lobby", 1, now, Notes(seed), seats, [Showing(chat)], own_board=board)
    table.show(anew=True)
    return table


def choices(table: Table) -> dict[str, tuple[str, ...]]:
    sizes = {} if table.own_board else {"board": SIZES}
    return {**sizes, **table.game.choices(table.game.lineup(table.seats))}


def chosen(table: Table) -> Mapping[str, str]:
    """The value of each choice that the present seats leave open."""
    return {
        name: value if (value := table.notes.chosen.get(name, "")) in values else values[0]
        for name, values in choices(table).items()
    }


def board_of(table: Table) -> Board:
    if table.record:
        return table.record.board
    seats = table.game.lineup(table.seats)
    return table.own_board or table.game.board_for(chosen(table)["board"], seats)


def choose(table: Table, person: Person, name: str, value: str, now: float) -> None:
    table.require_lobby()
    table.require_player(person)
    if value not in choices(table).get(name, ()):
        raise Refusal("old-board")
    table.notes.chosen[name] = value
    table.touch(person, now)
    table.show()


def use_board(table: Table, person: Person, board: Board) -> None:
    table.require_lobby()
    table.require_player(person)
    table.own_board = board


def start(table: Table, person: Person, now: float) -> None:
    """Seats that the game needs and nobody took go to the computer."""
    table.require_lobby()
    table.require_player(person)
    board, roles = board_of(table), table.game.lineup(table.seats)
    setup = table.game.deal(board, roles, chosen(table), Random(table.notes.seed))
    table.seats = {role: table.seats.get(role, Seat(level=FILLING_LEVEL)) for role in setup.seats}
    table.record = Record(table.game, board, setup)
    table.positions = (table.game.start(board, setup),)
    table.phase = "playing"
    table.notes.end_votes, table.notes.news = [], []
    table.touch(person, now)
    play.carry_on(table, now)


def rematch(old: Table, person: Person, seed: str, now: float) -> Table:
    """The same game and options, with everyone moved on by one role."""
    if old.phase != "over" or old.record is None:
        raise Refusal("old-board")
    old.require_player(person)
    if old.notes.rematched:
        raise Refusal("rematch-begun")
    old.notes.rematched = True
    roles = list(old.seats)
    holders = [replace(old.seats[role], offered=False, since=0) for role in roles[1:] + roles[:1]]
    table = Table(
        id=0,
        game=old.game,
        phase="lobby",
        version=1,
        touched_at=now,
        notes=Notes(
            seed, chosen=old.notes.chosen | {"first": roles[0]}, text_board=old.notes.text_board
        ),
        seats={role: seat for role, seat in zip(roles, holders, strict=True) if not seat.is_free},
        showings=[Showing(each.chat) for each in old.showings],
        own_board=old.own_board,
    )
    start(table, person, now)
    return table
