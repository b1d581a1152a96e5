"""The games that wait for a person."""

from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.posts import Answer
from bot.store import lookups
from bot.store.database import Session
from bot.views import waiting as view


async def games(request: Request, db: Session) -> Answer:
    if url := request.visit.private_chat_url:
        return show_card(request, view.ask_in_private(request.say, url))
    turns = []
    for table in await lookups.played_by(db, request.person):
        chat = table.chat(table.mover.chat_id)
        if table.waiting_for == request.person and chat and not chat.gone:
            board = table.messages.get(chat.id)
            link = board and request.platform.link(chat.address, chat.space, board)
            turns.append((table.game.name, table.position.turn or "", link))
    return show_card(request, view.waiting_games(request.say, turns))
