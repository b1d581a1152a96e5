"""What a Telegram bot can set for itself, and what only BotFather can."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial

import telegram

from bot.adapters.adapter import Check, Profile, attempt
from bot.typed.commands import GAME_NAMES, MENU_WORDS
from bot.views.words import LANGUAGES, capital, glance, known_language, words


async def introduce(bot: telegram.Bot, profile: Profile) -> list[Check]:
    async def commands() -> Check:
        await set_menu(bot)
        return True, "Commands: set."

    jobs: dict[str, Callable[[], Awaitable[Check]]] = {
        "Description": partial(_describe, bot, profile.overwrite),
        "Commands": commands,
        "Picture": partial(_portray, bot, profile),
        "Privacy mode": partial(_hear_commands, bot),
    }
    steps = [await attempt(what, job, telegram.error.TelegramError) for what, job in jobs.items()]
    if bot.can_join_groups is False:
        steps.append((False, "It may not join groups. Send @BotFather /setjoingroups: Enable."))
    return [
        *steps,
        (True, f"Add it to a group: {bot.link}?startgroup=help"),
        (True, f"Or play it alone: {bot.link}"),
    ]


async def set_menu(bot: telegram.Bot) -> None:
    ids = {game: f"{game}-title" for game in GAME_NAMES} | {w: f"command-{w}" for w in MENU_WORDS}
    for code, language in _languages():
        texts = glance(language, *ids.values())
        commands = [(word, capital(texts[message])) for word, message in ids.items()]
        await bot.set_my_commands(commands, language_code=code)


def _languages() -> Iterator[tuple[str | None, str]]:
    """Telegram keeps a default text, and one for each two-letter code, but none for a region."""
    for code in dict.fromkeys(language.partition("-")[0] for language in LANGUAGES):
        if len(code) == 2:
            yield None if code == LANGUAGES[0] else code, known_language(code)


async def _describe(bot: telegram.Bot, overwrite: bool) -> Check:
    async def long(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def short(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    kept = False
    for message, get, put in (
        ("profile-description", long, bot.set_my_description),
        ("profile-about", short, bot.set_my_short_description),
    ):
        for code, language in _languages():
            text = words(language)(message)
            if overwrite or await get(code) in ("", text, words(None)(message)):
                await put(text, code)
                continue
            kept = True
            if code is None:
                # Our translations would hide the owner's own words.
                break
    return True, "Description: kept the one that it has." if kept else "Description: set."


async def _portray(bot: telegram.Bot, profile: Profile) -> Check:
    if not profile.overwrite and (await bot.get_user_profile_photos(bot.id, limit=1)).total_count:
        return True, "Picture: kept the one that it has."
    picture = telegram.InputFile(profile.picture, "gingerbread.jpg", attach=True)
    await bot.set_my_profile_photo(telegram.InputProfilePhotoStatic(picture))
    return True, "Picture: set."


async def _hear_commands(bot: telegram.Bot) -> Check:
    if bot.can_read_all_group_messages:
        return True, "Privacy mode: off, so it hears every command."
    # Servers before Bot API 10.5 lack the method, so only `getMe` is believed.
    with suppress(telegram.error.TelegramError):
        await bot.do_api_request("setMySettings", {"can_read_all_group_messages": True})
    again = "If the bot is in a group already, remove it and add it again."
    if (await bot.get_me()).can_read_all_group_messages:
        return True, f"Privacy mode: turned off, so it hears every command. {again}"
    return False, (
        "Privacy mode is on, so groups may miss commands. "
        f"Send @BotFather /setprivacy, pick {bot.name}, then Disable. {again}"
    )
