"""Players who stay away or leave."""

from datetime import UTC, datetime

import pytest

from tests.support.boards import HUT


async def test_after_eight_waking_hours_the_others_may_have_the_turn_played(bot, chat, game):
    bot.clock.set("2027-01-11 18:00")
    await chat.say("Ann", "/gingerbread zone UTC")
    await chat.change_settings("Reminders", "Never")
    await chat.start_game(game, "Ann", "Ben")
    absent, waiting, posts = chat.mover, chat.other(), len(chat.history)
    await bot.wait(hours=17)
    assert "in an hour" in (await chat.say(waiting, f"/{game} skip")).text
    await bot.wait(hours=1)
    assert len(chat.history) == posts, "the button appears without a new message"
    assert "players" in (await chat.tap("Cleo", "Play this turn")).text
    await chat.tap(waiting, "Play this turn")
    assert f"({absent}) was away, so the others had the computer play a turn" in chat.board.text
    assert chat.mover == waiting
    await chat.hand_over()
    assert (chat.mover, chat.board.alerts) == (absent, [chat.id_of(absent)])


async def test_the_offer_holds_when_a_new_zone_finds_a_night_in_the_wait(bot, chat):
    bot.clock.set("2027-01-11 21:00")
    await chat.start_game("rally", "Ann", "Ben")
    absent, waiting = chat.mover, chat.other()
    await bot.wait(hours=11)
    await chat.say(waiting, "/rally zone UTC")
    cards = {person: (await chat.tap(person, "More")).card for person in (absent, waiting, "Eve")}
    assert [p for p, card in cards.items() if "Play this turn" in str(card.labels)] == [waiting]
    await chat.tap(waiting, "Play this turn")
    assert f"({absent}) was away" in chat.board.text


@pytest.mark.parametrize("taps", [[], ["Reminders", "Never"]], ids=["reminders", "none"])
async def test_a_leaver_is_not_reminded_and_the_rest_finish(bot, real_chat, taps):
    chat = real_chat
    await chat.change_settings(*taps)
    await chat.start_game("gingerbread", "Ann", "Ben", file=HUT)
    leaver = chat.mover
    chat.leave_unannounced(leaver)
    await bot.wait(hours=9)
    assert not chat.reminders
    await chat.tap("Cleo", "Join as")
    del chat.ids[leaver]
    assert "win" in (await chat.play_out()).text


async def test_a_week_with_nights_a_restart_and_an_absent_player(bot, real_chat):
    chat = real_chat
    await chat.say("Ann", "/rally zone Berlin")
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["Treasures"] * 2)
    covered = 0
    for hour in range(1, 7 * 24):
        bot.clock.moment += 3600
        posts = len(chat.history)
        await (bot.restart() if hour == 50 else bot.settle())
        is_night = not 8 <= (datetime.fromtimestamp(bot.clock.moment, UTC).hour + 1) % 24 < 22
        assert not (is_night and len(chat.history) > posts), "the bot keeps quiet at night"
        if is_night or chat.is_over or hour % 3:
            continue
        if chat.mover != "Cleo" or hour < 24:
            await chat.move()
        elif "Play this turn for them" in chat.board.labels:
            await chat.tap("Ann", "Play this turn")
            covered += 1
    assert covered >= 3
    assert all(len(message.alerts) <= 1 for message in chat.history if message.moves)
    assert "win" in (await chat.play_out()).text


async def test_a_leaver_is_noticed_though_the_platform_was_slow_to_come_up(bot):
    chat = await bot.chat("telegram")
    await chat.start_game("rally", "Ann", "Ben")
    chat.leave_unannounced(chat.mover)
    chat.world.platform.ready = False
    await bot.wait(hours=30)
    chat.world.platform.become_ready()
    await bot.wait(hours=0.25)
    assert ("seat is empty" in chat.board.text, chat.reminders) == (True, [])


async def test_one_who_leaves_after_the_last_reminder_is_noticed_at_the_next_board(bot, real_chat):
    await real_chat.start_game("rally", "Ann", "Ben")
    await bot.wait(hours=25)
    waiting = real_chat.other()
    real_chat.leave_unannounced(real_chat.mover)
    await real_chat.say(waiting, "/rally board")
    assert "seat is empty" in real_chat.board.text
