"""Being forgotten."""

from tests.support.boards import HUT


async def test_forget_leaves_no_trace_of_the_name_or_the_id(bot):
    bot.ids["Ann"] = 555000111222
    group, private = await bot.chat("telegram"), await bot.chat("telegram", place=555000111222)
    group.names["Ann"] = private.names["Ann"] = "Ann Zanzibar"
    await group.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await group.say("Ann", "/gingerbread name Ann Quixote")
    await group.play_out()
    await group.start_game("rally", "Ann", "Ben")
    await private.start_game("rally", "Ann")

    def traces():
        stored = b"".join(path.read_bytes() for path in bot.path.parent.iterdir())
        return [trace for trace in (b"Zanzibar", b"Quixote", b"555000111222") if trace in stored]

    assert len(traces()) == 3
    question = (await group.say("Ann", "/gingerbread forget")).card
    assert "someone else" in (await group.tap("Ben", "Yes", question)).text
    assert "removed your name" in (await group.tap("Ann", "Yes", question)).text
    assert traces() == []
    assert "Join as Red" in group.board.labels
    stats = (await group.say("Ben", "/gingerbread stats")).text
    assert ("One game" in stats, "Ben" in stats, "Ann" in stats) == (True, True, False)
