"""An admin's say over who races: taking someone off the card, and letting them back."""

from dataclasses import replace
from itertools import product

from bot.chats.days import ONE_DAY, day_of
from bot.desk.action import action
from bot.desk.answers import show_card
from bot.desk.lookup import is_admin
from bot.desk.request import Request
from bot.games import RACES
from bot.posts import Answer
from bot.races.buttons import BarButton, RacersButton, UnbarButton
from bot.races.counting import redraw_cards, redraw_morning
from bot.races.days import lately
from bot.races.model import MOST_ON_A_PHONE, Account
from bot.races.store import bars, entries, racers, runs
from bot.races.views import bars as view
from bot.refusal import Refusal
from bot.store import people, players
from bot.store.database import Session


@action(buttons=[RacersButton])
async def show(request: Request, db: Session) -> Answer:
    _require_admin(request, db)
    return await _card(request, db, request.parse(RacersButton).page)


@action(buttons=[BarButton], guards_double_tap=True)
async def bar(request: Request, db: Session) -> Answer:
    _require_admin(request, db)
    person_id = request.parse(BarButton).person_id
    handle = await people.handle_of(db, request.chat.address.platform, person_id)
    if handle is None or not await bars.has_entered(db, request.chat, person_id):
        raise Refusal("already-settled")
    bars.add(db, request.chat, person_id, handle, by_admin=True)
    await _hide(request, db, person_id, barred=True)
    return replace(await _card(request, db, 0), text=request.tell("racer-barred"))


@action(buttons=[UnbarButton], guards_double_tap=True)
async def unbar(request: Request, db: Session) -> Answer:
    _require_admin(request, db)
    if person_id := await bars.lift(db, request.chat, request.parse(UnbarButton).bar_id):
        await _hide(request, db, person_id, barred=False)
    return await _card(request, db, 0)


def _require_admin(request: Request, db: Session) -> None:
    if not is_admin(request, db):
        raise Refusal("admins-only")


async def _hide(request: Request, db: Session, person_id: int, *, barred: bool) -> None:
    bars.hide(db, request.chat, person_id, lately(request.now), barred=barred)
    for run in await runs.of(db, person_id, lately(request.now)):
        await redraw_cards(db, run, request.now, only_in=request.chat)
    # The cup names people who have not raced for days.
    await redraw_morning(db, request.chat, day_of(request.chat, request.now), request.now)


async def _racers(request: Request, db: Session, most: int) -> list[Account]:
    """In the order of the recent cards and then of the stats, each phone under one name."""
    today, found = day_of(request.chat, request.now), dict[int, int]()
    for day, game in product((today, today - ONE_DAY), RACES):
        for entry in await entries.best(db, request.chat, game, day, most * MOST_ON_A_PHONE):
            run = entry.run
            found[run.person_id] = min(found.get(run.person_id, run.player_id), run.player_id)
    for game in RACES if len(found) < most else ():
        for key, player_id in await racers.owners(db, request.chat, game, most * MOST_ON_A_PHONE):
            found.setdefault(key, player_id)
    return [Account(key, player_id, is_barred=False) for key, player_id in found.items()]


async def _card(request: Request, db: Session, page: int) -> Answer:
    first = min(page, view.MOST_PAGES) * view.ON_A_PAGE
    end = first + view.ON_A_PAGE + 1
    barred = await bars.by_admins(db, request.chat, end)
    # The last to be taken off comes first, so that a mistake can be undone at once.
    accounts = [*barred[:1], *await _racers(request, db, end), *barred[1:]][first:end]
    named = await players.named_in(db, request.chat, (each.player_id for each in accounts))
    return show_card(request, view.racers_card(request.say, request.game, accounts, named, page))
