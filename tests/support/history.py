"""A long past, written straight into the first chat of a database."""

import sqlite3
from contextlib import closing
from datetime import date

from bot.races.days import Days

FIRST_ID = 1_000_000
_NUMBERS = "WITH RECURSIVE {0}({0}) AS (SELECT 0 UNION ALL SELECT {0} + 1 FROM {0} LIMIT {1})"


def add_crowd(path, count, name="'P' || i", days=1, last=date(2027, 1, 11)):
    """Each has won two games of Rally Fally, and has raced on each day: the nth in 10 + n turns."""
    with closing(sqlite3.connect(path)) as db, db:
        platform, space = db.execute(
            "SELECT platform, platform || ':' || space FROM chats WHERE id = 1"
        ).fetchone()
        key, raced = f"i + {FIRST_ID}", str(Days().plus(last, days))
        for rows in (
            f"people (id, platform, handle) SELECT {key}, '{platform}', 'crowd' || i FROM i",
            f"players SELECT {key}, {key}, '' FROM i",
            f"names SELECT '{space}', {key}, {name} FROM i",
            *[f"scores SELECT NULL, 1, '{last}', 'rally', 0, 0, {key}, 'red', 1 FROM i"] * 2,
            f"racers SELECT '{space}', value, 'rally', {key}, {days}, '{raced}', 100010 + i, 0, 1"
            " FROM i, json_each('[0, 1]')",
            f"cup_days SELECT {key}, 1, date('{last}', value || ' days'), 4, 0, max(4, 50 - i)"
            " FROM i, json_each('[0, 1, 2, 3, 4, 5, 6]')",
        ):
            db.execute(f"{_NUMBERS.format('i', count)} INSERT INTO {rows}")
        db.execute(
            f"{_NUMBERS.format('n', days // 7)} INSERT INTO podiums SELECT {FIRST_ID} + value, 1,"
            f" date('{last}', (-7 * n - 7) || ' days'), value + 1, 40 - value,"
            f" date('{last}', (-7 * n) || ' days') FROM n, json_each('[0, 1, 2]')"
        )
        for chat_id in (0, 1):
            db.execute("REPLACE INTO race_days VALUES (?, ?, ?)", (space, chat_id, raced))
        db.execute(
            f"{_NUMBERS.format('n', days)} INSERT INTO runs (game, day, player_id, tries, turns,"
            f" outcome) SELECT 'rally', date('{last}', (n - {days - 1}) || ' days'), id, 1,"
            f" 10 + id - {FIRST_ID}, 'won' FROM n CROSS JOIN players"
            f" WHERE id BETWEEN {FIRST_ID} AND {FIRST_ID + count - 1}"
        )
        db.execute(
            "INSERT INTO entries SELECT 1, day, game, id, 100000 + turns, 0, 0, NULL, 0 FROM runs"
            f" WHERE player_id BETWEEN {FIRST_ID} AND {FIRST_ID + count - 1}"
        )


def repeat_games(path, times):
    """Every finished game in a chat has been played so many times more, earlier."""
    with closing(sqlite3.connect(path)) as db, db:
        done = "SELECT table_id FROM table_chats WHERE NOT open AND table_id > 0"
        for name, key, ids in (
            ("tables", "id", ["id"]),
            ("seats", "table_id", ["table_id"]),
            ("table_chats", "table_id", ["id", "table_id"]),
        ):
            columns = [column[1] for column in db.execute(f"PRAGMA table_info({name})")]
            copy = ", ".join(f"{c} - 1000 * (n + 1)" if c in ids else c for c in columns)
            db.execute(
                f"{_NUMBERS.format('n', times)} INSERT INTO {name}"
                f" SELECT {copy} FROM {name}, n WHERE {key} IN ({done})"
            )
        db.execute("UPDATE links SET since = since - 1000 * ?", (times,))
        for name in ("results", "scores"):
            columns = ", ".join(c[1] for c in list(db.execute(f"PRAGMA table_info({name})"))[1:])
            db.execute(
                f"{_NUMBERS.format('n', times)} INSERT INTO {name}"
                f" SELECT NULL, {columns} FROM {name}, n"
            )


def add_threads(path, count):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            f"{_NUMBERS.format('n', count)} INSERT INTO chats (platform, place, topic, space,"
            " parent_id) SELECT platform, 'thread' || n, '', space, id FROM chats, n WHERE id = 1"
        )
