"""The morning, which makes a day's rankings final and brings the one post of the next."""

from datetime import date

from bot.chats.days import ONE_DAY, day_of, end_of, keep_the_day, morning_after
from bot.chats.model import Chat
from bot.chats.quiet import after_awake_time, when_awake
from bot.clock import HOUR
from bot.desk.modes import Chore
from bot.games import RACES
from bot.races.days import spoilt_by
from bot.races.model import is_closed
from bot.races.posts import SILENCE, RaceCard
from bot.races.store import entries, feats, racers, races
from bot.store import chats, outbox, tables
from bot.store.database import Session
from bot.store.results import Scope

_TIME_TO_FINISH = 4 * HOUR


class Morning(Chore):
    kind = "morning"
    day: date

    async def attend(self, db: Session, chat: Chat, item: outbox.Item, now: float) -> None:
        """After an outage several are due. Days close in their order, and share one post."""
        waiting = [each.day for each, _ in await outbox.waiting(db, chat, Morning)]
        for day in sorted({self.day, *(day for day in waiting if day < self.day)}):
            if (due := await _closes_at(db, chat, day, now)) > now:
                outbox.postpone(db, [item], due)
                return
            outbox.withdraw(db, chat, [Morning(day=day)])
            await _close(db, chat, day, now)
        outbox.done(db, item)


class Invitation(Chore):
    """One card after a silent week. Only a race brings another."""

    kind = "race-invitation"

    async def attend(self, db: Session, chat: Chat, item: outbox.Item, now: float) -> None:
        raced = (await racers.days_raced(db, Scope(chat))).last
        played = await tables.last_touched(db, chat)
        last = max(raced, day_of(chat, played)) if played else raced
        if (due := when_awake(chat, max(now, morning_after(chat, last + SILENCE)))) > now:
            outbox.postpone(db, [item], due)
            return
        outbox.done(db, item)
        await _post(db, chat, now)


def expect_morning(db: Session, chat: Chat, after: date) -> None:
    outbox.add(db, chat, Morning(day=after), morning_after(chat, after))


async def _closes_at(db: Session, chat: Chat, day: date, now: float) -> float:
    due = max(now, morning_after(chat, day))
    if not all([(await entries.field(db, chat, game, day)).all_finished for game in RACES]):
        due = max(due, _made_up_for_outages(db, chat, day))
    return when_awake(chat, due)


async def _close(db: Session, chat: Chat, day: date, now: float) -> None:
    chat.closed_day = max(chat.closed_day or day, day)
    chats.save(db, chat)
    firsts = [await entries.best(db, chat, game, day, 2) for game in RACES]
    for first, *_ in (each for each in firsts if len(each) > 1 and each[0].has_a_place):
        feats.note_first_wins(db, chat, first)
    if any(firsts):
        # Should nobody race today, tomorrow's post says that the streak still stands.
        expect_morning(db, chat, day + ONE_DAY)
        outbox.add(db, chat, Invitation(), morning_after(chat, day + SILENCE))
    today, excused = day_of(chat, now), spoilt_by(db.outages.felt_in([chat]), chat)
    streak = (await racers.days_raced(db, Scope(chat))).streak(today, excused)
    has_news = [await hooks.on_morning(db, chat, day, now) for hooks in db.hooks]
    is_at_stake = streak.forgiven == 1 and streak.days > 1
    if any(has_news) or (today == day + ONE_DAY and (any(firsts) or is_at_stake)):
        await _post(db, chat, now)


async def _post(db: Session, chat: Chat, now: float) -> None:
    """Today's card. What comes later on the same day is added to it."""
    if not chat.mornings:
        return
    today = day_of(chat, now)
    if not (game := (posted := await races.morning_game(db, chat, today))):
        sizes = {g: (await entries.field(db, chat, g, today - ONE_DAY)).count for g in RACES}
        last = None if any(sizes.values()) else await entries.last_game(db, chat)
        game = max(RACES, key=lambda each: (sizes[each], each == last))
        races.note_morning(db, await races.card(db, chat, game, today))
    outbox.add_card(db, chat, RaceCard(game=game, day=today), now, anew=not posted)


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


async def follow_settings(db: Session, chat: Chat, before: Chat, now: float) -> None:
    """A chat's races go on undisturbed by a new zone or new quiet hours."""
    yesterday = day_of(before, now) - ONE_DAY
    if chat.zone != before.zone and (
        is_closed(chat, yesterday) or await entries.has_raced_since(db, chat, yesterday)
    ):
        keep_the_day(chat, before, now)
    if (chat.zone, chat.quiet) != (before.zone, before.quiet):
        for morning, due in await outbox.waiting(db, chat, Morning):
            # A morning that now lies in the past would cut short the runs that are under way.
            soonest = min(due, now + HOUR)
            outbox.move(db, chat, morning, max(morning_after(chat, morning.day), soonest))
