"""A chat's settings, and a person's own: muting and being forgotten."""

from dataclasses import replace

from bot.desk import membership
from bot.desk.call import Call
from bot.posts import Answer
from bot.store import chats, lookups, people, tables
from bot.tables.model import Refusal
from bot.tables.quiet import QUIET_HOURS
from bot.tables.schedule import PACES
from bot.tables.zones import read_zone
from bot.views import cards, settings
from bot.views.words import LANGUAGES, words

_CHOICES = {"language": LANGUAGES, "pace": PACES, "quiet": QUIET_HOURS}


async def show_settings(call: Call) -> Answer:
    return call.card(settings.settings(call.say, call.chat, call.visitor, call.game, call.now))


async def change(call: Call) -> Answer:
    name, value = call.word(1), call.word(2)
    if name == "mute":
        told = _set_muted(call, value == "1")
        return replace(await show_settings(call), text=told)
    if value not in _CHOICES.get(name, ()):
        raise Refusal("old-board")
    setattr(call.chat, name, value)
    await _apply(call, redraw=name == "language")
    return await show_settings(call)


async def language(call: Call) -> Answer:
    for code in LANGUAGES:
        if call.word().casefold() in (code, *words(code)("language.typed").split()):
            call.chat.language = code
            await _apply(call, redraw=True)
            return Answer(call.say("language-set"), close=call.action.on_card)
    return call.card(settings.languages(call.say))


async def ask_zone(call: Call) -> Answer:
    return call.card(settings.ask_zone(call.say, call.game, call.now))


async def zone(call: Call) -> Answer:
    if not call.word():
        return await ask_zone(call)
    found = read_zone(call.word(), LANGUAGES)
    if found is None:
        raise Refusal("zone-unknown")
    call.chat.zone = found
    await _apply(call)
    told = call.say("zone-set", zone=settings.zone_time(call.say, found, call.now))
    return Answer(told, close=call.action.on_card)


async def mute(call: Call) -> Answer:
    return Answer(_set_muted(call, not call.person.muted))


async def ask_forget(call: Call) -> Answer:
    return call.card(cards.ask_forget(call.say, call.person))


async def forget(call: Call) -> Answer:
    if call.number() != call.person.id:
        raise Refusal("not-your-card")
    await membership.forget(call.db, call.chat.address.platform, call.person, call.now)
    return Answer(call.say("forgotten"), close=True)


def _set_muted(call: Call, muted: bool) -> str:
    people.set_muted(call.db, call.person, muted)
    call.visitor = replace(call.person, muted=muted)
    return call.say("muted" if muted else "unmuted", command=call.command)


async def _apply(call: Call, *, redraw: bool = False) -> None:
    """Saving a table plans its reminders anew."""
    chats.save(call.db, call.chat)
    for table in await lookups.open_in(call.db, call.chat):
        if redraw:
            table.show(only=call.chat)
        tables.save(call.db, table, call.now)
