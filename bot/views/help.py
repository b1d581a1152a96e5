"""What the bot says of itself: hello, the offer of a game, help and the rules."""

from collections.abc import Iterable, Sequence

from bot.buttons import NewButton
from bot.posts import Button, File, Post, bold
from bot.views.keyboard import Maker, pack
from bot.views.races import today_buttons
from bot.views.words import Words
from renderers.painter import PICTURE_SUFFIX


def _new_buttons(say: Words, games: Iterable[str]) -> list[list[Button]]:
    labels = {game: say("button-new", title=say(f"{game}-title")) for game in games}
    return pack(
        Maker()(label, NewButton(game=game), primary=True) for game, label in labels.items()
    )


def hello(say: Words, games: Sequence[str], races: Sequence[str]) -> Post:
    return Post(say("hello"), [*_new_buttons(say, games), *pack(today_buttons(say, races))])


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
