"""A chat's choices as buttons."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from bot.buttons import ButtonData, LanguageButton, SetButton, Setting, ZoneButton, ZonesButton
from bot.chats.model import Chat, Person
from bot.chats.quiet import QUIET_HOURS
from bot.chats.zones import zone_city, zone_info
from bot.posts import Button, Post, bold
from bot.tables.reminders import PACES
from bot.views.keyboard import card, card_button, close_button, pack
from bot.views.words import LANGUAGES, Words, words


def settings(
    say: Words, chat: Chat, person: Person | None, game: str, now: float, more: list[Button]
) -> Post:
    quiet = quiet_label(say, chat.quiet)
    zone = zone_time(say, chat.zone, now) if chat.zone else say("zone-unset")
    muted = bool(person and person.muted)

    def setting(label: str, name: Setting, value: str) -> Button:
        return card_button(label, SetButton(game=game, name=name, value=value))

    languages = [
        setting(("✓ " if code == say.language else "") + words(code).name, "language", code)
        for code in LANGUAGES
    ]
    rows = [
        *pack(languages),
        [setting(say("button-pace", pace=chat.pace), "pace", _after(chat.pace, PACES))],
        [setting(say("button-quiet", hours=quiet), "quiet", _after(chat.quiet, QUIET_HOURS))],
        [card_button(say("button-zone", zone=zone), ZonesButton(game=game))],
        [setting(say("button-unmute" if muted else "button-mute"), "mute", str(int(not muted)))],
        [
            setting(
                say("button-mornings", on=int(chat.mornings)),
                "mornings",
                str(int(not chat.mornings)),
            )
        ],
        *pack(more),
        [close_button(say)],
    ]
    lines = [bold(say("settings")), say("settings-about", pace=chat.pace)]
    return Post("\n".join([*lines, *[say("settings-admins-only")] * chat.admins_only]), rows)


def admins_switch(say: Words, chat: Chat, game: str) -> Button:
    label = say("button-admins-only", on=int(chat.admins_only))
    value = str(int(not chat.admins_only))
    return card_button(label, SetButton(game=game, name="admins", value=value))


def quiet_label(say: Words, name: str) -> str:
    hours = QUIET_HOURS[name]
    return f"{hours[0]}:00–{hours[1]:02}:00" if hours else say("quiet-off")


def languages(say: Words) -> Post:
    buttons = [card_button(words(code).name, LanguageButton(code=code)) for code in LANGUAGES]
    return Post(say("ask-language"), pack(buttons))


def ask_zone(say: Words, game: str, now: float, word: str = "zone") -> Post:
    """Each button shows its zone's time, so people can pick by the clock on their phone."""
    buttons = [
        card_button(zone_time(say, z, now), ZoneButton(zone=z)) for z in say("zones").split()
    ]
    rows = [*pack(buttons), [close_button(say, "button-not-now")]]
    return Post(say("ask-zone", command=f"/{game} {word}"), rows, silent=True)


def which_zone(say: Words, choices: Mapping[str, ButtonData], now: float) -> Post:
    buttons = [card_button(zone_time(say, zone, now), data) for zone, data in choices.items()]
    return card(say, say("zone-which"), buttons, "button-not-now")


def in_a_button(zone: str) -> str:
    """A colon would part a button's data."""
    return zone.replace(":", "")


def zone_time(say: Words, zone: str, now: float) -> str:
    return f"{zone_city(zone, say.language)} {datetime.fromtimestamp(now, zone_info(zone)):%H:%M}"


def _after(value: str, values: Iterable[str]) -> str:
    ring = list(values)
    return ring[(ring.index(value) + 1) % len(ring)]
