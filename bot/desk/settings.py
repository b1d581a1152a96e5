"""A chat's settings, and a person's muting."""

from dataclasses import replace

from bot.buttons import (
    NoZoneButton,
    SetButton,
    SettingsButton,
    ZoneButton,
    ZonesButton,
)
from bot.chats import threads
from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Person
from bot.chats.quiet import QUIET_HOURS
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import is_admin, link_to_private, remember
from bot.desk.request import Request
from bot.operations.saving import save_settings, save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, lookups, people
from bot.store.database import Session
from bot.tables import settings
from bot.tables.model import Table
from bot.tables.reminders import PACES
from bot.typed.commands import GAME_NAMES
from bot.typed.offsets import read_clock, read_offset
from bot.typed.places import read_place
from bot.views import calls
from bot.views import settings as view
from bot.views.words import LANGUAGES, known_language

_CHOICES = {"language": LANGUAGES, "pace": PACES, "quiet": QUIET_HOURS}
_SWITCHES = {"mornings": "mornings", "admins": "admins_only"}


@action(word="settings", buttons=[SettingsButton])
async def show(request: Request, db: Session) -> Answer:
    return await _card(request, db)


async def _card(request: Request, db: Session) -> Answer:
    say, person, game, platform = request.say, request.visitor, request.game, request.platform
    tapped = request.tap.button if request.tap else None
    page = tapped.page if isinstance(tapped, SettingsButton) else None
    if page:
        require_a_say(request, db)
        if page == "admins" and not is_admin(request, db):
            raise Refusal("admins-only")
        return show_card(request, view.setting(say, request.chat, person, game, page))
    link = await link_to_private(request, db, "calls")
    switch = [calls.switch(say, person, game, link)] if platform.has_private_chats else []
    may_lock = not request.visit.is_in_private and is_admin(request, db)
    switch += [
        b for mode in request.services.modes if may_lock for b in mode.admin_buttons(say, game)
    ]
    may_change = not request.chat.admins_only or is_admin(request, db)
    post = view.settings(
        say, request.chat, person, game, switch, may_change=may_change, may_lock=may_lock
    )
    return show_card(request, post)


@action(buttons=[SetButton], guards_double_tap=True)
async def change(request: Request, db: Session) -> Answer:
    tap = request.parse(SetButton)
    if tap.name == "mute":
        request = await remember(request, db)
        person = replace(request.person, muted=tap.value == "1")
        told = _save_muting(request, db, person)
        return replace(await _card(replace(request, visitor=person), db), text=told)
    require_a_say(request, db)
    if tap.name == "admins" and not is_admin(request, db):
        raise Refusal("admins-only")
    if tap.name in _SWITCHES:
        setattr(request.chat, _SWITCHES[tap.name], tap.value == "1")
        await apply(request, db)
        return await _card(request, db)
    if tap.value not in _CHOICES[tap.name]:
        raise Refusal("old-board")
    setattr(request.chat, tap.name, tap.value)
    await apply(request, db, redraw=tap.name == "language")
    return await _card(request, db)


@action(buttons=[ZonesButton], in_private="players")
async def ask_zone(request: Request, db: Session) -> Answer:
    require_a_say(request, db)
    tapped = request.tap.button if request.tap else None
    back = tapped.back if isinstance(tapped, ZonesButton) else None
    return show_card(request, view.ask_zone(request.say, request.game, back))


@action(buttons=[NoZoneButton], guards_double_tap=True, in_private="players")
async def decline_zone(request: Request, db: Session) -> Answer:
    for table in await lookups.open_in(db, request.chat):
        if request.chat.id in table.zone_questions:
            settings.drop_question(table, request.chat)
            save_table(db, table, request.now)
    return Answer(close=request.on_card)


@action(word="zone", buttons=[ZoneButton], guards_double_tap=True, in_private="players")
async def zone(request: Request, db: Session) -> Answer:
    tap = request.parse(ZoneButton) if request.tap else ZoneButton(zone=request.text)
    place = tap.zone
    if not place:
        return await ask_zone(request, db)
    require_a_say(request, db)
    found = find_zones(request, db, place)
    if len(found) > 1:
        choices = {zone: ZoneButton(zone=view.in_a_button(zone)) for zone in found}
        return show_card(request, view.which_zone(request.say, choices, request.now))
    request.chat.zone = found[0]
    await apply(request, db)
    if tap.back == "calls" and tap.game in GAME_NAMES:
        return show_card(request, calls.calls_card(request.say, request.chat, tap.game))
    if tap.back and tap.game in GAME_NAMES:
        return await _card(replace(request, game=tap.game), db)
    is_by_clock = read_clock(place, request.now, request.languages)
    message = "zone-set-by-clock" if is_by_clock else "zone-set"
    told = request.tell(message, zone=view.zone_time(request.tell, found[0], request.now))
    return Answer(told, close=request.on_card)


def find_zones(request: Request, db: Session, place: str) -> list[str]:
    """One, or several to ask about."""
    languages = request.languages
    if offset := read_offset(place, languages):
        return [offset]
    found = read_clock(place, request.now, languages) or db.computed(read_place, place, languages)
    if not found:
        raise Refusal("zone-unknown")
    return found


@action(word="mute", in_private="players")
async def mute(request: Request, db: Session) -> Answer:
    request = await remember(request, db)
    return Answer(
        _save_muting(request, db, replace(request.person, muted=not request.person.muted))
    )


async def adopt_language(request: Request, db: Session, otherwise: str | None = None) -> None:
    """A chat starts in the language of whoever brings it its first table."""
    if request.chat.language is None:
        request.chat.language = known_language(request.own_language or otherwise)
        await chats.remember(db, request.chat)
        chats.save(db, request.chat)


def ask_for_zones(db: Session, table: Table) -> None:
    """Once for each chat, when its first game begins."""
    for chat in table.chats:
        if table.is_running and settings.lacks_zone(chat) and not chat.asked_zone:
            chat.asked_zone = True
            chats.save(db, chat)
            settings.ask_for_zone(table, chat)


def _save_muting(request: Request, db: Session, person: Person) -> str:
    people.note(db, person, "muted", person.muted)
    return request.tell("muted" if person.muted else "unmuted", command=request.slash)


def require_a_say(request: Request, db: Session) -> None:
    """Before a choice is offered, as well as before it is made."""
    if request.chat.admins_only and not is_admin(request, db):
        raise Refusal("settings-admins-only")


async def apply(request: Request, db: Session, *, redraw: bool = False) -> None:
    """Every change to a chat's settings ends here, and goes on to its threads."""
    await chats.remember(db, request.chat)
    before = await chats.get(db, request.chat.id)
    assert before is not None
    threads.keep_changes(request.chat, before)
    changed = [request.chat]
    for thread in await chats.busy_threads_of(
        db, request.chat, day_of(before, request.now) - 2 * ONE_DAY
    ):
        threads.follow(followed := replace(thread), request.chat)
        changed += [followed] if followed != thread else []
    for chat in changed:
        await save_settings(db, chat, request.now)
        for table in await lookups.open_in(db, chat):
            if redraw:
                table.show(only=chat)
            save_table(db, table, request.now)
    for setting in threads.changes(request.chat, before):
        chats.hand_down(db, request.chat, setting)
    if request.visit.is_in_private:
        await reschedule(request, db)


async def reschedule(request: Request, db: Session) -> None:
    """The person's own quiet hours have changed, and with them when their tables fall due."""
    for table in await lookups.played_by(db, request.person):
        save_table(db, table, request.now)
