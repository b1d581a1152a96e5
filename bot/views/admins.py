"""What an admin has on the card of seats."""

from bot.buttons import CoverButton, FreeSeatButton
from bot.chats.model import Person
from bot.posts import Button
from bot.tables import admins
from bot.views.scene import Scene


def buttons(scene: Scene, admin: Person) -> list[Button]:
    table, say, found = scene.table, scene.say, []
    if admins.may_skip(table, admin, scene.chat):
        found.append(scene.card_button(say("button-skip"), CoverButton(counter=table.counter)))
    for role in admins.others_seats(table, admin, scene.chat):
        holder = table.seats[role].person
        assert holder is not None
        name, short = scene.holder_name(role), say(f"role-{role}.short")
        label = say("button-free-seat", role=short, name=name)
        found.append(scene.card_button(label, FreeSeatButton(role=role, person_id=holder.id)))
    return found
