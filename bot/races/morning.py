"""The morning after a race, which makes its rankings final."""

from datetime import date

from bot.chats.days import ONE_DAY, day_of, end_of, keep_the_day, morning_after
from bot.chats.model import Chat
from bot.chats.quiet import after_awake_time, when_awake
from bot.clock import HOUR
from bot.desk.modes import Chore
from bot.games import RACES
from bot.races.posts import RaceCard
from bot.races.store import entries, races
from bot.store import chats, outbox
from bot.store.database import Session

_TIME_TO_FINISH = 4 * HOUR


class Morning(Chore):
    kind = "morning"
    day: date

    async def attend(self, db: Session, chat: Chat, item: outbox.Item, now: float) -> None:
        """Closes yesterday, and becomes today's card unless the morning has long passed."""
        yesterday = self.day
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
            outbox.add_card(db, chat, RaceCard(game=game, day=today), now, anew=True)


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
    if chat.zone != before.zone and await entries.has_raced_since(db, chat, yesterday):
        keep_the_day(chat, before, now)
    if (chat.zone, chat.quiet) != (before.zone, before.quiet):
        for morning, due in await outbox.waiting(db, chat, Morning):
            # A morning that now lies in the past would cut short the runs that are under way.
            soonest = min(due, now + HOUR)
            outbox.move(db, chat, morning, max(morning_after(chat, morning.day), soonest))
