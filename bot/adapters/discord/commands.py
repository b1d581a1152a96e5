"""The slash commands: one group for each game and `/privacy`, described in every language."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.typed.commands import ARGUMENTS, GAME_NAMES, SUBCOMMANDS, TAKES_FILE
from bot.views.words import LANGUAGES, capital, glance, known_language, words

Someone = discord.Member | discord.User
OnCommand = Callable[
    [discord.Interaction, str, str, discord.Attachment | None, Someone | None], Awaitable[None]
]


_IN_THE_MENU: dict[str, None] = {}


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, message = known_language(locale.value), string.extras.get("id")
        if not message or language == LANGUAGES[0]:
            return None
        return capital(glance(language, *_IN_THE_MENU)[message])


def _text(message: str) -> app_commands.locale_str:
    _IN_THE_MENU[message] = None
    return app_commands.locale_str(words(None).sentence(message), id=message)


def add_to(tree: app_commands.CommandTree[Any], on_command: OnCommand) -> None:
    # A user install would give the bot no channel to post later boards in.
    where: dict[str, Any] = {
        "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True),
        "allowed_installs": app_commands.AppInstallationType(guild=True),
    }
    for game in GAME_NAMES:
        group = app_commands.Group(name=game, description=_text(f"{game}-title"), **where)
        for word in SUBCOMMANDS:
            callback = _callback(game, word, on_command)
            group.command(name=word, description=_text(f"command-{word}"))(callback)
        tree.add_command(group)
    # A group is full at 25 words.
    callback, about = _callback(GAME_NAMES[0], "privacy", on_command), _text("command-privacy")
    tree.add_command(
        app_commands.Command(name="privacy", description=about, callback=callback, **where)
    )


def _callback(game: str, word: str, on_command: OnCommand) -> Any:
    async def plain(interaction: discord.Interaction) -> None:
        await on_command(interaction, game, word, None, None)

    async def with_text(interaction: discord.Interaction, text: str = "") -> None:
        await on_command(interaction, game, f"{word} {text}", None, None)

    async def new(
        interaction: discord.Interaction,
        opponent: Someone | None = None,
        board: discord.Attachment | None = None,
    ) -> None:
        await on_command(interaction, game, word, board, opponent)

    if word == TAKES_FILE:
        return app_commands.describe(
            opponent=_text("argument-opponent"), board=_text("argument-new")
        )(new)
    if word in ARGUMENTS:
        renamed = app_commands.rename(text=ARGUMENTS[word])(with_text)
        return app_commands.describe(text=_text(f"argument-{word}"))(renamed)
    return plain
