"""What a race owes its chats: a card that is up to date, and the morning's post."""

from datetime import date

from bot.chats.days import ONE_DAY, day_of, morning_after
from bot.chats.model import Chat
from bot.chats.quiet import when_awake
from bot.games import RACES
from bot.store import outbox, races, runs
from bot.store.database import Session
from bot.tables.races import Run

CARD_PAUSE = 10
"""Seconds between two edits of a card, so that a crowd of racers leaves the budget to boards."""


def race_key(game: str, day: date) -> str:
    return f"{game}:{day}"


def read_race_key(key: str) -> tuple[str, date]:
    game, _, day = key.partition(":")
    return game, date.fromisoformat(day)


async def announce(db: Session, run: Run, now: float) -> None:
    for chat in await runs.chats_of(db, run):
        outbox.add_card(db, chat, race_key(run.game, run.day), now + CARD_PAUSE, anew=False)
        if (morning := morning_after(chat, run.day)) > now:
            outbox.add(db, chat, "morning", morning, detail=str(run.day))
        elif game := await races.morning_game(db, chat, run.day + ONE_DAY):
            key = race_key(game, run.day + ONE_DAY)
            outbox.add_card(db, chat, key, now + CARD_PAUSE, anew=False)


async def greet(db: Session, chat: Chat, item: outbox.Item, now: float) -> None:
    """Turns a morning that has come into today's card. One that has passed is dropped."""
    yesterday = date.fromisoformat(item.detail)
    due = when_awake(chat, max(now, morning_after(chat, yesterday)))
    if due > now:
        outbox.postpone(db, [item], due)
        return
    outbox.done(db, item)
    today = day_of(chat, now)
    racers = {game: len(await runs.entered(db, chat, game, yesterday)) for game in RACES}
    if chat.mornings and today == yesterday + ONE_DAY and any(racers.values()):
        game = max(racers, key=racers.__getitem__)
        races.note_morning(db, await races.card(db, chat, game, today))
        outbox.add_card(db, chat, race_key(game, today), now, anew=True)
