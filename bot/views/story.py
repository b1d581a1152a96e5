"""What has happened since a player last chose."""

from collections.abc import Iterator
from functools import partial

from bot.characters import length
from bot.posts import plain
from bot.tables.model import Table
from bot.tables.news import FELL, fresh, is_seat_news
from bot.tables.state import Role
from bot.tables.turns import last_seen
from bot.views.phone import lines_on_a_phone
from bot.views.scene import Scene
from engine.game import is_choice

_NEVER_SUMMED, _MOST_TOLD_IN_FULL, _MOST_UPSETS = 3, 6, 3


def story_start(table: Table) -> int:
    """A board tells the story for the player to move, and the last board for everyone."""
    if table.is_running:
        roles = [table.position.turn or ""] if table.mover.person else []
    else:
        roles = [role for role, holder in table.seats.items() if holder.person]
    return min((last_seen(table, role) for role in roles), default=table.last_tap.step)


def story(
    scene: Scene, since: int, room: int, until: int | None = None, most_lines: int | None = None
) -> str:
    """The fullest telling of these steps that is a few lines, and no longer than `room`.

    To come nearer `most_lines` on a phone it is summed up, but never cut.
    Without `until` it is a board's story, which leads up to the present.
    """
    is_board = until is None
    until = scene.table.steps if until is None else until
    if sum(not each.by_chance for each in scene.table.positions[since:until]) <= _NEVER_SUMMED:
        most_lines = None
    fitting: list[str] = []
    for lines, is_cut in _tellings(scene, since, until, is_board=is_board):
        if is_cut and fitting:
            break
        if length(plain(text := "\n".join(lines))) <= room:
            if most_lines is None or lines_on_a_phone(text) <= most_lines:
                return text
            fitting.append(text)
    return min(fitting, key=lines_on_a_phone, default="")


def upsets(scene: Scene, since: int) -> str:
    """All the story that a little one's turn has: what her parent may have to explain."""
    table, say, view = scene.table, scene.say, scene.view
    sights = (position.sight() for position in table.positions[since + 1 :])
    told = [view.tell(say, sight, say.role) for sight in sights if view.is_upset(sight)]
    return "\n".join([*told, *_news(scene, since, table.steps, falls=False)][-_MOST_UPSETS:])


def _tellings(
    scene: Scene, since: int, until: int, *, is_board: bool
) -> Iterator[tuple[list[str], bool]]:
    """Each with whether it leaves out something that matters."""
    say, view = scene.say, scene.view
    sights = [position.sight() for position in scene.table.positions[since : until + 1]]
    told = [step for step in range(since, until) if not scene.table.positions[step].by_chance]

    is_turn = scene.table.is_running and until == scene.table.steps
    in_headline = {scene.table.position.turn or ""} if is_turn else set()

    def tell(first: int) -> list[str]:
        lines, named = _news(scene, first, first), set(in_headline)
        for step in range(first, until):
            who = partial(_who, scene, range(step, step + 1), named)
            sight = sights[step + 1 - since]
            is_implied = step + 1 < until and view.goes_without_saying(sight)
            line = "" if is_implied else view.tell(say, sight, who)
            lines += [line, *_news(scene, step + 1, step + 1)]
        return [line for line in lines if line]

    if len(told) <= _MOST_TOLD_IN_FULL:
        yield tell(since), False
    # On the last board any count reads as a total, so it has to be one.
    is_whole = not scene.table.is_running and (is_board or (since, until) == (0, scene.table.steps))
    if is_whole:
        # A seat may have changed hands long ago, so its totals go under no name.
        heading, steps, unnamed = say("sum-whole-game"), range(until), set(scene.table.seats)
    else:
        steps, turns = _whole_turns(scene.table, since, until)
        heading = say("sum-latest" if until == scene.table.steps else "sum-stretch", count=turns)
        unnamed = in_headline
    summed_who = partial(_who, scene, steps, set(unnamed))
    seen = [position.sight() for position in scene.table.positions[steps.start : until + 1]]
    # In a run, a sum of the last turns would read as the run's own.
    if not scene.table.is_private and (seats := view.sum_up(say, seen, summed_who)):
        summed, news = [heading, *seats], _news(scene, since, until, falls=not is_whole)
        # In a whole game, only an end that nobody chose needs the excuse.
        if told and scene.table.is_running and len(seats) + len(news) < _MOST_TOLD_IN_FULL - 1:
            # The last move matters most, so it is told once more by itself.
            last = view.tell(say, sights[told[-1] + 1 - since], say.role)
            yield [*summed, *news, say("sum-last", told=last)], False
        yield [*summed, *news], False
        yield summed, bool(news)
        yield [heading, *view.sum_up(say, seen, partial(_briefly, scene, steps))], bool(news)
    decisive = {
        step: view.tell(say, sight, say.role)
        for step in told
        if view.is_decisive(sight := sights[step + 1 - since])
    }
    for first in (*told[-_MOST_TOLD_IN_FULL:], until) if told else ():
        kept = [line for step, line in decisive.items() if step < first]
        yield [*kept, say("story-cut"), *tell(first)], True


def _whole_turns(table: Table, since: int, until: int) -> tuple[range, int]:
    """Their steps and their number. Half a turn would lack the key found before a flight."""
    positions = table.positions
    while since and positions[since - 1].turns == positions[since].turns:
        since -= 1
    turns = {each.turns for each in positions[since:until] if not each.by_chance}
    return range(since, until), len(turns)


def _news(scene: Scene, first: int, last: int, *, falls: bool = True) -> list[str]:
    lines = []
    for step, code, role in fresh(scene.table):
        if first <= step <= last and (falls or not code.startswith(FELL)):
            who = _who(scene, range(step + 1, step + 1), set(), role) if role else ""
            facts = {"role": scene.say.role(role), "who": who} if role else {}
            lines.append(scene.say.sentence(f"news-{code}", game=scene.table.game.name, **facts))
    return lines


def _turns_stood_in(table: Table, steps: range, role: Role) -> int:
    before = (table.positions[step] for step in table.stand_in_steps if step in steps)
    return len({position.turns for position in before if position.turn == role})


def _briefly(scene: Scene, steps: range, role: Role) -> str:
    seat, count = scene.say.role(role), _turns_stood_in(scene.table, steps, role)
    return f"{seat} (🤖×{count})" if count else seat


def _who(scene: Scene, steps: range, named: set[Role], role: Role) -> str:
    """Who played these steps, by name only once, which `named` keeps track of.

    What was done before a seat changed hands is not its new holder's.
    """
    table = scene.table
    changed_since = any(is_seat_news(n, role) and n.step > steps.start for n in table.news)
    notes = []
    if not changed_since and role not in named:
        notes.append(scene.holder_name(role))
        named.add(role)
    own = {step for step in steps if table.positions[step].turn == role}
    chosen = [step for step in own if is_choice(table.positions[step])]
    stood_in = _turns_stood_in(table, steps, role)
    if stood_in and set(chosen) <= set(table.stand_in_steps):
        notes.append(scene.say("by-stand-in"))
    elif stood_in:
        notes.append(scene.say("partly-by-stand-in", count=stood_in))
    elif chosen and set(chosen) <= set(table.ahead_steps):
        notes.append(scene.say("by-moving-ahead"))
    note = scene.say.commas(filter(None, notes))
    seat = scene.say("story-role", role=scene.say.role(role), short=scene.say(f"role-{role}.short"))
    return f"{seat} ({note})" if note else seat
