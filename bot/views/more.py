"""The card behind More…, and the map in words."""

from bot.buttons import (
    AskEndButton,
    AskResignButton,
    MapButton,
    RulesButton,
    SeatsButton,
    SettingsButton,
    TextButton,
    UndoButton,
)
from bot.chats.model import Person
from bot.posts import LONGEST_TEXT, Post, clip, length
from bot.tables.lobby import board_of
from bot.views import absence
from bot.views.keyboard import card
from bot.views.scene import Scene


def more(scene: Scene, viewer: Person | None) -> Post:
    game, is_text = scene.table.game.name, scene.table.options.text_board
    items = {
        "undo": UndoButton(),
        "rules": RulesButton(game=game),
        "picture" if is_text else "text": TextButton(as_text=not is_text),
        "map": MapButton(page=0),
        "seats": SeatsButton(),
        "settings": SettingsButton(game=game),
        "resign": AskResignButton(),
        "end": AskEndButton(),
    }
    found = [scene.card_button(scene.say(f"button-{name}"), data) for name, data in items.items()]
    if viewer in scene.table.players and viewer != scene.table.waiting_for:
        found += absence.buttons(scene, scene.card_button)
    return card(scene.say, scene.say("more", title=scene.title), found)


def text_map(scene: Scene, number: int) -> Post:
    pages = [""]
    for line in scene.view.text_map(scene.say, board_of(scene.table)):
        if length(pages[-1] + line) > LONGEST_TEXT - 300:
            pages.append("")
        pages[-1] += clip(line, LONGEST_TEXT - 300) + "\n"
    number %= len(pages)
    label = scene.say("button-next-page", page=(number + 1) % len(pages) + 1, pages=len(pages))
    onward = [scene.card_button(label, MapButton(page=number + 1))] if len(pages) > 1 else []
    return card(scene.say, pages[number].strip(), onward)
