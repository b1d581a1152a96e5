"""A dated row for each finished game and each of its players. They outlive the games themselves.

Triggers add the rows up as they are written, so reading takes no longer as they grow.
"""

import json
from dataclasses import dataclass

from bot.chats.days import day_of
from bot.chats.model import Chat, Person
from bot.store import players
from bot.store.database import Row, Session
from bot.tables.model import Result, Standing, Table, Tally

_OF_A_KIND = "space = ? AND chat_id = ? AND game = ? AND computer = ?"
IN_CARE = "player_id IN (SELECT id FROM players WHERE person_id = ?)"


@dataclass(frozen=True, slots=True)
class Scope:
    """A chat, or its whole server or group."""

    chat: Chat
    everywhere: bool = False

    @property
    def key(self) -> tuple[str, int]:
        return self.chat.space_key, 0 if self.everywhere else self.chat.id


def add(db: Session, table: Table, result: Result, now: float) -> None:
    """Every chat counts the game. A repeat is one that another chat of its server has counted."""
    spaces = [chat.space_key for chat in table.chats]
    for number, chat in enumerate(table.chats):
        repeat = chat.space_key in spaces[:number]
        game = (chat.id, str(day_of(chat, now)), table.game.name, table.has_computer, repeat)
        db.write("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?)", *game, result.outcome)
        for score in result.scores:
            if not table.is_veiled_in(chat, score.person_id):
                players.introduce(db, score.player, chat)
            sql = "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            db.write(sql, *game, score.player.id, score.role, score.won)


async def tallies(db: Session, scope: Scope, game: str) -> list[Tally]:
    """Without the computer and with it, as far as there are such games."""
    sql = "SELECT * FROM tallies WHERE space = ? AND chat_id = ? AND game = ? ORDER BY computer"
    rows = await db.all(sql, *scope.key, game)
    return [
        Tally(
            computer=bool(row["computer"]),
            games=row["games"],
            players=row["players"],
            wins=row["wins"],
            outcomes={"computer": row["computer_wins"], "draw": row["draws"]},
        )
        for row in rows
    ]


async def standings(
    db: Session, scope: Scope, game: str, computer: bool, places: range
) -> list[Standing]:
    """The most wins first."""
    rows = await db.all(
        f"SELECT * FROM standings WHERE {_OF_A_KIND}"
        " ORDER BY wins DESC, games, player_id LIMIT ? OFFSET ?",
        *(*scope.key, game, computer, len(places), places.start),
    )
    return [_standing(row) for row in rows]


async def own_standings(
    db: Session, scope: Scope, game: str, computer: bool, person: Person
) -> list[Standing]:
    sql = f"SELECT * FROM standings WHERE {IN_CARE} AND {_OF_A_KIND}"
    return [_standing(row) for row in await db.all(sql, person.id, *scope.key, game, computer)]


def _standing(row: Row) -> Standing:
    wins = {role: count for role, count in sorted(json.loads(row["roles"]).items()) if count}
    return Standing(row["player_id"], row["games"], wins)
