"""Records and replays of finished games."""

from io import BytesIO

import pytest
from PIL import Image

from engine.record import EarlyEnd
from tests.support.boards import HUT


async def test_export_waits_for_the_end_and_replay_sends_an_animation(real_chat):
    chat = real_chat
    assert "No game has been finished" in (await chat.say("Ann", "/gingerbread export")).text
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    assert "still going on" in (await chat.say("Ann", "/gingerbread export")).text
    await chat.play_out()
    await chat.tap("Cleo", "Replay")
    assert chat.last.file.startswith(b"GIF89a")
    assert chat.last.text == "The whole game once more."


async def test_export_brings_back_the_last_finished_game_during_its_rematch(bot, real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await chat.win("Ann", "Ben", "gingerbread")
    await chat.tap("Ann", "Rematch")
    await bot.restart()
    assert (await chat.record()).ended_early == EarlyEnd("resigned", ("gretel",))
    exported = chat.last
    assert "already begun" in (await chat.tap("Ann", "Rematch", exported)).text
    await chat.tap("Ben", "Replay", exported)
    assert chat.last.file.startswith(b"GIF89a")


@pytest.mark.parametrize("command", ["/rally board", "/ board"])
async def test_the_offer_of_a_new_game_leads_back_to_the_last_one(chat, command):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    chat.world.chats[chat.place].clear()
    offer = (await chat.say("Ann", command)).card
    assert ("Rally Fally" in offer.text, offer.labels[-2:]) == (True, ["Rematch", "🎬 Replay"])
    await chat.tap("Ann", "Rematch", offer)
    assert chat.board.moves


@pytest.mark.parametrize(("opener", "gives_way"), [("Ann", True), ("Cleo", False)])
async def test_a_rematch_takes_the_place_of_its_own_players_lobby(chat, opener, gives_way):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    await chat.say(opener, "/rally new")
    await chat.say("Ann", "/rally export")
    await chat.tap("Ann", "Rematch", chat.last)
    assert bool(chat.board.moves) == gives_way
    assert any("▶ Start" in board.labels for board in chat.boards) != gives_way


async def test_a_rematch_spares_a_lobby_until_its_invitation_has_run_out(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    end = await chat.win("Ann", "Ben", "rally")
    await chat.say("Ann", "/rally new")
    await chat.say("Ann", "/rally invite")
    assert "open already" in (await chat.tap("Ann", "Rematch", end)).text
    bot.clock.moment += 24 * 3600
    await chat.tap("Ann", "Rematch", end)
    assert chat.board.moves


async def test_whoever_has_resigned_can_ask_for_the_rematch(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    assert "Only this game’s players" in (await chat.tap("Cleo", "Rematch")).text
    await chat.tap("Ben", "Rematch")
    assert "Red (Ben), your turn" in chat.board.text
    await chat.hand_over()
    assert chat.mover == "Ann"


async def test_a_lobby_of_the_other_game_does_not_hide_the_record(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ann", "Ben", "rally")
    await chat.say("Ann", "/gingerbread new")
    await chat.tap("Ann", "Rally", (await chat.say("Ann", "/ export")).card)
    assert chat.last.filename == "rally-1.json"


async def test_a_replay_that_skips_moves_says_so(chat, monkeypatch):
    monkeypatch.setattr("renderers.film._MOST_FRAMES", 8)
    await chat.start_game("rally", "Ann", "Ben")
    for _ in range(3):
        await chat.move()
    await chat.win("Ann", "Ben", "rally")
    await chat.tap("Ann", "Replay")
    assert chat.last.text == "That was a long game, so the replay skips some moves."
    assert Image.open(BytesIO(chat.last.file)).n_frames == 8 + 3
