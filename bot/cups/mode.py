"""The cup, plugged into the core's seams. It has no post of its own, but rides on the morning's."""

from collections.abc import Collection
from datetime import date

from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat
from bot.cups import store, views
from bot.cups.model import FOR_A_GAME, FOR_A_WIN, STEPS, Day, week_of
from bot.desk.modes import Mode, News, Wanted
from bot.desk.request import Request
from bot.races.counting import redraw_morning
from bot.races.model import is_past
from bot.races.morning import Morning, expect_morning
from bot.races.posts import names_in
from bot.races.store.entries import last_game
from bot.store import chats, outbox, tables
from bot.store.database import Session
from bot.store.privacy import delete_some
from bot.store.results import Scope
from bot.tables.model import Table
from bot.tables.results import counts, result_of
from bot.views.stats import Line, Section
from bot.views.words import words

_MOST_LEADERS = 4


class Cups(Mode):
    name = "cup"
    chat_sweep = (
        delete_some("cup_days", "chat_id = ?1", "player_id, chat_id, day"),
        delete_some("podiums", "chat_id = ?1", "player_id, chat_id, monday"),
    )

    async def on_points(
        self, db: Session, chat: Chat, player_id: int, day: date, points: int
    ) -> None:
        await _earn(db, chat, player_id, day, Day(race=points))

    async def on_finish(self, db: Session, table: Table, now: float) -> None:
        for shown_in in table.chats if counts(table) else ():
            chat = await _holder_of_the_cup(db, shown_in)
            for score in result_of(table).scores:
                earned = Day(game=FOR_A_WIN if score.won else FOR_A_GAME)
                await _earn(db, chat, score.player.id, _open_day(chat, now), earned)

    async def on_morning(self, db: Session, chat: Chat, after: date, now: float) -> bool:
        """Nobody wins a cup alone. After an outage its podium is news for a week."""
        is_sunday = after == week_of(after)[-1]
        best = await store.leaders(db, chat, after, range(STEPS)) if is_sunday else []
        if len(best) <= 1:
            return False
        today = day_of(chat, now)
        store.award(db, chat, after, best, today)
        return today in week_of(after + ONE_DAY)

    async def news(self, db: Session, chat: Chat, day: date, wanted: Wanted) -> News | None:
        say = words(chat.language)
        if podium := await store.podium(db, chat, day):
            ids = [each.player_id for each in views.on_the_steps(podium)]
            return views.podium_news(say, podium, await names_in(db, chat, ids, real=wanted.names))
        up_to = await _counted_until(db, chat, day, wanted.now)
        leaders = await store.leaders(db, chat, up_to, range(_MOST_LEADERS)) if up_to else []
        ids = [each.player_id for each in leaders]
        names = await names_in(db, chat, ids, real=wanted.names)
        return views.so_far(say, leaders, names) if len(leaders) > 1 else None

    async def stats(self, request: Request, db: Session, scope: Scope) -> list[Section]:
        if scope.everywhere:
            return []
        found = [await _this_week(request, db), await _past_winners(request, db)]
        return [section for section in found if section]

    async def on_new_address(self, db: Session, chat: Chat, early: Chat, now: float) -> None:
        """The race counts its runs anew by itself."""
        for player_id, points in await store.best_games(db, early):
            await _earn(db, chat, player_id, _open_day(chat, now), Day(game=points))

    async def on_forget(self, db: Session, player_ids: Collection[int], now: float) -> None:
        for player_id in player_ids:
            for chat in await store.chats_of(db, player_id):
                await redraw_morning(db, chat, day_of(chat, now), now)
            store.forget(db, player_id)


async def _holder_of_the_cup(db: Session, chat: Chat) -> Chat:
    """A thread's channel, if people play there. A forum, for one, can hold no post."""
    channel = await chats.get(db, chat.parent_id) if chat.parent_id else None
    if channel and (await tables.last_touched(db, channel) or await last_game(db, channel)):
        return channel
    return await chats.get(db, chat.id) or chat


def _open_day(chat: Chat, now: float) -> date:
    """A new zone may bring back a day that has closed."""
    return max(day_of(chat, now), (chat.closed_day or date.min) + ONE_DAY)


async def _earn(db: Session, chat: Chat, player_id: int, day: date, earned: Day) -> None:
    await store.add(db, chat, player_id, day, earned)
    expect_morning(db, chat, week_of(day)[-1])


async def _counted_until(db: Session, chat: Chat, today: date, now: float) -> date | None:
    """The points of a race that is still open would give its par away."""
    waiting = [morning.day for morning, _ in await outbox.waiting(db, chat, Morning)]
    closed = (day for day in week_of(today) if day < min(waiting, default=date.max))
    return max((day for day in closed if is_past(chat, day, now)), default=None)


async def _this_week(request: Request, db: Session) -> Section | None:
    say, chat = request.say, request.chat
    up_to = await _counted_until(db, chat, day_of(chat, request.now), request.now)
    if up_to is None or (players := await store.players(db, chat, up_to)) <= 1:
        return None

    async def read(places: range) -> list[Line]:
        return [views.standing_line(say, s) for s in await store.leaders(db, chat, up_to, places)]

    own = await store.own(db, chat, up_to, request.visitor) if request.visitor else []
    askers = [views.standing_line(say, each) for each in own]
    heading = say("cup-stats", date=say.date(up_to))
    return Section(heading, players, read, askers, [say("cup-rules")])


async def _past_winners(request: Request, db: Session) -> Section | None:
    say, chat = request.say, request.chat

    async def read(places: range) -> list[Line]:
        return [views.winner_line(say, *each) for each in await store.winners(db, chat, places)]

    count = await store.count_winners(db, chat)
    return Section(say("cup-winners"), count, read, []) if count else None


MODE = Cups()
