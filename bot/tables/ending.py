"""How a table ends: by its rules, resignation, agreement, an admin's word, or neglect."""

from bot.chats.model import Person
from bot.chats.quiet import after_awake_time
from bot.clock import DAY
from bot.refusal import Refusal
from bot.tables import growth, news
from bot.tables.model import Alert, Table
from bot.tables.results import counts, result_of
from bot.tables.state import Role, SeriesWin, Why

IDLE_AFTER = {"lobby": DAY, "playing": 3 * DAY}


def close(table: Table, why: Why, now: float) -> None:
    table.phase, table.ending.why, table.touched_at = "over", why, now
    table.counter += 1
    table.ending.votes, table.undo.judge = [], None
    table.ahead, table.hold, table.applicant = {}, None, None
    if counts(table):
        table.result = result_of(table)
        _count_in_series(table)
        if why == "won":
            growth.adapt(table)
    table.show(anew=why != "expired", alert=Alert.END if table.record else Alert.NONE)


def _count_in_series(table: Table) -> None:
    table.series.games += 1
    for role in table.winners:
        person, child = table.seats[role].person, table.seats[role].child
        ids = (person.id if person else None, child.id if child else None)
        table.series.wins.append(SeriesWin(table.series.games, role, *ids))


def left_alone(table: Table) -> tuple[Role, ...]:
    """The side with people on it whose last opponent has resigned, if there is one."""
    gone = {role for role, who in table.ending.resigned.items() if table.player(who) is None}
    for side in table.game.sides(tuple(table.seats)) if gone and table.is_running else ():
        others = table.seats.keys() - side
        if (
            others & gone
            and others <= gone | table.out
            and any(table.seats[r].person for r in side)
        ):
            return side
    return ()


def require_left_alone(table: Table, person: Person) -> None:
    table.require_running()
    if set(left_alone(table)).isdisjoint(table.require_player(person)):
        raise Refusal("not-your-card" if left_alone(table) else "already-settled")


def take_the_win(table: Table, person: Person, now: float) -> None:
    require_left_alone(table, person)
    table.ending.winners = [role for role in left_alone(table) if not table.seats[role].is_nobody]
    table.touch(person, now)
    close(table, "resigned", now)


def idle_from(table: Table, seconds: float) -> float:
    """When it will have lain still for so long, while the bot was there to be played with."""
    return after_awake_time(None, table.touched_at, seconds, table.outages)


def verdict(table: Table, person: Person | None, now: float, *, admin: bool) -> Why | None:
    """Why the table would end at this person's word. None if that is only a vote."""
    if table.phase == "over":
        raise Refusal("game-over")
    votes = table.ending.votes
    if table.broken:
        return "broken"
    if person in table.players and all(p == person or p.id in votes for p in table.players):
        return "agreed"
    if admin:
        return "admin"
    if now >= idle_from(table, IDLE_AFTER[table.phase]) or not table.players:
        return "idle"
    if person is None or person not in table.players:
        raise Refusal("end-not-yours", days=IDLE_AFTER[table.phase] // DAY)
    if person.id in votes:
        raise Refusal("end-waiting")
    return None


def ask_to_end(table: Table, person: Person | None, now: float, *, admin: bool) -> None:
    why, votes = verdict(table, person, now, admin=admin), table.ending.votes
    table.last_actor = person.id if person else None
    if why:
        close(table, why, now)
    elif person:
        votes.append(person.id)
        news.drop(table, *news.OF_ENDING)
        table.show(anew=len(votes) == 1, alert=Alert.REQUEST if len(votes) == 1 else None)


def recount(table: Table, now: float) -> None:
    """After a change of seats: all who are left may have agreed already."""
    if table.ending.votes and all(player.id in table.ending.votes for player in table.players):
        table.last_actor = None
        close(table, "agreed", now)


def require_request(table: Table) -> None:
    if not table.ending.votes:
        raise Refusal("already-settled")


def play_on(table: Table, person: Person, now: float) -> None:
    table.require_player(person)
    require_request(table)
    table.touch(person, now)
    drop_votes(table)
    table.show()


def drop_votes(table: Table) -> None:
    if table.ending.votes:
        table.ending.votes = []
        table.tell("playing-on")
