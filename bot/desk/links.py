"""One table in several chats."""

from dataclasses import replace

from bot.chats.model import Chat
from bot.desk import seats, threads
from bot.desk.action import action
from bot.desk.answers import done, saved, show_card
from bot.desk.lookup import find_table, is_admin
from bot.desk.request import Request
from bot.desk.settings import adopt_language, ask_for_zones
from bot.operations.saving import save_table
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store import chats, lookups, outbox
from bot.store import links as stored
from bot.store.database import Session
from bot.store.payloads import Notice
from bot.tables import links
from bot.tables.model import Table
from bot.views.typing import invitation

_NOTICES = ("linked", "unlinked", "one-left", "cut-off", "parted")


@action(word="invite")
async def invite(request: Request, db: Session) -> Answer:
    table = await find_table(request, db)
    table.require_player(request.person)
    links.require_room(table)
    table.inviters = sorted({*table.inviters, request.person.id})
    save_table(db, table, request.now)
    code, now = links.new_code(), request.now
    stored.invite(db, table, links.code_digest(code), now + links.CODE_LASTS, now)
    platforms = request.services.platforms.values()
    urls = [url for each in platforms if (url := each.add_to_group_link(f"join_{code}"))]
    can_copy = request.platform.has_copy_buttons
    return show_card(request, invitation(request.say, request.game, code, urls, can_copy=can_copy))


@action(word="join")
async def join(request: Request, db: Session) -> Answer:
    limits, codes = request.services.limits, links.codes_in(request.text)
    if not codes:
        return await seats.join_by_word(request, db)
    if request.visitor is None:
        raise Refusal("anonymous")
    if not limits.may_guess(request.visit):
        raise Refusal("code-guesses")
    for digest in map(links.code_digest, codes):
        if table := await stored.invited_to(db, digest, request.now):
            break
    else:
        # Outside the database, but safe: after a refusal a handler is not run again.
        limits.count_wrong_code(request.visit)
        raise Refusal("code-wrong")
    taken = await lookups.open_in(db, request.chat, table.game.name)
    if taken and not table.chat(request.chat.id) and threads.may_move_aside(request, taken[0]):
        links.require_room(table)
        request = replace(request, game=table.game.name)
        thread = await threads.open_thread(request, db)
        await _link(replace(request, chat=thread), db, table, digest)
        return threads.point_to(request, thread, request.say("thread-opened"))
    return await _link(request, db, table, digest)


async def _link(request: Request, db: Session, table: Table, digest: str) -> Answer:
    await chats.remember(db, request.chat)
    if table.chat(request.chat.id):
        raise Refusal("code-same-chat")
    if await lookups.open_in(db, request.chat, table.game.name):
        raise Refusal("table-in-the-way", command=f"/{table.game.name}")
    links.link(table, request.chat)
    stored.use_invitation(db, digest)
    await adopt_language(request, db)
    _notify(db, table, table.chats, "linked", request.now)
    ask_for_zones(db, table)
    return saved(request, db, table)


@action(word="unlink")
async def unlink(request: Request, db: Session) -> Answer:
    chat, game = request.chat, request.game
    shared = next((t for t in await lookups.open_in(db, chat, game) if t.chats[1:]), None)
    latest = shared or await stored.last_shared(db, chat, game)
    if latest is None:
        raise Refusal("not-linked")
    leaving = links.leaving_with(latest, chat)
    concerned = {each.id for each in (chat, *leaving)}
    has_players = any(held.chat_id in concerned for held in latest.seats.values())
    if has_players and not is_admin(request, db):
        latest.require_player(request.person)
    if shared:
        cut(request, db, shared, leaving)
    else:
        # The other chats may be in a new game by now, which this does not concern.
        _notify(db, latest, [chat], "parted", request.now)
    stored.part(db, chat, game)
    return done(request)


def cut(request: Request, db: Session, table: Table, leaving: list[Chat]) -> None:
    links.cut(table, leaving, request.now)
    table.last_actor = request.visitor.id if request.visitor else None
    stored.withdraw_invitations(db, table)
    _notify(db, table, leaving, "cut-off", request.now)
    _notify(db, table, table.chats, "one-left" if table.chats[1:] else "unlinked", request.now)
    save_table(db, table, request.now)


def _notify(db: Session, table: Table, told: list[Chat], notice: str, now: float) -> None:
    """A notice that is still waiting to go out would no longer be true."""
    for chat in told:
        outbox.withdraw(db, chat, (Notice(code=each, about=table.game.name) for each in _NOTICES))
        outbox.add(db, chat, Notice(code=notice, about=table.game.name), now)
