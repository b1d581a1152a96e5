"""Small rules of a table that no whole game depends on."""

import re

from tests.support.boards import CALM_SKY, HUT


async def test_todays_board_is_offered_only_where_it_loses_no_upload(chat):
    async def boards():
        card, seen = (await chat.tap("Ann", "Options")).card, []
        for _ in range(4):
            card = (await chat.tap("Ann", "Board", card)).card
            seen.append(card.labels[0])
        return seen

    await chat.start_game("gingerbread", "Ann", file=HUT)
    await chat.end("Ann", "gingerbread")
    await chat.open_lobby("gingerbread", "Ann", file=HUT)
    assert "Board: today’s" in await boards(), "the earlier game keeps that one"
    await chat.say("Ann", "/gingerbread new", file=HUT.replace(b'"Hut"', b'"Shed"'))
    assert "Board: today’s" not in await boards()


async def test_a_tap_while_the_stand_in_thinks_plays_nothing(bot, chat, monkeypatch):
    async def at_once():
        pass

    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    board = chat.board
    monkeypatch.setattr(bot, "settle", at_once)
    await chat.stand_in("Ben")
    assert "earlier board" in (await chat.tap("Ben", board.moves[0], board)).text


async def test_a_vote_to_end_does_not_come_back_with_its_voter(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", "Dan")
    for person in ("Ann", "Ben"):
        await chat.say(person, "/rally end")
    await chat.resign("Ben", "rally")
    await chat.tap("Ben", "Join as Blue")
    for person in ("Cleo", "Dan"):
        await chat.say(person, "/rally end")
    assert "Ben, do you agree?" in chat.board.text


async def test_a_vote_to_end_stays_while_its_voter_keeps_a_seat(chat):
    await chat.start_game("rally", "Ann", "Ben", "Ann")
    await chat.say("Ann", "/rally end")
    await chat.choose("Ann", "More", "Resign", "Resign as Green")
    assert "Ben, do you agree?" in chat.board.text


async def test_a_lobby_whose_opener_has_left_calls_whoever_has_sat_longest(bot, chat):
    await chat.open_lobby("rally", "Ann", "Ben", "Cleo")
    await chat.set_options("Ann", "Seats", "Leave")
    await bot.wait(hours=1)
    assert chat.board.alerts == [chat.id_of("Ben")]


async def test_a_change_of_another_seat_neither_posts_nor_restarts_the_movers_wait(bot, chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", file=CALM_SKY, taps=["First"])
    await chat.choose("Cleo", "More", "Seats", "Hand over")
    await bot.wait(hours=1.5)
    posts = len(chat.history)
    await chat.tap("Dan", "Join as Green")
    assert len(chat.history) == posts
    await bot.wait(hours=0.75)
    assert len(chat.reminders) == 1


async def test_nobody_is_offered_to_play_the_turn_of_someone_who_plays_alone(bot, chat):
    await chat.start_game("rally", "Ann", file=CALM_SKY, taps=["First"])
    await bot.idle(hours=30)
    assert "Play this turn" not in str(chat.board.labels)


async def test_each_turn_retires_the_buttons_of_the_last(chat):
    first = await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    assert "earlier board" in (await chat.tap("Ben", first.moves[0], first)).text


async def test_changing_to_a_free_side_leaves_the_computer_where_it_is(chat):
    await chat.open_lobby("rally", "Ann")
    await chat.set_options("Ann", "Computer", "Green")
    before = [line for line in chat.board.text.split("\n") if "computer" in line]
    await chat.tap("Ann", "Yellow")
    assert "Yellow: Ann" in chat.board.text
    assert [line for line in chat.board.text.split("\n") if "computer" in line] == before != []


async def test_an_admin_who_skips_a_turn_is_not_called_to_their_own(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    chat.admins.add("Ben")
    await chat.say("Ben", "/rally skip")
    assert (chat.mover, chat.board.silent) == ("Ben", True)


async def test_asking_for_the_board_finds_out_that_the_absent_player_has_left(bot, real_chat):
    chat = real_chat
    await chat.change_settings("Reminders", "Never")
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await bot.idle(hours=30)
    chat.leave_unannounced("Ann")
    await chat.say("Ben", "/rally board")
    assert "Join as Red" in chat.board.labels


async def test_a_lobby_with_a_seat_to_spare_waits_for_its_opener_once_they_are_called(bot, chat):
    await chat.open_lobby("rally", "Ann", "Ben")
    before = (await chat.say("Ann", "/rally games")).text
    await bot.wait(hours=1)
    after = (await chat.say("Ann", "/rally games")).text
    assert ("start" in before.lower(), "start" in after.lower()) == (False, True)


async def test_a_guest_who_only_watched_goes_and_the_host_gets_a_new_board(bot, chat):
    guest = await bot.chat()
    await chat.start_game("rally", "Ann", "Ben")
    code = re.search(r"join (\S+)", (await chat.say("Ann", "/rally invite")).text)[1]
    await guest.say("Oma", f"/rally join {code}")
    linked = chat.board
    await chat.say("Ann", "/rally unlink")
    assert chat.board.id != linked.id
