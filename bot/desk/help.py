"""Help, the rules, and what the bot says to a command or a button that it does not know."""

from bot.buttons import CloseButton, HelpButton, RulesButton
from bot.chats.names import clean_name, shown_name
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.request import Later, Request
from bot.games import VIEWS
from bot.posts import Answer, Post
from bot.refusal import Refusal
from bot.store import lookups
from bot.store.database import Session
from bot.tables.lobby import board_of
from bot.tables.model import Table
from bot.typed.commands import GAME_NAMES, MAIN_WORDS, SUBCOMMANDS, WORDS
from bot.typed.vocabulary import of_commands
from bot.views import help as view
from bot.views.rules import rules_card
from engine.faults import likely


@action(word="help", buttons=[HelpButton], in_private="players")
async def commands(request: Request, db: Session) -> Answer:
    say, platform = request.say, request.platform
    tapped = [word for word in WORDS if word not in SUBCOMMANDS and platform.has_only_subcommands]
    menu = view.Menu(request.game, short=platform.has_short_commands, tapped=tapped)
    if request.tap and request.parse(HelpButton).others:
        others = [word for word in WORDS if word not in MAIN_WORDS]
        return show_card(request, view.other_commands(say, menu, others))
    return show_card(request, view.help_card(say, menu, GAME_NAMES, MAIN_WORDS))


@action(word="rules", buttons=[RulesButton], in_private="players")
async def rules(request: Request, db: Session) -> Later:
    game_view, table = VIEWS[request.game], await _table_in_question(request, db)
    as_text = request.now < request.chat.no_files_until or bool(table and table.options.text_board)

    def make() -> Post:
        board = board_of(table) if table else None
        return rules_card(request.say, game_view, board, as_text=as_text)

    async def answer() -> Answer:
        card = await request.services.workers.run("drawing", make, chat=request.chat.id)
        return Answer(card=card, close=request.on_card)

    return answer


async def _table_in_question(request: Request, db: Session) -> Table | None:
    """Even an old message's Rules are wanted for the game that is open now."""
    tables = await lookups.open_in(db, request.chat, request.game)
    return next((table for table in tables if not table.broken), None)


@action(buttons=[CloseButton], in_private="players")
async def close(request: Request, db: Session) -> Answer:
    return Answer(close=request.on_card)


@action()
async def unknown_command(request: Request, db: Session) -> Answer:
    assert request.command is not None
    word = shown_name(clean_name(request.command.word))
    known, typed = of_commands(request.languages, tuple(WORDS)).meanings, request.command.word
    if not request.game:
        raise Refusal("unknown-short-command", word=word)
    if meant := likely(typed, WORDS if typed.isascii() else known):
        raise Refusal("misspelt-command", word=word, likely=known[meant])
    raise Refusal("unknown-command", word=word)


@action()
async def unknown_button(request: Request, db: Session) -> Answer:
    raise Refusal("old-board")
