"""Who has won how often: all in one message, or else the best, and pages with everyone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bot.buttons import StatsButton
from bot.characters import length
from bot.chats.days import Days
from bot.chats.model import Chat, Player
from bot.posts import LONGEST_TEXT, Button, Post, bold, clip
from bot.tables.model import Standing, Tally
from bot.tables.races import Racer
from bot.views.keyboard import card_button
from bot.views.names import told_apart
from bot.views.races import score
from bot.views.words import Words

_MOST_LINES, _MOST_LEADERS, _ON_A_PAGE = 20, 6, 10
# The rest is for the title.
_ROOM = LONGEST_TEXT - 100
_LONGEST_LINE_OF_A_PAGE = 145

Record = Standing | Racer
Calendar = tuple[date, Days]
"""Today, and the days that break no streak."""


@dataclass(frozen=True, slots=True)
class Section:
    about: Tally | Days
    """The games of one kind, or the days on which there was a race."""
    players: int
    askers: Sequence[Record]
    """Of those who play on the asker's phone."""
    records: Sequence[Record] = ()
    """At the places that `places_wanted` gave."""


def places_wanted(sections: list[Section], page: int | None) -> list[range]:
    """For each section."""
    if page is None or not sections:
        is_crowd = sum(section.players for section in sections) > _MOST_LINES
        return [range(_MOST_LEADERS if is_crowd else _MOST_LINES)] * len(sections)
    pages = _pages(sections)
    number, first = pages[min(page, len(pages) - 1)]
    return [range(first, first + _ON_A_PAGE * (n == number)) for n in range(len(sections))]


def _pages(sections: list[Section]) -> list[tuple[int, int]]:
    """The section and the first place of each."""
    return [
        (number, first)
        for number, section in enumerate(sections)
        for first in range(0, max(section.players, 1), _ON_A_PAGE)
    ]


def stats(
    say: Words, sections: list[Section], named: list[Player], calendar: Calendar, asked: StatsButton
) -> Post:
    lines, title = _Lines(say, told_apart(say, named), calendar), bold(say(f"{asked.game}-title"))

    def to_page(label: str, page: int | None) -> Button:
        return card_button(label, asked.model_copy(update={"page": page}))

    if not sections:
        return Post(f"{title}\n{say('stats-none')}")
    if asked.page is None:
        for most in (_MOST_LINES, *range(_MOST_LEADERS, 0, -1)):
            text = "\n".join(line for each in sections for line in lines.leaders(each, most))
            if length(text) <= _ROOM:
                break
        is_whole = all(len(each.records[:most]) == each.players for each in sections)
        everyone = [] if is_whole else [[to_page(say("button-stats-everyone"), 0)]]
        return Post(f"{title}\n{text}", everyone)
    pages = _pages(sections)
    page = min(asked.page, len(pages) - 1)
    turning = [to_page(say("button-back"), page - 1 if page else None)]
    if page + 1 < len(pages):
        turning.append(to_page(say("button-next-page", page=page + 2, pages=len(pages)), page + 1))
    return Post("\n".join([title, *lines.page(sections[pages[page][0]])]), [turning])


def with_scope(say: Words, post: Post, chat: Chat, asked: StatsButton) -> Post:
    """Adds the switch between this chat and the whole server, or a group with its topics."""
    whole = say("stats-whole", kind="group" if chat.address.place == chat.space else "server")
    label = say("button-stats-here") if asked.everywhere else whole
    switch = card_button(label, StatsButton(game=asked.game, everywhere=not asked.everywhere))
    text = f"{whole}\n{post.text}" if asked.everywhere else post.text
    return Post(text, [*post.buttons, [switch]])


@dataclass(frozen=True, slots=True)
class _Lines:
    say: Words
    names: Mapping[int, str]
    calendar: Calendar

    def leaders(self, section: Section, most: int) -> list[str]:
        """The first few, and those who play on the asker's phone."""
        best = section.records[:most]
        own = [record for record in section.askers if record not in best][:most]
        more = section.players - len(best) - len(own)
        return [
            *("", self._heading(section), *map(self._line, best)),
            *[self.say("race-more", count=more)] * (more > 0),
            *(*map(self._line, own), *self._notes(section)),
        ]

    def page(self, section: Section) -> list[str]:
        lines = (clip(self._line(record), _LONGEST_LINE_OF_A_PAGE) for record in section.records)
        return ["", self._heading(section), *lines, *self._notes(section)]

    def _heading(self, section: Section) -> str:
        about = section.about
        if isinstance(about, Days):
            return self.say("race-stats", count=about.streak(*self.calendar))
        return self.say("stats-computer" if about.computer else "stats-people", games=about.games)

    def _line(self, record: Record) -> str:
        say, name = self.say, self.names[record.player_id]
        if isinstance(record, Racer):
            best = score(say, *record.best) if record.best else "none"
            days = record.days.streak(*self.calendar)
            return say("race-stats-line", name=name, runs=len(record.days), count=days, best=best)
        wins = sorted(record.wins.items(), key=lambda each: -each[1])
        roles = ", ".join(say("stats-role", role=say.role(role), wins=n) for role, n in wins)
        total = sum(record.wins.values())
        return say("stats-line", name=name, wins=total, games=record.games, roles=roles)

    def _notes(self, section: Section) -> list[str]:
        tally = section.about
        if isinstance(tally, Days):
            return []
        notes = [
            self.say(f"stats-outcome-{outcome}", count=count, games=tally.games)
            for outcome, count in tally.outcomes.items()
            if count
        ]
        # The winner has been forgotten, or an earlier release did not keep the result.
        is_short = sum(tally.outcomes.values()) + tally.wins < tally.games
        return notes + [self.say("stats-unknown")] * is_short
