"""Who has won how often: all in one message, or else the best, and pages with everyone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.buttons import StatsButton
from bot.chats.days import streak
from bot.chats.model import Chat, Person
from bot.chats.names import Player, same_players, shown_name
from bot.posts import LONGEST_TEXT, Button, Post, bold, length
from bot.tables.model import Standing, Tally
from bot.tables.races import Racer
from bot.views.keyboard import card_button
from bot.views.races import score
from bot.views.words import Words

_MOST_LINES, _MOST_LEADERS = 24, 6
# The rest is for the title.
_ROOM = LONGEST_TEXT - 100


@dataclass(frozen=True, slots=True)
class Counts:
    tallies: dict[bool, Tally]
    """Without the computer (False) and with it."""
    racers: list[Racer]
    days_raced: set[date]
    today: date


class _Line(NamedTuple):
    text: str
    is_askers: bool


class _Section(NamedTuple):
    heading: str
    lines: list[_Line]
    """One for each name, the best first."""
    notes: list[str]


class _Roll:
    """Everyone who is counted, each once and under a name that nobody else has."""

    def __init__(self, say: Words, players: Iterable[Player], asker: Person | None) -> None:
        self.same = same_players(players)
        self.askers = {one for p, one in self.same.items() if asker and p.person_id == asker.id}
        self.names, seen = dict[Player, str](), Counter[str]()
        for player in sorted(set(self.same.values())):
            name = shown_name(player.name) or say("nameless")
            seen[name] += 1
            self.names[player] = name if seen[name] == 1 else f"{name} ({seen[name]})"


def stats(say: Words, counts: Counts, asker: Person | None, asked: StatsButton) -> Post:
    players = [player for tally in counts.tallies.values() for player in tally.standings]
    roll = _Roll(say, [*players, *(racer.player for racer in counts.racers)], asker)
    sections = [
        _games(say, "stats-computer" if computer else "stats-people", tally, roll)
        for computer, tally in counts.tallies.items()
        if tally.games
    ]
    sections += [_races(say, counts, roll)] if counts.racers else []
    pages, title = _pages(sections), bold(say(f"{asked.game}-title"))

    def to_page(label: str, page: int | None) -> Button:
        return card_button(label, asked.model_copy(update={"page": page}))

    if len(pages) == 1:
        return Post("\n".join([title, *(pages[0] or [say("stats-none")])]))
    if asked.page is None:
        everyone = to_page(say("button-stats-everyone"), 0)
        return Post("\n".join([title, *_leaders(say, sections)]), [[everyone]])
    page = min(asked.page, len(pages) - 1)
    turning = [to_page(say("button-back"), page - 1 if page else None)]
    if page + 1 < len(pages):
        turning.append(to_page(say("button-next-page", page=page + 2, pages=len(pages)), page + 1))
    return Post("\n".join([title, *pages[page]]), [turning])


def with_scope(say: Words, post: Post, chat: Chat, asked: StatsButton) -> Post:
    """Adds the switch between this chat and the whole server, or a group with its topics."""
    whole = say("stats-whole", kind="group" if chat.address.place == chat.space else "server")
    label = say("button-stats-here") if asked.everywhere else whole
    switch = card_button(label, StatsButton(game=asked.game, everywhere=not asked.everywhere))
    text = f"{whole}\n{post.text}" if asked.everywhere else post.text
    return Post(text, [*post.buttons, [switch]])


def _games(say: Words, heading: str, tally: Tally, roll: _Roll) -> _Section:
    merged = defaultdict[Player, Standing](Standing)
    for player, standing in tally.standings.items():
        merged[roll.same[player]].games += standing.games
        merged[roll.same[player]].wins += standing.wins
    lines = [
        _Line(_standing(say, roll.names[player], merged[player]), player in roll.askers)
        for player in sorted(merged, key=lambda p: (-merged[p].wins.total(), merged[p].games, p))
    ]
    notes = [
        say(f"stats-outcome-{outcome}", count=count, games=tally.games)
        for outcome, count in tally.outcomes.items()
    ]
    # The winner has been forgotten, or an earlier release did not keep the result.
    told = sum(tally.outcomes.values()) + sum(each.wins.total() for each in merged.values())
    notes += [say("stats-unknown")] if told < tally.games else []
    return _Section(say(heading, games=tally.games), lines, notes)


def _standing(say: Words, name: str, standing: Standing) -> str:
    roles = [say("stats-role", role=say.role(r), wins=n) for r, n in standing.wins.most_common()]
    wins = standing.wins.total()
    return say("stats-line", name=name, wins=wins, games=standing.games, roles=", ".join(roles))


def _races(say: Words, counts: Counts, roll: _Roll) -> _Section:
    """The longest streaks first."""
    days = defaultdict[Player, set[date]](set)
    bests = defaultdict[Player, list[tuple[int, int]]](list)
    for player, own_days, best in counts.racers:
        days[roll.same[player]] |= own_days
        bests[roll.same[player]] += [best] if best else []
    lines, streaks = [], {player: streak(days[player], counts.today) for player in days}
    for player in sorted(days, key=lambda each: (-streaks[each], -len(days[each]))):
        text = say(
            "race-stats-line",
            name=roll.names[player],
            runs=len(days[player]),
            count=streaks[player],
            best=score(say, *min(bests[player])) if bests[player] else "none",
        )
        lines.append(_Line(text, player in roll.askers))
    return _Section(say("race-stats", count=streak(counts.days_raced, counts.today)), lines, [])


def _pages(sections: list[_Section]) -> list[list[str]]:
    """A section that runs on has its heading again."""
    pages: list[list[str]] = [[]]
    for heading, lines, notes in sections:
        for number, text in enumerate([*(line.text for line in lines), *notes]):
            added = [text] if number else ["", heading, text]
            if len(pages[-1]) < _MOST_LINES and _fits([*pages[-1], *added]):
                pages[-1] += added
            else:
                pages.append(["", heading, text])
    return pages


def _leaders(say: Words, sections: list[_Section]) -> list[str]:
    """The first few of each section, and those who play on the asker's phone."""
    for most in range(_MOST_LEADERS, 0, -1):
        found = []
        for heading, lines, notes in sections:
            own = [line for line in lines[most:] if line.is_askers][:most]
            more = len(lines[most:]) - len(own)
            found += ["", heading, *(line.text for line in lines[:most])]
            found += [say("race-more", count=more)] if more else []
            found += [*(line.text for line in own), *notes]
        if _fits(found):
            break
    return found


def _fits(lines: list[str]) -> bool:
    return length("\n".join(lines)) <= _ROOM
