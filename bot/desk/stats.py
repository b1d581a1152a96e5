"""Who has won how often. Only the lines that are shown are read."""

from dataclasses import replace

from bot.buttons import StatsButton
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.posts import Answer
from bot.store import chats, players, results
from bot.store.database import Session
from bot.store.results import Scope
from bot.tables.model import Tally
from bot.views import stats as view
from bot.views.stats import Line, Section


@action(word="stats", buttons=[StatsButton], in_private="players")
async def show(request: Request, db: Session) -> Answer:
    chat, game = request.chat, request.game
    asked = StatsButton(game=game, everywhere=False)
    if request.tap:
        asked = request.parse(StatsButton).model_copy(update={"game": game})
    scope = Scope(chat, asked.everywhere)
    found = [await _games(request, db, scope, t) for t in await results.tallies(db, scope, game)]
    for mode in request.services.modes:
        found += await mode.stats(request, db, scope)
    sections = [
        replace(section, lines=await section.read(places) if places else ())
        for section, places in zip(found, view.places_wanted(found, asked.page), strict=True)
    ]
    ids = (line.player_id for each in sections for line in (*each.lines, *each.askers))
    post = view.stats(request.say, sections, await players.named_in(db, chat, ids), asked)
    if await chats.has_neighbours(db, chat):
        post = view.with_scope(request.say, post, chat, asked)
    return show_card(request, post)


async def _games(request: Request, db: Session, scope: Scope, tally: Tally) -> Section:
    say, kind = request.say, (db, scope, request.game, tally.computer)

    async def read(places: range) -> list[Line]:
        return [view.line(say, each) for each in await results.standings(*kind, places)]

    own = await results.own_standings(*kind, request.visitor) if request.visitor else []
    askers = [view.line(say, each) for each in own]
    return Section(view.heading(say, tally), tally.players, read, askers, view.notes(say, tally))
