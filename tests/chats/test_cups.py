"""The week's cup. The clock starts on Monday 11 January, and par is made to be 8 turns."""

import re
from collections import Counter
from datetime import UTC, datetime
from io import BytesIO
from random import Random

import discord
import pytest
from PIL import Image

from bot.characters import length
from tests.platforms.test_busy_server import thread_of
from tests.support.boards import HUT
from tests.support.races import Racer, finish_in, race_card, set_out, sleep_until
from tests.support.running_bot import execute

_FIGURE = "[🐱🐼🦊🐸🐰🐻🐧🐶🐨] "


@pytest.fixture
async def chat(chat):
    await chat.say("Ann", "/rally today")
    return chat


def podium(chat):
    (post,) = (each for each in chat.messages if "The cup for" in each.text)
    return re.sub(_FIGURE, "", post.text.split("\n\n")[0]).split("\n")[1:-1]


async def stats(chat, person="Ann"):
    return (await chat.say(person, "/rally stats")).text


@pytest.mark.real_pictures
async def test_mondays_one_post_has_the_podium_and_the_best_five_days_count(bot, chat):
    for day in range(11, 18):
        await sleep_until(bot, day)
        await finish_in(chat, "Ann", 2)
        if day not in (13, 17):
            await finish_in(chat, "Ben", 1)
        await finish_in(chat, "Cleo", None)
    await finish_in(chat, "Dan", None)
    await sleep_until(bot, 18, "07:00")
    before = len(chat.history)
    await sleep_until(bot, 18, "23:00")
    (post,) = chat.history[before:]
    assert podium(chat) == ["🥇 Ben: 45 points", "🥈 Ann: 40 points", "🥉 Cleo: 5 points"]
    assert (Image.open(BytesIO(post.file)).size, post.silent) == ((1000, 700), True)
    assert ("Yesterday in Rally" in post.text, post.labels[0]) == (True, "▶ Play")
    assert "Week of January 11: Ben (45)" in await stats(chat)


@pytest.mark.parametrize(
    ("how", "points"),
    [
        ({"over_par": -1}, 11),
        ({"over_par": 30}, 4),
        ({"over_par": 1, "tries": 2}, 6),
        ({"over_par": -1, "hint": True}, 3),
    ],
)
async def test_a_days_points_are_the_better_races_and_show_once_it_is_over(bot, chat, how, points):
    await finish_in(chat, "Ann", **how)
    for person in ("Ann", "Ben"):
        await finish_in(chat, person, None, game="gingerbread")
    await sleep_until(bot, 12, "07:00")
    assert "cup" not in await stats(chat)
    await sleep_until(bot, 12)
    assert f"This week’s cup: Ann ({points}), Ben (1)" in race_card(chat).text
    await finish_in(chat, "Ben", 0)
    assert f"up to January 11:\n1. Ann: {points} points\n2. Ben: one point" in await stats(chat)


async def test_games_at_the_table_earn_once_a_day_and_bring_a_podium_with_no_race(bot):
    chat = await bot.chat()
    for winner, loser in (("Ann", "Ben"), ("Ann", "Ben"), ("Cleo", "Ben")):
        await chat.start_game("gingerbread", winner, loser, file=HUT)
        await chat.play_out()
    winners = {name for name in ("Ann", "Ben", "Cleo") if f"({name}) win" in str(chat.history)}
    await chat.start_game("gingerbread", "Dan", file=HUT)
    await chat.end("Dan", "gingerbread")
    before = len(chat.history)
    await sleep_until(bot, 19)
    assert len(chat.history) == before + 1
    assert set(re.findall("Ann|Ben|Cleo", podium(chat)[0])) == winners
    assert podium(chat)[0].endswith(": 3 points")
    assert "Dan" not in chat.last.text


async def test_nobody_wins_a_cup_alone_and_a_chat_can_do_without_the_post(bot, chat):
    quiet = await bot.chat()
    await quiet.say("Ann", "/rally today")
    await quiet.change_settings("Morning", "No")
    for where, person in ((chat, "Ann"), (quiet, "Ben"), (quiet, "Cleo")):
        await finish_in(where, person, 0)
    before = len(quiet.history)
    await sleep_until(bot, 20)
    assert ("cup" in str(chat.history), len(quiet.history)) == (False, before)
    assert "Past winners" in await stats(quiet)


@pytest.mark.parametrize("mishap", ["none", "restart", "outage", "zone", "forget", "late forget"])
async def test_the_result_is_the_same_whatever_happens(bot, chat, mishap):
    for day in (11, 17):
        await sleep_until(bot, day)
        for person, over_par in (("Ann", 0), ("Ben", 1), ("Cleo", 2), ("Dan", 3)):
            await finish_in(chat, person, over_par)
    expected = ["🥇 Ann: 20 points", "🥈 Ben: 18 points", "🥉 Cleo: 16 points"]
    if mishap == "zone":
        await chat.say("Ann", "/rally zone Honolulu")
    if mishap in ("restart", "outage"):
        await bot.restart(hours_later=75 * (mishap == "outage"))
    if mishap == "forget":
        await chat.tap("Dan", "Yes", (await chat.say("Dan", "/rally forget")).card)
    if mishap == "late forget":
        await sleep_until(bot, 18)
        await chat.tap("Ann", "Yes", (await chat.say("Ann", "/rally forget")).card)
        await chat.say("Ben", "/rally today")
        assert "Past winners" not in await stats(chat, "Ben")
        del expected[0]
    await sleep_until(bot, 21)
    assert podium(chat) == expected


async def test_a_run_that_an_outage_has_cut_short_still_counts_for_the_cup(bot, chat):
    await finish_in(chat, "Ben", 9)
    await sleep_until(bot, 16, "19:00")
    await chat.say("Ann", "/rally today")
    ann = await (await Racer(chat, "Ann").play()).move()
    await bot.restart(hours_later=41)
    assert "The cup for" not in str(chat.history)
    await ann.finish()
    await sleep_until(bot, 19)
    assert re.search("Ann.*: ([4-9]|1\\d) points", "\n".join(podium(chat)))


async def test_someone_who_is_taken_off_the_race_leaves_the_cup(bot, chat):
    for over_par, person in enumerate(("Ann", "Ben", "Cleo")):
        await finish_in(chat, person, over_par)
    chat.admins.add("Ben")
    listed = await chat.tap("Ben", "Racers", (await chat.say("Ben", "/rally settings")).card)
    await chat.tap("Ben", "🚫 Ann", listed.card)
    await sleep_until(bot, 18)
    assert podium(chat) == ["🥇 Ben: 9 points", "🥈 Cleo: 8 points"]


async def test_a_crowd_fits_and_everyone_finds_their_place(bot, chat):
    people = [f"P{number}" for number in range(10, 35)]
    chat.names = {person: person + "😀" * 30 for person in people}
    for number, person in enumerate(people):
        await finish_in(chat, person, number // 12)
    await sleep_until(bot, 12)
    card = (await chat.say("P34", "/rally stats")).card
    assert re.search("25. P34.*: 8 points", card.text)
    pages = [(await chat.tap("P34", "everyone", card)).card]
    while "›" in pages[-1].labels[-1]:
        pages.append((await chat.tap("P34", "›", pages[-1])).card)
    places = re.findall(r"(?m)^(\d+)\. P", "\n".join(page.text for page in pages))
    assert Counter(places) == {"1": 12, "13": 12, "25": 1}
    await sleep_until(bot, 18)
    (line,) = podium(chat)
    assert (line.endswith("and 9 more: 10 points"), length(chat.last.text) <= 1000) == (True, True)


@pytest.mark.parametrize("seed", range(2))
async def test_in_four_weeks_of_any_play_the_bot_posts_once_a_day_at_most(bot, chat, seed):
    rng, scored = Random(seed), {}
    for day in range(11, 39):
        await sleep_until(bot, day)
        for person in ("Ann", "Ben", "Cleo") if rng.random() < (0.8 if day < 26 else 0.1) else ():
            if rng.random() < 0.8:
                await finish_in(chat, person, over_par := rng.randrange(6))
                scored.setdefault((day - 11) // 7, {}).setdefault(person, []).append(10 - over_par)
    await sleep_until(bot, 39)
    days = [datetime.fromtimestamp(each.at, UTC).date() for each in chat.history]
    assert (len(days), len(days) > 10) == (len(set(days)), True)
    best = [
        max(sum(sorted(each)[-5:]) for each in week.values())
        for week in scored.values()
        if len(week) > 1
    ]
    sql = "SELECT DISTINCT monday, points FROM podiums WHERE place = 1 ORDER BY monday"
    assert [points for _, points in execute(bot.path, sql)] == best


@pytest.mark.parametrize("how", ["forget", "bar"])
async def test_the_posted_podium_drops_someone_who_last_raced_days_ago(bot, chat, how):
    for over_par, person in enumerate(("Ann", "Ben", "Cleo")):
        await finish_in(chat, person, over_par)
    await sleep_until(bot, 18)
    posts = len(chat.history)
    if how == "forget":
        await chat.tap("Ann", "Yes", (await chat.say("Ann", "/rally forget")).card)
    else:
        chat.admins.add("Ben")
        listed = await chat.tap("Ben", "Racers", (await chat.say("Ben", "/rally settings")).card)
        await chat.tap("Ben", "🚫 Ann", listed.card)
    await bot.wait(seconds=60)
    assert (podium(chat), len(chat.history)) == (["🥈 Ben: 9 points", "🥉 Cleo: 8 points"], posts)


async def test_a_new_zone_brings_back_no_sunday_that_has_closed(bot, chat):
    await finish_in(chat, "Ann", 0)
    await sleep_until(bot, 18)
    await chat.say("Ann", "/rally zone Honolulu")
    assert "January 18" in (await finish_in(chat, "Ann", 0)).message.text


async def test_points_tell_no_par_while_an_outage_keeps_the_race_open(bot, chat):
    await finish_in(chat, "Ben", 1)
    await sleep_until(bot, 11, "19:00")
    await set_out(chat, "Ann")
    await bot.restart(hours_later=17)
    assert "cup" not in await stats(chat)
    await sleep_until(bot, 12, "17:00")
    assert "Ben: 9 points" in await stats(chat)


async def test_a_game_from_before_the_notice_of_a_supergroup_keeps_its_points(bot):
    group, supergroup = await bot.chat("telegram", place=-5), await bot.chat("telegram")
    await group.say("Ann", "/rally today")
    await supergroup.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await supergroup.play_out()
    await group.service_message(migrate_to_chat_id=supergroup.place)
    await sleep_until(bot, 18)
    assert [line[-8:] for line in podium(supergroup)] == ["3 points", "2 points"]


@pytest.mark.parametrize("channel_plays", [True, False])
async def test_a_threads_game_earns_for_its_channel_only_if_people_play_there(bot, channel_plays):
    channel = await bot.chat("discord")
    if channel_plays:
        await channel.open_lobby("rally", "Cleo")
    real = channel.world.platform.client.get_channel(channel.channel.id)
    await real.create_thread(name="ours", type=discord.ChannelType.public_thread)
    thread = await thread_of(channel)
    await thread.start_game("gingerbread", "Ann", "Ben", file=HUT)
    await thread.play_out()
    await sleep_until(bot, 18)
    has_cup = ["The cup for" in str(each.messages) for each in (channel, thread)]
    assert has_cup == [channel_plays, not channel_plays]
