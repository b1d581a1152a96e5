"""The games that wait for a person."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.buttons import MenuButton
from bot.characters import length
from bot.chats.model import Person
from bot.chats.names import shown_name
from bot.clock import DAY, HOUR, MINUTE
from bot.posts import LONGEST_TEXT, MOST_ROWS, Button, Post
from bot.tables.waiting import Wait
from bot.views.keyboard import Maker, pack
from bot.views.scene import Scene
from bot.views.words import Words

MOST_GAMES = 20


class Entry(NamedTuple):
    scene: Scene
    waits: list[Wait]
    where: str
    link: str | None


class Left(NamedTuple):
    """A private board."""

    line: str
    table_id: int


def waiting_games(
    say: Words, person: Person, entries: Sequence[Entry | Left], count: int, now: float
) -> Post:
    """As many as fit, of `count` in all."""
    if not entries:
        return Post(say("games-none"))
    lines = [
        f"{number}. {each.line if isinstance(each, Left) else _line(each, person, now)}"
        for number, each in enumerate(entries, 1)
    ]
    while True:
        more = [say("games-more", count=count - len(lines))] if len(lines) < count else []
        text = "\n\n".join([say("games-some", count=count), *lines, *more])
        if length(text) <= LONGEST_TEXT:
            break
        lines.pop()
    links = [
        _way_to(say("button-go-to", number=number), each)
        for number, each in enumerate(entries[: len(lines)], 1)
        if isinstance(each, Left) or each.link
    ]
    return Post(text, pack(links, MOST_ROWS))


def _way_to(label: str, entry: Entry | Left) -> Button:
    if isinstance(entry, Left):
        return Maker(entry.table_id)(label, MenuButton(name="main", counter=0))
    return Button(label, url=entry.link or "")


def elsewhere(say: Words, chat_name: str) -> str:
    return say("games-in-chat", name=shown_name(chat_name)) if chat_name else say("games-elsewhere")


def _line(entry: Entry, person: Person, now: float) -> str:
    scene, say, table = entry.scene, entry.scene.say, entry.scene.table
    theirs = [role for role, held in table.seats.items() if held.person not in (None, person)]
    others = [*dict.fromkeys(map(scene.holder_name, theirs))]
    others += [say("games-computer")] if table.has_computer else []
    game = say("call-game", title=scene.title, others=say.listing(others), count=len(others))
    turn = table.position.turn if table.is_running else None
    role = (scene.who(turn) if table.mover.child else say.role(turn)) if turn else ""
    waits = [
        say(f"games-wait-{what}", role=role, since=_ago(say, now - since))
        for what, since in entry.waits
    ]
    return say.labelled(say.commas([game, entry.where]), "; ".join(waits)) + "."


def _ago(say: Words, seconds: float) -> str:
    if seconds >= 2 * DAY:
        return say("games-days", count=int(seconds // DAY))
    if seconds >= HOUR:
        return say("games-hours", count=int(seconds // HOUR))
    return say("games-minutes", count=max(0, int(seconds // MINUTE)))
