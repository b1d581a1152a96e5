"""A change of time zone takes no result away, skips no day and repeats none."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chats.days import day_of, keep_the_day, morning_after
from bot.chats.model import Address, Chat
from bot.chats.zones import fixed_zone
from bot.races.days import Days
from tests.support.races import Racer, mornings, race, race_card, set_out

MONDAY = date(2027, 1, 11)


@pytest.mark.parametrize(
    ("at", "zone", "morning"),
    [
        ("01-11 23:30", "Tokyo", "Tue 00"),
        ("01-11 16:00", "Tokyo", "Tue 00"),
        ("01-11 10:00", "Tokyo", "Mon 23"),
        ("01-11 02:00", "Los Angeles", "Tue 16"),
        ("01-11 20:00", "Kiritimati", "Tue 00"),
    ],
)
async def test_a_zone_that_is_set_after_racing(bot, chat, at, zone, morning):
    bot.clock.set(f"2027-{at}")
    await race(chat, "Ann", "rally")
    await chat.say("Ann", f"/rally zone {zone}")
    assert "January 11" in (await Racer(chat, "Ben").play()).message.text
    await bot.wait(seconds=11)
    assert "🥇 Ann" in race_card(chat).text
    while not mornings(chat):
        await bot.wait(hours=0.25)
    assert f"{datetime.fromtimestamp(mornings(chat)[0].at, UTC):%a %H}" == morning
    assert "🥇 Ann" in mornings(chat)[0].text
    assert "January 12" in (await set_out(chat, "Ann")).message.text
    assert "Ann: 2 races, a streak of 2 days; best" in (await chat.say("Ann", "/rally stats")).text


async def test_going_west_after_the_morning_post_reopens_nothing(bot, chat):
    left = await set_out(chat, "Ann")
    await bot.idle(hours=23.5)
    await chat.say("Ann", "/rally zone Honolulu")
    assert "January 12" in (await Racer(chat, "Ben").play()).message.text
    await left.finish()
    await bot.wait(hours=12)
    assert (len(mornings(chat)), "finished late" in race_card(chat).text) == (1, True)


async def test_new_quiet_hours_move_the_morning(bot, chat):
    await chat.say("Ann", "/rally zone UTC")
    await set_out(chat, "Ann")
    await chat.change_settings("Quiet", "21:00")
    await bot.idle(hours=22.1)
    assert mornings(chat)


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(-12, 14)), min_size=1, max_size=5))
def test_whatever_the_zones_the_days_follow_each_other(changes):
    chat = Chat(1, Address("", ""), "")
    now, days = datetime(2027, 1, 11, 0, 30, tzinfo=UTC).timestamp(), []
    for hours, offset in [*changes, (24 * 5, None)]:
        for _ in range(hours):
            days.append(day_of(chat, now))
            assert morning_after(chat, days[-1]) > now
            now += 3600
        if offset is not None:
            before, chat = chat, replace(chat, zone=fixed_zone(60 * offset))
            keep_the_day(chat, before, now)
            assert day_of(chat, now) == day_of(before, now)
    assert {(b - a).days for (a, _), (b, _) in pairwise(groupby(days))} == {1}
    assert day_of(chat, now) == day_of(replace(chat, kept_day=None), now)


@given(st.sets(st.integers(-2, 24)), st.sets(st.integers(-2, 24), max_size=3), st.booleans())
def test_a_streak_is_what_living_through_the_days_gives(ages, excused, is_keen):
    def as_days(ages):
        days = Days()
        for age in ages:
            days = Days.read(str(days.plus(MONDAY - timedelta(age))))
        return days

    raced, length, forgiven = {*range(25)} - ages if is_keen else ages, 0, None
    for age in range(24, -1, -1):
        if age in raced:
            length += 1
        elif age and age not in excused:
            stands = length and (forgiven is None or forgiven - age >= 7)
            length, forgiven = (length, age) if stands else (0, None)
    assert as_days(raced).streak(MONDAY, as_days(excused)) == (length, forgiven)
    assert len(as_days(raced)) == len(raced)
