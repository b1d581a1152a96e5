"""What was remarkable in a day's races. An entry has one feat at most."""

from datetime import date

from bot.chats.model import Chat
from bot.races.model import Entry, Feat
from bot.store.database import Session

_MOST_NAMED = 3
_OF_A_DAY = "chat_id = ? AND entries.day = ? AND barred = 0 AND feat NOT NULL"


def note(db: Session, entry: Entry, chat: Chat, feat: str) -> None:
    sql = "UPDATE entries SET feat = ? WHERE run_id = ? AND chat_id = ?"
    db.write(sql, feat, entry.run.id, chat.id)


def note_first_wins(db: Session, chat: Chat, first: Entry) -> None:
    """Of all who share the first place."""
    run = first.run
    winners = "entries.chat_id = ?1 AND entries.day = ?2 AND entries.game = ?3 AND rank = ?4"
    theirs = "racers.space = ?5 AND racers.chat_id = ?1 AND racers.game = ?3"
    key = (chat.id, str(run.day), run.game, first.rank, chat.space_key)
    db.write(
        f"UPDATE entries SET feat = 'first' WHERE {winners} AND barred = 0 AND NOT (SELECT has_won"
        f" FROM runs CROSS JOIN racers USING (player_id) WHERE runs.id = run_id AND {theirs})",
        *key,
    )
    db.write(
        f"UPDATE racers SET has_won = 1 WHERE player_id IN (SELECT player_id FROM entries"
        f" JOIN runs ON runs.id = run_id WHERE {winners} AND barred = 0) AND +{theirs}",
        *key,
    )


async def on(db: Session, chat: Chat, day: date) -> list[Feat]:
    """First wins, personal bests, and the longest streak."""
    sql = f"SELECT feat, count(*) FROM entries INDEXED BY feats WHERE {_OF_A_DAY} GROUP BY feat"
    sizes = {row[0]: row[1] for row in await db.all(sql, chat.id, str(day))}
    longest = sorted(filter(str.isdigit, sizes), key=int)[-1:]
    found = []
    for kind in (kind for kind in ("first", "best", *longest) if kind in sizes):
        rows = await db.all(
            "SELECT player_id FROM entries INDEXED BY feats JOIN runs ON runs.id = run_id"
            f" WHERE {_OF_A_DAY} AND feat = ? LIMIT {2 * _MOST_NAMED}",
            *(chat.id, str(day), kind),
        )
        # One player may have done it in both games.
        ids = list(dict.fromkeys(row[0] for row in rows))
        found.append(Feat(kind, sizes[kind] - len(rows) + len(ids), ids[:_MOST_NAMED]))
    return found
