"""Today's race: its card, opening a run from it, and everyone's runs together."""

from datetime import date

from bot.buttons import RaceButton, RaceReplayButton
from bot.changes.races import race_key
from bot.chats.days import ONE_DAY, day_of
from bot.chats.model import Chat
from bot.chats.names import clean_name, shown_name
from bot.desk import runs
from bot.desk.request import Later, Request
from bot.desk.settings import adopt_language, plan_anew
from bot.games import RACES
from bot.posts import Answer, Button, Post
from bot.refusal import Refusal
from bot.store import chats, outbox, races
from bot.store import runs as stored
from bot.store.database import Session
from bot.tables.races import race_link


def _require_race(game: str) -> None:
    if game not in RACES:
        raise Refusal("race-none")


async def today(request: Request, db: Session) -> Answer | Later:
    """With a name, it opens a run for someone who shares the phone."""
    _require_race(request.game)
    adopt_language(request, db)
    day = day_of(request.chat, request.now)
    if request.text:
        return await _run_for(request, db, clean_name(request.text), day)
    outbox.add_card(db, request.chat, race_key(request.game, day), request.now, anew=True)
    if await races.exists(db, request.game, day):
        return Answer(request.say("board-coming"), receipt=True, board_follows=True)
    return Answer(request.say("race-being-made"))


async def _run_for(request: Request, db: Session, name: str, day: date) -> Answer | Later:
    chat, game, where = request.chat, request.game, [request.chat]
    if request.visit.is_in_private:
        # The private chat is only where a run is played. It counts where this phone last raced.
        for earlier in await stored.of(db, request.person, day - runs.NAMES_LAST):
            if groups := [
                each for each in await stored.chats_of(db, earlier) if each.id != chat.id
            ]:
                where, day = groups, day_of(groups[0], request.now)
                break
    run, table = await runs.take_up(request, db, game, day, name, where)
    if not request.platform.are_replies_public(chat.address):
        return await runs.shown(request, db, run, table)
    card = await races.card(db, chat, game, day)
    link = request.platform.private_chat_link(race_link(card.token, run)) or ""
    told = request.say("run-ready", name=shown_name(run.name))
    return Answer(card=Post(told, [[Button(request.say("button-play"), url=link)]]))


async def play(request: Request, db: Session) -> Later:
    tap = request.parse(RaceButton)
    _require_race(tap.game)
    if request.platform.are_replies_public(request.chat.address):
        raise Refusal("old-board")
    return await _open(request, db, request.chat, tap.game, tap.day, "")


async def follow_link(request: Request, db: Session) -> Later:
    """Play, where it has to be a link to the private chat."""
    token, _, run_id = request.text.partition("_")
    card = await races.card_with(db, token)
    chat = await chats.get(db, card.chat_id) if card else None
    if card is None or chat is None or not request.visit.is_in_private:
        raise Refusal("race-over")
    # So that the private chat has the same day, and speaks the same language.
    private, gets_a_zone = request.chat, chat.zone and not request.chat.zone
    private.language, private.zone = private.language or chat.language, private.zone or chat.zone
    chats.save(db, private)
    if gets_a_zone:
        await plan_anew(request, db)
    return await _open(request, db, chat, card.game, card.day, run_id)


async def _open(
    request: Request, db: Session, chat: Chat, game: str, day: date, run_id: str
) -> Later:
    """An earlier day's card takes up a run that was left, and otherwise leads to today's race."""
    own = [r for r in await stored.of(db, request.person, day) if (r.game, r.day) == (game, day)]
    name = next((run.label for run in own if str(run.id) == run_id), "")
    if day != (today_there := day_of(chat, request.now)):
        left = [run.label for run in own if run.is_under_way and (not name or run.label == name)]
        day, name = (day, min(left)) if left else (today_there, name)
    return await runs.shown(request, db, *await runs.take_up(request, db, game, day, name, [chat]))


async def replay(request: Request, db: Session) -> Answer:
    tap = request.parse(RaceReplayButton)
    today_here = day_of(request.chat, request.now)
    # A new time zone can bring back a day whose morning after has been posted already.
    is_past = tap.day < today_here or (
        tap.day == today_here and await races.morning_game(db, request.chat, tap.day + ONE_DAY)
    )
    if tap.game not in RACES or not is_past:
        raise Refusal("old-board")
    own = await stored.of(db, request.person, tap.day)
    if any(run.is_under_way for run in own if (run.game, run.day) == (tap.game, tap.day)):
        raise Refusal("race-finish-first")
    if not any(
        r.outcome and r.table_id for r in await stored.entered(db, request.chat, tap.game, tap.day)
    ):
        raise Refusal("race-over")
    key = race_key(tap.game, tap.day)
    if not request.services.limits.is_new_to_watch(request.visit, key):
        raise Refusal("watch-again")
    outbox.add(db, request.chat, "race-replay", request.now, detail=key)
    return Answer(request.say("replay-coming"))
