"""What someone without a seat gets, in place of a change to the players' board."""

from dataclasses import replace

from bot.desk.answers import show_card
from bot.desk.request import Later, Request
from bot.platform import ChatGone, Trouble
from bot.posts import Answer, Post
from bot.tables import onlookers
from bot.tables.model import Table
from bot.views import onlookers as view
from bot.views.keyboard import ask_in_private


def shown_lately(request: Request, table: Table) -> Answer | None:
    """The way to the board, if it is not to be posted again. Otherwise, save the table."""
    chat = request.chat
    board = table.messages.get(chat.id)
    if not (board and onlookers.is_onlooker(table, request.visitor)) or chat.missing_right:
        return None
    if onlookers.take_a_post(table, chat, request.now):
        return None
    link = request.platform.link(chat.address, chat.space, board)
    return Answer(request.tell("board-shown-lately"), link, receipt=request.tap is None)


def private_board(request: Request, table: Table, *, as_text: bool) -> Later:
    own = replace(table, options=replace(table.options, text_board=as_text))
    scene = request.services.scene(own, request.chat, request.own_words)
    handle = request.person.handle

    async def answer() -> Answer:
        post = await request.services.workers.run(
            "drawing", view.private_board, scene, chat=request.chat.id
        )
        if request.platform.are_replies_public(request.chat.address):
            return await _send_in_private(request, handle, post)
        return show_card(request, post)

    return answer


async def _send_in_private(request: Request, handle: str, post: Post) -> Answer:
    platform, say, is_typed = request.platform, request.say, request.tap is None
    try:
        private = await platform.private_chat(handle)
        await platform.budget(private, edits=False).take(private.place)
        await platform.overall.take()
        await platform.send(private, post)
    except ChatGone:
        if is_typed and (link := platform.private_chat_link("help")):
            return Answer(card=ask_in_private(say, say("board-needs-private"), link))
        return Answer(request.tell("board-needs-private"))
    except Trouble:
        return Answer(request.tell("went-wrong"))
    return Answer(request.tell("board-sent-privately"), receipt=is_typed)
