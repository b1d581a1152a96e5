"""The board for one who watches."""

from dataclasses import replace

from bot.posts import Post
from bot.views.board import board_view
from bot.views.scene import Scene


def private_board(scene: Scene) -> Post:
    """Slow, if it has a picture."""
    return replace(board_view(scene).post(), buttons=())
