"""The card on which an admin takes racers off the race, and lets them back."""

from bot.buttons import SettingsButton
from bot.chats.model import Player
from bot.posts import Post
from bot.races.buttons import BarButton, RacersButton, UnbarButton
from bot.races.model import Account
from bot.views.keyboard import card_button, pack
from bot.views.names import told_apart
from bot.views.words import Words

ON_A_PAGE, MOST_PAGES = 8, 1000


def racers_card(
    say: Words, game: str, accounts: list[Account], named: list[Player], page: int
) -> Post:
    """One account more than a page holds means that another page follows."""
    names = told_apart(say, named)
    buttons = [
        card_button(say("button-unbar", name=names[player_id]), UnbarButton(game=game, bar_id=key))
        if is_barred
        else card_button(
            say("button-bar", name=names[player_id]), BarButton(game=game, person_id=key)
        )
        for key, player_id, is_barred in accounts[:ON_A_PAGE]
    ]
    back = RacersButton(game=game, page=page - 1) if page else SettingsButton(game=game)
    last = [card_button(say("button-back"), back)]
    if len(accounts) > ON_A_PAGE:
        last.append(card_button(say("button-more"), RacersButton(game=game, page=page + 1)))
    return Post(say("racers" if accounts else "racers-none"), [*pack(buttons, 4), last])
