"""A race's posts: its card, and everyone's runs together."""

import logging
from datetime import date
from functools import partial

from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat, Player
from bot.desk.modes import Card, ModePost, Wanted
from bot.desk.services import Services
from bot.games import RACES, VIEWS
from bot.posts import File, Post
from bot.races import jobs
from bot.races.days import spoilt_by
from bot.races.maker import find_race
from bot.races.model import Entry, Race, race_link
from bot.races.store import entries, racers, races
from bot.races.views import card as view
from bot.store import players, tables
from bot.store.database import Session
from bot.store.results import Scope
from bot.views.board import BoardView
from bot.views.names import told_apart
from bot.views.words import words

_log = logging.getLogger(__name__)
_MOST_IN_A_REPLAY = 12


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
        race, post = await services.store.run(partial(self._words, services, chat, wanted.names))

        def draw() -> bytes:
            return VIEWS[self.game].painter.opening(race.start().last_position().sight())

        board = BoardView(post.text, post.buttons, draw if wanted.files else None, race.board.name)
        return await services.workers.run("drawing", board.post)

    async def _words(
        self, services: Services, chat: Chat, names: bool, db: Session
    ) -> tuple[Race, Post]:
        race, yesterday, link = await find_race(services, db, self.game, self.day), [], None
        card = await races.card(db, chat, self.game, self.day)
        platform = services.platforms[chat.address.platform]
        for game in RACES if card.morning else ():
            past = await entries.ranking(db, chat, game, card.day - ONE_DAY, view.MOST_YESTERDAY)
            if past.count and (held := await races.get(db, game, card.day - ONE_DAY)):
                yesterday.append(view.Yesterday(game, held.par, past))
        if platform.are_replies_public(chat.address):
            link = platform.private_chat_link(race_link(card.token))
        today = await entries.ranking(db, chat, card.game, card.day, view.MOST_TODAY)
        shown = [*today.best, *(entry for each in yesterday for entry in each.ranking.best)]
        excused = spoilt_by(db.outages.felt_in([chat]), chat)
        days = (await racers.days_raced(db, Scope(chat))).streak(card.day, excused)
        results = view.Results(today, yesterday, days, await _names(db, chat, shown, real=names))
        return race, view.race_card(words(chat.language), race, results, link)


class RaceReplay(ModePost):
    kind = "race-replay"
    effort = "film"
    is_file = True
    game: str
    day: date

    async def compose(self, services: Services, chat: Chat, wanted: Wanted) -> Post | None:
        game, day = self.game, self.day

        async def load(db: Session) -> tuple[str, list[bytes]]:
            shown, records = [], []
            for entry in (await entries.ranking(db, chat, game, day, _MOST_IN_A_REPLAY)).best:
                table = await tables.load(db, entry.run.table_id or 0)
                if entry.run.outcome and table and table.record:
                    shown.append(entry)
                    records.append(table.record.to_json())
            names = await _names(db, chat, shown, real=True)
            return view.replay_caption(words(chat.language), day, shown, names), records

        caption, records = await services.store.run(load)
        if not records:
            return None
        shows = VIEWS[game]
        assert shows.race_painter is not None
        painter = shows.race_painter
        places = list(range(1, len(records) + 1))
        try:
            film = await services.workers.run(
                "filming", jobs.race_film, shows.game, painter, records, places, chat=chat.id
            )
        except Exception:
            _log.exception("a race cannot be filmed")
            return Post(words(chat.language)("no-film"))
        return Post(caption, file=File(f"{game}-race-{day}.gif", film, caption))


async def _names(db: Session, chat: Chat, shown: list[Entry], *, real: bool) -> dict[int, str]:
    ids = [entry.run.player_id for entry in shown]
    named = await players.named_in(db, chat, ids) if real else [Player(key, "") for key in ids]
    return told_apart(words(chat.language), named)
