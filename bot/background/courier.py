"""Delivers one platform's outbox: each chat in order, none waiting for another."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.background.compose import Composer, Delivery, Form
from bot.background.delays import Delays, back_off
from bot.background.poller import LEFT_FOR_THE_AWAITED, Poller, Queue
from bot.background.uptime import Uptime
from bot.budget import Budget
from bot.clock import HOUR, MINUTE
from bot.desk.modes import Card, Chore
from bot.desk.services import Services
from bot.operations import membership
from bot.operations.saving import save_table
from bot.platform import (
    CannotPost,
    ChatGone,
    MessageLost,
    Moved,
    NoFiles,
    Platform,
    Rejected,
    Removed,
    Trouble,
    TryLater,
)
from bot.store import chats, outbox, tables, waits
from bot.store.database import NotSaved, Session
from bot.store.outbox import Item
from bot.store.payloads import Board, Call, Notice, Payload, Tidy
from bot.tables.model import BoardUpdate
from bot.views.words import words

_log = logging.getLogger(__name__)
# A chat whose next post is further off than this is no longer looking.
_AWAITED_WITHIN = 70
_TRY_FILES_AGAIN_AFTER = HOUR
_EDITS_KEPT_FOR_BOARDS = 2
# A board is tried for ever. Anything else is not worth more than this.
_MOST_FAILURES = 8
# Without the right to post, a board is tried each hour for a month.
_MOST_REFUSALS = 30 * 24

_Lane = tuple[int, bool]
"""A chat's id, and whether this is its lane for what may be slow to make."""


@dataclass(frozen=True, slots=True)
class _Sent:
    message: str | None = None
    """The id of the new message, if there is one."""
    private_calls: tuple[int, ...] = ()


class Courier(Poller[_Lane]):
    def __init__(self, platform: Platform, services: Services, uptime: Uptime) -> None:
        super().__init__(services.clock)
        self._platform = platform
        self._store = services.store
        self._composer = Composer(platform, services)
        self._posted = services.posted
        self._uptime = uptime
        self._delays = Delays(platform.name, services.store, services.clock)
        self._awaited: set[int] = set()

    def hurry(self, chat_ids: Iterable[int]) -> None:
        """Someone is looking at these chats."""
        if self._platform.ready:
            self._awaited.update(chat_ids)

    def is_late(self) -> bool:
        """Whether some post has not gone out for minutes. One that waits for rights is not late."""
        return self._platform.ready and self._delays.are_long

    async def _upcoming(self, by: float, most: int) -> list[tuple[_Lane, float, Queue]]:
        if not self._platform.ready:
            return []
        await self._uptime.notice_a_gap()
        with suppress(NotSaved):
            await self._delays.follow_clock()
        name, soon = self._platform.name, by + _AWAITED_WITHIN
        async with self._store.transaction() as db:
            items = await outbox.upcoming(db, name, soon, most)
            await self._delays.review(db, items[0][2] if items else by)
            # Only a backlog can hide them, and most of the time there is none.
            if len(items) == most and self._awaited:
                items += await outbox.upcoming_in(db, name, self._awaited, soon)
            self._awaited &= {chat_id for chat_id, _, _ in items}
        items.sort(key=lambda item: item[2])
        return [
            ((chat, kind.effort != "quick"), due, self._queue(chat, kind))
            for chat, kind, due in items
        ]

    def _queue(self, chat_id: int, kind: type[Payload]) -> Queue:
        if kind.effort == "film":
            return "films"
        return "awaited" if chat_id in self._awaited else "backlog"

    async def _attend(self, key: _Lane) -> None:
        delivery = await self._store.run(partial(self._next_delivery, *key))
        if delivery is None:
            return
        began = self._clock.monotonic()
        try:
            sent = await self._deliver(delivery)
        except Exception as error:
            if not isinstance(error, Trouble):
                _log.exception("table=%d cannot be posted", delivery.item.table_id)
            trouble = error if isinstance(error, Trouble) else TryLater()
            _log.warning(
                "table=%d chat=%d %s: %r",
                delivery.item.table_id,
                delivery.chat.id,
                delivery.item.payload.kind,
                trouble,
            )
            if isinstance(trouble, TryLater):
                self._delays.note_failure(delivery.item.id, began)
            else:
                self._delays.forget(delivery.item.id)
            await self._store.run(partial(self._mend, delivery, trouble))
            if isinstance(trouble, CannotPost) and not delivery.is_tidying:
                told = words(delivery.chat.language)(trouble.missing_right)
                with suppress(Trouble):
                    await self._platform.tell_asker(delivery.chat.address, told)
        else:
            self._delays.forget(delivery.item.id)
            await self._note_delivery(delivery, sent)

    async def _next_delivery(self, chat_id: int, slow: bool, db: Session) -> Delivery | None:
        now = self._clock.now()
        chat, due = await outbox.due_to(db, chat_id, now)
        items = [item for item in due if item.is_slow == slow]
        if chat is None or not items:
            return None
        for item in items if chat.gone else ():
            if isinstance(item.payload, Call):
                await _call_in_the_group(db, item, item.payload.chat_id, now)
                return None
        if chat.gone or chat.wait_until > now:
            outbox.postpone(db, items, None if chat.gone else chat.wait_until)
            return None
        item = min(items, key=lambda each: isinstance(each.payload, Tidy))
        if isinstance(payload := item.payload, Chore):
            await payload.attend(db, chat, item, now)
            return None
        table = await tables.load(db, item.table_id) if item.table_id else None
        former = table.messages.get(chat.id) if table and isinstance(payload, Board) else None
        former = await payload.message(db, chat) if isinstance(payload, Card) else former
        delivery = Delivery(chat, item, table, former)
        shown_in = payload.chat_id if isinstance(payload, Call) else chat_id
        has_left_table = item.table_id and not (table and table.chat(shown_in))
        has_expired_unseen = table and table.ending.why == "expired" and not delivery.is_edit
        if has_left_table or has_expired_unseen:
            outbox.done(db, item)
            return None
        kept = max(_EDITS_KEPT_FOR_BOARDS, self._platform.kept_from_edits(chat.address))
        reserve = kept if delivery.is_edit and not isinstance(payload, Board) else 0
        if wait := self._budget(delivery).wait(chat.address.place, reserve=reserve):
            # The post is made after the wait, so that it shows the newest position.
            outbox.postpone(db, items if delivery.is_tidying else [item], now + wait)
            return None
        return delivery

    async def _deliver(self, delivery: Delivery) -> _Sent:
        *first_tries, last = Form if delivery.is_live and not delivery.is_edit else [Form.USUAL]
        for form in first_tries:
            try:
                return await self._hand_over(delivery, form)
            except Rejected as rejected:
                _log.warning("table=%d is tried more plainly: %r", delivery.item.table_id, rejected)
        return await self._hand_over(delivery, last)

    async def _hand_over(self, delivery: Delivery, form: Form) -> _Sent:
        chat, item, now = delivery.chat, delivery.item, self._clock.now()
        if isinstance(item.payload, Tidy):
            await self._take_budget(delivery)
            await self._platform.retire(chat.address, item.payload.message)
            return _Sent()
        made = await self._composer.compose(delivery, now, form)
        if made.post is None:
            return _Sent()
        await self._take_budget(delivery)
        if delivery.former and delivery.is_edit:
            await self._platform.edit(chat.address, delivery.former, made.post)
            return _Sent()
        return _Sent(await self._platform.send(chat.address, made.post), made.private_calls)

    def _budget(self, delivery: Delivery) -> Budget:
        if delivery.is_tidying:
            return self._platform.tidy_budget(delivery.chat.address)
        return self._platform.budget(delivery.chat.address, edits=delivery.is_edit)

    async def _take_budget(self, delivery: Delivery) -> None:
        await self._budget(delivery).take(delivery.chat.address.place)
        is_awaited = self._queue(delivery.chat.id, type(delivery.item.payload)) == "awaited"
        await self._platform.overall.take(reserve=0 if is_awaited else LEFT_FOR_THE_AWAITED)

    async def _note_delivery(self, delivery: Delivery, sent: _Sent) -> None:
        """The chat has the post. If that cannot be stored, we wait rather than post it again."""
        chat, item = delivery.chat, delivery.item

        if sent.message and item.payload.is_file:
            self._posted.note(chat.id, item.table_id, item.payload, sent.message)

        def note(db: Session) -> None:
            db.is_awaited = chat.id in self._awaited
            _note(db, delivery, sent, self._clock.now())

        while True:
            try:
                await self._store.write(note)
            except NotSaved:
                await self._clock.sleep(1)
            else:
                _log.debug(
                    "table=%d chat=%d %s delivered", item.table_id, chat.id, item.payload.kind
                )
                return

    async def _mend(self, delivery: Delivery, trouble: Trouble, db: Session) -> None:
        item, now = delivery.item, self._clock.now()
        chat = await chats.get(db, delivery.chat.id)
        if chat is None or chat.address != delivery.chat.address:
            return
        waits.note_time(db, self._platform.name, now)
        match trouble:
            case TryLater(seconds=float() | int() as seconds):
                chat.wait_until = now + seconds
                self._platform.hold(chat.address, seconds)
            case TryLater() if delivery.is_live or item.failures < _MOST_FAILURES:
                outbox.count_failure(db, item)
                outbox.postpone(db, [item], now + back_off(item.failures))
            case Moved(place=place):
                await membership.chat_moved(db, self._platform.name, chat.space, place, now)
                return
            case Removed():
                await membership.bot_removed(db, self._platform.name, chat.space, now)
                return
            case ChatGone() if isinstance(item.payload, Call):
                chat.gone = True
            case CannotPost(missing_right=missing_right) if not delivery.is_tidying:
                # If a picture failed just before, it was for this reason too.
                chat.missing_right, chat.no_files_until = missing_right, 0
                _try_now_and_then(db, delivery, now)
            case ChatGone() if not delivery.is_tidying:
                chat.gone = True
            case MessageLost() | NoFiles() | Rejected() if delivery.is_edit and delivery.is_live:
                outbox.insist_on_new_post(db, item)
            case NoFiles() if delivery.is_live:
                chat.no_files_until = now + _TRY_FILES_AGAIN_AFTER
            case NoFiles():
                outbox.done(db, item)
                outbox.add(db, chat, Notice(code="no-files"), now)
            case _:
                outbox.done(db, item)
        chats.save(db, chat)


async def _call_in_the_group(db: Session, call: Item, chat_id: int, now: float) -> None:
    outbox.done(db, call)
    if table := await tables.load(db, call.table_id):
        table.updates.append(BoardUpdate(chat_id, True, call.alert, call.calls))
        save_table(db, table, now)


def _try_now_and_then(db: Session, delivery: Delivery, now: float) -> None:
    item = delivery.item
    outbox.count_failure(db, item)
    if isinstance(item.payload, Board) and item.failures >= _MOST_REFUSALS:
        outbox.postpone(db, [item], None)
    elif isinstance(item.payload, Board) or item.failures < _MOST_FAILURES:
        outbox.postpone(db, [item], now + min(MINUTE * 2 ** min(item.failures, 6), HOUR))
    else:
        outbox.done(db, item)


def _note(db: Session, delivery: Delivery, sent: _Sent, now: float) -> None:
    chat, item, message = delivery.chat, delivery.item, sent.message
    outbox.done(db, item)
    if chat.missing_right and (message or item.failures):
        chats.clear_missing_right(db, chat)
        outbox.retry(db, chat, now)
    for private in sent.private_calls:
        outbox.add_call(db, private, item, chat, now)
    if isinstance(item.payload, Card):
        # What has changed meanwhile waits, like any change.
        outbox.postpone(db, [item], now + item.payload.pause)
    if message and delivery.is_live and message != delivery.former:
        if isinstance(item.payload, Card):
            item.payload.note_message(db, chat, message)
        else:
            outbox.note_board(db, item.table_id, chat, message, now)
        if delivery.former:
            outbox.add(db, chat, Tidy(message=delivery.former), now)
