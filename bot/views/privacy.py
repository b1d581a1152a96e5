"""The question before a person is forgotten."""

from bot.buttons import ForgetButton
from bot.chats.model import Person
from bot.chats.names import shown_name
from bot.posts import Post
from bot.views.keyboard import card_button, close_button
from bot.views.words import Words


def ask_forget(say: Words, person: Person, stored_id: int) -> Post:
    text = say("ask-forget", name=shown_name(person.name) or say("nameless"))
    forget = card_button(say("button-forget"), ForgetButton(person_id=stored_id))
    return Post(text, [[forget, close_button(say, "button-cancel")]])
