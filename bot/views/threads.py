"""The way to a table in a thread: someone else's, or one's own."""

from bot.buttons import SitButton, ThreadButton
from bot.posts import Button, Post
from bot.views.keyboard import card_button
from bot.views.scene import Scene
from bot.views.words import Words


def offer(say: Words, game: str, message: str) -> Post:
    return Post(say(message), [[_own_table(say, game)]])


def offer_seat(scene: Scene) -> Post:
    say, players = scene.say, scene.table.players
    names = say.listing([scene.name(person) for person in players])
    sit = scene.card_button(say("button-sit"), SitButton(), primary=True)
    text = say("thread-waiting", who=names, count=len(players))
    return Post(text, [[sit], [_own_table(say, scene.table.game.name)]])


def _own_table(say: Words, game: str) -> Button:
    return card_button(say("button-own-table"), ThreadButton(game=game))


def way_to(say: Words, link: str | None, text: str) -> Post:
    return Post(text, [[Button(say("button-to-thread"), url=link)]] if link else ())
