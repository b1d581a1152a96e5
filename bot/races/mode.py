"""The race, plugged into the core's seams."""

from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime
from typing import ClassVar

from bot.chats.days import day_of
from bot.chats.model import Chat, Person
from bot.chats.names import shown_name
from bot.desk.action import actions_in
from bot.desk.modes import Mode
from bot.desk.request import Later, Request
from bot.games import RACES
from bot.posts import Button, File, Post
from bot.races import bars as admins
from bot.races import maker, morning, runs, sharing, today
from bot.races.buttons import RacersButton
from bot.races.counting import count, redraw_cards
from bot.races.days import lately, spoilt_by
from bot.races.model import MODE_NAME, RACE_LINK, Help
from bot.races.store import bars, entries, racers, races
from bot.races.store import runs as stored
from bot.races.views import card
from bot.store import outbox, tables
from bot.store.database import Session
from bot.store.payloads import Tidy
from bot.store.privacy import AT_ONCE, delete_some
from bot.store.results import Scope
from bot.tables.model import Table
from bot.typed import commands
from bot.views.keyboard import card_button
from bot.views.stats import Line, Section
from bot.views.words import Words
from engine.game import Board

commands.add_word("today", argument="name")
commands.LINKS.append(RACE_LINK)


class Races(Mode):
    name = MODE_NAME
    actions = actions_in(today, runs, sharing, admins)
    loops: ClassVar = {"the race maker": maker.keep_making}
    space_tables = ("racers", "race_days", "bars")
    board_tables = ("races",)
    player_sweep = (
        "DELETE FROM tables WHERE id IN"
        f" (SELECT table_id FROM runs WHERE player_id = ?1 AND table_id NOT NULL LIMIT {AT_ONCE})",
        delete_some("runs", "player_id = ?1"),
    )
    chat_sweep = (
        delete_some("entries", "chat_id = ?1", "run_id, chat_id"),
        delete_some("race_cards", "chat_id = ?1", "rowid"),
    )

    # A run

    async def show(self, request: Request, db: Session, table: Table) -> Later:
        return await runs.shown(request, db, await runs.run_at(db, table), table)

    async def on_move(self, request: Request, db: Session, table: Table) -> None:
        await runs.save(request, db, await runs.run_at(db, table), table)

    async def on_hint(self, db: Session, table: Table) -> None:
        run = await runs.run_at(db, table)
        run.help = run.help or Help.HINT
        stored.save(db, run)

    # Its part of the core's cards

    def offers(self, say: Words, games: Sequence[str]) -> list[Button]:
        message = "button-today-of" if len(games) > 1 else "button-today"
        return card.today_buttons(say, (game for game in games if game in RACES), message)

    def admin_buttons(self, say: Words, game: str) -> list[Button]:
        return [card_button(say("button-racers"), RacersButton(game=game, page=0))]

    async def board_of_the_day(self, request: Request, db: Session) -> Board:
        day = day_of(request.chat, request.now)
        return (await maker.find_race(request.services, db, request.game, day)).board

    async def waiting(self, request: Request, db: Session) -> list[tuple[str, int]]:
        say, since = request.say, day_of(request.chat, request.now) - runs.LOOKED_BACK
        return [
            (
                say(
                    "games-run-of" if run.child else "games-run",
                    name=shown_name(run.child),
                    title=say(f"{run.game}-title"),
                    date=say.date(run.day),
                ),
                run.table_id,
            )
            for run in await stored.of(db, request.person.id, since)
            if run.is_under_way and run.table_id
        ]

    async def stats(self, request: Request, db: Session, scope: Scope) -> list[Section]:
        say, chat, game = request.say, request.chat, request.game
        if not (players := await racers.count(db, scope, game)):
            return []
        calendar = day_of(chat, request.now), spoilt_by(db.outages.felt_in([chat]), chat)

        async def read(places: range) -> list[Line]:
            found = await racers.keenest(db, scope, game, places)
            return [card.stats_line(say, each, *calendar) for each in found]

        own = await racers.own(db, scope, game, request.visitor) if request.visitor else []
        streak = (await racers.days_raced(db, scope)).streak(*calendar)
        askers = [card.stats_line(say, each, *calendar) for each in own]
        return [Section(say("race-stats", count=streak.days), players, read, askers)]

    async def last_record(self, request: Request, db: Session) -> Post | None:
        run = request.visitor and await stored.last_finished(db, request.visitor, request.game)
        table = await tables.load(db, run.table_id) if run and run.table_id else None
        if not (run and table and table.record):
            return None
        file = File(f"{run.game}-race-{run.day}.json", table.record.to_json())
        return Post(request.say("export-run-caption", date=request.say.date(run.day)), file=file)

    # What happens to people and chats

    async def kept_after_forget(self, request: Request, db: Session) -> list[str]:
        return [request.say("forget-bar")] * await bars.has_any(db, request.person.id)

    async def on_forget(self, db: Session, player_ids: Collection[int], now: float) -> None:
        for player_id in player_ids:
            racers.forget(db, player_id)
            for run in await stored.of_player(db, player_id, lately(now)):
                await redraw_cards(db, run, now)
                stored.delete(db, run)

    async def on_forget_account(self, db: Session, person_id: int) -> None:
        bars.forget(db, person_id)

    async def on_leave(self, db: Session, person: Person, chat: Chat) -> None:
        """A Play link that they have kept is no longer proof that they belong."""
        bars.add(db, chat, person.id, person.handle, by_admin=False)
        entries.withdraw_unbegun(db, person, chat)

    async def on_settings(self, db: Session, chat: Chat, before: Chat, now: float) -> None:
        await morning.follow_settings(db, chat, before, now)

    async def on_new_address(self, db: Session, chat: Chat, early: Chat, now: float) -> None:
        races.drop_messages(db, chat)
        for message in await races.messages(db, early):
            outbox.add(db, chat, Tidy(message=message), now)
        racers.forget_chat(db, early)
        for run in await entries.move(db, early, chat):
            await count(db, run, now)

    async def children_at_play(
        self, db: Session, person: Person, opened_since: float | None
    ) -> set[int]:
        since = datetime.fromtimestamp(opened_since, UTC).date() if opened_since else date.max
        return await stored.players_at_play(db, person, since)

    async def prune(self, db: Session, ended_before: float, now: float) -> int:
        """A run stays while its day lasts anywhere, for the next try and the morning's replay."""
        pruned = await stored.prune(db, ended_before, lately(now))
        races.prune(db, lately(ended_before))
        return pruned


MODE = Races()
