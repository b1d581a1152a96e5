"""Composes a race's posts: its card, and everyone's runs together."""

import logging
from functools import partial

from bot import jobs
from bot.background.race_maker import RaceMaker
from bot.changes.races import read_race_key
from bot.chats.days import ONE_DAY, day_of, streak
from bot.chats.model import Chat
from bot.games import RACES, VIEWS
from bot.platform import Platform
from bot.posts import File, Post
from bot.store import races, runs, tables
from bot.store.database import Session, Store
from bot.store.races import Card
from bot.tables.races import Race, Run, race_link, ranking
from bot.views import races as view
from bot.views.board import BoardView
from bot.views.words import words
from bot.workers import Workers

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
        self, chat: Chat, card: Card, now: float, *, is_edit: bool, files: bool
    ) -> Post | None:
        """An earlier day's card is kept up to date, but not posted again."""
        if not is_edit and card.day < day_of(chat, now):
            return None
        await self._maker.make(card.game, card.day)
        race, post = await self._store.run(partial(self._words, chat, card))

        def draw() -> bytes:
            return VIEWS[card.game].picture([race.start().last_position().sight()])

        board = BoardView(post.text, post.buttons, draw if files else None, race.board.name)
        return await self._workers.run("drawing", board.post)

    async def _words(self, chat: Chat, card: Card, db: Session) -> tuple[Race, Post]:
        race, yesterday, link = await races.get(db, card.game, card.day), [], None
        assert race is not None
        for game in RACES if card.morning else ():
            past = await races.get(db, game, card.day - ONE_DAY)
            if past and (raced := await runs.entered(db, chat, game, past.day)):
                yesterday.append(view.Yesterday(game, past.par, ranking(raced, chat)))
        if self._platform.are_replies_public(chat.address):
            link = self._platform.private_chat_link(race_link(card.token))
        so_far = ranking(await runs.entered(db, chat, card.game, card.day), chat)
        days = streak(await runs.days_raced(db, chat), card.day)
        return race, view.race_card(words(chat.language), race, so_far, yesterday, days, link)

    async def replay(self, chat: Chat, key: str) -> Post | None:
        game, day = read_race_key(key)

        async def load(db: Session) -> list[tuple[Run, bytes]]:
            finished = [
                r
                for r in ranking(await runs.entered(db, chat, game, day), chat)
                if r.outcome and r.table_id
            ]
            found = [
                (r, await tables.load(db, r.table_id or 0)) for r in finished[:_MOST_IN_A_REPLAY]
            ]
            return [(run, table.record.to_json()) for run, table in found if table and table.record]

        if not (shown := await self._store.run(load)):
            return None
        caption = view.replay_caption(words(chat.language), day, [run for run, _ in shown])
        shows, records = VIEWS[game], [record for _, record in shown]
        assert shows.race_painter is not None
        painter = jobs.packed(shows.race_painter, "race_painter")
        try:
            film = await self._workers.run(
                "filming", jobs.race_film, shows.game, painter, records, chat=chat.id
            )
        except Exception:
            _log.exception("a race cannot be filmed")
            return Post(words(chat.language)("no-film"))
        return Post(caption, file=File(f"{game}-race-{day}.gif", film, caption))
