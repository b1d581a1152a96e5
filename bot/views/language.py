"""The choice of a language. Each stands under its own name, for those who read no other."""

from bot.buttons import LanguageButton, LanguagesButton
from bot.chats.model import Person
from bot.posts import MOST_ROWS, Button, Post, Tone
from bot.views.keyboard import card_button, pack
from bot.views.words import LANGUAGES, Words, names_of


def chats_card(say: Words, chats: Words, own: Words) -> Post:
    for_me = card_button(own("button-own-language"), LanguagesButton(is_own=True))
    return Post(say("ask-language"), [*_rows(chats.language, is_own=None), [for_me]])


def own_card(say: Words, person: Person) -> Post:
    data, tone = LanguageButton(code="app", is_own=True), _tone(person.language is None)
    as_the_app = card_button(say("button-app-language"), data, tone=tone)
    return Post(say("ask-own-language"), [*_rows(person.language, is_own=True), [as_the_app]])


def _rows(chosen: str | None, *, is_own: bool | None) -> list[list[Button]]:
    buttons = (
        card_button(
            names_of(code)[0], LanguageButton(code=code, is_own=is_own), tone=_tone(code == chosen)
        )
        for code in LANGUAGES
    )
    return pack(buttons, MOST_ROWS - 1)


def _tone(is_chosen: bool) -> Tone:
    """A tick would leave no room for three names in a row."""
    return "success" if is_chosen else ""
