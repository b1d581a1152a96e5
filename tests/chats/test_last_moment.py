"""The step that wins belongs to a person."""

import json

import pytest

from bot.tables import foresight, turns
from bot.workers import jobs
from engine.rally.board import trace
from tests.support.ahead import Ahead, table_in
from tests.support.boards import HUT
from tests.support.running_bot import execute

# Gretel takes the hut's three keys and walks to its door, while the Witch paces to and fro.
HER_WAY = ("yellow b", "red f", "yellow i", "blue j", "green c", "blue d", "green z")
PACING = ("yellow g", "green k")


@pytest.fixture
def dice(monkeypatch):
    """What each seat rolls from now on. Blue keeps the door shut."""
    faces = {"gretel": "blue", "witch": "blue"}
    for module in (turns, foresight):
        monkeypatch.setattr(module, "roll", lambda _, __, position: f"roll {faces[position.turn]}")
    return faces


async def set_record(chat, path, value):
    sql = f"UPDATE tables SET record = json_set(record, '{path}', json(?))"
    await chat.bot.restart(meanwhile=lambda: execute(chat.bot.path, sql, json.dumps(value)))


@pytest.fixture
async def door(chat, dice):
    """Gretel is at the door, and the Witch has to choose."""
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.say("Ann", "/gingerbread zone UTC")
    moves = []
    for turn, walk in enumerate(HER_WAY):
        for colour, field in (walk.split(), PACING[turn % 2].split()):
            moves += [f"roll {colour}", f"go {field}"]
    await set_record(chat, "$.moves", moves[:-1])
    await chat.say("Ben", "/gingerbread board")
    return chat


async def witch_keeps_away(chat):
    await chat.tap("Ben", chat.board.moves[0])


async def test_a_child_at_the_door_taps_the_die_herself(door, dice):
    chat = door
    await witch_keeps_away(chat)
    assert (chat.board.moves, chat.board.alerts) == (["🎲 Roll the die"], [chat.id_of("Ann")])
    assert "💡 Hint" not in chat.board.labels
    await chat.tap("Ann", "🎲")
    assert "Only your own last move" in (await chat.say("Ann", "/gingerbread undo")).text
    dice["gretel"] = "red"
    await witch_keeps_away(chat)
    assert not chat.is_over
    await chat.tap("Ann", "🎲")
    assert "Gretel (Ann) wins" in chat.board.text


async def test_the_stand_in_rolls_only_the_misses(door, dice):
    chat = door
    await chat.stand_in("Ann")
    await witch_keeps_away(chat)
    assert chat.mover == "Ben"
    dice["gretel"] = "red"
    await witch_keeps_away(chat)
    assert (chat.board.moves, chat.board.alerts) == (["🎲 Roll the die"], [chat.id_of("Ann")])


async def test_a_win_that_was_foreseen_still_waits_for_its_tap(door, dice):
    chat, dice["gretel"] = door, "red"
    ann = await (await Ahead(chat, "Ann").open()).tap("🎲")
    assert (ann.message.moves, "can win" in ann.message.text) == ([], True)
    assert "Gretel has moved ahead" in chat.board.text
    await witch_keeps_away(chat)
    assert (chat.board.moves, chat.board.alerts) == (["A 🏁"], [chat.id_of("Ann")])
    assert "you can win" in chat.board.text.split("\n")[0]
    assert "yours to take" in (await chat.stand_in("Ann")).text
    await (await Ahead(chat, "Ann").open()).tap("🏁")
    assert "Gretel (Ann) wins" in chat.board.text


async def test_the_game_waits_four_waking_hours_and_none_of_an_outage(bot, door, dice):
    chat, dice["gretel"] = door, "red"
    bot.clock.set("2027-01-11 20:00")
    await witch_keeps_away(chat)
    await bot.wait(hours=13)
    await bot.restart(hours_later=5)
    await bot.wait(hours=0.9)
    assert not chat.is_over
    await bot.wait(hours=0.2)
    assert "Gretel (Ann) wins" in chat.board.text
    assert "I waited four hours for Gretel (Ann)" in chat.board.text


async def test_the_computer_that_takes_over_at_the_door_rolls(door, dice):
    chat, dice["gretel"] = door, "red"
    await witch_keeps_away(chat)
    await chat.resign("Ann", "gingerbread")
    await chat.tap("Ben", "Play the computer")
    assert "Gretel (computer) wins" in chat.board.text


async def test_a_stand_in_never_wins_for_anyone(bot, chat, game):
    await chat.start_game(game, "Ann", "Ben")
    held = 0
    while held < 2:
        if chat.is_over:
            await chat.tap("Ann", "Rematch")
        elif chat.board.moves == ["🎲 Roll the die"] or "yours to take" in (
            (await chat.stand_in(chat.mover)).text
        ):
            await chat.move()
            held += chat.is_over
        else:
            table = await table_in(chat)
            assert table.is_running or table.positions[-2].turn not in table.winners


async def test_the_next_player_is_called_when_the_wait_is_over_and_no_admin_cuts_it_short(
    bot, door
):
    chat = door
    await witch_keeps_away(chat)
    chat.admins.add("Ben")
    assert "waits four hours" in (await chat.say("Ben", "/gingerbread skip")).text
    await bot.wait(hours=4.1)
    assert (chat.mover, chat.board.alerts) == ("Ben", [chat.id_of("Ben")])


@pytest.mark.parametrize("face", ["red", "blue"])
async def test_the_others_cannot_tell_how_a_roll_ahead_went(door, dice, face):
    chat, dice["gretel"] = door, face
    await (await Ahead(chat, "Ann").open()).tap("🎲")
    assert chat.board.text.endswith("⏩ Gretel has moved ahead.")


def falls_to_a_castle(position):
    """Red's flights that end above a castle which no flight reaches."""
    ends = {step: trace(position.places["red"], step.split()[1])[-1] for step in position.legal()}
    return [
        (
            step,
            [c for c in position.sky.cells if c.column == end.column and c.row > castle.row],
            name,
        )
        for step, end in ends.items()
        for name, castle in position.sky.castles.items()
        if end.column == castle.column and end.row > castle.row and castle not in ends.values()
    ]


async def test_a_win_through_a_hidden_pocket_waits_too_as_the_only_button(bot, monkeypatch):
    for _ in range(20):
        await (chat := await bot.chat()).start_game("rally", "Ann", "Ben", taps=["First"])
        if found := falls_to_a_castle((await table_in(chat)).position):
            break
    step, pockets, treasure = found[0]
    await set_record(chat, "$.setup.pockets", list(map(str, pockets)))
    await set_record(chat, "$.setup.orders.red", [treasure])
    monkeypatch.setattr(jobs, "choose", lambda *_: step)
    await chat.stand_in("Ann")
    assert (len(chat.board.moves), "win" in chat.board.text) == (1, False)
    await chat.move()
    assert "Red (Ann) wins" in chat.board.text
