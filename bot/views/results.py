"""Who has won how often."""

from bot.chats.names import shown_name
from bot.posts import Post, bold
from bot.tables.model import Standing
from bot.views.words import Words

_MOST_NAMES = 6


def stats(
    say: Words, game: str, parts: dict[bool, tuple[int, list[Standing]]], race: list[str]
) -> Post:
    """`parts` holds the games and standings without the computer (False) and with it."""
    lines = [bold(say(f"{game}-title"))]
    for computer, (games, standings) in parts.items():
        if games:
            lines += ["", say("stats-computer" if computer else "stats-people", games=games)]
            lines += [_standing(say, standing) for standing in standings[:_MOST_NAMES]]
    lines += race
    return Post("\n".join(lines if len(lines) > 1 else [*lines, say("stats-none")]))


def _standing(say: Words, standing: Standing) -> str:
    roles = [say("stats-role", role=say.role(r), wins=n) for r, n in standing.wins.items()]
    return say(
        "stats-line",
        name=shown_name(standing.name) or say("nameless"),
        wins=sum(standing.wins.values()),
        games=standing.games,
        roles=", ".join(roles),
    )
