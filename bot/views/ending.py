"""The request to end a game, and a game that is over."""

from collections.abc import Collection
from typing import Literal

from bot.buttons import (
    AgainstComputerButton,
    AgreeEndButton,
    EndButton,
    PlayOnButton,
    RematchButton,
    ReplayButton,
    TakeWinButton,
)
from bot.posts import Button, Post, bold
from bot.tables.ending import left_alone
from bot.tables.state import Role, SeriesWin
from bot.views.keyboard import card
from bot.views.little import grown_lines
from bot.views.scene import Scene
from bot.views.words import capital

Question = Literal["sure", "now", "here"]
"""Whether a yes asks the others, ends the game, or takes this chat out of it."""
_MOST_HIGHLIGHTS = 2


def lines(scene: Scene, *, alert: bool) -> list[str]:
    table, say, votes = scene.table, scene.say, scene.table.ending.votes
    if not votes:
        return []
    waiting = [scene.name(p, alert=alert) for p in table.players if p.id not in votes]
    agreed = [scene.name(person) for person in table.players if person.id in votes]
    names = {"agreed": say.listing(agreed), "waiting": say.listing(waiting or agreed)}
    return [say("ask-end", count=len(agreed), **names)]


def buttons(scene: Scene) -> list[Button]:
    if not scene.table.ending.votes:
        return []
    return [
        scene.button(scene.say("button-end-yes"), AgreeEndButton()),
        scene.button(scene.say("button-end-no"), PlayOnButton()),
    ]


def ask(scene: Scene, question: Question) -> Post:
    end = scene.card_button(scene.say("button-end-yes"), EndButton())
    # `/end` names no game, and the chat may have two.
    text = f"{bold(scene.title)}\n{scene.say(f'ask-end-{question}')}"
    no = "button-end-no" if scene.table.is_running else "button-cancel"
    return card(scene.say, text, [end], no)


def left_alone_lines(scene: Scene, calls: Collection[Role]) -> list[str]:
    holders = [(role, scene.table.seats[role].person) for role in left_alone(scene.table)]
    names = {person: scene.name(person, alert=role in calls) for role, person in holders if person}
    return [scene.say("ask-left-alone", who=scene.say.listing([*names.values()]))] if names else []


def left_alone_buttons(scene: Scene) -> list[Button]:
    if not left_alone(scene.table):
        return []
    return [
        scene.button(scene.say("button-take-win"), TakeWinButton()),
        scene.button(scene.say("button-against-computer"), AgainstComputerButton()),
    ]


def headline(scene: Scene) -> str:
    table, say = scene.table, scene.say
    if table.ending.why not in ("won", "resigned"):
        return f"{bold(scene.title)}\n{say(f'ended-{table.ending.why}')}"
    winners = [scene.who(role) for role in table.winners]
    won = say.sentence("ended-won", who=say.listing(winners), count=len(winners))
    return f"🏆 {bold(won)}" + (f"\n{say('ended-resigned')}" if table.ending.winners else "")


def last_lines(scene: Scene, *, alert: bool) -> list[str]:
    """Highlights, the score of the series, and a word for those who were not looking."""
    table, say, found = scene.table, scene.say, []
    if table.ending.why == "won":
        sights = [position.sight() for position in table.positions]
        found += [
            f"✨ {capital(line)}" for line in scene.view.highlights(say, sights)[:_MOST_HIGHLIGHTS]
        ]
    found += grown_lines(scene)
    if table.series.games > 1:
        found.append(say("series", games=table.series.games, score=say.commas(_series(scene))))
    if table.players:
        found.append(say("ended-thanks", who=say.listing(_thanked(scene, alert=alert))))
    return found


def _thanked(scene: Scene, *, alert: bool) -> list[str]:
    """Each player once, children too. A phone's owner is called once."""
    table, names, called = scene.table, {}, {scene.table.last_actor}
    for role, held in sorted(table.seats.items(), key=lambda seat: seat[1].child is not None):
        if held.person and held.player and held.player.id not in names:
            names[held.player.id] = scene.holder_name(
                role, alert=alert and held.person.id not in called
            )
            called.add(held.person.id)
    return list(names.values())


def _series(scene: Scene) -> list[str]:
    """Each name once, the most wins first. A win stays with whoever won it, seated or not."""
    table = scene.table
    wins: dict[str, set[int]] = {
        scene.holder_name(role): set() for role, held in table.seats.items() if not held.is_nobody
    }
    for win in table.series.wins:
        wins.setdefault(_winner(scene, win), set()).add(win.game)
    return [f"{name} {len(wins[name])}" for name in sorted(wins, key=lambda k: -len(wins[k]))]


def _winner(scene: Scene, win: SeriesWin) -> str:
    if win.person_id is None:
        return scene.say("computer")
    person = scene.table.seats[win.role].person
    if person and person.id == win.person_id and win.child_id is None:
        # A seat is often named only after a game or two.
        return scene.holder_name(win.role)
    for role, held in scene.table.seats.items():
        if held.child and held.child.id == win.child_id:
            return scene.holder_name(role)
    player = scene.table.former_winners.get((win.person_id, win.child_id))
    return scene.names[player.id] if player else scene.say("nameless")


def last_buttons(scene: Scene, *, on_card: bool = False) -> list[Button]:
    button = scene.card_button if on_card else scene.button
    rematch = button(scene.say("button-rematch"), RematchButton(), primary=True)
    return [rematch, button(scene.say("button-replay"), ReplayButton())]
