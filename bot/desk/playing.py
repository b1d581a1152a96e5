"""During a game: moves, menus, hints, favours, and the board again."""

from bot import jobs
from bot.desk.call import Call, Later
from bot.posts import Answer
from bot.store import chats, outbox
from bot.tables import ending, favours, play
from bot.tables.model import Refusal
from bot.views import board, lobby, table_cards


async def move(call: Call) -> Answer:
    table = await call.table()
    play.move(table, call.person, call.number(0), call.word(1), call.now)
    return call.save(table)


def tidy_stray(call: Call, message: str) -> None:
    """A crash can leave a board that we never noted. A move made on it gives it away."""
    showing = call.pressed.showing_in(call.chat.id) if call.pressed else None
    if showing and showing.message != message:
        outbox.owe(call.db, call.chat, "tidy", call.now, detail=message)


async def show_board(call: Call) -> Answer:
    table = await call.table()
    if call.chat.no_files_until:
        call.chat.no_files_until = 0
        chats.save(call.db, call.chat)
    table.show(anew=True, only=call.chat)
    return call.save(table)


async def switch_board(call: Call) -> Answer:
    table = await call.table()
    if table.phase == "over":
        raise Refusal("game-over")
    table.notes.text_board = not table.notes.text_board if call.is_command else bool(call.number())
    table.show(anew=True)
    return call.save(table)


async def menu(call: Call) -> Answer:
    table = await call.table()
    if call.word(1):
        play.require_current(table, call.person, call.number(1))
    else:
        table.require_lobby()
    if call.word() == "computer":
        table.require_player(call.person)
        return call.menu(lobby.computer_menu(call.scene(table)))
    return call.menu(board.main_buttons(call.scene(table)))


async def pages(call: Call) -> Answer:
    table = await call.table()
    play.require_mover(table, call.person, call.number())
    number = call.number(1) if call.word(1) else None
    return call.menu(board.pages_menu(call.scene(table), number))


async def hint(call: Call) -> Later:
    table = await call.table()
    play.require_mover(table, call.person, call.number())
    assert table.record is not None
    scene, record = call.scene(table), table.record.to_json()

    async def think() -> Answer:
        advice = await call.household.workers.run("thinking", jobs.advise, record)
        return Answer(scene.view.hint(scene.say, scene.sight, advice))

    return think


async def more(call: Call) -> Answer:
    table = await call.running_table()
    return call.card(table_cards.more(call.scene(table)))


async def text_map(call: Call) -> Answer:
    table = await call.running_table()
    return call.card(table_cards.text_map(call.scene(table), call.number()))


async def undo(call: Call) -> Answer:
    table = await call.table()
    favours.ask_to_take_back(table, call.person, call.now)
    return call.save(table)


async def judge(call: Call) -> Answer:
    table = await call.table()
    favours.judge_take_back(table, call.person, call.number(), call.now, agree=bool(call.number(1)))
    return call.save(table)


async def cover(call: Call) -> Answer:
    table = await call.table()
    if not call.is_command:
        play.require_current(table, call.person, call.number())
    favours.play_for_absent(table, call.person, call.now)
    return call.save(table)


async def ask_end(call: Call) -> Answer:
    table = await call.running_table()
    return call.card(table_cards.ask_end(call.scene(table)))


async def agree_to_end(call: Call) -> Answer:
    table = await call.table()
    ending.agree_to_end(table, call.person, call.now)
    return call.save(table)


async def play_on(call: Call) -> Answer:
    table = await call.table()
    ending.play_on(table, call.person)
    return call.save(table)
