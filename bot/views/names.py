"""No message shows one name twice without telling the two apart."""

from collections import Counter
from collections.abc import Iterable

from bot.chats.model import Player
from bot.chats.names import shown_name
from bot.views.words import Words


def told_apart(say: Words, players: Iterable[Player]) -> dict[int, str]:
    """By id. A child is told by whose phone she plays on, and else the later one gets a number."""
    by_id = {player.id: player for player in reversed(list(players))}
    namesakes = Counter(player.name.casefold() for player in by_id.values())
    names, taken = {}, Counter[str]()
    for player in sorted(by_id.values()):
        name = shown_name(player.name) or say("nameless")
        if player.carer and namesakes[player.name.casefold()] > 1:
            name = say("name-with-carer", name=name, carer=shown_name(player.carer))
        # Someone may really be called Alex (2).
        while number := taken[name.casefold()]:
            taken[name.casefold()] += 1
            name = f"{name} ({number + 1})"
        taken[name.casefold()] = 1
        names[player.id] = say.fenced(name)
    return names
