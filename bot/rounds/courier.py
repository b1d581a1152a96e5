"""Delivers what one platform's chats are owed: each chat in order, none waiting for another."""

import logging
from dataclasses import dataclass

from bot.clock import HOUR, MINUTE, Clock
from bot.desk import membership
from bot.platform import (
    ChatGone,
    MessageLost,
    Moved,
    NoFiles,
    Platform,
    Rejected,
    Trouble,
    TryLater,
)
from bot.rounds import parcels
from bot.rounds.rounds import Rounds
from bot.store import chats, outbox, tables
from bot.store.database import NotSaved, Session, Store
from bot.store.outbox import Owed
from bot.tables.model import Alert, Chat, Table
from bot.workers import Workers

_log = logging.getLogger(__name__)
_LONGEST_BACK_OFF = 5 * MINUTE
_TRY_FILES_AGAIN_AFTER = HOUR
_EDITS_KEPT_FROM_TIDYING = 2
# A board is tried for ever. Anything else is not worth more than this.
_MOST_FAILURES = 8

_Lane = tuple[int, bool]
"""A chat's id, and whether this is its lane for replays, which are slow to make."""


@dataclass(frozen=True, slots=True)
class _Errand:
    chat: Chat
    owed: Owed
    table: Table | None
    former: str | None
    """The table's present board in this chat."""

    @property
    def is_edit(self) -> bool:
        return self.owed.kind == "tidy" or bool(self.former and not self.owed.anew)


class Courier(Rounds[_Lane]):
    def __init__(self, platform: Platform, store: Store, clock: Clock, workers: Workers) -> None:
        super().__init__(clock)
        self._platform = platform
        self._store = store
        self._workers = workers

    async def _upcoming(self, by: float, most: int) -> list[tuple[_Lane, float]]:
        if not self._platform.ready:
            return []
        async with self._store.transaction() as db:
            debts = await outbox.upcoming(db, self._platform.name, by, most)
        return [((chat_id, kind == "replay"), due) for chat_id, kind, due in debts]

    async def _attend(self, key: _Lane) -> None:
        async with self._store.transaction() as db:
            errand = await self._next_errand(db, *key)
        if errand is None:
            return
        try:
            message = await self._deliver(errand)
        except Exception as error:
            if not isinstance(error, Trouble):
                _log.exception("table=%d cannot be posted", errand.owed.table_id)
            async with self._store.transaction() as db:
                await self._mend(db, errand, error if isinstance(error, Trouble) else TryLater())
        else:
            await self._note_delivery(errand, message)

    async def _next_errand(self, db: Session, chat_id: int, replays: bool) -> _Errand | None:
        now = self._clock.now()
        chat, due = await outbox.due_to(db, chat_id, now)
        debts = [owed for owed in due if (owed.kind == "replay") == replays]
        if chat is None or not debts:
            return None
        if chat.gone or chat.wait_until > now:
            outbox.postpone(db, debts, None if chat.gone else chat.wait_until)
            return None
        owed = min(debts, key=lambda each: each.kind == "tidy")
        table = await tables.load(db, owed.table_id) if owed.table_id else None
        showing = table.showing_in(chat_id) if table else None
        errand = _Errand(
            chat, owed, table, showing.message if showing and owed.kind == "board" else None
        )
        has_expired_unseen = table and table.notes.ending == "expired" and not errand.is_edit
        if (owed.table_id and showing is None) or has_expired_unseen:
            outbox.settle(db, owed)
            return None
        budget = self._platform.budget(chat.address, edits=errand.is_edit)
        reserve = _EDITS_KEPT_FROM_TIDYING if owed.kind == "tidy" else 0
        if wait := budget.wait(chat.address.place, reserve=reserve):
            # The post is made after the wait, so that it shows the newest position.
            outbox.postpone(db, debts if owed.kind == "tidy" else [owed], now + wait)
            return None
        return errand

    async def _deliver(self, errand: _Errand) -> str | None:
        """Returns the id of the new message, if there is one."""
        if await self._release_leaver(errand):
            raise TryLater(0)
        try:
            return await self._hand_over(errand)
        except Rejected as rejected:
            if errand.owed.kind != "board" or errand.is_edit:
                raise
            _log.warning("table=%d goes out as text: %r", errand.owed.table_id, rejected)
            return await self._hand_over(errand, as_text=True)

    async def _hand_over(self, errand: _Errand, *, as_text: bool = False) -> str | None:
        chat, owed, table, now = errand.chat, errand.owed, errand.table, self._clock.now()
        post = None
        if owed.kind != "tidy":
            post = await parcels.make(chat, owed, table, now, self._workers, as_text=as_text)
        await self._platform.budget(chat.address, edits=errand.is_edit).take(chat.address.place)
        await self._platform.overall.take()
        if post is None:
            await self._platform.retire(chat.address, owed.detail)
        elif errand.former and errand.is_edit:
            await self._platform.edit(chat.address, errand.former, post)
        else:
            return await self._platform.send(chat.address, post)
        return None

    async def _release_leaver(self, errand: _Errand) -> bool:
        """Platforms do not always tell us who leaves, so we ask about a player who is late."""
        chat, table = errand.chat, errand.table
        if table is None or not (errand.owed.alert is Alert.REMINDER or table.notes.absent):
            return False
        seat = table.seat_to_move
        if seat.person is None or seat.chat_id != chat.id:
            return False
        await self._platform.overall.take()
        if not await self._platform.has_left(chat.address, chat.space, seat.person.handle):
            return False
        async with self._store.transaction() as db:
            await membership.person_left(db, seat.person, [chat], self._clock.now())
        return True

    async def _note_delivery(self, errand: _Errand, message: str | None) -> None:
        """The chat has the post. If that cannot be stored, we wait rather than post it again."""
        chat, owed, now = errand.chat, errand.owed, self._clock.now()
        while True:
            try:
                async with self._store.transaction() as db:
                    outbox.settle(db, owed)
                    if message and owed.kind == "board" and message != errand.former:
                        outbox.note_board(db, owed.table_id, chat, message, now)
                        if errand.former:
                            outbox.owe(db, chat, "tidy", now, detail=errand.former)
            except NotSaved:
                await self._clock.sleep(1)
            else:
                _log.debug("table=%d chat=%d %s delivered", owed.table_id, chat.id, owed.kind)
                return

    async def _mend(self, db: Session, errand: _Errand, trouble: Trouble) -> None:
        owed, now = errand.owed, self._clock.now()
        _log.warning("table=%d chat=%d %s: %r", owed.table_id, errand.chat.id, owed.kind, trouble)
        chat = await chats.get(db, errand.chat.id)
        if chat is None or chat.address != errand.chat.address:
            return
        match trouble:
            case TryLater(seconds=float() | int() as seconds):
                chat.wait_until = now + seconds
                self._platform.hold(chat.address, seconds)
            case TryLater() if owed.kind == "board" or owed.failures < _MOST_FAILURES:
                outbox.count_failure(db, owed)
                outbox.postpone(db, [owed], now + min(2**owed.failures, _LONGEST_BACK_OFF))
            case Moved(place=place):
                await membership.chat_moved(db, self._platform.name, chat.space, place, now)
                return
            case ChatGone() if owed.kind != "tidy":
                chat.gone = True
            case MessageLost() | NoFiles() | Rejected() if errand.is_edit and owed.kind == "board":
                outbox.insist_on_new_post(db, owed)
            case NoFiles() if owed.kind == "board":
                chat.no_files_until = now + _TRY_FILES_AGAIN_AFTER
            case NoFiles():
                outbox.settle(db, owed)
                outbox.owe(db, chat, "notice", now, detail="no-files")
            case _:
                outbox.settle(db, owed)
        chats.save(db, chat)
