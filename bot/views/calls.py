"""Calls in a player's private chat, and the card that sets them up."""

from bot.buttons import CallsButton, OwnQuietButton, ZonesButton
from bot.chats.model import Chat, Person
from bot.chats.quiet import QUIET_HOURS
from bot.chats.zones import zone_city
from bot.posts import Button, Post, mentioned, plain
from bot.views.keyboard import Maker, card_button, pack
from bot.views.scene import Scene
from bot.views.settings import quiet_label, ticked
from bot.views.words import Words


def call(scene: Scene, board: str, person: Person, link: str | None) -> Post | None:
    """The board's lines that call this person, and any result. None if no line does any longer."""
    if person.handle not in mentioned(board):
        return None
    say = scene.say
    headline = board.partition("\n\n")[0].split("\n") if scene.table.phase == "over" else []
    lines = [
        line
        for line in board.split("\n")
        if person.handle in mentioned(line) or (line in headline and plain(line) != scene.title)
    ]
    others = [scene.name(other) for other in scene.table.players if other != person]
    about = say("call-game", title=scene.title, others=say.listing(others), count=len(others))
    to_board = [[Button(say("button-to-board"), url=link)]] if link else []
    off = Maker()(
        say("button-calls-off"), CallsButton(game=scene.table.game.name, in_private=False)
    )
    # Whoever never asked to be called here has no card with the way back.
    return Post("\n".join([about, *lines]), to_board + [[off]] * (not person.chose_calls))


def offers_calls(scene: Scene) -> bool:
    """The board that first calls a player does, until they move."""
    table, person = scene.table, scene.table.waiting_for
    if person is None or scene.way_to_calls is None or table.mover.chat_id != scene.chat.id:
        return False
    is_called = person.id != table.last_actor and scene.chat.space != person.handle
    return is_called and not (person.calls or person.chose_calls or person.offered_calls)


def offer_buttons(scene: Scene) -> list[Button]:
    if not offers_calls(scene):
        return []
    label, data = (
        scene.say("button-calls-offer"),
        CallsButton(game=scene.table.game.name, in_private=True),
    )
    return [Button(label, url=scene.way_to_calls) if scene.way_to_calls else Maker()(label, data)]


def calls_card(say: Words, private: Chat, game: str) -> Post:
    zone = zone_city(private.zone, say.language) if private.zone else say("calls-zone-unset")
    hours = [
        card_button(
            ticked(quiet_label(say, name), name == private.quiet),
            OwnQuietButton(game=game, hours=name),
        )
        for name in QUIET_HOURS
    ]
    rows = [
        *pack(hours),
        [card_button(say("button-zone", zone=zone), ZonesButton(game=game, back="calls"))],
        [card_button(say("button-calls-off"), CallsButton(game=game, in_private=False))],
    ]
    return Post(say("calls-card"), rows)


def switch(say: Words, person: Person | None, game: str, link: str | None) -> Button:
    """For the settings. `link` is for where the bot cannot write first."""
    if person and person.calls:
        return card_button(say("button-calls-off"), CallsButton(game=game, in_private=False))
    if link:
        return Button(say("button-calls-on"), url=link)
    return card_button(say("button-calls-on"), CallsButton(game=game, in_private=True))
