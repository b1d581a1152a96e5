"""What the bot says of itself: hello, the offer of a game, and help."""

from collections.abc import Iterable, Sequence

from bot.buttons import HelpButton, NewButton
from bot.posts import Button, Post
from bot.views.keyboard import Maker, card_button, close_button, pack
from bot.views.races import today_buttons
from bot.views.words import Words


def _new_buttons(say: Words, games: Iterable[str]) -> list[list[Button]]:
    labels = {game: say("button-new", title=say(f"{game}-title")) for game in games}
    return pack(
        Maker()(label, NewButton(game=game), primary=True) for game, label in labels.items()
    )


def hello(say: Words, games: Sequence[str], races: Sequence[str]) -> Post:
    return Post(say("hello"), [*_new_buttons(say, games), *pack(today_buttons(say, races))])


def offer(say: Words, game: str) -> Post:
    return Post(say("no-table", title=say(f"{game}-title")), _new_buttons(say, [game]))


def offer_games(say: Words, message: str, games: Sequence[str]) -> Post:
    return Post(say(message), _new_buttons(say, games))


def help_card(
    say: Words, game: str, games: Sequence[str], words: Sequence[str], *, short: bool
) -> Post:
    heading = say("help", commands=say.listing([f"/{each}" for each in games]))
    more = card_button(say("button-more-commands"), HelpButton(game=game, others=True))
    text = f"{heading}\n\n{_commands(say, game, words, short)}"
    return Post(text, [*_new_buttons(say, games), [more, close_button(say)]])


def other_commands(say: Words, game: str, words: Sequence[str], *, short: bool) -> Post:
    back = card_button(say("button-back"), HelpButton(game=game, others=False))
    text = f"{_commands(say, game, words, short)}\n{_commands(say, game, ['privacy'], True)}"
    return Post(text, [[back, close_button(say)]])


def _commands(say: Words, game: str, words: Sequence[str], short: bool) -> str:
    """Each is written whole, so that a tap on it works."""
    before = "/" if short else f"/{game} "
    return "\n".join(f"{before}{word} – {say(f'command-{word}')}" for word in words)
