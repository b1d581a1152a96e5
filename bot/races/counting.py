"""What a race owes its chats: a result, and a card that is up to date."""

from datetime import date

from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat
from bot.races.days import spoilt_by
from bot.races.model import UNDER_WAY, Entry, Racer, Run, feat, is_past, points, rank
from bot.races.morning import expect_morning
from bot.races.posts import RaceCard
from bot.races.store import entries, feats, racers, races
from bot.store import outbox
from bot.store.database import Session


async def count(db: Session, run: Run, now: float) -> None:
    """In each chat that has yet to hear of the run's first move, or of its end."""
    for chat, entry in await entries.of(db, run) if run.tries else ():
        is_new = entry.rank is None
        if not (is_new or (entry.rank == UNDER_WAY and run.outcome)):
            continue
        if is_new and is_past(chat, run.day, now):
            continue
        rank(entry, chat)
        entries.save(db, entry, chat)
        if is_new and not entry.is_barred:
            await racers.count_day(db, entry, chat)
            expect_morning(db, chat, run.day)
        if not entry.is_late and (racer := await racers.record(db, entry, chat)):
            await _add_up(db, chat, entry, racer, is_new=is_new)
        is_stale = entry.is_late and run.day < day_of(chat, now) - ONE_DAY
        if not (entry.is_barred or is_stale):
            await _redraw(db, chat, run, now)


async def _add_up(db: Session, chat: Chat, entry: Entry, racer: Racer, *, is_new: bool) -> None:
    run = entry.run
    streak = racer.days.streak(run.day, spoilt_by(db.outages.felt_in([chat]), chat))
    if is_new and streak.is_milestone:
        feats.note(db, entry, chat, str(streak.days))
    if entry.has_won:
        racers.count_win(db, entry, chat)
        if done := feat(entry, racer.best_rank):
            feats.note(db, entry, chat, done)
    earned = points(run, await races.par(db, run.game, run.day))
    for hooks in db.hooks:
        await hooks.on_points(db, chat, run.player_id, run.day, earned)


async def redraw_cards(db: Session, run: Run, now: float, *, only_in: Chat | None = None) -> None:
    """`only_in` stands for its whole server or group."""
    for chat, _ in await entries.of(db, run) if run.tries else ():
        if only_in is None or only_in.space_key == chat.space_key:
            await _redraw(db, chat, run, now)


async def _redraw(db: Session, chat: Chat, run: Run, now: float) -> None:
    outbox.add_card(
        db, chat, RaceCard(game=run.game, day=run.day), now + RaceCard.pause, anew=False
    )
    await redraw_morning(db, chat, run.day + ONE_DAY, now)


async def redraw_morning(db: Session, chat: Chat, day: date, now: float) -> None:
    if game := await races.morning_game(db, chat, day):
        outbox.add_card(db, chat, RaceCard(game=game, day=day), now + RaceCard.pause, anew=False)
