"""What is kept, for how long, and how it is forgotten."""

from tests.support.boards import HUT
from tests.support.running_bot import RunningBot, execute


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


async def test_finished_games_are_kept_unless_the_operator_has_them_pruned(tmp_path):
    for keep_days, kept in ((None, 2), (30, 1)):
        async with RunningBot(tmp_path / f"{keep_days}.db", keep_days=keep_days) as bot:
            chat = await bot.chat()
            await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
            end = await chat.play_out()
            await chat.start_game("rally", "Ann", "Ben")
            for days, tables in ((29, 2), (2, kept)):
                await bot.restart(hours_later=days * 24)
                await bot.service.prune()
                assert execute(bot.path, "SELECT count(*) FROM tables") == [(tables,)]
            assert execute(bot.path, "SELECT count(*) FROM boards") == [(kept,)]
            assert "won 1 of 1" in (await chat.say("Ann", "/gingerbread stats")).text
            assert ("over" in (await chat.tap("Ann", "Rematch", end)).text) == (kept == 1)
