"""One table in several chats: invitation codes, linking and cutting."""

import hashlib
import re
import secrets
from dataclasses import replace

from bot.chats.model import Chat
from bot.clock import DAY
from bot.refusal import Refusal
from bot.tables import seats
from bot.tables.model import Holder, Table
from engine.unicode import normalize

CODE_LASTS = DAY
MOST_CHATS = 4
# No letters that are mistaken for digits. Eight of these make 10**12 codes.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LOOKALIKES = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")
_HALF = f"([{_ALPHABET}]{{4}})"
# It looks ahead, so that THAT AB2D does not hide the code in THAT AB2D 2345.
_CODE = re.compile(rf"(?<![^\W_])(?={_HALF}([\s_.]?| ?[-‐-―−] ?){_HALF}(?![^\W_]))")
_MOST_TRIED = 3


def new_code() -> str:
    """It has a digit, so that it is told from a word even without its dash."""
    while (code := "".join(secrets.choice(_ALPHABET) for _ in range(8))).isalpha():
        pass
    return f"{code[:4]}-{code[4:]}"


def codes_in(typed: str) -> list[str]:
    """What looks like a code, among whatever else was typed or pasted."""
    text = normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    found = _CODE.findall(text) or _CODE.findall("".join(filter(str.isalnum, text)))
    codes = [a + b for a, dash, b in found if dash.strip() or not (a + b).isalpha()]
    return codes[:_MOST_TRIED]


def code_digest(typed: str) -> str:
    """What is stored of a code. Case, dashes and Cyrillic twins of its letters do not matter."""
    code = "".join(char for char in typed.upper().translate(_LOOKALIKES) if char.isalnum())
    return hashlib.sha256(code.encode()).hexdigest()


def require_room(table: Table) -> None:
    if len(table.chats) >= MOST_CHATS:
        raise Refusal("link-full", limit=MOST_CHATS)


def link(table: Table, chat: Chat) -> None:
    require_room(table)
    table.chats.append(chat)
    homes = {win.person_id: table.chats[0] for win in table.series.wins if win.person_id}
    homes |= {
        h.person.id: c for h in table.seats.values() if h.person and (c := table.chat(h.chat_id))
    }
    table.veiled = {key: home.space_key for key, home in homes.items() if key not in table.inviters}
    table.show(anew=True)


def linked_with(table: Table, chat: Chat) -> list[Chat]:
    """The chats that play together with this one, itself included and the host first."""
    if chat.id in table.parted:
        return [chat]
    return [each for each in table.chats if each.id not in table.parted]


def leaving_with(table: Table, chat: Chat) -> list[Chat]:
    """When a chat unlinks: a guest leaves, and the host sends its guests away."""
    host, *guests = linked_with(table, chat)
    return guests if chat.id == host.id else [chat]


def left_to(table: Table, chat: Chat) -> Table:
    """A copy with only the chats, and their players, that would share this chat's rematch."""
    chats = linked_with(table, chat)
    staying = {None, *(each.id for each in chats)}
    held = {r: each if each.chat_id in staying else Holder() for r, each in table.seats.items()}
    return replace(table, chats=chats, seats=held)


def cut(table: Table, leaving: list[Chat], now: float) -> None:
    """The chats lose sight of the table, and their seats come free."""
    gone = {chat.id for chat in leaving}
    table.chats = [chat for chat in table.chats if chat.id not in gone]
    if table.applicant and table.applicant.holder.chat_id in gone:
        table.applicant = None
    seats.vacate(table, [role for role, held in table.seats.items() if held.chat_id in gone], now)
    if table.phase != "over":
        table.show(anew=True)
