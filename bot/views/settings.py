"""A chat's choices as buttons."""

from collections.abc import Mapping
from datetime import datetime

from bot.buttons import (
    ButtonData,
    CallsButton,
    LanguagesButton,
    NoZoneButton,
    SetButton,
    Setting,
    SettingPage,
    SettingsButton,
    ZoneButton,
    ZoneCard,
    ZonesButton,
)
from bot.chats.model import Chat, Person
from bot.chats.quiet import QUIET_HOURS
from bot.chats.zones import zone_city, zone_info
from bot.posts import MOST_ROWS, Button, Post, bold
from bot.tables.reminders import PACES
from bot.tables.settings import asks_for_zone
from bot.views.keyboard import card, card_button, close_button, pack
from bot.views.scene import Scene
from bot.views.words import Words


def settings(
    say: Words,
    chat: Chat,
    person: Person | None,
    game: str,
    others: list[Button],
    *,
    may_change: bool,
    may_lock: bool,
) -> Post:
    def page(name: SettingPage) -> Button:
        return card_button(say(f"button-{name}"), SettingsButton(game=game, page=name))

    language = card_button(say("button-language"), LanguagesButton())
    if may_change:
        zone = card_button(say("button-zones"), ZonesButton(game=game, back="settings"))
        rows = [
            [language],
            [page("pace"), page("quiet")],
            [zone, page("mornings")],
        ]
    else:
        rows = [[language], [_mute_switch(say, person, game)]]
    rows += [
        *pack(others),
        [*[page("admins")] * may_lock, close_button(say)],
    ]
    return Post("\n".join([bold(say("settings")), *_as_they_are(say, chat, person)]), rows)


def _as_they_are(say: Words, chat: Chat, person: Person | None) -> list[str]:
    zone = zone_city(chat.zone, say.language) if chat.zone else say("zone-unset")
    return [
        say("settings-pace", pace=chat.pace),
        *[say("settings-muted")] * bool(person and person.muted),
        say("settings-quiet", hours=quiet_label(say, chat.quiet)),
        say("button-zone", zone=zone),
        *[say("settings-needs-zone")] * (chat.zone is None and chat.quiet != "off"),
        say("settings-mornings", on=int(chat.mornings)),
        *[say("settings-admins-only")] * chat.admins_only,
    ]


def setting(say: Words, chat: Chat, person: Person | None, game: str, name: SettingPage) -> Post:
    """All its values at once, so that none takes effect on the way to another."""
    text, more = say(f"ask-{name}"), []
    if name == "pace":
        labels, value = {pace: say("pace", pace=pace) for pace in PACES}, chat.pace
        more = [[_mute_switch(say, person, game)]]
    elif name == "quiet":
        labels, value = {hours: quiet_label(say, hours) for hours in QUIET_HOURS}, chat.quiet
    else:
        labels = {str(on): say(f"choice-{name}", on=on) for on in (1, 0)}
        value = str(int(chat.mornings if name == "mornings" else chat.admins_only))
    back = card_button(say("button-back"), SettingsButton(game=game))
    return Post(text, [*pack(_choices(game, name, labels, value)), *more, [back]])


def _choices(game: str, name: Setting, labels: Mapping[str, str], chosen: str) -> list[Button]:
    return [
        card_button(ticked(label, value == chosen), SetButton(game=game, name=name, value=value))
        for value, label in labels.items()
    ]


def ticked(label: str, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label


def _mute_switch(say: Words, person: Person | None, game: str) -> Button:
    muted = bool(person and person.muted)
    data = SetButton(game=game, name="mute", value=str(int(not muted)))
    return card_button(say("button-unmute" if muted else "button-mute"), data)


def quiet_label(say: Words, name: str) -> str:
    hours = QUIET_HOURS[name]
    return f"{hours[0]}:00–{hours[1]:02}:00" if hours else say("quiet-off")


def zone_buttons(scene: Scene, *, short: bool) -> list[Button]:
    """On the board, since any other message soon lies above it."""
    label = scene.say("button-which-zone.short" if short else "button-which-zone")
    data = ZonesButton(game=scene.table.game.name)
    return [scene.button(label, data)] if asks_for_zone(scene.table, scene.chat) else []


def ask_zone(say: Words, game: str, back: ZoneCard | None = None) -> Post:
    """It shows no clocks, for it may be read hours later."""
    buttons = [
        card_button(
            zone_city(zone, say.language),
            ZoneButton(zone=zone, game=game if back else None, back=back),
        )
        for zone in say("zones").split()
    ]
    leave = card_button(say("button-not-now"), NoZoneButton())
    if back:
        is_own = back == "calls"
        to_card = CallsButton(game=game, in_private=True) if is_own else SettingsButton(game=game)
        leave = card_button(say("button-back"), to_card)
    rows = [*pack(buttons, MOST_ROWS - 1), [leave]]
    return Post(say("ask-zone", command=f"/{game} zone"), rows, silent=True)


def which_zone(say: Words, choices: Mapping[str, ButtonData], now: float) -> Post:
    buttons = [card_button(zone_time(say, zone, now), data) for zone, data in choices.items()]
    return card(say, say("zone-which"), buttons, "button-not-now")


def in_a_button(zone: str) -> str:
    """A colon would part a button's data."""
    return zone.replace(":", "")


def zone_time(say: Words, zone: str, now: float) -> str:
    return f"{zone_city(zone, say.language)} {datetime.fromtimestamp(now, zone_info(zone)):%H:%M}"
