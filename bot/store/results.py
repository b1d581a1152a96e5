"""Counts of games and wins. They outlive the games themselves."""

from collections import Counter, defaultdict

from bot.chats.model import Chat
from bot.chats.names import Player
from bot.store.chats import AMONG, ids_of
from bot.store.database import Session
from bot.tables.model import Result, Standing, Table, Tally

_ONE_MORE = "ON CONFLICT DO UPDATE SET games = games + 1, repeats = repeats + excluded.repeats"
_OF_A_KIND = f"WHERE {AMONG} AND game = ? AND computer = ?"


def add(db: Session, table: Table, result: Result) -> None:
    """Every chat counts the game. A repeat is one that another chat of its server has counted."""
    spaces = [(chat.address.platform, chat.space) for chat in table.chats]
    for number, chat in enumerate(table.chats):
        kind = (chat.id, table.game.name, table.has_computer)
        repeat = spaces[number] in spaces[:number]
        db.write(f"INSERT INTO tallies VALUES (?, ?, ?, 1, ?) {_ONE_MORE}", *kind, repeat)
        if result.outcome:
            sql = f"INSERT INTO outcomes VALUES (?, ?, ?, ?, 1, ?) {_ONE_MORE}"
            db.write(sql, *kind, result.outcome, repeat)
        db.write_many(
            f"INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?) {_ONE_MORE},"
            " wins = wins + excluded.wins, repeated_wins = repeated_wins + excluded.repeated_wins",
            [
                (*kind, s.player.person_id, s.player.label, s.role, s.won, repeat, s.won and repeat)
                for s in result.scores
            ],
        )


async def tally(db: Session, chats: list[Chat], game: str, *, computer: bool) -> Tally:
    """Of one chat, or of all of a server's."""
    games, wins = ("games - repeats", "wins - repeated_wins") if chats[1:] else ("games", "wins")
    kind = (ids_of(chats), game, computer)
    standings = defaultdict[Player, Standing](Standing)
    for person_id, label, name, role, played, won in await db.all(
        f"SELECT person_id, label, name, role, {games}, {wins} FROM scores"
        f" JOIN people ON people.id = person_id {_OF_A_KIND} ORDER BY role",
        *kind,
    ):
        standing = standings[Player(person_id, label, name)]
        standing.games += played
        standing.wins += Counter({role: won})
    sql = f"SELECT outcome, sum({games}) FROM outcomes {_OF_A_KIND} GROUP BY 1 ORDER BY 1"
    outcomes = {row[0]: row[1] for row in await db.all(sql, *kind)}
    played = await db.value(f"SELECT sum({games}) FROM tallies {_OF_A_KIND}", *kind)
    return Tally(played or 0, dict(standings), outcomes)
