"""The way to a table of one's own."""

from bot.buttons import ThreadButton
from bot.posts import Button, Post
from bot.views.keyboard import card_button
from bot.views.words import Words


def offer(say: Words, game: str) -> Post:
    button = card_button(say("button-own-table"), ThreadButton(game=game))
    return Post(say("thread-offer"), [[button]])


def way_to(say: Words, link: str | None, *, is_new: bool) -> Post:
    text = say("thread-opened") if is_new else say("thread-exists")
    return Post(text, [[Button(say("button-to-thread"), url=link)]] if link else ())
