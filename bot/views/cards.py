"""Replies that need no table: hello, help, rules, stats, and the games that wait for someone."""

from collections.abc import Iterable, Sequence

from bot.posts import LONGEST_TEXT, Button, File, Post, bold, clip
from bot.tables.model import Person, Standing
from bot.tables.names import shown_name
from bot.views.buttons import Maker, pack
from bot.views.words import Words
from engine.faults import Invalid
from renderers.painter import PICTURE_SUFFIX

card_button = Maker(on_card=True)
_MOST_FAULTS = 8
_MOST_NAMES = 6


def close_button(say: Words, message: str = "button-close") -> Button:
    return card_button(say(message), "close")


def _new_buttons(say: Words, games: Iterable[str]) -> list[list[Button]]:
    labels = {game: say("button-new", title=say(f"{game}-title")) for game in games}
    return pack(Maker()(label, "new", game, primary=True) for game, label in labels.items())


def hello(say: Words, games: Sequence[str]) -> Post:
    return Post(say("hello"), _new_buttons(say, games))


def offer(say: Words, game: str) -> Post:
    return Post(say("no-table", title=say(f"{game}-title")), _new_buttons(say, [game]))


def help_card(say: Words, game: str, games: Sequence[str], words: Iterable[str]) -> Post:
    lines = [f"{bold(word)} – {say(f'command-{word}')}" for word in words]
    commands = say.listing([f"/{each}" for each in games])
    heading = say("help", command=f"/{game}", commands=commands)
    return Post("\n".join([heading, "", *lines]), _new_buttons(say, games))


def rules(say: Words, game: str, legend: bytes) -> Post:
    text = f"{bold(say(f'{game}-title'))}\n{say(f'{game}-rules')}"
    return Post(text, file=File(f"legend{PICTURE_SUFFIX}", legend, say("legend-alt")))


def faults(say: Words, invalid: Invalid) -> Post:
    lines = [f"• {shown_name(line)}" for line in say.faults(invalid)]
    if len(lines) > _MOST_FAULTS:
        lines[_MOST_FAULTS:] = [say("faults-more", count=len(lines) - _MOST_FAULTS)]
    return Post(clip("\n".join([say("faults"), *lines]), LONGEST_TEXT - 300))


def ask_forget(say: Words, person: Person) -> Post:
    text = say("ask-forget", name=shown_name(person.name) or say("nameless"))
    forget = card_button(say("button-forget"), "forget", person.id)
    return Post(text, [[forget, close_button(say, "button-cancel")]])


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


def stats(say: Words, game: str, parts: dict[bool, tuple[int, list[Standing]]]) -> Post:
    """`parts` holds the games and standings without the computer (False) and with it."""
    lines = [bold(say(f"{game}-title"))]
    for computer, (games, standings) in parts.items():
        if games:
            lines += ["", say("stats-computer" if computer else "stats-people", games=games)]
            lines += [_standing(say, standing) for standing in standings[:_MOST_NAMES]]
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
