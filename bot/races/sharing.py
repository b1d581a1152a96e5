"""A finished run gets around: its line of emoji in the chat, and its own place on a long card."""

from dataclasses import replace
from datetime import date

from bot.chats.days import ONE_DAY
from bot.desk.action import action
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.races import entering, runs
from bot.races.buttons import PlaceButton, ShareButton
from bot.races.model import Entry, is_closed, is_past
from bot.races.posts import SharedRun, names_in
from bot.races.store import entries
from bot.races.store import runs as stored
from bot.races.views import ranks
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.database import Session


@action(buttons=[ShareButton], guards_double_tap=True, in_private="players")
async def share(request: Request, db: Session) -> Later:
    """Once in each group where the run counts."""
    run, table = await runs.own_run(request, db)
    told = [request.tell("shared-already")]
    for chat in await runs.unshared_in(request, db, run):
        has_pass = not is_past(chat, run.day, request.now)
        if why := await entering.obstacle(request, db, chat, has_pass=has_pass):
            why = "race-closed" if why == "race-old-link" else why
            told.append(request.tell(why, command=f"/{run.game}"))
            continue
        entries.note_shared(db, run, chat)
        outbox.add(db, chat, SharedRun(table_id=table.id), request.now)
        told.append(request.tell("shared"))
    draw = await runs.shown(request, db, run, table)

    async def answer() -> Answer:
        return replace(await draw(), text=told[-1])

    return answer


@action(buttons=[PlaceButton], in_private="players")
async def own_place(request: Request, db: Session) -> Answer:
    """Of all who play on that phone, on the card's day and the one before."""
    tap, chat, say = request.parse(PlaceButton), request.chat, request.tell
    since = max(tap.day, date.min + ONE_DAY) - ONE_DAY
    own = await stored.of(db, request.visitor.id, since) if request.visitor else []
    found = [
        entry
        for run in sorted(own, key=lambda run: (bool(run.child), run.game != tap.game))
        if run.day <= tap.day
        for there, entry in await entries.of(db, run)
        if there.id == chat.id and entry.rank is not None and not entry.is_barred
    ]
    if not found:
        raise Refusal("place-none")
    races = {(entry.run.game, entry.run.day) for entry in found}
    sizes = {race: (await entries.field(db, chat, *race)).count for race in races}
    # A long answer is cut short, and it is the largest field that the card has no room for.
    found.sort(key=lambda entry: -sizes[entry.run.game, entry.run.day])
    names = await names_in(db, chat, [entry.run.player_id for entry in found], real=True)

    async def line(entry: Entry) -> str:
        run = entry.run
        return say(
            "place-line",
            icon=say(f"{run.game}-icon"),
            date=say.date(run.day),
            name=names[run.player_id],
            place=await entries.place_of(db, chat, entry) if entry.has_a_place else 0,
            count=sizes[run.game, run.day],
            result=ranks.outcome(say, entry, is_over=is_closed(chat, run.day)),
        )

    return Answer("\n".join([await line(entry) for entry in found]))
