"""Time for which the bot was down counts against nobody. It starts on Monday at 09:00 UTC."""

import pytest

from tests.support.races import mornings, race_card, set_out


async def stopped(bot, hours):
    await bot.restart(hours_later=hours)


async def cut_off(bot, hours):
    platform = bot.service._platforms["plain"]
    await bot.service.uptime.look()
    platform.ready = False
    for _ in range(4):
        bot.clock.moment += hours * 900
        await bot.service.uptime.look()
        await bot.settle()
    platform.ready = True
    await bot.service.uptime.look()
    await bot.settle()


async def asleep(bot, hours):
    """The machine's monotonic clock stands still."""
    await bot.service.uptime.look()
    bot.clock._moment += hours * 3600
    await bot.settle()


@pytest.mark.parametrize("down", [stopped, cut_off, asleep])
async def test_a_week_down_makes_nobody_idle_or_absent(bot, chat, down):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    lobby = await bot.chat()
    await lobby.open_lobby("rally", "Ann")
    await bot.idle(hours=1)
    await down(bot, 7 * 24)
    await bot.restart()
    assert "▶ Start" in lobby.board.labels
    assert "Only the players" in (await chat.say("Eve", "/rally end")).text
    assert "in 7 hours" in (await chat.say("Ben", "/rally skip")).text
    await bot.idle(hours=71.5)
    assert "put it away" in lobby.last.text
    assert "End this game now" in (await chat.say("Eve", "/rally end")).text


@pytest.mark.parametrize(("down", "days"), [(stopped, 3), (cut_off, 3), (None, 1)])
async def test_an_outage_breaks_no_streak_but_two_missed_days_do(bot, chat, down, days):
    await set_out(chat, "Ann")
    await bot.idle(hours=24)
    await set_out(chat, "Ann")
    await bot.idle(hours=11)
    await (down(bot, 55) if down else bot.idle(hours=55))
    await set_out(chat, "Ann")
    await bot.wait(seconds=11)
    counted = (await chat.say("Ann", "/rally stats")).text
    assert counted.count("a streak of 3 days") == 2 * (days == 3)
    assert ("Ann: 3 races" in counted, "3 days in a row" in race_card(chat).text) == (
        True,
        days == 3,
    )


async def test_whoever_an_outage_kept_from_finishing_gets_time_to(bot, chat):
    ann, ben = await set_out(chat, "Ann"), await set_out(chat, "Ben")
    await bot.restart(hours_later=24)
    assert not mornings(chat)
    await ann.finish()
    await bot.wait(hours=4)
    await ben.finish()
    await bot.wait(seconds=11)
    assert len(mornings(chat)) == 1
    assert ("🥇 Ann" in race_card(chat).text, race_card(chat).text.count("late")) == (True, 1)


async def test_a_finish_after_a_weeks_outage_reaches_its_card(bot, chat):
    racer = await set_out(chat, "Ben")
    await bot.restart(hours_later=7 * 24)
    await racer.finish()
    await bot.wait(seconds=11)
    assert "🥇 Ben" in race_card(chat).text
