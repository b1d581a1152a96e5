"""Ending a game early, and what the last board says."""

import re
from collections import Counter

import pytest

from tests.support.boards import HUT


async def test_players_end_a_game_by_agreement(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/gingerbread end")
    proposal = chat.board
    await chat.tap("Ben", "Play on")
    assert "settled" in (await chat.tap("Cleo", "Yes, end it", proposal)).text
    await chat.choose("Ann", "More", "End the game", "Yes")
    await chat.tap("Ben", "Yes, end it")
    assert "Ann and Ben would like to end the game. Cleo, do you agree?" in chat.board.text
    await chat.tap("Cleo", "Yes, end it")
    assert "players have ended" in chat.board.text
    assert "No game has been played" in (await chat.say("Ann", "/gingerbread stats")).text


async def test_an_admin_ends_a_game_at_once_and_anyone_after_three_idle_days(bot, real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.start_game("rally", "Ann", "Ben")
    chat.admins.add("Dan")
    await chat.end("Dan", "rally")
    assert "An admin has ended" in chat.last.text
    await bot.idle(hours=71)
    assert "3 days" in (await chat.say("Cleo", "/gingerbread end")).text
    await bot.wait(hours=1)
    await chat.end("Cleo", "gingerbread")
    assert "Nobody was playing any more" in chat.last.text


async def test_a_request_to_end_alerts_the_others_and_a_move_answers_it(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await chat.say("Ann", "/rally end")
    assert chat.board.alerts == [chat.id_of("Ben"), chat.id_of("Cleo")]
    await chat.move()
    assert "so the game goes on" in chat.board.text
    assert "Yes, end it" not in chat.board.labels


async def test_the_vote_of_one_who_resigns_goes_with_them(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/rally end")
    await chat.choose("Ann", "More", "Resign", "Resign as")
    assert "Yes, end it" not in chat.board.labels


async def test_anyone_can_end_a_lobby_after_a_day(bot, chat):
    await chat.open_lobby("rally", "Ann")
    await bot.wait(hours=23.9)
    assert "for a day" in (await chat.say("Cleo", "/rally end")).text
    await bot.wait(hours=0.1)
    await chat.end("Cleo", "rally")
    assert "Nobody was playing" in chat.last.text


async def resign(chat, person):
    await chat.tap(person, "Resign", (await chat.say(person, "/rally resign")).card)


@pytest.mark.parametrize("phase", ["open_lobby", "start_game"])
@pytest.mark.parametrize(
    ("people", "person", "idle_hours"),
    [("Ann", "Ann", 0), ("Ann Ann", "Ann", 0), ("Ann Ben", "Dan", 0), ("Ann Ben", "Cleo", 72)],
)
async def test_one_word_ends_no_table_unasked(bot, chat, phase, people, person, idle_hours):
    chat.admins.add("Dan")
    await getattr(chat, phase)("rally", *people.split())
    await bot.idle(hours=idle_hours / (3 if phase == "open_lobby" else 1))
    board, question = chat.board, (await chat.say(person, "/rally end")).card
    assert ("End this game now" in question.text, chat.last) == (True, board)
    await chat.tap(person, "Yes, end it", question)
    assert "ended" in chat.last.text


@pytest.mark.parametrize("way", ["resigns", "leaves", "forget", "computer", "hands over", "unlink"])
async def test_the_game_ends_when_the_last_who_has_not_agreed_is_gone(bot, chat, way):
    await chat.open_lobby("rally", "Ann", "Ben")
    there = await bot.chat() if way == "unlink" else chat
    if there is not chat:
        code = re.search(r"\w{4}-\w{4}", (await chat.say("Ann", "/rally invite")).text)[0]
        await there.say("Cleo", f"/rally join {code}")
    await there.tap("Cleo", "Join as Green")
    await chat.tap("Ann", "Start")
    for person in ("Ann", "Ben"):
        await chat.say(person, "/rally end")
    if way == "resigns":
        await resign(chat, "Cleo")
    elif way == "leaves":
        await bot.desk.person_left("plain", chat.place, str(chat.id_of("Cleo")))
        await bot.settle()
    elif way == "forget":
        await chat.tap("Cleo", "Yes", (await chat.say("Cleo", "/rally forget")).card)
    elif way == "computer":
        await chat.choose("Cleo", "More", "Seats", "Computer plays Green", "gentle")
    elif way == "hands over":
        await chat.choose("Cleo", "More", "Seats", "Hand over")
        await chat.tap("Ann", "Join as Green")
    else:
        await there.say("Cleo", "/rally unlink")
    assert "The players have ended this game" in chat.board.text
    assert not re.search("Anyone can|joined|taken over", chat.board.text)
    assert chat.board.alerts == [chat.id_of("Ann"), chat.id_of("Ben")]


@pytest.mark.parametrize("person", ["Ann", "Ben", "Dan"])
async def test_yes_ends_a_game_that_has_lain_still_for_three_days(bot, chat, person):
    await chat.start_game("rally", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/rally end")
    await bot.idle(hours=72)
    await chat.tap(person, "Yes, end it")
    assert "Nobody was playing any more" in chat.board.text


async def test_a_game_in_which_someone_wants_to_play_on_is_not_idle(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally end")
    await bot.idle(hours=72)
    await chat.tap("Ben", "Play on")
    assert "3 days" in (await chat.say("Cleo", "/rally end")).text


async def test_whoever_is_left_alone_is_called_and_can_take_the_win(real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben", "Cleo")
    await resign(chat, "Ben")
    assert "🏆 Take the win" not in chat.board.labels
    await resign(chat, "Cleo")
    assert chat.board.alerts == [chat.id_of("Ann")]
    assert "players" in (await chat.tap("Cleo", "Take the win")).text
    await chat.tap("Ann", "Take the win")
    assert chat.board.text.startswith("🏆 Red (Ann) wins!\nThe other side has left the game.")
    assert "Ann: won 1 of 1" in (await chat.say("Ann", "/rally stats")).text


async def test_whoever_is_left_alone_can_play_on_against_the_computer(chat):
    await chat.start_game("rally", "Ann", "Ben", taps=["Treasures"] * 2)
    await resign(chat, "Ben")
    offer = chat.board
    await chat.tap("Ann", "Play the computer")
    assert "settled" in (await chat.tap("Ann", "Take the win", offer)).text
    await chat.play_out()
    assert "One game with the computer" in (await chat.say("Ann", "/rally stats")).text


async def test_playing_on_against_the_computer_answers_a_request_to_end(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/gingerbread end")
    await chat.choose("Ben", "More", "Resign", "Resign as")
    await chat.tap("Cleo", "Play the computer")
    assert "Yes, end it" not in chat.board.labels


async def test_no_win_is_on_offer_against_oneself_or_once_the_resigner_is_back(chat):
    await chat.start_game("rally", "Ann", "Ann")
    await resign(chat, "Ann")
    assert "🏆 Take the win" not in chat.board.labels
    await chat.tap("Ben", "Join as")
    await resign(chat, "Ben")
    offer = chat.board
    await chat.tap("Ben", "Join as")
    assert "settled" in (await chat.tap("Ann", "Take the win", offer)).text


async def test_the_end_gives_the_score_of_the_series(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    wins = Counter(Ann=0, Ben=0)
    for games in range(1, 5):
        headline, *lines = (await chat.play_out()).text.split("\n")
        wins["Ann" if "Ann" in headline else "Ben"] += 1
        series = [line for line in lines if line.startswith(f"After {games} games: ")]
        assert len(series) == (games > 1)
        assert all(f"{name} {count}" in line for line in series for name, count in wins.items())
        assert 1 <= sum(line.startswith("✨") for line in lines) <= 2
        await chat.tap("Ann", "Rematch")
    assert min(wins.values()) > 0
