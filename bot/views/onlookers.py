"""The board for one who watches."""

from dataclasses import replace

from bot.posts import Button, Post
from bot.views.board import board_view
from bot.views.scene import Scene
from bot.views.words import Words


def private_board(scene: Scene) -> Post:
    """Slow, if it has a picture."""
    return replace(board_view(scene).post(), buttons=())


def ask_to_start(say: Words, link: str) -> Post:
    return Post(say("board-needs-private"), [[Button(say("button-private"), url=link)]])
