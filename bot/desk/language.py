"""Choosing a language: the chat's for what all see, or one's own for the rest."""

from dataclasses import replace

from bot.buttons import LanguageButton, LanguagesButton
from bot.desk import settings
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import is_admin, remember
from bot.desk.request import Request
from bot.posts import Answer
from bot.store import people
from bot.store.database import Session
from bot.views import language as view
from bot.views.words import language_called, words


@action(buttons=[LanguagesButton], in_private="players")
async def show(request: Request, db: Session) -> Answer:
    is_own = bool(request.tap and request.parse(LanguagesButton).is_own) or _is_own(request, db)
    if is_own:
        return show_card(request, view.own_card(request.say, request.person))
    return show_card(request, view.chats_card(request.say, request.chats_words, request.own_words))


@action(word="language", buttons=[LanguageButton], guards_double_tap=True, in_private="players")
async def choose(request: Request, db: Session) -> Answer:
    tap = request.parse(LanguageButton) if request.tap else None
    code = language_called(tap.code if tap else request.text)
    is_own = request.visit.is_in_private or (tap.is_own if tap else _is_own(request, db))
    if is_own and (code or tap):
        return await _choose_own(request, db, code)
    if code is None:
        return await show(replace(request, tap=None), db)
    settings.require_a_say(request, db)
    request.chat.language = code
    await settings.apply(request, db, redraw=True)
    return Answer(words(code)("language-set"), close=request.on_card)


def _is_own(request: Request, db: Session) -> bool:
    """Whether theirs is the only one that they can choose here."""
    return request.visit.is_in_private or (request.chat.admins_only and not is_admin(request, db))


async def _choose_own(request: Request, db: Session, code: str | None) -> Answer:
    """With no language, it follows their app again."""
    request = await remember(request, db)
    request = replace(request, visitor=replace(request.person, language=code))
    people.set_language(db, request.chat.address.platform, request.person)
    if not request.visit.is_in_private:
        return Answer(request.own_words("language-set-own"), close=request.on_card)
    request.chat.language = request.own_language
    await settings.apply(request, db, redraw=True)
    return Answer(request.own_words("language-set"), close=request.on_card)
