"""Help, the rules, and what the bot says to a command or a button that it does not know."""

from bot.chats.names import clean_name, shown_name
from bot.desk.answers import show_card
from bot.desk.commands import GAME_NAMES, WORDS
from bot.desk.request import Later, Request
from bot.games import VIEWS
from bot.posts import Answer
from bot.refusal import Refusal
from bot.store.database import Session
from bot.views import help as view
from engine.faults import likely


async def commands(request: Request, db: Session) -> Answer:
    return show_card(request, view.help_card(request.say, request.game, GAME_NAMES, WORDS))


async def rules(request: Request, db: Session) -> Later:
    async def draw() -> Answer:
        legend = await request.services.workers.run("drawing", VIEWS[request.game].painter.legend)
        return Answer(card=view.rules(request.say, request.game, legend), close=request.on_card)

    return draw


async def close(request: Request, db: Session) -> Answer:
    return Answer(close=request.on_card)


async def unknown_command(request: Request, db: Session) -> Answer:
    assert request.command is not None
    word = shown_name(clean_name(request.command.word))
    if meant := likely(request.command.word, WORDS):
        raise Refusal("misspelt-command", word=word, likely=meant)
    raise Refusal("unknown-command", word=word)


async def unknown_button(request: Request, db: Session) -> Answer:
    raise Refusal("old-board")
