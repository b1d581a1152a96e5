"""The games that wait for a person."""

from collections.abc import Sequence

from bot.posts import Button, Post
from bot.views.keyboard import pack
from bot.views.words import Words


def waiting_games(say: Words, turns: Sequence[tuple[str, str, str | None]]) -> Post:
    """Each turn is a game, a role and perhaps a link."""
    if not turns:
        return Post(say("games-none"))
    lines, links = [say("games-some", count=len(turns))], []
    for number, (game, role, link) in enumerate(turns[:20], 1):
        lines.append(f"{number}. {say(f'{game}-title')}: {say.role(role)}")
        if link:
            links.append(Button(say("button-go-to", number=number), url=link))
    return Post("\n".join(lines), pack(links))


def ask_in_private(say: Words, url: str) -> Post:
    return Post(say("games-private"), [[Button(say("button-private"), url=url)]])
