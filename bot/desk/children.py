"""The children who play on a person's phone, by the names that are typed for them."""

import re
from collections.abc import Iterable

from bot.characters import fold
from bot.chats.model import Player
from bot.chats.names import clean_name
from bot.clock import DAY
from bot.desk.request import Request
from bot.refusal import Refusal
from bot.store import players, privacy
from bot.store.database import Session
from bot.typed.vocabulary import of_games, small_words

MOST_CHILDREN = 20
_MISTYPED_AFTER = DAY

_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)
_QUOTES = ' "“”«»,.!?'


async def name_in(request: Request, db: Session, text: str) -> str:
    """Of `race for Mia` or `Mia's run`. Empty if nothing there is a name."""
    languages = request.languages
    padding, is_declined = small_words(languages, "race", "me", "as", "declining"), False
    while led := padding.lead(text) or of_games(languages).lead(text):
        if led[1][:1].strip(_QUOTES):
            break
        is_declined |= small_words(languages, "declining").lead(text) is not None
        text = led[1].lstrip(_QUOTES)
    while (shorter := small_words(languages, "race").drop_last(text)) != text:
        text = shorter
    name = clean_name(_bare(text))
    if "," in name or any(map(small_words(languages, "and").whole, name.split()[1:-1])):
        raise Refusal("one-name")
    if not (name and is_declined):
        return name
    known = (request.person.player, *await players.children(db, request.person))
    if player := declined(name, known):
        return player.name
    raise Refusal("name-declined")


def declined(name: str, known: Iterable[Player]) -> Player | None:
    """A declined name is enough to know a child by, but not to give her the name."""
    typed = fold(name)
    for player in known:
        stem = fold(player.name)[:-1]
        if len(stem) > 1 and typed.startswith(stem) and 0 < len(typed) - len(stem) <= 3:
            return player
    return None


async def find(request: Request, db: Session, name: str) -> Player | None:
    """By the very name, or else by one that differs only in accents and punctuation."""
    known = await players.children(db, request.person)
    for spelt in (str.casefold, lambda text: fold(_bare(text)) or text):
        for child in known:
            if spelt(child.name) == spelt(name):
                return child
    return None


def _bare(text: str) -> str:
    return _POSSESSIVE.sub("", text.strip(_QUOTES))


async def meet(request: Request, db: Session, name: str) -> Player | None:
    """The child of that name, or a new one. None for no name, and for the person's own."""
    person = request.person
    if name and (child := await find(request, db, name)):
        return child
    if name.casefold() in ("", person.name.casefold()):
        return None
    known = {child.id for child in await players.children(db, person)}
    at_play = await players.at_play(db, person, request.now - _MISTYPED_AFTER)
    await privacy.give_up_players(db, known - at_play, request.now)
    if len(known & at_play) >= MOST_CHILDREN:
        raise Refusal("too-many-children", limit=MOST_CHILDREN)
    return await players.add(db, person.id, name)
