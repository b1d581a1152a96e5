"""Who has won how often: all in one message, or else the best, and pages with everyone."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.buttons import StatsButton
from bot.characters import length
from bot.chats.model import Chat, Player
from bot.posts import LONGEST_TEXT, Button, Post, bold, clip
from bot.tables.model import Standing, Tally
from bot.views.keyboard import card_button
from bot.views.names import told_apart
from bot.views.words import Words

_MOST_LINES, _MOST_LEADERS, _ON_A_PAGE = 20, 6, 10
# The rest is for the title.
_ROOM = LONGEST_TEXT - 100
_LONGEST_LINE_OF_A_PAGE = 145


class Line(NamedTuple):
    player_id: int
    text: Callable[[str], str]
    """Given the name."""


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    players: int
    read: Callable[[range], Awaitable[list[Line]]]
    """The lines at these places, the best first."""
    askers: Sequence[Line]
    """Of those who play on the asker's phone."""
    notes: Sequence[str] = ()
    lines: Sequence[Line] = ()
    """What has been read."""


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


def stats(say: Words, sections: list[Section], named: list[Player], asked: StatsButton) -> Post:
    names, title = told_apart(say, named), bold(say(f"{asked.game}-title"))

    def to_page(label: str, page: int | None) -> Button:
        return card_button(label, asked.model_copy(update={"page": page}))

    if not sections:
        return Post(f"{title}\n{say('stats-none')}")
    if asked.page is None:
        for most in (_MOST_LINES, *range(_MOST_LEADERS, 0, -1)):
            text = "\n".join(part for each in sections for part in _leaders(say, each, names, most))
            if length(text) <= _ROOM:
                break
        is_whole = all(len(each.lines[:most]) == each.players for each in sections)
        everyone = [] if is_whole else [[to_page(say("button-stats-everyone"), 0)]]
        return Post(f"{title}\n{text}", everyone)
    pages = _pages(sections)
    page = min(asked.page, len(pages) - 1)
    turning = [to_page(say("button-back"), page - 1 if page else None)]
    if page + 1 < len(pages):
        turning.append(to_page(say("button-next-page", page=page + 2, pages=len(pages)), page + 1))
    shown = sections[pages[page][0]]
    lines = (clip(text(names[key]), _LONGEST_LINE_OF_A_PAGE) for key, text in shown.lines)
    return Post("\n".join([title, "", shown.heading, *lines, *shown.notes]), [turning])


def with_scope(say: Words, post: Post, chat: Chat, asked: StatsButton) -> Post:
    """Adds the switch between this chat and the whole server, or a group with its topics."""
    whole = say("stats-whole", kind="group" if chat.address.place == chat.space else "server")
    label = say("button-stats-here") if asked.everywhere else whole
    switch = card_button(label, StatsButton(game=asked.game, everywhere=not asked.everywhere))
    text = f"{whole}\n{post.text}" if asked.everywhere else post.text
    return Post(text, [*post.buttons, [switch]])


def _leaders(say: Words, section: Section, names: Mapping[int, str], most: int) -> list[str]:
    """The first few, and those who play on the asker's phone."""
    best = section.lines[:most]
    own = [line for line in section.askers if line.player_id not in dict(best)][:most]
    more = section.players - len(best) - len(own)
    return [
        *("", section.heading, *(text(names[key]) for key, text in best)),
        *[say("and-more", count=more)] * (more > 0),
        *(*(text(names[key]) for key, text in own), *section.notes),
    ]


def heading(say: Words, tally: Tally) -> str:
    return say("stats-computer" if tally.computer else "stats-people", games=tally.games)


def line(say: Words, standing: Standing) -> Line:
    wins = sorted(standing.wins.items(), key=lambda each: -each[1])
    roles = say.commas(say("stats-role", role=say.role(role), wins=n) for role, n in wins)
    total, games = sum(standing.wins.values()), standing.games
    return Line(
        standing.player_id,
        lambda name: say("stats-line", name=name, wins=total, games=games, roles=roles),
    )


def notes(say: Words, tally: Tally) -> list[str]:
    told = [
        say(f"stats-outcome-{outcome}", count=count, games=tally.games)
        for outcome, count in tally.outcomes.items()
        if count
    ]
    # The winner has been forgotten, or the result is from before such were kept.
    is_short = sum(tally.outcomes.values()) + tally.wins < tally.games
    return told + [say("stats-unknown")] * is_short
