"""Today's race: its card, opening a run from it, and everyone's runs together."""

from datetime import date

from bot.chats.days import day_of
from bot.chats.model import Chat
from bot.chats.names import shown_name
from bot.desk import children
from bot.desk.action import action
from bot.desk.answers import post_once
from bot.desk.lookup import remember
from bot.desk.request import Later, Request
from bot.desk.settings import adopt_language, reschedule
from bot.games import RACES
from bot.operations.saving import save_settings
from bot.posts import Answer, Button, Post
from bot.races import entering as entries
from bot.races import runs
from bot.races.buttons import RaceButton, RaceReplayButton, TodayButton
from bot.races.model import RACE_LINK, is_closed, race_link
from bot.races.posts import RaceCard, RaceReplay
from bot.races.store import bars, races
from bot.races.store import runs as stored
from bot.races.store.entries import best
from bot.refusal import Refusal
from bot.store import chats, outbox, players
from bot.store.database import Session


def _require_race(game: str) -> None:
    if game not in RACES:
        raise Refusal("race-none")


@action(
    word="today", buttons=[TodayButton], guards_double_tap=True, in_private="players", games=RACES
)
async def today(request: Request, db: Session) -> Answer | Later:
    """With a name, it opens a run for someone who shares the phone."""
    _require_race(request.game)
    await chats.remember(db, request.chat)
    await adopt_language(request, db)
    chat, day = request.chat, day_of(request.chat, request.now)
    if request.text and (name := await children.name_in(request, db, request.text)):
        return await _run_for(request, db, name, day)
    if request.visitor and await bars.why(db, chat, request.visitor.handle) == "left":
        bars.note_return(db, chat, request.visitor.handle)
    outbox.add_card(db, chat, RaceCard(game=request.game, day=day), request.now, anew=True)
    return Answer(request.tell("board-coming"), receipt=True, board_follows=True)


async def _run_for(request: Request, db: Session, name: str, day: date) -> Answer | Later:
    """It counts where it is typed. From a private chat, the run's buttons lead further."""
    request = await remember(request, db)
    chat, game = request.chat, request.game
    if why := await entries.obstacle(request, db, chat, has_pass=True):
        raise Refusal(why)
    if request.visit.is_in_private and (groups := await runs.groups_raced_in(request, db)):
        day = day_of(groups[0][0], request.now)
    run, table = await runs.take_up(request, db, game, day, await children.meet(request, db, name))
    await entries.enter(request, db, run, chat)
    if not request.platform.are_replies_public(chat.address):
        return await runs.shown(request, db, run, table)
    card = await races.card(db, chat, game, day)
    link = request.platform.private_chat_link(race_link(card.token, run)) or ""
    name, carer = run.player(request.person).name, request.person.name
    told = request.say("run-ready", name=shown_name(name), carer=shown_name(carer))
    return Answer(card=Post(told, [[Button(request.say("button-play"), url=link)]]))


@action(buttons=[RaceButton], in_private="players")
async def play(request: Request, db: Session) -> Later:
    tap = request.parse(RaceButton)
    _require_race(tap.game)
    if request.platform.are_replies_public(request.chat.address):
        raise Refusal("old-board")
    return await _open(request, db, request.chat, tap.game, tap.day, "")


@action(word=RACE_LINK, in_private="anyone")
async def follow_link(request: Request, db: Session) -> Later:
    """Play, where it has to be a link to the private chat."""
    token, _, run_id = request.text.partition("_")
    card = await races.card_with(db, token)
    chat = await chats.get(db, card.chat_id) if card else None
    if card is None or chat is None or not request.visit.is_in_private:
        raise Refusal("race-over")
    if chat.zone and not request.chat.zone:
        # So that the private chat has the same day.
        request.chat.zone = chat.zone
        await save_settings(db, request.chat, request.now)
        await reschedule(request, db)
    await adopt_language(request, db, chat.language)
    return await _open(request, db, chat, card.game, card.day, run_id)


async def _open(
    request: Request, db: Session, chat: Chat, game: str, day: date, run_id: str
) -> Later:
    """An earlier day's card takes up a run that was left, and otherwise leads to today's race."""
    request = await remember(request, db)
    person, today_there = request.person, day_of(chat, request.now)
    own = await stored.on(db, person, game, day)
    child = next((r.player(person) for r in own if str(r.id) == run_id and r.child), None)
    for run in own if day != today_there else ():
        if run.is_under_way and child in (None, run.player(person)):
            return await runs.shown(request, db, run, await runs.table_of(db, run))
    if why := await entries.obstacle(request, db, chat, has_pass=day == today_there):
        raise Refusal(why, command=f"/{game}")
    run, table = await runs.take_up(request, db, game, today_there, child)
    if child is None:
        # On a platform with links, the private chat is the only place where they are met.
        players.rename(db, person.player, chat)
    await entries.enter(request, db, run, chat)
    return await runs.shown(request, db, run, table)


@action(buttons=[RaceReplayButton], guards_double_tap=True, in_private="players")
async def replay(request: Request, db: Session) -> Answer:
    tap, chat = request.parse(RaceReplayButton), request.chat
    if tap.game not in RACES or not is_closed(chat, tap.day):
        raise Refusal("old-board")
    if any(run.is_under_way for run in await stored.on(db, request.person, tap.game, tap.day)):
        raise Refusal("race-finish-first")
    first = await best(db, chat, tap.game, tap.day, 1)
    if not any(entry.run.outcome and entry.run.table_id for entry in first):
        raise Refusal("race-over")
    there = post_once(request, db, RaceReplay(game=tap.game, day=tap.day))
    return there or Answer(request.tell("replay-coming"))
