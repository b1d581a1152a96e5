"""What a race owes its chats: a result, a card that is up to date, and the morning's post."""

from datetime import date

from bot.chats.days import ONE_DAY, day_of, end_of, keep_the_day, morning_after
from bot.chats.model import Chat
from bot.chats.quiet import after_awake_time, when_awake
from bot.clock import HOUR
from bot.games import RACES
from bot.store import chats, entries, outbox, racers, races
from bot.store.database import Session
from bot.tables.races import UNDER_WAY, Run, is_past, rank

CARD_PAUSE = 10
"""Seconds between two edits of a card, so that a crowd of racers leaves the budget to boards."""
_TIME_TO_FINISH = 4 * HOUR


def race_key(game: str, day: date) -> str:
    return f"{game}:{day}"


def read_race_key(key: str) -> tuple[str, date]:
    game, _, day = key.partition(":")
    return game, date.fromisoformat(day)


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
            outbox.add(db, chat, "morning", morning_after(chat, run.day), detail=str(run.day))
        if entry.has_a_place:
            racers.count_win(db, entry, chat)
        if not entry.is_barred and run.day >= day_of(chat, now) - ONE_DAY:
            await _redraw(db, chat, run, now)


async def redraw_cards(db: Session, run: Run, now: float, *, only_in: Chat | None = None) -> None:
    """`only_in` stands for its whole server or group."""
    for chat, _ in await entries.of(db, run) if run.tries else ():
        if only_in is None or only_in.space_key == chat.space_key:
            await _redraw(db, chat, run, now)


async def _redraw(db: Session, chat: Chat, run: Run, now: float) -> None:
    outbox.add_card(db, chat, race_key(run.game, run.day), now + CARD_PAUSE, anew=False)
    if game := await races.morning_game(db, chat, run.day + ONE_DAY):
        outbox.add_card(db, chat, race_key(game, run.day + ONE_DAY), now + CARD_PAUSE, anew=False)


async def greet(db: Session, chat: Chat, item: outbox.Item, now: float) -> None:
    """A morning that has come closes yesterday, and becomes today's card unless it has passed."""
    yesterday = date.fromisoformat(item.detail)
    rankings = {game: await entries.ranking(db, chat, game, yesterday, 0) for game in RACES}
    due = max(now, morning_after(chat, yesterday))
    if not all(ranking.all_finished for ranking in rankings.values()):
        due = max(due, _made_up_for_outages(db, chat, yesterday))
    if (due := when_awake(chat, due)) > now:
        outbox.postpone(db, [item], due)
        return
    outbox.done(db, item)
    chat.closed_day = max(chat.closed_day or yesterday, yesterday)
    chats.save(db, chat)
    today, game = day_of(chat, now), max(rankings, key=lambda each: rankings[each].count)
    if chat.mornings and today == yesterday + ONE_DAY and rankings[game].count:
        races.note_morning(db, await races.card(db, chat, game, today))
        outbox.add_card(db, chat, race_key(game, today), now, anew=True)


def _made_up_for_outages(db: Session, chat: Chat, day: date) -> float:
    """Whoever the bot has kept from finishing gets some waking hours once it is back."""
    return max(
        (
            after_awake_time(chat, ended, min(ended - when_awake(chat, began), _TIME_TO_FINISH))
            for began, ended in db.outages.felt_in([chat], end_of(chat, day - ONE_DAY))
            if ended > when_awake(chat, began)
        ),
        default=0,
    )


async def save_settings(db: Session, chat: Chat, now: float) -> None:
    """Saves a chat whose zone or quiet hours may have changed. Its races go on undisturbed."""
    before = await chats.get(db, chat.id)
    assert before is not None
    yesterday = day_of(before, now) - ONE_DAY
    if chat.zone != before.zone and await entries.has_raced_since(db, chat, yesterday):
        keep_the_day(chat, before, now)
    chats.save(db, chat)
    if (chat.zone, chat.quiet) != (before.zone, before.quiet):
        for day, due in await outbox.mornings(db, chat):
            # A morning that now lies in the past would cut short the runs that are under way.
            soonest = min(due, now + HOUR)
            outbox.move_morning(
                db, chat, day, max(morning_after(chat, date.fromisoformat(day)), soonest)
            )
