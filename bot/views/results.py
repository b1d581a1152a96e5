"""The way back to a finished game."""

from bot.posts import Post
from bot.views import ending
from bot.views.scene import Scene


def with_last_game(scene: Scene, offer: Post) -> Post:
    text = f"{offer.text}\n\n{scene.say('last-game', title=scene.title)}"
    return Post(text, [*offer.buttons, ending.last_buttons(scene, on_card=True)])
