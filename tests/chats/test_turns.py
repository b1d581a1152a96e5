"""What a turn looks like: the story, the choices, the text board and the computer."""

import asyncio
import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.characters import length
from bot.games import VIEWS
from bot.views.words import words
from tests.support.boards import HUT, as_toml, wide_sky
from tests.support.chat import PRIZE
from tests.support.flights import flyers
from tests.support.loopback import until
from tests.support.running_bot import RunningBot, execute


async def test_a_board_tells_what_happened_since_that_players_last_turn(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    for _ in range(4):
        await chat.move()
    story = chat.board.text.split("\n\n")[1].split("\n")
    assert [line.split(")")[0] for line in story] == ["Green (Cleo", "Red (Ann"]


async def test_a_turn_with_no_choice_plays_itself_and_is_told(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    forced = 0
    while forced < 3:
        await chat.play_out()
        record = await chat.record()
        told = "\n".join(message.text for message in chat.history)
        positions = list(record.positions())
        for before, after in pairwise(positions):
            if len(before.legal()) == 1:
                forced += 1
                line = VIEWS["gingerbread"].tell(words("en"), after, lambda role: "")
                assert line.strip() in told
        await chat.tap("Ann", "Rematch")
    assert all(len(message.moves) != 1 for message in chat.history)


async def test_the_text_board_names_every_piece_and_choice_and_has_a_map(real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.choose("Ben", "More", "Text board")
    assert chat.board.file is None
    assert "The Witch is on field 14 (green)" in chat.board.text
    assert all(f"{label[0]}: " in chat.board.text for label in chat.board.moves)
    assert "5: red, way out → 4*, 6" in (await chat.choose("Ann", "More", "Map")).text
    await chat.say("Ann", "/gingerbread text")
    assert chat.board.file


async def test_the_most_crowded_message_fits_both_platforms(real_chat):
    chat = real_chat
    people = ("Ann", "Ben", "Cleo", "Dan")
    chat.names = {person: f"{person} " + "_*😀" * 20 for person in people}
    board = wide_sky(pockets=60)
    await chat.start_game("rally", *people, file=as_toml(board), taps=["Pockets"])
    await chat.say("Ann", "/rally end")
    await chat.tap("Dan", "Resign", (await chat.say("Dan", "/rally resign")).card)
    await chat.tap("Dan", "Join as")
    for mode in ("picture", "text"):
        for _ in range(5):
            await chat.move()
            assert length(chat.board.text) <= (1024 if mode == "picture" else 2000)
            assert re.search("Tap (a letter|[A-H] for)", chat.board.text)
        await chat.say("Ann", "/rally text")


async def test_new_and_start_is_a_game_against_the_computer(chat, game):
    await chat.start_game(game, "Ann", file=HUT if game == "gingerbread" else None)
    posts, taps = len(chat.history), 0
    while not chat.is_over:
        await chat.move()
        taps += 1
    assert len(chat.history) == posts + taps, "the computer's answer is in the same message"
    assert "(computer)" in "".join(message.text for message in chat.history)
    assert "One game with the computer" in (await chat.say("Ann", f"/{game} stats")).text


async def test_the_computer_can_take_and_leave_a_lobby_seat(chat):
    await chat.open_lobby("gingerbread", "Ann")
    await chat.set_options("Ann", "Computer", *["Hansel"] * 3, "Witch")
    assert "Hansel: computer (fierce)\nThe Witch: computer (clever)" in chat.board.text
    await chat.tap("Ben", "Join as Witch")
    await chat.set_options("Ann", "Computer", "Hansel", "Back", "Seats", "Leave")
    assert "Hansel: free\nThe Witch: Ben" in chat.board.text
    assert "“Join as …” first" in (await chat.tap("Ann", "Start")).text


async def test_when_only_computers_are_left_they_finish_in_one_message(chat, game):
    await chat.start_game(game, "Ann")
    posts = len(chat.history)
    await chat.choose("Ann", "More", "Seats", "Computer plays", "clever")
    assert len(chat.history) == posts + 1
    assert "win" in chat.board.text
    await chat.tap("Ann", "Rematch")
    assert "▶ Start" in chat.board.labels


async def test_a_game_in_which_nobody_ever_has_a_choice_ends_in_a_draw(chat, monkeypatch):
    monkeypatch.setattr("bot.tables.turns.MOST_STEPS_UNATTENDED", 4)
    await chat.start_game("rally", "Ann")
    await chat.choose("Ann", "More", "Seats", "Computer plays", "gentle")
    assert "round in circles" in chat.board.text
    assert (await chat.say("Ann", "/rally stats")).text.endswith("computer:\n🤝 Draws: 1")


@pytest.mark.parametrize("option", [(), ("Pockets", "Pockets")], ids=["marked", "memory"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.real_pictures
async def test_pockets_not_yet_found_change_nothing_that_a_chat_sees(tmp_path, seed, option):
    async def play(name, unfound=None):
        async with RunningBot(tmp_path / name, seed) as bot:
            chat = await bot.chat()
            await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=option)
            if unfound is not None:
                keep = "UPDATE tables SET record = json_set(record, '$.setup.pockets', json(?))"
                await bot.restart(meanwhile=lambda: execute(bot.path, keep, json.dumps(unfound)))
            seen = []
            for turn in range(10):
                hint = await chat.tap(chat.mover, "Hint") if turn % 3 == 0 else None
                await chat.move()
                board = chat.board
                seen.append((board.text, board.rows, board.file, board.alt, hint))
            chat.admins.add("Ann")
            await chat.end("Ann", "rally")
            return seen, chat.board.file, (await chat.record("rally")).last_position()

    seen, last_picture, end = await play("all")
    assert end.found < end.pockets
    seen_without, last_without, _ = await play("found", [str(cell) for cell in end.found])
    assert seen == seen_without
    assert last_picture != last_without, "the last picture reveals them all"


async def test_a_move_on_a_board_that_was_never_noted_tidies_it_away(chat):
    board = await chat.start_game("rally", "Ann", "Ben")
    stray = chat.world.chats[chat.place]["stray"] = replace(board, id="stray")
    await chat.tap(chat.mover, stray.moves[0], stray)
    assert chat.boards == [chat.last]


async def test_the_computer_does_not_move_for_a_seat_that_was_taken_while_it_thought(chat, hold):
    await chat.start_game("rally", "Ann", taps=["First"])
    entered, released = hold(VIEWS["rally"].game, "choose")
    moving = asyncio.create_task(chat.move())
    await until(entered.is_set)
    await chat.bot.desk.press(chat.visit("Ben"), "c1:join:1:blue", "")
    chat.bot.clock.read()
    await chat.bot.desk.press(chat.visit("Ann"), "b1:let-in:1:2:1", "")
    released.set()
    await moving
    assert (chat.mover, len(flyers(chat.board.text))) == ("Ben", 1)


async def test_a_turn_has_five_rows_at_most_and_its_goal_is_green(real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben", "Cleo", "Dan")
    while not (prizes := [label for label in chat.board.moves if re.search(PRIZE, label)]):
        await chat.move()
    assert max(len(message.moves) for message in chat.history) == 8
    assert max(len(message.rows) for message in chat.history) <= 5
    assert green_buttons(chat.board.raw) == prizes


def green_buttons(sent):
    if isinstance(sent, dict):
        keys = [key for row in sent["reply_markup"]["inline_keyboard"] for key in row]
        return [key["text"] for key in keys if key.get("style") == "success"]
    buttons = [button for row in sent.components for button in row.children]
    return [button.label for button in buttons if button.style.name == "success"]
