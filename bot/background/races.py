"""Composes a race's posts: its card, and everyone's runs together."""

import logging
from functools import partial

from bot.background.race_maker import RaceMaker
from bot.changes.races import read_race_key
from bot.chats.days import ONE_DAY, day_of, spoilt_by
from bot.chats.model import Chat, Player
from bot.games import RACES, VIEWS
from bot.platform import Platform
from bot.posts import File, Post
from bot.store import entries, players, racers, races, tables
from bot.store.database import Session, Store
from bot.store.races import Card
from bot.store.results import Scope
from bot.tables.races import Entry, Race, race_link
from bot.views import races as view
from bot.views.board import BoardView
from bot.views.names import told_apart
from bot.views.words import words
from bot.workers import jobs
from bot.workers.workers import Workers

_log = logging.getLogger(__name__)
_MOST_IN_A_REPLAY = 12


class RaceComposer:
    def __init__(
        self, platform: Platform, store: Store, workers: Workers, maker: RaceMaker
    ) -> None:
        self._platform = platform
        self._store = store
        self._workers = workers
        self._maker = maker

    async def card(
        self, chat: Chat, card: Card, now: float, *, is_edit: bool, files: bool, names: bool
    ) -> Post | None:
        """An earlier day's card is kept up to date, but not posted again."""
        if not is_edit and card.day < day_of(chat, now):
            return None
        await self._maker.make(card.game, card.day)
        race, post = await self._store.run(partial(self._words, chat, card, names))

        def draw() -> bytes:
            return VIEWS[card.game].opening(race.start().last_position().sight())

        board = BoardView(post.text, post.buttons, draw if files else None, race.board.name)
        return await self._workers.run("drawing", board.post)

    async def _words(self, chat: Chat, card: Card, names: bool, db: Session) -> tuple[Race, Post]:
        race, yesterday, link = await races.get(db, card.game, card.day), [], None
        assert race is not None
        for game in RACES if card.morning else ():
            past = await entries.ranking(db, chat, game, card.day - ONE_DAY, view.MOST_YESTERDAY)
            if past.count and (held := await races.get(db, game, card.day - ONE_DAY)):
                yesterday.append(view.Yesterday(game, held.par, past))
        if self._platform.are_replies_public(chat.address):
            link = self._platform.private_chat_link(race_link(card.token))
        today = await entries.ranking(db, chat, card.game, card.day, view.MOST_TODAY)
        shown = [*today.best, *(entry for each in yesterday for entry in each.ranking.best)]
        excused = spoilt_by(db.outages.felt_in([chat]), chat)
        days = (await racers.days_raced(db, Scope(chat))).streak(card.day, excused)
        results = view.Results(today, yesterday, days, await _names(db, chat, shown, real=names))
        return race, view.race_card(words(chat.language), race, results, link)

    async def replay(self, chat: Chat, key: str) -> Post | None:
        game, day = read_race_key(key)

        async def load(db: Session) -> tuple[str, list[bytes]]:
            shown, records = [], []
            for entry in (await entries.ranking(db, chat, game, day, _MOST_IN_A_REPLAY)).best:
                table = await tables.load(db, entry.run.table_id or 0)
                if entry.run.outcome and table and table.record:
                    shown.append(entry)
                    records.append(table.record.to_json())
            names = await _names(db, chat, shown, real=True)
            return view.replay_caption(words(chat.language), day, shown, names), records

        caption, records = await self._store.run(load)
        if not records:
            return None
        shows = VIEWS[game]
        assert shows.race_painter is not None
        painter = shows.race_painter
        try:
            film = await self._workers.run(
                "filming", jobs.race_film, shows.game, painter, records, chat=chat.id
            )
        except Exception:
            _log.exception("a race cannot be filmed")
            return Post(words(chat.language)("no-film"))
        return Post(caption, file=File(f"{game}-race-{day}.gif", film, caption))


async def _names(db: Session, chat: Chat, shown: list[Entry], *, real: bool) -> dict[int, str]:
    ids = [entry.run.player_id for entry in shown]
    named = await players.named_in(db, chat, ids) if real else [Player(key, "") for key in ids]
    return told_apart(words(chat.language), named)
