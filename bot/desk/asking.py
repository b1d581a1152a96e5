"""Questions that change no game: help, rules, waiting games, stats, export and replay."""

from bot.desk.call import Call, Later
from bot.games import VIEWS
from bot.posts import Answer, Button, Post
from bot.store import lookups, outbox, scores
from bot.tables.model import Refusal
from bot.views import cards


async def rules(call: Call) -> Later:
    async def draw() -> Answer:
        legend = await call.household.workers.run("drawing", VIEWS[call.game].painter.legend)
        return Answer(card=cards.rules(call.say, call.game, legend), close=call.action.on_card)

    return draw


async def games(call: Call) -> Answer:
    if url := call.visit.private_chat_url:
        button = Button(call.say("button-private"), url=url)
        return call.card(Post(call.say("games-private"), [[button]]))
    turns = []
    for table in await lookups.seating(call.db, call.person):
        seat = table.seat_to_move
        at = table.showing_in(seat.chat_id)
        if seat.person == call.person and at and not at.chat.gone:
            link = at.message and call.platform.link(at.chat.address, at.chat.space, at.message)
            turns.append((table.game.name, table.position.turn or "", link))
    return call.card(cards.waiting_games(call.say, turns))


async def stats(call: Call) -> Answer:
    parts = {
        computer: (
            await scores.games_played(call.db, call.chat, call.game, computer=computer),
            await scores.standings(call.db, call.chat, call.game, computer=computer),
        )
        for computer in (False, True)
    }
    return call.card(cards.stats(call.say, call.game, parts))


async def export(call: Call) -> Answer:
    table = await lookups.latest_played_in(call.db, call.chat, call.game)
    if table and table.phase != "over":
        raise Refusal("export-running")
    if table is None or table.record is None:
        raise Refusal("no-finished-game")
    outbox.owe(call.db, call.chat, "export", call.now, table_id=table.id)
    return Answer(call.say("done"), receipt=True)


async def replay(call: Call) -> Answer:
    table = await call.table()
    if table.phase != "over" or table.record is None:
        raise Refusal("old-board")
    outbox.owe(call.db, call.chat, "replay", call.now, table_id=table.id)
    return Answer(call.say("replay-coming"))


async def close(call: Call) -> Answer:
    return Answer(close=call.action.on_card)
