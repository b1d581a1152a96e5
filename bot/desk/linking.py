"""One table in several chats, and ending a table, which depends on that."""

from bot.desk import opening
from bot.desk.call import Call
from bot.posts import Answer, Post
from bot.store import lookups, outbox
from bot.tables import ending, links
from bot.tables.model import Chat, Refusal, Table


async def invite(call: Call) -> Answer:
    table = await call.table()
    table.require_player(call.person)
    links.require_room(table)
    code = links.new_code()
    expires_at = call.now + links.CODE_LASTS
    lookups.invite(call.db, table, links.code_digest(code), expires_at, call.now)
    return call.card(Post(call.say("invitation", command=call.command, code=code)))


async def join(call: Call) -> Answer:
    if not call.word():
        raise Refusal("code-how")
    wrong_codes = call.household.wrong_codes
    guessers = (("person", call.person.id), ("chat", call.chat.id))
    if any(wrong_codes.wait(guesser) for guesser in guessers):
        raise Refusal("code-guesses")
    digest = links.code_digest(call.word())
    table = await lookups.invited_to(call.db, digest, call.now)
    if table is None:
        for guesser in guessers:
            wrong_codes.spend(guesser)
        raise Refusal("code-wrong")
    call.game = table.game.name
    if table.showing_in(call.chat.id):
        raise Refusal("code-same-chat")
    if await lookups.open_in(call.db, call.chat, call.game):
        raise Refusal("table-in-the-way")
    links.link(table, call.chat)
    lookups.use_invitation(call.db, digest)
    opening.adopt_language(call)
    _notify(call, [showing.chat for showing in table.showings], "linked")
    opening.ask_for_zones(call, table)
    return call.save(table)


async def unlink(call: Call) -> Answer:
    """A guest chat leaves; the host sends its guests away."""
    # Finished tables too, or the other chat could still start a rematch here.
    shared = await lookups.shared_by(call.db, call.chat, call.game)
    if not shared:
        raise Refusal("not-linked")
    has_players_here = any(seat.chat_id == call.chat.id for seat in shared[-1].seats.values())
    if has_players_here and not call.is_admin:
        shared[-1].require_player(call.person)
    for table in shared:
        is_host = table.showings[0].chat.id == call.chat.id
        answer = _cut(call, table, links.guests(table) if is_host else [call.chat])
    return answer


async def end(call: Call) -> Answer:
    """An admin's rights stop at their own chat: at a shared table they vote, or take it out."""
    table = await call.table()
    is_shared = len(table.showings) > 1
    may_cut = call.is_admin and is_shared and call.visitor not in table.players
    if may_cut and table.phase != "over" and not table.broken:
        return _cut(call, table, [call.chat])
    is_alone = table.players == [call.visitor]
    admin = call.is_admin and not is_shared and not is_alone
    ending.ask_to_end(table, call.visitor, call.now, admin=admin)
    return call.save(table)


def _cut(call: Call, table: Table, leaving: list[Chat]) -> Answer:
    links.cut(table, leaving, call.now)
    lookups.withdraw_invitations(call.db, table)
    _notify(call, leaving, "cut-off")
    _notify(call, [showing.chat for showing in table.showings], "unlinked")
    call.save(table)
    return Answer(call.say("done"), receipt=True, close=call.action.on_card)


def _notify(call: Call, chats: list[Chat], notice: str) -> None:
    for chat in chats:
        outbox.owe(call.db, chat, "notice", call.now, detail=f"{notice}:{call.game}")
