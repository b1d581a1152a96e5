"""Records and replays of finished games."""

from tests.support.boards import HUT


async def test_export_waits_for_the_end_and_replay_sends_an_animation(real_chat):
    chat = real_chat
    assert "No game has been finished" in (await chat.say("Ann", "/gingerbread export")).text
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    assert "still going on" in (await chat.say("Ann", "/gingerbread export")).text
    await chat.play_out()
    await chat.tap("Cleo", "Replay")
    assert chat.last.file.startswith(b"GIF89a")
