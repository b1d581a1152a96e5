"""People playing in one chat. Each platform supplies `say`, `press` and `messages`."""

import re
from datetime import UTC, datetime

from bot.games import GAMES
from engine.record import read_record

PRIZE = "[🔑🏁👧👦🪔💍👑🐚]"
SEATS = {"gingerbread": ("Witch", "Hansel"), "rally": ("Blue", "Green", "Yellow")}


class Chat:
    """`say` and `press` return once the bot has done all that follows from them."""

    pause = 4
    """The seconds that a person needs before each tap."""

    def __init__(self, bot):
        self.bot = bot
        self.ids = {}
        self.names = {}
        self.languages = bot.languages
        self.admins = set()

    def id_of(self, person):
        return self.ids.setdefault(
            person, self.bot.ids.setdefault(person, 7001 + len(self.bot.ids))
        )

    @property
    def boards(self):
        return [message for message in self.messages if message.is_board]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def is_over(self):
        return any(":rematch:" in data for _, data in self.board.buttons)

    @property
    def mover(self):
        """Who the newest board says is to move."""
        headline = self.board.text.split("\n")[0]
        called = [
            p for p, key in self.ids.items() if re.search(rf"\b({re.escape(p)}|{key})\b", headline)
        ]
        assert len(called) == 1, headline
        return called[0]

    @property
    def reminders(self):
        found = [message for message in self.history if "still your turn" in message.text]
        return [f"{datetime.fromtimestamp(message.at, UTC):%a %H}" for message in found]

    def other(self):
        return next(person for person in self.ids if person != self.mover)

    async def tap(self, person, label, message=None):
        message = message or self.board
        return await self.press(person, message, message.data(label))

    async def choose(self, person, *labels):
        """Tap through a board's button and the cards that follow."""
        reply = await self.tap(person, labels[0])
        for label in labels[1:]:
            reply = await self.tap(person, label, reply.card)
        return reply

    async def change_settings(self, *labels):
        card = (await self.say("Ann", "/gingerbread settings")).card
        for label in labels:
            card = (await self.tap("Ann", label, card)).card

    async def stand_in(self, person, seat=None):
        """Play for me. The seat is for a phone that has several."""
        more = next(data for _, data in self.board.buttons if ":more:" in data)
        card = (await self.press(person, self.board, more)).card
        reply = await self.tap(person, "🤖", card)
        return await self.tap(person, seat, reply.card) if seat else reply

    async def open_lobby(self, game, *people, file=None):
        await self.say(people[0], f"/{game} new", file=file)
        for count, (person, role) in enumerate(zip(people[1:], SEATS[game], strict=False), 1):
            if person in people[:count]:
                await self.set_options(person, "Seats", f"Also play {role}")
            else:
                await self.tap(person, f"Join as {role}")
        return self.board

    async def set_options(self, person, *labels):
        """Opens the lobby's Options, taps these, and closes the card. Returns the last reply."""
        opener = next(data for _, data in self.board.buttons if ":options:" in data)
        reply = await self.press(person, self.board, opener)
        card = reply.card
        for label in labels:
            reply = await self.tap(person, label, card)
            # In a group chat a card is a message, which is changed where it stands.
            card = reply.card or next((m for m in self.messages if m.id == card.id), None)
        if card:
            await self.press(person, card, card.buttons[-1][1])
        return reply

    async def start_game(self, game, *people, file=None, taps=()):
        await self.open_lobby(game, *people, file=file)
        if taps:
            await self.set_options(people[0], *taps)
        await self.tap(people[0], "Start")
        return self.board

    async def move(self):
        """The player to move takes a prize if there is one, and else any move."""
        moves = self.board.moves
        prizes = [m for m in moves if re.search(PRIZE, m)]
        return await self.tap(self.mover, self.bot.rng.choice(prizes or moves))

    async def hand_over(self):
        mover = self.mover
        while self.mover == mover:
            await self.move()
        return mover

    async def end(self, person, game):
        """For someone whose word ends the table at once, and who is therefore asked first."""
        return await self.tap(person, "Yes, end it", (await self.say(person, f"/{game} end")).card)

    async def play_out(self):
        for _ in range(3000):
            if self.is_over:
                return self.board
            await self.move()
        raise AssertionError("the game does not end")

    async def resign(self, person, game):
        await self.tap(person, "Resign", (await self.say(person, f"/{game} resign")).card)

    async def win(self, winner, loser, game):
        """The shortest way to a result."""
        await self.resign(loser, game)
        await self.tap(winner, "Take the win")
        return self.board

    async def record(self, game="gingerbread"):
        await self.say(next(iter(self.ids)), f"/{game} export")
        return read_record(self.last.file, GAMES)
