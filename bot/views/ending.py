"""The request to end a game, and a game that is over."""

from bot.buttons import AgreeEndButton, EndButton, PlayOnButton, RematchButton, ReplayButton
from bot.posts import Button, Post, Rows, bold
from bot.views.keyboard import card
from bot.views.scene import Scene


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


def ask(scene: Scene) -> Post:
    end = scene.card_button(scene.say("button-end-yes"), EndButton())
    return card(scene.say, scene.say("ask-end-sure"), [end], "button-end-no")


def headline(scene: Scene) -> str:
    table, say = scene.table, scene.say
    if table.ending.why != "won":
        return f"{bold(scene.title)}\n{say(f'ended-{table.ending.why}')}"
    winners = [scene.who(role) for role in table.position.winners]
    return "🏆 " + bold(say.sentence("ended-won", who=say.listing(winners), count=len(winners)))


def last_buttons(scene: Scene) -> Rows:
    rematch = scene.button(scene.say("button-rematch"), RematchButton(), primary=True)
    return [[rematch, scene.button(scene.say("button-replay"), ReplayButton())]]
