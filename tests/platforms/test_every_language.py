"""Each language on the real libraries: the menus, both games, a run and a cup."""

import re
from itertools import cycle

import pytest

from bot.views.messages import FILES
from bot.views.words import LANGUAGES, words
from tests.support import locales
from tests.support.boards import HUT
from tests.support.races import Racer, sleep_until

# Discord has no Arabic, and calls Spanish by its region.
_APPS = {"discord": {"es": "es-419", "ar": "en-US"}, "telegram": {"pt-BR": "pt-br"}}
_PLAYED_ON = [*zip(LANGUAGES[1:], cycle(("discord", "telegram"))), ("ar", "telegram")]


def words_in(text):
    return set(re.findall(r"\b[a-z]{3,}\b", text.lower()))


def vocabulary(language):
    patterns, _ = locales.read(FILES[language])
    return words_in(" ".join(text for each in patterns.values() for text in locales.wordings(each)))


@pytest.mark.parametrize(("language", "platform"), _PLAYED_ON)
async def test_a_family_plays_a_week_with_no_english_left(bot, language, platform):
    chat, read = await bot.chat(platform), []
    app = _APPS[platform].get(language, language)
    bot.languages |= {"Ola": app, "Tom": app}

    async def tap(person, verb, message=None):
        message = message or chat.board
        data = next(data for _, data in message.buttons if verb in data)
        reply = await chat.press(person, message, data)
        read.extend([reply.text, *(reply.card.labels if reply.card else ())])
        return reply.card

    for person in ("Ola", "Tom") if app == "en-US" else ():
        own = await tap(person, ":languages:0:1", (await chat.say(person, "/rally language")).card)
        await tap(person, f":language:0:{language}:", own)
        read.clear()
    for game, file in (("gingerbread", HUT), ("rally", None)):
        await bot.wait(hours=0.1)
        await chat.say("Ola", f"/{game} new", file)
        await tap("Tom", ":join:")
        card = await tap("Ola", ":options:")
        for _ in range(2 * (game == "rally")):
            # On Telegram the card is a message, which is changed where it stands.
            changed = await tap("Ola", ":treasures", card)
            card = changed or next(each for each in chat.messages if each.id == card.id)
        await tap("Ola", ":start:")
        await tap(chat.other(), ":move:")
        while chat.board.moves:
            await chat.move()
    await chat.say("Ola", "/gingerbread today")
    racer = await (await Racer(chat, "Ola").play()).finish()
    await sleep_until(bot, 18)
    assert words(language)("cup-new") in chat.last.text
    read += [text for each in (*chat.history, *racer.seen) for text in (each.text, *each.labels)]
    assert words_in("\n".join(read)) & (vocabulary("en") - vocabulary(language)) == set()


async def test_the_menus_are_in_each_language_that_a_platform_has(bot):
    discord = await bot.chat("discord")
    group = next(r.json for r in discord.env.http_requests if r.path.endswith("/commands"))[0]
    found = group["options"][0]["description_localizations"]
    assert set(found) == {"de", "es-ES", "es-419", "fr", "id", "pl", "pt-BR", "ru", "uk"}
    assert all(text == words(code).sentence("command-new") for code, text in found.items())
    telegram = await bot.chat("telegram")
    for language in LANGUAGES[1:]:
        title = telegram.api.commands[language[:2]][0]["description"]
        assert title == words(language)("gingerbread-title")
