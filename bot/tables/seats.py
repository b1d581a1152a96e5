"""Who sits where: joining, leaving, naming, handing over, and the computer."""

from dataclasses import replace

from bot.chats.model import Chat, Person, Player
from bot.refusal import Refusal
from bot.tables import ahead, challenge, ending, lobby
from bot.tables.model import Alert, Applicant, Holder, Table
from bot.tables.news import is_seat_news, note_lapse
from bot.tables.state import Growth, Role
from engine.game import Level


def roles_at(table: Table) -> tuple[Role, ...]:
    """A lobby has every role of the game; a game has those that it began with."""
    return table.game.roles if table.phase == "lobby" else tuple(table.seats)


def may_take(table: Table, person: Person, role: Role) -> bool:
    """Whoever gave a seat up can only go back to it, so leaving never wins a better one."""
    former = [held for who, held in table.former_seats if who == person.id]
    return not former or role in former


def as_if_back(table: Table, person: Person, chat: Chat) -> Table:
    """For a rematch: a copy in which someone who has left has their seats again, if free."""
    former = [role for who, role in table.former_seats if who == person.id]
    free = [role for role in former if table.seats[role].person is None]
    back = {} if person in table.players else dict.fromkeys(free, Holder(person, chat.id))
    return replace(table, seats=table.seats | back)


def join(table: Table, person: Person, chat: Chat, role: Role, now: float) -> None:
    holder = _holder(table, role)
    if holder.person == person:
        raise Refusal("seat-yours", role=role)
    if holder.person and not holder.offered:
        raise Refusal("seat-taken", role=role)
    if not may_take(table, person, role):
        raise Refusal("seat-not-former")
    challenge.require_room(table, person)
    seated = Holder(person, chat.id, since=table.version)
    is_theirs = (person.id, role) in table.former_seats or set(table.players) <= {person}
    if holder.level and table.is_running and not is_theirs:
        _apply(table, person, Applicant(role, seated))
        return
    table.touch(person, now)
    _change(table, role, seated, "seat-taken", now)
    ending.recount(table, now)
    if table.phase == "lobby":
        table.lobby.challenge_lapsed = False
        lobby.call_when_full(table, person, now)


def _apply(table: Table, person: Person, applicant: Applicant) -> None:
    if person.id in table.applying.turned_down:
        raise Refusal("applicant-turned-down")
    if table.applicant:
        is_own = table.applicant.holder.person == person
        raise Refusal("applicant-waiting" if is_own else "applicant-other")
    table.applicant, table.applying.votes = applicant, [person.id]
    table.show(anew=True, alert=Alert.REQUEST)


def yet_to_agree(table: Table) -> list[Person]:
    """Those whom an applicant waits for."""
    return [p for p in table.players if table.applicant and p.id not in table.applying.votes]


def judge_applicant(
    table: Table, person: Person, applicant_id: int, now: float, *, agree: bool
) -> None:
    """One no is enough, and holds for this game. The applicant's own no withdraws."""
    asker = table.applicant.holder.person if table.applicant else None
    if table.applicant is None or asker is None or asker.id != applicant_id:
        raise Refusal("already-settled")
    if agree and person.id in table.applying.votes:
        raise Refusal("applicant-waiting")
    if person != asker:
        table.require_player(person)
        table.touch(person, now)
    table.show()
    if agree:
        table.applying.votes.append(person.id)
        _let_in(table, now)
    else:
        table.applying.turned_down.append(asker.id)
        table.tell("seat-kept", table.applicant.role)
        table.applicant = None


def _let_in(table: Table, now: float) -> None:
    if table.applicant and not yet_to_agree(table):
        role, holder = table.applicant
        level = table.seats[role].level
        _change(table, role, holder, "seat-taken", now)
        table.applying.borrowed |= {role: level} if level else {}


def leave(table: Table, person: Person, roles: list[Role], now: float) -> None:
    """In a game the seat stays, open for someone else."""
    table.require_player(person)
    for role in roles:
        if _holder(table, role).person != person:
            raise Refusal("seat-not-yours", role=role)
    _resign(table, person, roles, now)


def _resign(table: Table, person: Person, roles: list[Role], now: float) -> None:
    vacate(table, roles, now)
    if roles and table.is_running:
        table.ending.resigned |= {r: person.id for r in roles if table.seats[r].is_nobody}
        if left := ending.left_alone(table):
            table.call(*left)


def vacate(table: Table, roles: list[Role], now: float, news: str = "seat-open") -> None:
    for role in roles:
        if table.phase == "over":
            table.seats[role] = Holder()
        else:
            # Whoever moved last may have done so hours ago.
            table.last_actor = None
            level = table.applying.borrowed.get(role)
            _change(table, role, Holder(level=level), "seat-computer" if level else news, now)
    _let_in(table, now)
    ending.recount(table, now)


def vacate_person(table: Table, person: Person, chat_ids: set[int], now: float) -> None:
    """A person has left these chats."""
    asking = table.applicant.holder if table.applicant else Holder()
    if asking.person == person and asking.chat_id in chat_ids:
        table.applicant = None
        table.show()
    roles = [role for role in table.roles_of(person) if table.seats[role].chat_id in chat_ids]
    _resign(table, person, roles, now)


def offer(table: Table, person: Person, role: Role, *, offered: bool) -> None:
    """The holder plays on until someone takes the seat."""
    table.require_running()
    if _holder(table, role).person != person:
        raise Refusal("seat-not-yours", role=role)
    table.seats[role] = replace(table.seats[role], offered=offered)
    table.show(anew=offered)


def require_say_over(table: Table, person: Person, role: Role) -> None:
    """The person may give this seat to the computer. So may whoever has resigned it."""
    holder = _holder(table, role)
    if (table.players or table.phase == "lobby") and table.ending.resigned.get(role) != person.id:
        table.require_player(person)
    is_missed = table.absence.noticed and table.is_running and role == table.position.turn
    if holder.person not in (None, person) and not (is_missed and role in table.applying.borrowed):
        raise Refusal("seat-taken", role=role)


def give_to_computer(
    table: Table, person: Person, role: Role, level: Level | None, now: float
) -> None:
    """Without a level, the computer leaves a lobby seat."""
    require_say_over(table, person, role)
    if level is None:
        table.require_lobby()
    table.touch(person, now)
    if table.is_running and table.seats[role].level:
        # Another level is no news of a take-over.
        table.seats[role] = Holder(level=level)
        table.show()
    else:
        _change(table, role, Holder(level=level), "seat-computer", now)
    _let_in(table, now)
    ending.recount(table, now)


def replace_resigners(table: Table, person: Person, now: float) -> None:
    """Whoever is left alone plays on against the computer."""
    ending.require_left_alone(table, person)
    ending.drop_votes(table)
    for role in list(table.ending.resigned):
        give_to_computer(table, person, role, "clever", now)


def name_seat(
    table: Table, person: Person, role: Role | None, child: Player | None, growth: Growth | None
) -> Role:
    """Without a role, the seat that the person took last."""
    roles = table.require_player(person)
    role = role or roles[-1]
    if role not in roles:
        raise Refusal("seat-not-yours", role=role)
    table.seats[role] = replace(table.seats[role], child=child, growth=growth)
    table.show()
    return role


def unseat_child(table: Table, child: Player) -> None:
    """The seat stays with the phone's owner."""
    for role, holder in table.seats.items():
        if holder.child and holder.child.id == child.id:
            table.seats[role] = replace(holder, child=None, growth=None)
            table.show()


def _holder(table: Table, role: Role) -> Holder:
    if table.phase == "lobby":
        table.require_lobby()
    else:
        table.require_running()
    if role not in roles_at(table):
        raise Refusal("already-started" if role in table.game.roles else "old-board")
    return table.seats.get(role, Holder())


def _change(table: Table, role: Role, holder: Holder, news: str, now: float) -> None:
    former = table.seats.get(role, Holder()).person
    table.seats[role] = holder
    ahead.change_hands(table, role)
    table.ending.resigned.pop(role, None)
    if holder.level:
        table.applying.borrowed.pop(role, None)
    if table.applicant and table.applicant.role == role:
        table.applicant = None
    if former and not table.roles_of(former):
        table.ending.votes = [voter for voter in table.ending.votes if voter != former.id]
    if table.phase == "lobby":
        if holder.is_nobody:
            del table.seats[role]
        table.show()
        return
    if former and former.id in (table.last_tap.person_id, table.undo.judge):
        note_lapse(table)
    if former and (former.id, role) not in table.former_seats:
        table.former_seats.append((former.id, role))
    table.news = [each for each in table.news if not is_seat_news(each, role)]
    table.tell(news, role)
    is_to_move = table.is_running and role == table.position.turn
    if is_to_move:
        table.restart_turn_clock(now)
    alert = Alert.TURN if holder.is_nobody else Alert.NONE
    table.show(anew=holder.is_nobody or is_to_move, alert=alert if is_to_move else None)
