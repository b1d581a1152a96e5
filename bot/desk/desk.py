"""All that an adapter calls."""

import logging
from collections.abc import Collection
from dataclasses import dataclass

from bot import jobs
from bot.clock import Clock
from bot.desk import membership, playing, routes
from bot.desk.call import Call, Handler, Household, Later, NoTable
from bot.desk.limits import Limits
from bot.games import VIEWS
from bot.platform import Trouble, Upload, Visit
from bot.posts import Answer, Post
from bot.store import chats, lookups, outbox, people, tables
from bot.store.database import NotSaved, Session, Store
from bot.tables.model import Chat, Person, Refusal, Table
from bot.tables.names import clean_name, shown_name
from bot.views import cards
from bot.views.buttons import Action
from bot.views.words import known_language, words
from engine.faults import Invalid, fault, likely
from engine.game import Board
from engine.reading import MOST_BOARD_BYTES

_log = logging.getLogger(__name__)
_FIRST_GAME = next(iter(VIEWS))
_POINT_TO_BOARD = ("old-board", "already-moved")


@dataclass(slots=True)
class _Request:
    visit: Visit
    game: str
    action: Action
    handler: Handler
    message: str | None = None
    """The message that was pressed. None for a command."""
    upload: Upload | None = None
    language: str = ""
    """The chat's, once it is known."""


class Desk:
    def __init__(
        self, store: Store, clock: Clock, household: Household, allowed: Collection[str] = ()
    ) -> None:
        self._store = store
        self._clock = clock
        self._household = household
        self._allowed = frozenset(allowed)
        self._limits = Limits(clock)

    async def command(
        self, visit: Visit, game: str, line: str, upload: Upload | None = None
    ) -> Answer:
        """`line` is what follows `/game`. Never raises."""
        word, _, rest = " ".join(line.split()).partition(" ")
        word = word.casefold() or ("new" if upload else "board")
        if word in routes.COMMANDS:
            action, handler = Action(word, args=(rest,)), routes.COMMANDS[word]
        else:
            action, handler = Action("unknown", args=(word,)), _unknown_command
        upload = upload if word == "new" else None
        return await self._serve(_Request(visit, game, action, handler, upload=upload))

    async def press(self, visit: Visit, data: str, message: str) -> Answer:
        """Never raises."""
        action = Action.read(data) or Action("")
        handler = routes.VERBS.get(action.verb, _unknown_button)
        if not action.table_id and action.verb not in routes.NEED_NO_TABLE:
            handler = _unknown_button
        game = action.args[0] if action.args and action.args[0] in VIEWS else _FIRST_GAME
        return await self._serve(_Request(visit, game, action, handler, message))

    async def bot_added(self, visit: Visit) -> None:
        """Say hello, once."""
        async with self._store.transaction() as db:
            if not await self._is_allowed(db, visit):
                return
            chat = await chats.meet(db, visit.address, visit.space)
            if not chat.greeted and chat.language is None:
                chat.greeted = True
                chats.save(db, chat)
                hello = f"hello:{known_language(visit.language)}"
                outbox.owe(db, chat, "notice", self._clock.now(), detail=hello)

    async def bot_present(self, platform: str, space: str, *, show_all: bool = False) -> None:
        """The bot may post in a server or group: games that were cut off there go on."""
        async with self._store.transaction() as db:
            for chat in await chats.in_space(db, platform, space):
                if chat.gone or show_all:
                    membership.revive(db, chat, self._clock.now())
                    await membership.show_again(db, chat, self._clock.now())

    async def bot_removed(self, platform: str, space: str) -> None:
        async with self._store.transaction() as db:
            for chat in await chats.in_space(db, platform, space):
                chat.gone = True
                chats.save(db, chat)

    async def person_left(self, platform: str, space: str, handle: str) -> None:
        async with self._store.transaction() as db:
            if person := await people.find(db, platform, handle):
                left = await chats.in_space(db, platform, space)
                await membership.person_left(db, person, left, self._clock.now())

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        async with self._store.transaction() as db:
            await membership.chat_moved(db, platform, old, new, self._clock.now())

    async def welcome(self, visit: Visit) -> Post | None:
        """The offer of a game, unless one is open."""
        async with self._store.transaction() as db:
            chat = await chats.meet(db, visit.address, visit.space)
            is_playing = await lookups.open_in(db, chat)
        return None if is_playing else cards.hello(words(chat.language or visit.language), [*VIEWS])

    async def _serve(self, request: _Request) -> Answer:
        visit = request.visit
        request.language = visit.language
        if not self._limits.admit(visit, command=request.message is None):
            explain = self._limits.may_explain(visit)
            return Answer(words(visit.language)("too-fast") if explain else "")
        try:
            answer = await self._attempt(request)
            return answer if isinstance(answer, Answer) else await answer()
        except NotSaved as error:
            _log.warning("table=%d not saved: %s", request.action.table_id, error)
            return Answer(words(request.language)("not-saved"))
        except Exception:
            _log.exception("table=%d %s failed", request.action.table_id, request.action.verb)
            return Answer(words(request.language)("went-wrong"))

    async def _attempt(self, request: _Request) -> Answer | Later:
        visit, action = request.visit, request.action
        if self._allowed:
            async with self._store.transaction() as db:
                if not await self._is_allowed(db, visit):
                    return Answer(words(visit.language)("not-allowed", id=visit.space))
        # Whatever needs the platform or much time comes before the transaction.
        is_admin = action.verb in routes.HEED_ADMINS and await visit.is_admin()
        board = await self._read_board(request) if request.upload else None
        async with self._store.transaction() as db:
            call = await self._begin(db, request)
            call.is_admin, request.language = is_admin, call.say.language
            try:
                if isinstance(board, Exception):
                    raise board
                if action.table_id and call.pressed is None:
                    raise Refusal("game-over")
                call.board = board
                answer = await request.handler(call)
            except NoTable:
                return call.card(cards.offer(call.say, call.game))
            except Invalid as invalid:
                return call.card(cards.faults(call.say, invalid))
            except Refusal as refusal:
                return _explain(call, refusal)
            if action.verb == "move" and request.message:
                playing.tidy_stray(call, request.message)
            return answer

    async def _begin(self, db: Session, request: _Request) -> Call:
        visit, now = request.visit, self._clock.now()
        table = await tables.load(db, request.action.table_id) if request.action.table_id else None
        chat = _chat_showing(table, visit) if table else None
        if chat is None:
            table, chat = None, await chats.meet(db, visit.address, visit.space)
        if chat.gone:
            membership.revive(db, chat, now)
        person = await _visitor(db, visit, table, chat)
        game = table.game.name if table else request.game
        is_command = request.message is None
        return Call(
            db, self._household, visit, chat, person, now, game, request.action, table, is_command
        )

    async def _read_board(self, request: _Request) -> Board | Invalid | Refusal:
        """What went wrong is returned, to be told later in the chat's language."""
        assert request.upload is not None
        if request.upload.size > MOST_BOARD_BYTES:
            return Invalid(fault("file-too-big", limit=MOST_BOARD_BYTES // 1024))
        try:
            raw = await request.upload.read()
            game, board = await self._household.workers.run("thinking", jobs.board, raw)
        except Trouble:
            return Refusal("upload-failed")
        except Invalid as invalid:
            return invalid
        return board if game.name == request.game else Refusal("wrong-game-board", game=game.name)

    async def _is_allowed(self, db: Session, visit: Visit) -> bool:
        if not self._allowed or self._household.platforms[visit.address.platform].is_private:
            return True
        ids = {visit.address.place, visit.space, *await chats.former_places(db, visit.address)}
        return not self._allowed.isdisjoint(ids)


async def _visitor(db: Session, visit: Visit, table: Table | None, chat: Chat) -> Person | None:
    if visit.handle is None:
        return None
    name = clean_name(visit.name)
    for seat in table.seats.values() if table else ():
        known = seat.person if seat.chat_id == chat.id else None
        if known and (known.handle, known.name) == (visit.handle, name):
            return known
    return await people.meet(db, visit.address.platform, visit.handle, name)


def _chat_showing(table: Table, visit: Visit) -> Chat | None:
    """A tap on a very old message may come without its topic, so the place alone will do."""
    here = (visit.address.platform, visit.address.place)
    found = [
        s.chat for s in table.showings if (s.chat.address.platform, s.chat.address.place) == here
    ]
    return min(found, key=lambda chat: chat.address != visit.address, default=None)


def _explain(call: Call, refusal: Refusal) -> Answer:
    facts = {"command": call.command, **refusal.facts}
    if "role" in facts:
        facts["role"] = call.say.role(str(facts["role"]))
    showing = call.pressed.showing_in(call.chat.id) if call.pressed else None
    link = None
    if showing and showing.message and refusal.code in _POINT_TO_BOARD:
        link = call.platform.link(call.chat.address, call.chat.space, showing.message)
    return Answer(call.say.sentence(refusal.code, **facts), link)


async def _unknown_command(call: Call) -> Answer:
    word = shown_name(clean_name(call.word()))
    if meant := likely(call.word(), routes.COMMANDS):
        raise Refusal("misspelt-command", word=word, likely=meant)
    raise Refusal("unknown-command", word=word)


async def _unknown_button(call: Call) -> Answer:
    raise Refusal("old-board")
