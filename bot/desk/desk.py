"""All that an adapter calls."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from bot.buttons import CommandButton, GameButton, Tap
from bot.chats.model import Address
from bot.desk import calls, which_game
from bot.desk.action import AnyAction
from bot.desk.answers import explain
from bot.desk.help import unknown_button, unknown_command
from bot.desk.lookup import find_chat, find_languages, find_own_language, find_visitor, is_listed
from bot.desk.pacing import paced
from bot.desk.pending import Pending
from bot.desk.request import Command, Later, Request
from bot.desk.routes import Routes
from bot.desk.services import Services
from bot.operations import membership
from bot.platform import Upload, Visit
from bot.posts import Answer, Post
from bot.refusal import Refusal
from bot.store import chats, lookups, memos, outbox, people, tables
from bot.store.database import NotSaved, Session
from bot.store.payloads import Notice
from bot.typed.commands import ANY_GAME, ASK_END, GAME_NAMES, STRAY_FILE, TAKES_FILE, read_line
from bot.typed.reading import Languages, in_play
from bot.views import help
from bot.views.words import Words, known_language, spoken, words
from engine.faults import Invalid

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Incoming:
    """A command or a tap, before anything has been looked up."""

    visit: Visit
    game: str
    action: AnyAction
    name: str
    """For the log, so never a word that someone typed."""
    command: Command | None = None
    tap: Tap | None = None
    message: str = ""
    in_private: str | None = None
    is_double_tap: bool = False
    """The second half of a double tap, on a button that would cost something."""
    request: Request | None = None
    """What the latest attempt made of it."""
    was_gone: bool = False
    is_done: bool = False
    """It was neither refused nor lost."""

    @property
    def say(self) -> Words:
        return self.request.tell if self.request else words(self.visit.language)


class Desk:
    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._services = services
        self._clock = services.clock
        self.routes = Routes(services.modes)

    def _typed(
        self, visit: Visit, game: str, line: str, upload: Upload | None, languages: Languages
    ) -> _Incoming:
        word, rest = read_line(line, languages)
        word = word or (TAKES_FILE if upload else "board")
        action = self.routes.words.get(word, unknown_command)
        command = Command(word, rest, upload, languages)
        return _Incoming(
            *(visit, game, action, action.policy.word or "unknown", command),
            in_private=action.policy.in_private,
        )

    async def languages(self, visit: Visit) -> Languages:
        """Those in which this person's words count in this chat. Never raises."""
        # The command will meet the same trouble, and report it.
        with suppress(Exception):
            async with self._store.transaction() as db:
                return await find_languages(db, visit)
        return in_play(spoken(visit.language))

    async def own_words(self, visit: Visit) -> Words:
        """For an answer that comes before a request is looked up. Never raises."""
        with suppress(Exception):
            async with self._store.transaction() as db:
                return words(await find_own_language(db, visit))
        return words(visit.language)

    async def command(
        self,
        visit: Visit,
        game: str,
        line: str,
        upload: Upload | None = None,
        languages: Languages = (),
    ) -> Answer:
        """`line` is what follows `/game`. The game may be `ANY_GAME`. Never raises.

        An adapter that has asked for the `languages` already hands them back.
        """
        languages = languages or await self.languages(visit)
        return await self._serve(self._typed(visit, game, line, upload, languages))

    async def file_sent(self, visit: Visit, upload: Upload) -> Answer:
        """A file with no command. In a group, only a board is answered. Never raises."""
        if visit.is_in_private:
            return await self.command(visit, ANY_GAME, STRAY_FILE, upload)
        if not upload.may_be_board:
            return Answer()
        return Answer(card=(await self.command(visit, ANY_GAME, STRAY_FILE, upload)).card)

    async def press(self, visit: Visit, data: str, message: str) -> Answer:
        """Never raises."""
        double_taps = self._services.double_taps
        is_unread = double_taps.is_unread(visit, data)
        answer = await self._press(visit, data, message, is_unread=is_unread)
        double_taps.note_answer(visit, data, answer)
        return answer

    async def _press(self, visit: Visit, data: str, message: str, *, is_unread: bool) -> Answer:
        game, tap = GAME_NAMES[0], Tap.read(data)
        if tap is None:
            return await self._serve(_Incoming(visit, game, unknown_button, "unknown"))
        if isinstance(tap.button, CommandButton) and (
            answer := await self._as_typed(visit, tap.button, message, is_unread=is_unread)
        ):
            return answer
        if isinstance(tap.button, GameButton) and tap.button.game in GAME_NAMES:
            game = tap.button.game
        action = self.routes.buttons[type(tap.button)]
        incoming = _Incoming(visit, game, action, tap.button.verb, tap=tap, message=message)
        incoming.is_double_tap = is_unread and action.policy.guards_double_tap
        is_private_board = type(tap.button) in self.routes.on_private_board
        incoming.in_private = "players" if is_private_board else action.policy.in_private
        return await self._serve(incoming)

    async def _as_typed(
        self, visit: Visit, button: CommandButton, message: str, *, is_unread: bool
    ) -> Answer | None:
        """The command that a button stands for, unless what it came with is gone."""
        pending_commands = self._services.pending_commands
        if pending_commands.is_answered(visit.address, message):
            return Answer()
        pending = pending_commands.find(visit.address, button.token) if button.token else Pending()
        if pending is None or button.game not in GAME_NAMES or button.word == STRAY_FILE:
            return None
        if pending.typed_by not in (None, visit.handle):
            return Answer((await self.own_words(visit))("not-your-card"))
        # One stray tap must end no game.
        word = ASK_END if button.word == "end" else button.word
        upload = Upload.of(pending.file) if pending.file else None
        visit = replace(visit, named=pending.named)
        typed = self._typed(visit, button.game, f"{word} {pending.text}", upload, pending.languages)
        typed.message = message
        typed.is_double_tap = is_unread
        # Before it is served, since the second half of a double tap may come meanwhile.
        pending_commands.note_answered(visit.address, message)
        answer = await self._serve(typed)
        # After a refusal the question stays, for the other game or for someone else.
        if not (is_done := typed.is_done or answer.card is not None):
            pending_commands.reopen(visit.address, message)
        return replace(answer, close=is_done)

    async def bot_added(self, visit: Visit) -> None:
        """Say hello, once."""
        if not await self._is_allowed(visit):
            return
        async with self._store.transaction() as db:
            chat = await chats.meet(db, visit.address, visit.space)
            if not chat.greeted and chat.language is None:
                chat.greeted = True
                chats.save(db, chat)
                hello = Notice(code="hello", about=known_language(visit.language))
                outbox.add(db, chat, hello, self._clock.now())

    async def bot_present(self, platform: str, space: str, *, show_all: bool = False) -> None:
        """The bot may post in a server or group: games that were cut off there go on."""

        async def go_on(db: Session) -> None:
            for chat in await chats.in_space(db, platform, space):
                if chat.gone or show_all:
                    membership.revive(db, chat, self._clock.now())
                    await membership.show_again(db, chat, self._clock.now())

        await self._store.run(go_on)

    async def bot_removed(self, platform: str, space: str) -> None:
        async with self._store.transaction() as db:
            await membership.bot_removed(db, platform, space, self._clock.now())

    async def right_missing(
        self, address: Address, missing_right: str, *, in_all_topics: bool = False
    ) -> None:
        """The message that says why the bot may not post there; none once it may again."""
        async with self._store.transaction() as db:
            for chat in await chats.at_place(db, address):
                if in_all_topics or chat.address == address:
                    membership.note_missing_right(db, chat, missing_right, self._clock.now())

    async def knows(self, address: Address) -> bool:
        async with self._store.transaction() as db:
            return await chats.find(db, address) is not None

    async def spaces(self, platform: str) -> set[str]:
        """The servers and groups that the bot believes itself to be in."""
        async with self._store.transaction() as db:
            return await chats.spaces(db, platform)

    async def remember(self, name: str, value: str) -> None:
        """Keeps a small fact of an adapter's over restarts, if the disk allows."""
        with suppress(NotSaved):
            async with self._store.transaction() as db:
                memos.write(db, name, value)

    async def recall(self, name: str) -> str:
        async with self._store.transaction() as db:
            return await memos.read(db, name)

    async def person_left(self, platform: str, space: str, handle: str) -> None:
        async def free_seats(db: Session) -> None:
            if person := await people.find(db, platform, handle):
                left = await chats.in_space(db, platform, space)
                await membership.person_left(db, person, left, self._clock.now())

        await self._store.run(free_seats)

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        now = self._clock.now()
        await self._store.run(lambda db: membership.chat_moved(db, platform, old, new, now))

    async def welcome(self, visit: Visit) -> Post | None:
        """The offer of a game, unless one is open."""

        async def offer(db: Session) -> Post | None:
            chat = await chats.meet(db, visit.address, visit.space)
            say = words(chat.language or visit.language)
            hello = help.hello(say, GAME_NAMES, self._services.offers(say, GAME_NAMES))
            return None if await lookups.open_in(db, chat) else hello

        return await self._store.run(offer)

    async def _serve(self, incoming: _Incoming) -> Answer:
        visit, limits = incoming.visit, self._services.limits
        if visit.missing_right:
            return Answer((await self.own_words(visit))(visit.missing_right))
        if not limits.admit(visit, command=incoming.command is not None):
            return Answer(
                (await self.own_words(visit))("too-fast") if limits.may_explain(visit) else ""
            )
        table_id = incoming.tap.table_id if incoming.tap else 0
        try:
            answer = await self._answer(incoming)
            made = answer if isinstance(answer, Answer) else await answer()
            return replace(made, language=incoming.say.language)
        except NotSaved as error:
            _log.warning("table=%d not saved: %s", table_id, error)
            return Answer(incoming.say("not-saved"))
        except Exception:
            _log.exception("table=%d %s failed", table_id, incoming.name)
            return Answer(incoming.say("went-wrong"))

    async def _answer(self, incoming: _Incoming) -> Answer | Later:
        if not await self._is_allowed(incoming.visit, incoming.in_private):
            say = await self.own_words(incoming.visit)
            return Answer(say("not-allowed", id=incoming.visit.space))
        seed = cache(self._services.new_seed)

        async def attempt(db: Session) -> tuple[Answer | Later, list[int]]:
            db.is_awaited = True
            request = incoming.request = await self._look_up(db, incoming, seed)
            if request.tap and request.tap.table_id and request.table is None:
                raise Refusal("game-unknown")
            if incoming.is_double_tap:
                raise Refusal("double-tap")
            request, action = await which_game.settle(request, db, incoming.action)
            incoming.request = request
            if request.tap and request.table and request.table.is_private:
                action = self.routes.on_private_board.get(type(request.tap.button), action)
            if not action.policy.stores_nobody:
                request = await calls.notice_private_chat(request, db)
            answer = await action(request, db)
            return paced(request, answer) if isinstance(answer, Answer) else answer, db.saved_tables

        try:
            answer, saved_tables = await self._store.run(attempt)
        except (Refusal, Invalid) as refusal:
            assert incoming.request is not None
            if incoming.was_gone:
                await self._revive(incoming.request.chat.id)
            return explain(incoming.request, refusal)
        incoming.is_done = True
        for table_id in saved_tables:
            _log.info("table=%d %s", table_id, incoming.name)
        return answer

    async def _revive(self, chat_id: int) -> None:
        """Even a refused tap shows that the chat is there, and a stale board gets only refusals."""
        async with self._store.transaction() as db:
            if chat := await chats.get(db, chat_id):
                membership.revive(db, chat, self._clock.now())

    async def _look_up(self, db: Session, incoming: _Incoming, seed: Callable[[], str]) -> Request:
        visit, tap, now = incoming.visit, incoming.tap, self._clock.now()
        table = await tables.load(db, tap.table_id) if tap and tap.table_id else None
        chat = await find_chat(db, visit, table)
        is_anywhere = incoming.action.policy.from_any_chat
        if table and not (table.is_private or is_anywhere or table.chat(chat.id)):
            table = None
        incoming.was_gone = chat.gone or bool(chat.missing_right)
        if incoming.was_gone:
            membership.revive(db, chat, now)
        return Request(
            services=self._services,
            visit=visit,
            chat=chat,
            visitor=await find_visitor(db, visit, table, chat),
            now=now,
            game=table.game.name if table else incoming.game,
            seed=seed,
            command=incoming.command,
            tap=tap,
            message=incoming.message,
            table=table,
        )

    async def _is_allowed(self, visit: Visit, in_private: str | None = None) -> bool:
        if not self._services.operator.allowed or (visit.is_in_private and in_private == "anyone"):
            return True
        async with self._store.transaction() as db:
            may_play = visit.is_in_private and in_private == "players"
            if may_play and await people.find(db, visit.address.platform, visit.space):
                return True
            channel = (visit.parent or visit.address).place
            return await is_listed(db, self._services, visit.address, channel, visit.space)
