"""The answers that many handlers give, and the words for a refusal."""

from bot.desk.lookup import NoTable
from bot.desk.request import Request
from bot.operations.saving import save_table
from bot.posts import Answer, Post
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.database import Session
from bot.store.payloads import Payload
from bot.tables.model import Table
from bot.views import help, lobby
from bot.views.scene import Scene
from engine.faults import Invalid

_POINT_TO_BOARD = ("old-board", "already-moved")
_NAME_BUTTONS = ("join-first", "onlooker-may-ask")


def scene_of(request: Request, table: Table) -> Scene:
    return request.services.scene(table, request.chat, request.say)


def saved(request: Request, db: Session, table: Table) -> Answer:
    """Saves the table. Its new board is the answer."""
    save_table(db, table, request.now)
    told = request.tell("board-coming")
    return Answer(told, receipt=True, close=request.on_card, board_follows=True)


def done(request: Request) -> Answer:
    return Answer(request.tell("done"), receipt=True, close=request.on_card)


def post_once(request: Request, db: Session, payload: Payload, table_id: int = 0) -> Answer | None:
    """Has a file posted, or else answers with the way to the one that is there."""
    chat = request.chat
    if message := request.services.posted.find(chat.id, table_id, payload):
        link = request.platform.link(chat.address, chat.space, message)
        return Answer(request.tell("posted-already"), link)
    outbox.add(db, chat, payload, request.now, table_id=table_id)
    return None


def show_card(request: Request, post: Post) -> Answer:
    """A card that is opened from a card takes its place."""
    return Answer(card=post, in_place=request.on_card)


def explain(request: Request, refusal: Refusal | Invalid) -> Answer:
    say, chat = request.tell, request.chat
    if isinstance(refusal, Invalid):
        return show_card(request, lobby.faults(request.say, refusal))
    if isinstance(refusal, NoTable):
        return show_card(request, help.offer(request.say, request.game))
    if request.missing_right and refusal.code in _POINT_TO_BOARD:
        return Answer(request.missing_right)
    facts = {"command": request.slash, **refusal.facts}
    if "role" in facts:
        facts["role"] = say.role(str(facts["role"]))
    if refusal.code in _NAME_BUTTONS:
        # The board may be in another language than this answer.
        on_board = request.chats_words
        facts["join"], facts["more"] = on_board("button-join", role="…"), on_board("button-more")
        facts["seats"] = request.say("button-seats")
    board = request.table.messages.get(chat.id) if request.table else None
    link = None
    if board and refusal.code in _POINT_TO_BOARD:
        link = request.platform.link(chat.address, chat.space, board)
    return Answer(say.sentence(refusal.code, **facts), link)
