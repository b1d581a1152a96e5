"""One table in several chats: invitation codes, linking and cutting."""

import hashlib
import secrets

from bot.clock import DAY
from bot.tables import seats
from bot.tables.model import Chat, Refusal, Showing, Table

CODE_LASTS = DAY
MOST_CHATS = 4
# No letters that are mistaken for digits. Eight of these make 10**12 codes.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LOOKALIKES = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")


def new_code() -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(8))
    return f"{code[:4]}-{code[4:]}"


def code_digest(typed: str) -> str:
    """What is stored of a code. Case, dashes and Cyrillic twins of its letters do not matter."""
    code = "".join(char for char in typed.upper().translate(_LOOKALIKES) if char.isalnum())
    return hashlib.sha256(code.encode()).hexdigest()


def require_room(table: Table) -> None:
    if len(table.showings) >= MOST_CHATS:
        raise Refusal("link-full", limit=MOST_CHATS)


def link(table: Table, chat: Chat) -> None:
    require_room(table)
    table.showings.append(Showing(chat))
    table.show(anew=True)


def guests(table: Table) -> list[Chat]:
    return [each.chat for each in table.showings[1:]]


def cut(table: Table, leaving: list[Chat], now: float) -> None:
    """The chats lose sight of the table, and their seats come free."""
    gone = {chat.id for chat in leaving}
    table.showings = [each for each in table.showings if each.chat.id not in gone]
    seats.vacate(table, [role for role, seat in table.seats.items() if seat.chat_id in gone], now)
    if table.phase != "over":
        table.show(anew=True)
