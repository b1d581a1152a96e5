"""Having one's calls sent to the private chat, with quiet hours of one's own."""

from functools import partial

from bot.buttons import CallsButton, OwnQuietButton
from bot.chats.model import Chat
from bot.chats.quiet import QUIET_HOURS
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import link_to_private, remember
from bot.desk.request import Request
from bot.desk.settings import find_zones, reschedule
from bot.operations import membership
from bot.operations.saving import save_settings
from bot.platform import Trouble
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, outbox, people
from bot.store.database import Session
from bot.store.payloads import Notice
from bot.views import calls as view
from bot.views.keyboard import ask_in_private
from bot.views.settings import in_a_button, which_zone


@action(word="calls", buttons=[CallsButton], guards_double_tap=True, in_private="players")
async def switch(request: Request, db: Session) -> Answer:
    """The command turns them on, and may name the person's own time zone."""
    say, platform = request.say, request.platform
    if request.tap and not request.parse(CallsButton).in_private:
        request = await remember(request, db)
        people.set_calls(db, request.person, None)
        await reschedule(request, db)
        return Answer(request.tell("calls-off"), close=request.on_card)
    if not platform.has_private_chats:
        raise Refusal("calls-nowhere")
    link = await link_to_private(request, db, "calls")
    if link and request.person.calls is None:
        text = say("calls-open") + (f" {say('calls-place-later')}" if request.text else "")
        return show_card(request, ask_in_private(say, text, link))
    place = request.parse(CallsButton).zone if request.tap else request.text
    zones = find_zones(request, db, place) if place else []
    if len(zones) > 1:
        button = partial(CallsButton, game=request.game, in_private=True)
        choices = {zone: button(zone=in_a_button(zone)) for zone in zones}
        return show_card(request, which_zone(say, choices, request.now))
    request = await remember(request, db)
    person, private = request.person, await _private_chat(request, db)
    if zones:
        private.zone = zones[0]
    private.language = request.own_language or request.chat.language
    await save_settings(db, private, request.now)
    membership.revive(db, private, request.now)
    people.set_calls(db, person, private)
    await reschedule(request, db)
    if private.id == request.chat.id:
        return show_card(request, view.calls_card(say, private, request.game))
    outbox.add(db, private, Notice(code="calls", about=request.game), request.now)
    told = request.tell("calls-still-on" if person.calls else "calls-on")
    return Answer(told, close=request.on_card)


async def notice_private_chat(request: Request, db: Session) -> Request:
    """Whoever writes to the bot in private is called there, unless they have said otherwise.

    A tap is not enough: it may be on an old card, after `forget`.
    """
    person, visit = request.visitor, request.visit
    has_written = request.command and visit.is_in_private and request.platform.has_private_chats
    if person and has_written and not (person.calls or person.chose_calls):
        request = await remember(request, db)
        people.set_calls(db, request.person, request.chat, chosen=False)
        await reschedule(request, db)
    return request


async def _private_chat(request: Request, db: Session) -> Chat:
    handle = request.person.handle
    try:
        address = db.prepared("private chat", partial(request.platform.private_chat, handle))
    except Trouble:
        raise Refusal("calls-failed") from None
    return await chats.meet(db, address, handle)


@action(buttons=[OwnQuietButton], guards_double_tap=True, in_private="players")
async def choose_quiet(request: Request, db: Session) -> Answer:
    hours = request.parse(OwnQuietButton).hours
    if hours not in QUIET_HOURS or not request.visit.is_in_private:
        raise Refusal("old-board")
    request = await remember(request, db)
    request.chat.quiet = hours
    await save_settings(db, request.chat, request.now)
    people.set_calls(db, request.person, request.chat)
    await reschedule(request, db)
    return show_card(request, view.calls_card(request.say, request.chat, request.game))
