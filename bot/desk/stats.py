"""Who has won and raced how often. Only the lines that are shown are read."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.buttons import StatsButton
from bot.chats.days import day_of, spoilt_by
from bot.desk.answers import show_card
from bot.desk.request import Request
from bot.posts import Answer
from bot.store import chats, players, racers, results
from bot.store.database import Session
from bot.store.results import Scope
from bot.views import stats as view
from bot.views.stats import Record, Section

_Read = Callable[[range], Awaitable[Sequence[Record]]]


async def show(request: Request, db: Session) -> Answer:
    chat, game = request.chat, request.game
    asked = StatsButton(game=game, everywhere=False)
    if request.tap:
        asked = request.parse(StatsButton).model_copy(update={"game": game})
    scope = Scope(chat, asked.everywhere)
    found = await _sections(request, db, scope)
    places = view.places_wanted([section for section, _ in found], asked.page)
    sections = [
        replace(section, records=await read(wanted) if wanted else ())
        for (section, read), wanted in zip(found, places, strict=True)
    ]
    ids = (record.player_id for each in sections for record in (*each.records, *each.askers))
    calendar = day_of(chat, request.now), spoilt_by(db.outages.felt_in([chat]), chat)
    post = view.stats(request.say, sections, await players.named_in(db, chat, ids), calendar, asked)
    if await chats.has_neighbours(db, chat):
        post = view.with_scope(request.say, post, chat, asked)
    return show_card(request, post)


async def _sections(request: Request, db: Session, scope: Scope) -> list[tuple[Section, _Read]]:
    game, asker, found = request.game, request.visitor, list[tuple[Section, _Read]]()
    for tally in await results.tallies(db, scope, game):
        kind = (db, scope, game, tally.computer)
        standings = await results.own_standings(*kind, asker) if asker else []
        found.append((Section(tally, tally.players, standings), partial(results.standings, *kind)))
    if count := await racers.count(db, scope, game):
        own = await racers.own(db, scope, game, asker) if asker else []
        section = Section(await racers.days_raced(db, scope), count, own)
        found.append((section, partial(racers.keenest, db, scope, game)))
    return found
