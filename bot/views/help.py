"""What the bot says of itself: hello, the offer of a game, and help."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.buttons import CommandButton, HelpButton, NewButton
from bot.posts import Button, Post, five_rows
from bot.views.keyboard import Maker, card_button, close_button, pack
from bot.views.words import Words


def _new_buttons(say: Words, games: Iterable[str]) -> list[list[Button]]:
    labels = {game: say("button-new", title=say(f"{game}-title")) for game in games}
    return pack(
        Maker()(label, NewButton(game=game), primary=True) for game, label in labels.items()
    )


def hello(say: Words, games: Sequence[str], offers: Iterable[Button]) -> Post:
    return Post(say("hello"), [*_new_buttons(say, games), *pack(offers)])


def offer(say: Words, game: str) -> Post:
    return Post(say("no-table", title=say(f"{game}-title")), _new_buttons(say, [game]))


def offer_games(say: Words, message: str, games: Sequence[str]) -> Post:
    return Post(say(message), _new_buttons(say, games))


class Menu(NamedTuple):
    game: str
    short: bool
    tapped: Sequence[str]
    """The words that cannot be typed here, and have a button instead."""

    def lines(self, say: Words, words: Sequence[str]) -> str:
        """Each is written whole, so that a tap on it works."""
        before = "/" if self.short else f"/{self.game} "
        return "\n".join(
            f"{before * (word not in self.tapped)}{word} – {say(f'command-{word}')}"
            for word in words
        )

    def buttons(self) -> list[list[Button]]:
        commands = (CommandButton(game=self.game, word=word) for word in self.tapped)
        return pack((card_button(command.word, command) for command in commands), 3)


def help_card(say: Words, menu: Menu, games: Sequence[str], words: Sequence[str]) -> Post:
    heading = say("help", commands=say.listing([f"/{each}" for each in games]))
    more = card_button(say("button-more-commands"), HelpButton(game=menu.game, others=True))
    rows = [*_new_buttons(say, games), *menu.buttons(), [more, close_button(say)]]
    return Post(f"{heading}\n\n{menu.lines(say, words)}", five_rows(rows))


def other_commands(say: Words, menu: Menu, words: Sequence[str]) -> Post:
    back = card_button(say("button-back"), HelpButton(game=menu.game, others=False))
    text = f"{menu.lines(say, words)}\n/privacy – {say('command-privacy')}"
    return Post(text, [*menu.buttons(), [back, close_button(say)]])
