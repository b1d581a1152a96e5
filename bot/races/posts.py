"""A race's posts: its card, everyone's runs together, and a run that is shared."""

import logging
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat, Player
from bot.desk.modes import Card, ModePost, News, Wanted
from bot.desk.services import Services
from bot.games import RACES, VIEWS
from bot.posts import File, Post, plain
from bot.races import jobs
from bot.races.days import spoilt_by
from bot.races.maker import find_race
from bot.races.model import Race, is_closed, race_link
from bot.races.store import entries, feats, racers, races, runs
from bot.races.views import card as view
from bot.races.views import ranks, share
from bot.store import players, tables
from bot.store.database import Session
from bot.store.results import Scope
from bot.views.board import BoardView
from bot.views.names import told_apart
from bot.views.words import words

_log = logging.getLogger(__name__)
_MOST_IN_A_REPLAY = 12
SILENCE = timedelta(weeks=1)


class RaceCard(Card):
    kind = "race"
    effort = "slow"
    game: str
    day: date

    async def message(self, db: Session, chat: Chat) -> str | None:
        return (await races.card(db, chat, self.game, self.day)).message

    def note_message(self, db: Session, chat: Chat, message: str) -> None:
        races.note_message(db, chat, self.game, self.day, message)

    async def compose(self, services: Services, chat: Chat, wanted: Wanted) -> Post | None:
        """An earlier day's card is kept up to date, but not posted again."""
        if not wanted.is_edit and self.day < day_of(chat, wanted.now):
            return None
        race, post, news = await services.store.run(partial(self._words, services, chat, wanted))

        def opening() -> bytes:
            return VIEWS[self.game].painter.opening(race.start().last_position().sight())

        lead = next((each for each in news if each.draw), None)
        draw, alt = (lead.draw, plain(lead.text)) if lead else (opening, race.board.name)
        board = BoardView(post.text, post.buttons, draw if wanted.files else None, alt)
        return await services.workers.run("drawing", board.post)

    async def _words(
        self, services: Services, chat: Chat, wanted: Wanted, db: Session
    ) -> tuple[Race, Post, list[News]]:
        race, link = await find_race(services, db, self.game, self.day), None
        card = await races.card(db, chat, self.game, self.day)
        platform = services.platforms[chat.address.platform]
        if platform.are_replies_public(chat.address):
            link = platform.private_chat_link(race_link(card.token))
        today = await entries.ranking(db, chat, card.game, card.day)
        raced = await racers.days_raced(db, Scope(chat))
        streak = raced.streak(card.day, spoilt_by(db.outages.felt_in([chat]), chat))
        results = view.Results(today, streak)
        if card.morning:
            news = [await mode.news(db, chat, card.day, wanted) for mode in services.modes]
            is_silent = bool(raced) and card.day - raced.last > SILENCE
            results = replace(results, news=[*filter(None, news)], is_invitation=is_silent)
            results = await _with_yesterday(db, chat, card.day - ONE_DAY, results)
        names = await names_in(db, chat, results.player_ids, real=wanted.names)
        return race, view.race_card(words(chat.language), race, results, names, link), results.news


async def _with_yesterday(
    db: Session, chat: Chat, day: date, results: view.Results
) -> view.Results:
    if not is_closed(chat, day):
        return results
    rankings = {game: await entries.ranking(db, chat, game, day) for game in RACES}
    yesterday = [
        view.Yesterday(game, held.par, ranking)
        for game, ranking in rankings.items()
        if ranking.count and (held := await races.get(db, game, day))
    ]
    return replace(results, yesterday=yesterday, feats=await feats.on(db, chat, day))


class RaceReplay(ModePost):
    kind = "race-replay"
    effort = "film"
    is_file = True
    game: str
    day: date

    async def compose(self, services: Services, chat: Chat, wanted: Wanted) -> Post | None:
        game, day = self.game, self.day

        async def load(db: Session) -> tuple[str, list[bytes], list[int | None]]:
            best = await entries.best(db, chat, game, day, _MOST_IN_A_REPLAY)
            shown, records = [], []
            for entry, place in zip(best, ranks.places(best), strict=True):
                table = await tables.load(db, entry.run.table_id or 0)
                if entry.run.outcome and table and table.record:
                    shown.append((entry, place))
                    records.append(table.record.to_json())
            names = await names_in(db, chat, [entry.run.player_id for entry in best], real=True)
            caption = ranks.replay_caption(words(chat.language), day, shown, names)
            return caption, records, [place for _, place in shown]

        caption, records, places = await services.store.run(load)
        if not records:
            return None
        shows = VIEWS[game]
        assert shows.race_painter is not None
        painter = shows.race_painter
        try:
            film = await services.workers.run(
                "filming", jobs.race_film, shows.game, painter, records, places, chat=chat.id
            )
        except Exception:
            _log.exception("a race cannot be filmed")
            return Post(words(chat.language)("no-film"))
        return Post(caption, file=File(f"{game}-race-{day}.gif", film, caption))


class SharedRun(ModePost):
    kind = "race-share"
    table_id: int

    async def compose(self, services: Services, chat: Chat, wanted: Wanted) -> Post | None:
        async with services.store.transaction() as db:
            table = await tables.load(db, self.table_id)
            if not (table and (run := await runs.at(db, table))):
                return None
            names = await names_in(db, chat, [run.player_id], real=wanted.names)
        return share.post(words(chat.language), VIEWS[run.game], run, table, names[run.player_id])


async def names_in(db: Session, chat: Chat, ids: list[int], *, real: bool) -> dict[int, str]:
    named = await players.named_in(db, chat, ids) if real else [Player(key, "") for key in ids]
    return told_apart(words(chat.language), named)
