"""Another bot runs with the same token."""

from unittest.mock import AsyncMock

from bot.clock import MINUTE
from bot.posts import Answer
from tests.support import bot_api, discord_api
from tests.support.discord_session import connected
from tests.support.loopback import until
from tests.support.messages import Message

ANN = {"id": 7001, "first_name": "Ann"}
CONFLICT = "Conflict: terminated by other getUpdates request"


async def test_on_telegram_it_is_told_though_every_other_poll_succeeds(bot, caplog):
    chat = await bot.chat("telegram")
    platform = chat.world.platform
    for _ in range(3):
        chat.api.faults.append(bot_api.error(409, CONFLICT, "getUpdates"))
        await chat.say("Ann", "hello")
        assert "another bot" in bot.service.ailments()[0]
        bot.clock.moment += MINUTE
    assert caplog.text.count("Stop the other copy") == 1
    bot.clock.moment += 3 * MINUTE
    assert platform.ailments() == []
    caplog.clear()


async def test_on_discord_what_the_other_has_acknowledged_is_left_to_it(bot, discord, caplog):
    bot.desk.press = bot.desk.command = served = AsyncMock(return_value=Answer("Done"))
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        taken = discord_api.error(400, 40060, "/callback", times=2)
        discord.faults.append(taken)
        await discord.press(1, ANN, Message("1", ""), "theirs")
        await discord.slash(1, ANN, "rally", "new")
        await until(lambda: not taken.times and platform.ailments())
        await discord.press(1, ANN, Message("1", ""), "ours")
        await until(lambda: any("/webhooks" in line for line, *_ in discord.requests))
        assert [call.args[1] for call in served.await_args_list] == ["ours"]
        assert "another bot" in platform.ailments()[0]
        bot.clock.moment += 11 * MINUTE
        assert platform.ailments() == []
    assert caplog.text.count("Stop the other copy") == 1
    caplog.clear()


async def test_our_own_acknowledgement_whose_answer_was_lost_is_no_other_bot(bot, discord):
    bot.desk.press = AsyncMock(return_value=Answer())
    async with connected(bot, discord) as platform:
        await until(lambda: discord.greetings)
        discord.faults.append(discord_api.error(502, 0, "/callback", after_effect=True))
        await discord.press(1, ANN, Message("1", ""), "ours")
        await until(lambda: bot.desk.press.called or platform.ailments())
        assert platform.ailments() == []
