"""The games that wait for a person."""

import asyncio
from itertools import starmap

from bot.chats.model import Chat
from bot.chats.names import clean_name
from bot.desk.action import action
from bot.desk.answers import scene_of, show_card
from bot.desk.lookup import link_to_private
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.store import lookups
from bot.store.database import Session
from bot.tables.model import Table
from bot.tables.waiting import Wait, waits_for
from bot.views import waiting as view
from bot.views.keyboard import ask_in_private


@action(word="games", in_private="players")
async def games(request: Request, db: Session) -> Answer | Later:
    say = request.say
    if link := await link_to_private(request, db, "games"):
        return show_card(request, ask_in_private(say, say("games-private"), link))
    found = []
    for table in await lookups.played_by(db, request.person):
        if (waits := waits_for(table, request.person)) and (chat := _seen_in(request, table)):
            found.append((table, chat, waits))
    found.sort(key=lambda each: min(wait.since for wait in each[2]))

    left = [each for mode in request.services.modes for each in await mode.waiting(request, db)]

    async def answer() -> Answer:
        listed = await asyncio.gather(*(_entry(request, *e) for e in found[: view.MOST_GAMES]))
        entries: list[view.Entry | view.Left] = [*listed, *starmap(view.Left, left)]
        post = view.waiting_games(
            say, request.person, entries[: view.MOST_GAMES], len(found) + len(left), request.now
        )
        return show_card(request, post)

    return answer


def _seen_in(request: Request, table: Table) -> Chat | None:
    """The chat where the person sits: the seat's that is to move, if they have several."""
    roles = table.roles_of(request.person)
    seats = [table.mover] if table.waiting_for == request.person else []
    chats = (table.chat(held.chat_id) for held in (*seats, *(table.seats[r] for r in roles)))
    return next((chat for chat in chats if chat and not chat.gone), None)


async def _entry(request: Request, table: Table, chat: Chat, waits: list[Wait]) -> view.Entry:
    platform, board = request.platform, table.messages.get(chat.id)
    link = platform.link(chat.address, chat.space, board) if board else None
    if chat.id == request.chat.id:
        where = request.say("games-here")
    elif chat.space == request.person.handle:
        where = request.say("games-in-private")
    else:
        where = view.elsewhere(request.say, clean_name(await platform.chat_name(chat.address)))
    return view.Entry(scene_of(request, table), waits, where, link)
