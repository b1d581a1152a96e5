"""The offer to have an absent player's turn played."""

from bot.buttons import CoverButton
from bot.posts import Button
from bot.tables.absence import may_cover
from bot.views.keyboard import Maker
from bot.views.scene import Scene


def buttons(scene: Scene, button: Maker) -> list[Button]:
    if not may_cover(scene.table):
        return []
    return [button(scene.say("button-cover"), CoverButton(counter=scene.table.counter))]
