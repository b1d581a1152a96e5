"""Who sits where: joining, leaving, naming, handing over, and the computer."""

from dataclasses import replace

from bot.tables import play
from bot.tables.model import Alert, Chat, Person, Refusal, Role, Seat, Table
from bot.tables.names import clean_name
from engine.game import Level


def roles_at(table: Table) -> tuple[Role, ...]:
    """A lobby has every role of the game; a game has those that it began with."""
    return table.game.roles if table.phase == "lobby" else tuple(table.seats)


def may_take(table: Table, person: Person, role: Role) -> bool:
    """Whoever gave a seat up can only go back to it, so leaving never wins a better one."""
    former = [held for who, held in table.notes.former_seats if who == person.id]
    return not former or role in former


def join(table: Table, person: Person, chat: Chat, role: Role, now: float) -> None:
    seat = _seat(table, role)
    if seat.person == person:
        raise Refusal("seat-yours", role=role)
    if seat.person and not seat.offered:
        raise Refusal("seat-taken", role=role)
    if not may_take(table, person, role):
        raise Refusal("seat-not-former")
    table.touch(person, now)
    _change(table, role, Seat(person, chat.id, since=table.version), "seat-taken", now)


def leave(table: Table, person: Person, roles: list[Role], now: float) -> None:
    """In a game the seat stays, open for someone else."""
    table.require_player(person)
    for role in roles:
        if _seat(table, role).person != person:
            raise Refusal("seat-not-yours", role=role)
    vacate(table, roles, now)


def vacate(table: Table, roles: list[Role], now: float) -> None:
    for role in roles:
        if table.phase == "over":
            table.seats[role] = Seat()
        else:
            _change(table, role, Seat(), "seat-open", now)


def vacate_person(table: Table, person: Person, chat_ids: set[int], now: float) -> None:
    """A person has left these chats."""
    roles = [role for role in table.roles_of(person) if table.seats[role].chat_id in chat_ids]
    vacate(table, roles, now)


def offer(table: Table, person: Person, role: Role, *, offered: bool) -> None:
    """The holder plays on until someone takes the seat."""
    table.require_running()
    if _seat(table, role).person != person:
        raise Refusal("seat-not-yours", role=role)
    table.seats[role] = replace(table.seats[role], offered=offered)
    table.show(anew=offered)


def give_to_computer(
    table: Table, person: Person, role: Role, level: Level | None, now: float
) -> None:
    """Without a level, the computer leaves a lobby seat."""
    seat = _seat(table, role)
    if table.players or table.phase == "lobby":
        table.require_player(person)
    if seat.person not in (None, person):
        raise Refusal("seat-taken", role=role)
    if level is None:
        table.require_lobby()
    table.touch(person, now)
    _change(table, role, Seat(level=level), "seat-computer", now)


def name_seat(table: Table, person: Person, role: Role | None, label: str) -> Role:
    """Without a role, the seat that the person took last."""
    roles = table.require_player(person)
    role = role or roles[-1]
    if role not in roles:
        raise Refusal("seat-not-yours", role=role)
    table.seats[role] = replace(table.seats[role], label=clean_name(label))
    table.show()
    return role


def is_seat_news(news: tuple[int, str, Role], role: Role) -> bool:
    return news[1].startswith("seat-") and news[2] == role


def _seat(table: Table, role: Role) -> Seat:
    if table.phase != "lobby":
        table.require_running()
    if role not in roles_at(table):
        raise Refusal("already-started" if role in table.game.roles else "old-board")
    return table.seats.get(role, Seat())


def _change(table: Table, role: Role, seat: Seat, news: str, now: float) -> None:
    former = table.seats.get(role, Seat()).person
    table.seats[role] = seat
    notes = table.notes
    if former and not table.roles_of(former):
        notes.end_votes = [voter for voter in notes.end_votes if voter != former.id]
    if table.phase == "lobby":
        if seat.is_free:
            del table.seats[role]
        table.show()
        return
    if former and former.id in (notes.tapper, notes.undo_judge):
        notes.undo_judge = None
    if former and (former.id, role) not in notes.former_seats:
        notes.former_seats.append((former.id, role))
    notes.news = [each for each in notes.news if not is_seat_news(each, role)]
    table.tell(news, role)
    is_to_move = table.is_running and role == table.position.turn
    if is_to_move:
        play.restart_turn_clock(table, now)
    table.show(anew=seat.is_free or is_to_move, alert=Alert.NONE if is_to_move else None)
