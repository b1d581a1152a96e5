"""The cards behind a lobby's Options."""

import pytest

from bot.characters import length
from bot.posts import LONGEST_CAPTION
from tests.support.running_bot import everything_in


async def test_options_stay_open_and_leave_the_lobby_to_those_who_join(real_chat):
    chat = real_chat
    lobby = await chat.open_lobby("rally", "Ann")
    assert "Treasures" not in lobby.text, "the lobby names only what is unusual"
    await chat.set_options("Ann", "Treasures: 4", "Treasures: 3", "Pockets: marked")
    assert "two, a very short game.\nAir pockets: all shown" in chat.board.text
    assert (chat.messages, chat.board.labels) == ([chat.board], lobby.labels)


async def test_a_second_tap_on_an_option_changes_nothing(chat):
    await chat.open_lobby("rally", "Ann")
    card = (await chat.tap("Ann", "Options")).card
    first, second = [(await chat.tap("Ann", "Board", card)).card for _ in range(2)]
    assert first.labels == second.labels
    assert ("Board: large" in second.labels, "the large one" in second.text) == (True, True)


async def test_an_option_that_the_seats_no_longer_allow_renews_the_card(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    card = (await chat.tap("Ann", "Options")).card
    await chat.set_options("Cleo", "Seats", "Leave")
    assert "Keys" not in (await chat.tap("Ann", "Keys", card)).text


async def test_the_computer_card_explains_the_levels_and_goes_through_them(chat):
    await chat.open_lobby("rally", "Ann")
    card = (await chat.choose("Ann", "Options", "Computer")).card
    assert all(words in card.text for words in ("can beat", "makes you think", "ever slips"))
    seen = []
    for _ in range(4):
        card = (await chat.tap("Ann", "Green", card)).card
        assert card.labels[0] == "Blue: computer (gentle)"
        seen.append(card.labels[1].removeprefix("Green: "))
    assert seen == ["computer (gentle)", "computer (clever)", "computer (fierce)", "no computer"]


async def test_two_players_swap_seats_once_however_often_they_tap(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ben")
    card = (await chat.choose("Ann", "Options", "Seats")).card
    for _ in range(2):
        await chat.tap("Ann", "Swap seats with Witch", card)
    assert "Gretel: Ben\nHansel: free\nThe Witch: Ann" in chat.board.text
    assert "“Join as …” first" in (await chat.tap("Cleo", "Swap", card)).text


async def test_whoever_shares_a_phone_adds_seats_with_join_and_leaves_them_singly(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ann")
    await chat.tap("Ann", "Join as Hansel")
    await chat.set_options("Ann", "Seats", "Leave: Gretel")
    assert "Gretel: free\nHansel: Ann\nThe Witch: Ann" in chat.board.text


async def test_a_card_that_was_left_open_does_not_touch_the_game(bot, chat):
    await chat.open_lobby("rally", "Ann", "Ben")
    pages = ((), ("Computer",), ("Seats",))
    cards = [(await chat.choose("Ann", "Options", *page)).card for page in pages]
    await chat.tap("Ann", "Start")
    before = everything_in(bot.path)
    for card in cards:
        for label in card.labels[:-1]:
            assert "already started" in (await chat.tap("Ann", label, card)).text
    assert everything_in(bot.path) == before


@pytest.mark.parametrize(
    "data", ["choose:1:board:large", "computer:1:hansel:fierce", "menu:1:computer", "leave:1"]
)
async def test_a_button_of_the_first_releases_lobby_points_to_the_board(chat, data):
    lobby = await chat.open_lobby("gingerbread", "Ann")
    assert "earlier board" in (await chat.press("Ann", lobby, f"b1:{data}")).text
    assert chat.board.text == lobby.text


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_lobby_and_its_cards_fit_a_phone_however_many_sit(chat, game, language):
    async def press(person, verb, message):
        data = next(data for _, data in message.buttons if f":{verb}" in data)
        return (await chat.press(person, message, data)).card

    async def check():
        card = await press("Ann", "options", chat.board)
        pages = [data for _, data in card.buttons if ":options:" in data]
        inner = [(await chat.press("Ann", card, data)).card for data in pages]
        for message in (chat.board, card, *inner):
            assert len(message.rows) <= 5
            assert all(len(label) * len(row) <= 38 for row in message.rows for label, _ in row)
        assert length(chat.board.text) < LONGEST_CAPTION
        return card

    people = ["Ann", "Ben", "Cleo", "Dan"][: 3 + (game == "rally")]
    chat.languages["Ann"], chat.names = language, {person: person * 10 for person in people}
    await chat.say("Ann", f"/{game} new")
    await check()
    for person in people[1:]:
        await press(person, "join", chat.board)
        await chat.say("Ann", f"/{game} end")
        card = await check()
    for _, data in card.buttons[:-2]:
        await chat.press("Ann", card, data)
    await check()
