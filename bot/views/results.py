"""Who has won how often."""

from bot.buttons import StatsButton
from bot.chats.model import Chat, Person
from bot.chats.names import shown_name
from bot.posts import Post, bold
from bot.tables.model import Standing
from bot.views import ending
from bot.views.keyboard import card_button
from bot.views.scene import Scene
from bot.views.words import Words

_MOST_NAMES = 6


def stats(
    say: Words,
    game: str,
    parts: dict[bool, tuple[int, list[Standing]]],
    race: list[str],
    asker: Person | None,
) -> Post:
    """`parts` holds the games and standings without the computer (False) and with it."""
    lines = [bold(say(f"{game}-title"))]
    for computer, (games, standings) in parts.items():
        if games:
            lines += ["", say("stats-computer" if computer else "stats-people", games=games)]
            lines += [_standing(say, standing) for standing in standings[:_MOST_NAMES]]
            own = [s for s in standings[_MOST_NAMES:] if asker and s.person_id == asker.id]
            lines += ["…", _standing(say, own[0])] if own else []
    lines += race
    return Post("\n".join(lines if len(lines) > 1 else [*lines, say("stats-none")]))


def with_scope(say: Words, post: Post, chat: Chat, game: str, *, everywhere: bool) -> Post:
    """Adds the switch between this chat and the whole server, or a group with its topics."""
    whole = say("stats-whole", kind="group" if chat.address.place == chat.space else "server")
    label = say("button-stats-here") if everywhere else whole
    switch = card_button(label, StatsButton(game=game, everywhere=not everywhere))
    return Post(f"{whole}\n{post.text}" if everywhere else post.text, [[switch]])


def with_last_game(scene: Scene, offer: Post) -> Post:
    text = f"{offer.text}\n\n{scene.say('last-game', title=scene.title)}"
    return Post(text, [*offer.buttons, ending.last_buttons(scene, on_card=True)])


def _standing(say: Words, standing: Standing) -> str:
    roles = [say("stats-role", role=say.role(r), wins=n) for r, n in standing.wins.items()]
    return say(
        "stats-line",
        name=shown_name(standing.name) or say("nameless"),
        wins=sum(standing.wins.values()),
        games=standing.games,
        roles=", ".join(roles),
    )
