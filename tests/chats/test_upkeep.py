"""What is kept, and for how long."""

from tests.support.boards import HUT
from tests.support.running_bot import RunningBot, execute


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
            assert ("can’t find" in (await chat.tap("Ann", "Rematch", end)).text) == (kept == 1)
