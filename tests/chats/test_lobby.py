"""From `new` to Start, and boards of one's own."""

import pytest

from bot.games import GAMES, VIEWS
from engine.record import read_board
from tests.support.boards import HUT, SKY


async def test_new_seats_its_sender_and_offers_the_free_roles(chat):
    lobby = await chat.open_lobby("gingerbread", "Ann")
    assert "Gretel: Ann" in lobby.text
    seats = ["Join as Hansel", "Join as Witch", "🐣 Little one", "🤝 Together"]
    assert lobby.labels == [*seats, "Rules", "Options…", "▶ Start"]
    assert "Someone else" in (await chat.press("Ben", lobby, "b1:join:1:gretel")).text
    assert "“Join as …” first" in (await chat.tap("Ben", "Start")).text


async def test_two_people_join_on_one_lobby_and_a_second_tap_changes_nothing(chat):
    lobby = await chat.open_lobby("gingerbread", "Ann")
    for person, label in (("Ben", "Witch"), ("Cleo", "Hansel"), ("Ben", "Witch"), ("Dan", "Witch")):
        await chat.tap(person, label, lobby)
    assert "Hansel: Cleo\nThe Witch: Ben" in chat.board.text
    assert len(chat.history) == 2, "a lobby changes in place, but for the call when it is full"


async def test_a_parent_and_a_child_share_a_phone(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ann")
    assert "name Mia" in chat.board.text
    await chat.say("Ann", "/gingerbread name Gretel Mia")
    await chat.say("Ann", "/gingerbread name Mum")
    await chat.tap("Ann", "Start")
    assert "Gretel (Mia), your turn" in chat.board.text
    while not chat.is_over:
        await chat.tap("Ann", chat.bot.rng.choice(chat.board.moves))
    assert not any(message.alerts for message in chat.history)
    stats = (await chat.say("Ann", "/gingerbread stats")).text
    assert ("Mia" in stats, "Mum" in stats, stats.count("won 1 of 1")) == (True, True, 1)


async def test_a_seated_player_who_taps_a_free_seat_changes_sides(real_chat):
    lobby = await real_chat.open_lobby("gingerbread", "Ann")
    await real_chat.say("Ann", "/gingerbread name Mia")
    assert "You now play the Witch" in (await real_chat.tap("Ann", "Witch", lobby)).text
    assert "already" in (await real_chat.tap("Ann", "Witch", lobby)).text
    assert "Gretel: free\nHansel: free\nThe Witch: Mia" in real_chat.board.text
    assert "the computer plays Gretel" in real_chat.board.text


async def test_the_computer_changes_sides_with_whoever_takes_its_seat(chat):
    await chat.open_lobby("gingerbread", "Ann")
    await chat.set_options("Ann", "Computer", "Witch")
    await chat.tap("Ann", "Join as Witch")
    assert "Gretel: computer (clever)\nHansel: free\nThe Witch: Ann" in chat.board.text
    assert "The clever computer makes you think" in chat.board.text
    await chat.tap("Ann", "Join as Hansel")
    assert "Gretel: free\nHansel: Ann\nThe Witch: computer (clever)" in chat.board.text


@pytest.mark.parametrize(
    ("people", "tip"),
    [
        (["Ann"], "Ann, tap Start or wait for the others. The buttons at the top change your side"),
        (["Ann", "Ben"], "Ann, you have company"),
        (["Ann", "Ben", "Cleo"], "Ann, every seat is taken"),
        (["Ann", "Ann"], "There is room for more.\nAnn has more than one seat"),
        (["Ann", "Ben", "Ben"], "Tap Start!\nBen has more than one seat"),
    ],
)
async def test_the_tip_fits_the_seats(chat, people, tip):
    lobby = await chat.open_lobby("gingerbread", *people)
    assert (tip in lobby.text, "Join" in lobby.text) == (True, False)
    assert ("little one can beat" in lobby.text) == (len(people) == 1)


async def test_only_an_empty_lobby_says_to_tap_join(chat):
    await chat.open_lobby("gingerbread", "Ann")
    await chat.set_options("Ann", "Seats", "Leave")
    assert ("Tap Join" in chat.board.text, "computer" in chat.board.text) == (True, False)


async def test_the_picture_follows_those_who_would_play(chat, monkeypatch):
    monkeypatch.setattr(
        VIEWS["rally"].painter, "preview", lambda board, seats: " ".join(seats).encode()
    )
    assert (await chat.open_lobby("rally", "Ann")).file == b"red blue"
    await chat.tap("Ben", "Join as Green")
    assert chat.board.file == b"red green"
    await chat.tap("Ben", "Join as Yellow")
    assert chat.board.file == b"red yellow"
    await chat.set_options("Ann", "Computer", "Blue")
    assert chat.board.file == b"red blue yellow"
    await chat.set_options("Ben", "Seats", "Leave")
    assert chat.board.file == b"red blue"


async def test_a_late_tap_on_the_lobby_does_not_touch_the_game(chat):
    lobby = await chat.open_lobby("gingerbread", "Ann", "Ben")
    await chat.tap("Ann", "Start")
    board = chat.board
    for label in ("Start", "Options", "Join as Hansel"):
        assert "already started" in (await chat.tap("Ben", label, lobby)).text
    assert chat.boards == [board]


async def test_the_options_reach_the_game(chat):
    taps = ("Board", "Treasures", "Pockets", "First", "First")
    await chat.start_game("rally", "Ann", "Ben", taps=taps)
    assert chat.mover == "Ben"
    chat.admins.add("Ann")
    await chat.end("Ann", "rally")
    record = await chat.record("rally")
    assert (record.board.name, record.setup.options) == ("Midnight Sky", {"sky": "open"})
    assert [len(order) for order in record.setup.layout["orders"].values()] == [3, 3]


async def test_a_chat_holds_one_table_of_each_game(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.start_game("rally", "Ann", "Ben")
    assert "open already" in (await chat.say("Cleo", "/gingerbread new")).text
    assert [board.text[0] for board in chat.boards] == ["🌙", "🏠"]


async def test_a_rematch_rotates_the_roles_and_begins_once(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    end = await chat.play_out()
    assert "players" in (await chat.tap("Cleo", "Rematch", end)).text
    await chat.tap("Ann", "Rematch", end)
    assert "already begun" in (await chat.tap("Ben", "Rematch", end)).text
    await chat.play_out()
    assert "Gretel (Ben)" in "".join(message.text for message in chat.history)
    assert (await chat.record()).board.name == "Hut"


@pytest.mark.real_pictures
async def test_a_board_of_your_own_is_shown_in_the_lobby_and_played_on(real_chat):
    lobby = await real_chat.open_lobby("gingerbread", "Ann", "Ben", file=HUT)
    assert "your own, “Hut”" in lobby.text
    hut = read_board(HUT, GAMES)[1]
    assert lobby.file == VIEWS["gingerbread"].painter.preview(hut, ("gretel", "witch"))
    await real_chat.tap("Ann", "Start")
    await real_chat.play_out()
    assert (await real_chat.record()).board.name == "Hut"


async def test_a_faulty_board_is_explained_and_opens_nothing(real_chat):
    async def answer(file):
        return (await real_chat.say("Ann", "/gingerbread new", file=file)).text

    assert "names the field “q”" in await answer(HUT.replace(b'["e"]', b'["q"]'))
    assert "a board for Rally Fally" in await answer(SKY)
    assert "larger than 256 kB" in await answer(HUT * 300)
    assert not real_chat.boards


async def test_a_mistyped_command_gets_the_likely_one(chat):
    assert "Did you mean “/rally new”?" in (await chat.say("Ann", "/rally neww")).text
    assert "/rally help" in (await chat.say("Ann", "/rally dance")).text


async def test_an_idle_lobby_expires_without_a_new_message(bot, real_chat):
    await real_chat.open_lobby("gingerbread", "Ann")
    await bot.idle(hours=72.1)
    assert (len(real_chat.history), real_chat.last.rows) == (1, [])
    assert "put it away" in real_chat.last.text
    assert "Gretel: Ben" in (await real_chat.open_lobby("gingerbread", "Ben")).text


async def test_a_rematch_keeps_the_text_board(chat):
    await chat.start_game("rally", "Ann")
    await chat.say("Ann", "/rally text")
    await chat.end("Ann", "rally")
    await chat.tap("Ann", "Rematch")
    assert (bool(chat.board.moves), chat.board.file) == (True, None)


async def test_the_opener_is_called_once_when_the_lobby_fills(bot, real_chat):
    chat = real_chat
    assert (await chat.open_lobby("gingerbread", "Ann", "Ben")).silent
    await chat.tap("Cleo", "Join as Hansel")
    assert (chat.board.alerts, chat.board.silent) == ([chat.id_of("Ann")], False)
    await chat.say("Cleo", "/gingerbread resign")
    await chat.tap("Cleo", "Join as Hansel")
    await bot.wait(hours=5)
    assert sum(message.is_board for message in chat.history) == 2


async def test_a_lobby_with_company_that_lies_still_calls_its_opener_by_day(bot, chat):
    lonely = await bot.chat()
    bot.clock.set("2027-01-11 21:45")
    await chat.say("Ann", "/rally zone UTC")
    await chat.open_lobby("rally", "Ann", "Ben")
    await lonely.open_lobby("rally", "Cleo")
    await bot.wait(hours=10)
    assert len(chat.history) == 1
    await bot.wait(hours=20)
    assert [m.alerts for m in chat.history + lonely.history] == [[], [chat.id_of("Ann")], []]


async def test_the_lobby_says_how_long_the_game_takes(chat):
    lobby = await chat.open_lobby("rally", "Ann", "Ben")
    assert "About 8 turns each: one sitting, or usually one day if you move ahead" in lobby.text
    await chat.set_options("Ann", "Move ahead")
    assert "or about 3 days with a turn now and then" in chat.board.text
    await chat.say("Ann", "/rally new", file=SKY)
    assert "can’t tell how long" in chat.board.text


async def test_a_lobby_that_fills_at_night_calls_again_in_the_morning(bot, chat):
    bot.clock.set("2027-01-11 22:10")
    await chat.say("Ann", "/gingerbread zone UTC")
    await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    await bot.wait(hours=30)
    assert [message.silent for message in chat.history if message.alerts] == [True, False]
