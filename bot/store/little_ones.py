"""The children who have help, and how much in each server or group."""

from pydantic import TypeAdapter

from bot.chats.model import Chat, Player
from bot.store.database import Session
from bot.tables.state import Growth

_GROWTH = TypeAdapter(Growth)


def latest(player: str, space: str) -> str:
    """A query. Where she has not played yet, and in a race, she has the help that she last had."""
    return (
        f"SELECT growth FROM (SELECT growth, space IS {space} AS is_here, rowid AS age"
        f" FROM little_ones WHERE player_id = {player}) ORDER BY is_here DESC, age DESC LIMIT 1"
    )


def growth_from(text: str | None) -> Growth | None:
    return _GROWTH.validate_json(text) if text else None


async def growth_of(db: Session, child: Player | None, chat: Chat) -> Growth | None:
    found = await db.value(latest("?1", "?2"), child.id, chat.space_key) if child else None
    return growth_from(found)


def save(db: Session, child: Player, chat: Chat, growth: Growth) -> None:
    sql = "INSERT OR REPLACE INTO little_ones VALUES (?, ?, ?)"
    db.write(sql, child.id, chat.space_key, _GROWTH.dump_json(growth).decode())
