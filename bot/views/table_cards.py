"""Replies about one table: More, seats, questions before a big step, and the map."""

from bot.posts import LONGEST_TEXT, Button, Post, clip, length
from bot.tables.lobby import board_of
from bot.tables.model import Person
from bot.tables.seats import may_take
from bot.views import requests
from bot.views.buttons import pack
from bot.views.cards import close_button
from bot.views.lobby import level_buttons
from bot.views.scene import Scene


def _card(scene: Scene, text: str, buttons: list[Button], close: str = "button-close") -> Post:
    return Post(text, [*pack(buttons), [close_button(scene.say, close)]])


def more(scene: Scene) -> Post:
    table, say, button = scene.table, scene.say, scene.card_button
    is_text = table.notes.text_board
    buttons = [
        button(say("button-undo"), "undo"),
        button(say("button-rules"), "rules", table.game.name),
        button(say("button-picture" if is_text else "button-text"), "text", int(not is_text)),
        button(say("button-map"), "map", 0),
        button(say("button-seats"), "seats"),
        button(say("button-settings"), "settings", table.game.name),
        button(say("button-resign"), "ask-resign"),
        button(say("button-end"), "ask-end"),
        *requests.cover_button(scene, on_card=True),
    ]
    return _card(scene, say("more", title=scene.title), buttons)


def seats(scene: Scene, person: Person) -> Post:
    """All that this person can do with the seats."""
    say, button, buttons = scene.say, scene.card_button, []
    for role, seat in scene.table.seats.items():
        name = say(f"role-{role}.short")
        if seat.person == person:
            label = say("button-keep" if seat.offered else "button-offer", role=name)
            buttons.append(button(label, "offer", role, int(not seat.offered)))
        elif (seat.person is None or seat.offered) and may_take(scene.table, person, role):
            buttons.append(button(say("button-join", role=name), "join", role))
        if seat.person in (None, person):
            buttons.append(button(say("button-to-computer", role=name), "levels", role))
    return _card(scene, say("seats"), buttons)


def levels(scene: Scene, role: str) -> Post:
    return _card(scene, scene.say("levels"), level_buttons(scene.say, scene.card_button, role))


def ask_resign(scene: Scene, person: Person) -> Post:
    say = scene.say
    buttons = [
        scene.card_button(say("button-resign-role", role=say(f"role-{role}.short")), "leave", role)
        for role in scene.table.roles_of(person)
    ]
    return _card(scene, say("ask-resign", name=scene.name(person)), buttons, "button-end-no")


def ask_end(scene: Scene) -> Post:
    end = scene.card_button(scene.say("button-end-yes"), "end")
    return _card(scene, scene.say("ask-end-sure"), [end], "button-end-no")


def text_map(scene: Scene, number: int) -> Post:
    pages = [""]
    for line in scene.view.text_map(scene.say, board_of(scene.table)):
        if length(pages[-1] + line) > LONGEST_TEXT - 300:
            pages.append("")
        pages[-1] += clip(line, LONGEST_TEXT - 300) + "\n"
    number %= len(pages)
    label = scene.say("button-next-page", page=(number + 1) % len(pages) + 1, pages=len(pages))
    onward = [scene.card_button(label, "map", number + 1)] if len(pages) > 1 else []
    return _card(scene, pages[number].strip(), onward)
