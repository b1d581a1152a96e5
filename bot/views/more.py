"""The card behind More…, and the map in words."""

from bot.buttons import (
    AskEndButton,
    AskResignButton,
    LittleOnesButton,
    MapButton,
    MenuButton,
    RulesButton,
    SeatsButton,
    SettingsButton,
    StandInButton,
    TextButton,
    UndoButton,
)
from bot.characters import length
from bot.chats.model import Person
from bot.posts import LONGEST_TEXT, Post, clip
from bot.refusal import passes
from bot.tables import little
from bot.tables.foresight import roles_of
from bot.tables.lobby import board_of
from bot.tables.undo import require_own_move
from bot.views import absence
from bot.views.keyboard import card
from bot.views.scene import Scene


def more(scene: Scene, person: Person, *, may_end: bool) -> Post:
    """Only what this person can do just now."""
    table = scene.table
    game, is_text, plays = table.game.name, table.options.text_board, person in table.players
    items = {
        "undo": UndoButton() if passes(require_own_move, table, person) else None,
        "stand-in": StandInButton(wanted=True) if passes(roles_of, table, person) else None,
        "little-help-card": LittleOnesButton() if little.of(table, person) else None,
        "rules": RulesButton(game=game),
        "picture" if is_text else "text": TextButton(as_text=not is_text),
        "map": MapButton(page=0),
        "seats": SeatsButton(),
        "settings": SettingsButton(game=game),
        "resign": AskResignButton() if plays else None,
        "end": AskEndButton() if may_end else None,
    }
    found = [
        scene.card_button(scene.say(f"button-{name}"), data) for name, data in items.items() if data
    ]
    if plays and person != table.mover.person:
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
    if not scene.table.is_private:
        return card(scene.say, pages[number].strip(), onward)
    back = MenuButton(name="main", counter=scene.table.counter)
    return Post(pages[number].strip(), [[scene.button(scene.say("button-back"), back), *onward]])
