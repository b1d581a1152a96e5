"""The cards that settle what someone typed or sent."""

from collections.abc import Iterable

from bot.buttons import CommandButton
from bot.chats.names import clean_name, shown_name
from bot.posts import Button, Post
from bot.views.keyboard import card, card_button
from bot.views.words import Words
from engine.game import Board


def which_game(say: Words, games: Iterable[str], word: str, token: str | None) -> Post:
    buttons = [
        card_button(
            f"{say(f'{game}-icon')} {say(f'{game}-title')}",
            CommandButton(game=game, word=word, token=token),
        )
        for game in games
    ]
    return card(say, say("which-game"), buttons)


def offer_board(say: Words, game: str, board: Board, word: str, token: str) -> Post:
    name, title = shown_name(clean_name(board.name)), say(f"{game}-title")
    text = say("file-offer-named" if name else "file-offer", name=name, title=title)
    play = CommandButton(game=game, word=word, token=token)
    buttons = [card_button(say("button-play-on-it"), play, primary=True)]
    return card(say, text, buttons, "button-not-now")


def invitation(say: Words, game: str, code: str, links: Iterable[str], *, can_copy: bool) -> Post:
    rows = [[Button(say("button-add-to-group"), url=link)] for link in links]
    rows += [[Button(say("button-copy"), copies=f"/{game} join {code}")]] * can_copy
    return Post(say("invitation", command=f"/{game}", code=code), rows)
