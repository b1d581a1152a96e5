"""Each player's points up to each day of the week, and the podiums, which never change.

The sums are kept as results come in, so that reading the best takes no longer in a crowd.
"""

from datetime import date, timedelta

from bot.chats.model import Chat, Person
from bot.cups.model import STEPS, Day, Podium, Standing, total, week_of
from bot.races.store.bars import BARRED_PLAYERS
from bot.store.chats import chat_from
from bot.store.database import Session
from bot.store.results import IN_CARE

_SHOWN = f"chat_id = ? AND player_id NOT IN ({BARRED_PLAYERS})"
_UP_TO = f"cup_days INDEXED BY cup_leaders WHERE {_SHOWN} AND day = ?"
_OWN = "player_id = ? AND chat_id = ?"
# Last week's may still wait for its morning.
_KEPT = timedelta(weeks=1)


async def add(db: Session, chat: Chat, player_id: int, day: date, earned: Day) -> None:
    week, key = week_of(day), (player_id, chat.id)
    sql = f"SELECT day, race, game FROM cup_days WHERE {_OWN} AND day BETWEEN ? AND ?"
    rows = await db.all(sql, *key, str(week[0]), str(week[-1]))
    days = {date.fromisoformat(row[0]): Day(row[1], row[2]) for row in rows}
    days[day] = Day(*map(max, earned, days.get(day, earned)))
    db.write_many(
        "INSERT OR REPLACE INTO cup_days VALUES (?, ?, ?, ?, ?, ?)",
        [
            (*key, str(last), *days.get(last, Day()), total(days[d] for d in days if d <= last))
            for last in week[day.weekday() :]
        ],
    )
    db.write(f"DELETE FROM cup_days WHERE {_OWN} AND day < ?", *key, str(week[0] - _KEPT))


async def players(db: Session, chat: Chat, up_to: date) -> int:
    return int(await db.value(f"SELECT count(*) FROM {_UP_TO}", *_key(chat, up_to)))


async def leaders(db: Session, chat: Chat, up_to: date, places: range) -> list[Standing]:
    rows = await db.all(
        f"SELECT player_id, points FROM {_UP_TO} ORDER BY points DESC, player_id LIMIT ? OFFSET ?",
        *(*_key(chat, up_to), len(places), places.start),
    )
    points = [row[1] for row in rows]
    # A tie may have begun on the page before.
    found = {each: places.start + 1 + points.index(each) for each in points}
    found |= {each: await _place(db, chat, up_to, each) for each in points[: bool(places.start)]}
    return [Standing(row[0], found[row[1]], row[1]) for row in rows]


async def own(db: Session, chat: Chat, up_to: date, person: Person) -> list[Standing]:
    sql = f"SELECT player_id, points FROM cup_days WHERE {IN_CARE} AND +{_SHOWN} AND day = ?"
    rows = await db.all(sql, person.id, *_key(chat, up_to))
    return [Standing(row[0], await _place(db, chat, up_to, row[1]), row[1]) for row in rows]


async def _place(db: Session, chat: Chat, up_to: date, points: int) -> int:
    sql = f"SELECT 1 + count(*) FROM {_UP_TO} AND points > ?"
    return int(await db.value(sql, *_key(chat, up_to), points))


def _key(chat: Chat, day: date) -> tuple[int, str, str]:
    return chat.id, chat.space_key, str(day)


def award(db: Session, chat: Chat, sunday: date, best: list[Standing], shown_on: date) -> None:
    """To these, and to all who tie with the last of them."""
    for place, points in {(each.place, each.points) for each in best[:STEPS]}:
        db.write(
            "INSERT OR IGNORE INTO podiums"
            f" SELECT player_id, chat_id, ?, ?, points, ? FROM {_UP_TO} AND points = ?",
            *(str(week_of(sunday)[0]), place, str(shown_on), *_key(chat, sunday), points),
        )


async def podium(db: Session, chat: Chat, shown_on: date) -> Podium | None:
    """The latest, if an outage has brought two to one day."""
    rows = await db.all(
        f"SELECT monday, player_id, place, points FROM podiums INDEXED BY podiums_shown"
        f" WHERE {_SHOWN} AND shown_on = ? ORDER BY monday DESC, place, player_id",
        *_key(chat, shown_on),
    )
    latest = [Standing(*row[1:]) for row in rows if row[0] == rows[0][0]]
    return Podium(date.fromisoformat(rows[0][0]), latest) if rows else None


async def count_winners(db: Session, chat: Chat) -> int:
    sql = f"SELECT count(*) FROM podiums WHERE {_SHOWN} AND place = 1"
    return int(await db.value(sql, chat.id, chat.space_key))


async def winners(db: Session, chat: Chat, places: range) -> list[tuple[date, Standing]]:
    """The latest first."""
    rows = await db.all(
        f"SELECT monday, player_id, place, points FROM podiums WHERE {_SHOWN} AND place = 1"
        " ORDER BY monday DESC, player_id LIMIT ? OFFSET ?",
        *(chat.id, chat.space_key, len(places), places.start),
    )
    return [(date.fromisoformat(row[0]), Standing(*row[1:])) for row in rows]


async def best_games(db: Session, chat: Chat) -> list[tuple[int, int]]:
    """Each player with their points."""
    sql = "SELECT player_id, max(game) FROM cup_days WHERE chat_id = ? AND game GROUP BY player_id"
    return [(row[0], row[1]) for row in await db.all(sql, chat.id)]


async def chats_of(db: Session, player_id: int) -> list[Chat]:
    sql = "SELECT * FROM chats WHERE id IN (SELECT chat_id FROM cup_days WHERE player_id = ?)"
    return [chat_from(row) for row in await db.all(sql, player_id)]


def forget(db: Session, player_id: int) -> None:
    for name in ("cup_days", "podiums"):
        db.write(f"DELETE FROM {name} WHERE player_id = ?", player_id)
