"""A lobby that keeps a seat for someone: one call, a few hours' wait, and no hard feelings."""

from bot.chats.model import Named, Person
from bot.chats.names import clean_name
from bot.chats.quiet import after_awake_time, as_kept_by, when_awake
from bot.clock import HOUR
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.model import Alert, Table
from bot.tables.state import Challenge

HOURS_KEPT = 4


def make(table: Table, person: Person, named: Named, now: float) -> Challenge:
    """It takes the place of the person's earlier one, which may have been a slip."""
    table.require_lobby()
    if is_seated(table, named.handle):
        raise Refusal("challenge-seated")
    if not lobby.free_roles(table):
        raise Refusal("challenge-no-seat")
    if (earlier := table.lobby.challenge) and earlier.by != person.id:
        raise Refusal("challenge-other")
    if earlier and earlier.handle == named.handle:
        raise Refusal("challenge-stands")
    table.lobby.challenge = Challenge(person.id, named.handle, clean_name(named.name), now)
    table.touch(person, now)
    table.show(anew=True)
    return table.lobby.challenge


def is_seated(table: Table, handle: str) -> bool:
    return any(person.goes_by(handle) for person in table.players)


def is_for(table: Table, person: Person) -> bool:
    return table.lobby.challenge is not None and person.goes_by(table.lobby.challenge.handle)


def _must_wait(table: Table, person: Person) -> bool:
    challenge = table.lobby.challenge
    return challenge is not None and person.id != challenge.by and not is_for(table, person)


def has_room_for(table: Table, person: Person) -> bool:
    """The seat that is kept is whichever stays free the longest."""
    return len(lobby.free_roles(table)) > _must_wait(table, person)


def require_room(table: Table, person: Person) -> None:
    if table.lobby.challenge and not has_room_for(table, person):
        raise Refusal("challenge-seat-kept")


def require_may_start(table: Table, person: Person) -> None:
    if person in table.players and _must_wait(table, person):
        raise Refusal("challenge-wait")


def next_due(table: Table, now: float) -> float | None:
    challenge, chat, known = table.lobby.challenge, table.challenge_chat, table.challenged
    if challenge is None or chat is None:
        return None
    if challenge.call != "owed":
        return after_awake_time(chat, challenge.since, HOURS_KEPT * HOUR, table.outages)
    morning = when_awake(chat, now)
    return when_awake(as_kept_by(known, chat), morning) if known else morning


def attend(table: Table, now: float) -> None:
    challenge, due = table.lobby.challenge, next_due(table, now)
    if challenge is None or due is None or now < due:
        return
    if challenge.call != "owed":
        lapse(table)
    elif table.challenged and table.challenged.muted:
        challenge.call, challenge.since = "none", now
    else:
        challenge.call, challenge.since = "made", now
        table.show(anew=True, alert=Alert.CHALLENGE, only=table.challenge_chat)


def lapse(table: Table) -> None:
    table.lobby.challenge, table.lobby.challenge_lapsed = None, True
    table.show()


def drop_if_settled(table: Table) -> None:
    """Nothing is kept of the challenged person for longer than the lobby waits for them."""
    if challenge := table.lobby.challenge:
        is_waiting = table.phase == "lobby" and table.challenge_chat and lobby.free_roles(table)
        if not is_waiting or is_seated(table, challenge.handle):
            table.lobby.challenge, table.lobby.challenge_lapsed = None, False
