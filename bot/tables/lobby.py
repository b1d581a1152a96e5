"""Opening a table, choosing its options, starting it, and a rematch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from bot.chats.model import Chat, Person
from bot.chats.quiet import as_kept_by, when_awake
from bot.clock import MINUTE
from bot.refusal import Refusal
from bot.tables import growth, turns
from bot.tables.model import Alert, Holder, Table
from bot.tables.state import Role, Series
from engine.game import HEAD_START, SIZES, AnyGame, Board, Level
from engine.little import MOST_HELP
from engine.record import Record

MOST_OPEN_TABLES = 20
TODAY, OWN = "today", "own"
FILLING_LEVEL: Level = "gentle"
_STILL_AFTER = 30 * MINUTE


@dataclass(frozen=True, slots=True)
class Deal:
    """All that decides how a game is set up."""

    game: AnyGame
    own_board: Board | None
    roles: tuple[Role, ...]
    chosen: tuple[tuple[str, str], ...]
    seed: str

    def board(self) -> Board:
        return self.own_board or self.game.board_for(dict(self.chosen)["board"], self.roles)

    def record(self) -> Record:
        """Slow: dealing fairly on a large board takes a moment."""
        setup = self.game.deal(self.board(), self.roles, dict(self.chosen), Random(self.seed))
        return Record(self.game, self.board(), setup)


Dealer = Callable[[Deal], Record]
"""Gives `Deal.record`, worked out wherever it holds nobody up."""


def open_table(
    game: AnyGame, chat: Chat, person: Person | None, board: Board | None, seed: str, now: float
) -> Table:
    seats = {game.roles[0]: Holder(person, chat.id)} if person else {}
    table = Table(game=game, touched_at=now, seed=seed, seats=seats, chats=[chat], own_board=board)
    table.show(anew=True)
    return table


def has_upload(table: Table) -> bool:
    return table.own_board is not None and not table.options.board_of_the_day


def upload_on_offer(table: Table) -> Board | None:
    return table.own_board if has_upload(table) else table.earlier_upload


def choices(table: Table) -> dict[str, tuple[str, ...]]:
    ahead = {"ahead": ("on", "off")} if table.game.moves_ahead else {}
    own = dict(table.game.choices(table.game.lineup(table.seats)))
    for name, value in (table.game.little_options or {}).items() if growth.helped(table) else ():
        if name in own:
            own[name] = tuple(dict.fromkeys((value, *own[name])))
    return {"board": _boards(table), **own, **ahead}


def _boards(table: Table) -> tuple[str, ...]:
    upload, earlier = upload_on_offer(table), table.earlier_upload
    # A race's board is fair for the fewest seats that the game takes.
    is_fair = len(table.game.lineup(table.seats)) == len(table.game.lineup(()))
    # It takes the place of an upload, which is lost unless an earlier game has it too.
    is_harmless = upload is None or (earlier is not None and upload.source == earlier.source)
    today = [TODAY] if table.game.race_tries and is_fair and is_harmless else []
    return (SIZES[0], *([OWN] if upload else []), *SIZES[1:], *today)


def chosen(table: Table) -> Mapping[str, str]:
    """The value of each choice that the present seats leave open."""
    is_own = has_upload(table) and not table.options.upload_set_aside
    wanted = table.options.chosen | ({"board": OWN} if is_own else {})
    return {
        name: value if (value := wanted.get(name, "")) in values else values[0]
        for name, values in choices(table).items()
    }


def as_dealt(table: Table) -> Mapping[str, str]:
    """`chosen`, and who is to have a head start."""
    return {**chosen(table), HEAD_START: " ".join(growth.helped(table, MOST_HELP))}


def board_of(table: Table) -> Board:
    return table.record.board if table.record else _deal(table).board()


def _deal(table: Table) -> Deal:
    roles = table.game.lineup(table.seats)
    own = table.own_board if chosen(table)["board"] in (TODAY, OWN) else None
    return Deal(table.game, own, roles, tuple(as_dealt(table).items()), table.seed)


def choose(table: Table, person: Person, name: str, value: str, now: float) -> None:
    table.require_lobby()
    table.require_player(person)
    if value not in choices(table).get(name, ()):
        raise Refusal("old-board")
    if (name, value) == ("board", OWN) and (upload := upload_on_offer(table)):
        use_board(table, person, upload)
    else:
        table.options.chosen[name] = value
        table.options.upload_set_aside |= name == "board"
    table.touch(person, now)
    table.show()


def use_board(table: Table, person: Person, board: Board) -> None:
    table.require_lobby()
    table.require_player(person)
    table.own_board, table.options.board_of_the_day = board, False
    table.options.upload_set_aside = False
    table.options.chosen.pop("board", None)


def use_board_of_the_day(table: Table, board: Board) -> None:
    table.own_board, table.options.board_of_the_day = board, True


def host(table: Table) -> Person | None:
    """The opener, or if they have no seat, whoever has had one longest."""
    seated = sorted(table.seats.values(), key=lambda holder: holder.since)
    return table.player(table.opener_id) or next((h.person for h in seated if h.person), None)


def free_roles(table: Table) -> list[Role]:
    """Those that a person can take: the computer gives way."""
    return [role for role in table.game.roles if table.seats.get(role, Holder()).person is None]


def seat_for_a_newcomer(table: Table) -> Role:
    """One that the game needs, if there is any, and an empty one before the computer's."""
    needed = table.game.lineup(table.seats)
    return min(free_roles(table), key=lambda role: (role in table.seats, role not in needed))


def computers(table: Table) -> dict[Role, Level]:
    """The seats that the computer would play if the game began now."""
    filling = Holder(level=FILLING_LEVEL)
    holders = {role: table.seats.get(role, filling) for role in table.game.lineup(table.seats)}
    return {role: holder.level for role, holder in holders.items() if holder.level}


def is_team(table: Table) -> bool:
    """Whether the people have chosen to play together, and still sit that way."""
    others = [role for role in table.game.roles if role not in table.game.team]
    return table.options.together and all(table.seats.get(r, Holder()).level for r in others)


def is_full(table: Table) -> bool:
    return len(table.seats) == len(table.game.roles)


def call_when_full(table: Table, joiner: Person, now: float) -> None:
    if is_full(table) and joiner != host(table) and not table.lobby.called_when_full:
        table.lobby.called_when_full = True
        # At night the call makes no sound, so it is made again in the morning.
        table.lobby.called_when_still = _when_host_is_awake(table, now) == now
        table.show(anew=True, alert=Alert.START)


def call_due(table: Table, now: float) -> float | None:
    """Most games begin with a seat to spare, so a lobby with company that lies still calls too."""
    if table.phase != "lobby" or len(table.players) < 2 or table.lobby.called_when_still:
        return None
    if table.broken:
        return None
    return _when_host_is_awake(table, max(now, table.touched_at + _STILL_AFTER))


def _when_host_is_awake(table: Table, moment: float) -> float:
    person = host(table)
    chat = table.chat(table.seats[table.roles_of(person)[0]].chat_id) if person else None
    return when_awake(as_kept_by(person, chat), moment) if person and chat else moment


def call_when_still(table: Table) -> None:
    table.lobby.called_when_still = True
    table.show(anew=True, alert=Alert.START)


def start(table: Table, person: Person, dealer: Dealer, now: float) -> None:
    """Seats that the game needs and nobody took go to the computer."""
    table.require_lobby()
    table.require_player(person)
    deal = _deal(table)
    table.record, table.own_board = dealer(deal), deal.own_board
    if table.options.board_of_the_day and not table.own_board:
        table.options.chosen["board"] = chosen(table)["board"]
    filling = Holder(level=FILLING_LEVEL)
    table.seats = {role: table.seats.get(role, filling) for role in table.record.setup.seats}
    table.positions = tuple(table.record.positions())
    table.phase = "playing"
    table.ending.votes, table.news = [], []
    table.touch(person, now)
    turns.carry_on(table, now)


def gives_way(table: Table, rematch: Table) -> bool:
    """A lobby does, if that costs nobody a seat, a link or a board of their own."""
    is_plain = table.phase == "lobby" and len(table.chats) == 1 and not has_upload(table)
    return is_plain and not table.lobby.challenge and set(table.players) <= set(rematch.players)


def rematch(old: Table, game: AnyGame, person: Person, seed: str, now: float) -> Table:
    """A lobby with the same options and today's rules, and everyone moved on by one role."""
    if old.phase != "over" or old.record is None:
        raise Refusal("old-board")
    old.require_player(person)
    roles = list(old.seats)
    turning = [role for role in roles if role in old.game.team] if is_team(old) else roles
    moved = {role: role for role in roles}
    moved |= zip(turning[1:] + turning[:1], turning, strict=True)
    seats = {moved[role]: replace(old.seats[role], offered=False, since=0) for role in moved}
    return Table(
        game=game,
        touched_at=now,
        seed=seed,
        options=replace(old.options, chosen=old.options.chosen | {"first": roles[0]}),
        seats={role: holder for role, holder in seats.items() if not holder.is_nobody},
        chats=list(old.chats),
        veiled=dict(old.veiled),
        own_board=old.own_board,
        series=Series(
            old.series.games,
            [w._replace(role=moved[w.role]) for w in old.series.wins if w.role in moved],
        ),
    )
