"""What makes a race a contest: ties, help apart, sharing, feats and streaks."""

import re

import pytest

from bot.games import VIEWS
from tests.support.history import add_crowd
from tests.support.races import Racer, finish_in, race, race_card, set_out, sleep_until

_STORIES = {
    "gingerbread": "🧙{0,2}(👣|×\\d+|🔑)+[🏁🧙]",
    "rally": "(☁️|🌀|×\\d+|…|[🪔💍👑🐚])+",
}


@pytest.fixture
async def chat(chat):
    await chat.say("Ann", "/rally today")
    return chat


async def seat_a_little_one(chat):
    await chat.open_lobby("rally", "Ann")
    await chat.choose("Ann", "🐣", "Little one: Red")
    await chat.say("Ann", "/rally name Mia")
    await chat.end("Ann", "rally")


async def test_a_tie_is_one_line_and_help_takes_no_medal_also_in_the_replay(bot, chat, monkeypatch):
    await seat_a_little_one(chat)
    await finish_in(chat, "Ann", -2, child="Mia")
    await finish_in(chat, "Eve", -1, hint=True)
    for person, over_par in (("Ann", 1), ("Ben", 1), ("Cleo", 2), ("Dan", None)):
        await finish_in(chat, person, over_par)
    await sleep_until(bot, 12)
    assert race_card(chat).text.split("\n\n")[0].split("\n")[1:] == [
        "🥇 Ann and Ben: 9 turns",
        "🥉 Cleo: 10 turns",
        "Made it with a little help:",
        "🌟 Mia: 6 turns 🐣",
        "🌟 Eve: 7 turns 💡",
        "▫️ Dan: didn’t make it this time",
    ]
    assert "A first win for Mia, Ann, and Ben!" in race_card(chat).text
    assert "📍 My place" not in race_card(chat).labels
    worn = []
    monkeypatch.setattr(VIEWS["rally"].race_painter, "race", lambda _, p: worn.extend(p) or b"GIF")
    await chat.tap("Ann", "🎬", race_card(chat))
    assert worn == [1, 1, 3, None, None, None]
    assert "\n1. Ann and Ben: 9 turns\n3. Cleo: 10 turns\n⭐ Mia" in chat.last.text


async def test_a_hint_says_what_it_costs_until_it_is_taken(chat):
    racer = await Racer(chat, "Ann").play()
    await chat.tap("Ann", "💡 Hint (no 🥇)", racer.message)
    assert "💡 Hint" in (await racer.move()).message.labels


async def test_on_a_long_card_everyone_finds_their_own_place(bot, chat):
    add_crowd(bot.path, 40)
    await finish_in(chat, "Ann", 22)
    await finish_in(chat, "Ann", None, child="Mia")
    await sleep_until(bot, 12)
    card, posts = race_card(chat), len(chat.history)
    assert (await chat.tap("Ann", "My place", card)).text.split("\n") == [
        "🌙 January 11, Ann: place 21 of 42, 30 turns",
        "🌙 January 11, Mia: didn’t make it this time",
    ]
    assert "Tap Play" in (await chat.tap("Ben", "My place", card)).text
    assert ("Ann: 30" in card.text, len(chat.history)) == (False, posts)


async def test_a_short_answer_has_room_for_the_places_that_the_card_leaves_out(bot):
    group = await bot.chat("telegram")
    await group.say("Ann", "/rally today")
    add_crowd(bot.path, 40)
    for day in (11, 12):
        await sleep_until(bot, day)
        for game in ("gingerbread", "rally"):
            await race(group, "Ann", game)
        await set_out(group, "Ann", "Mia")
    await group.say("Ann", "/rally today")
    told = (await group.tap("Ann", "My place", race_card(group))).text
    assert ("🌙 January 11, Ann: " in told, "🌙 January 11, Mia: didn’t" in told) == (True, True)


async def test_share_posts_one_line_of_emoji_once_and_tells_no_route(real_chat, game):
    chat = real_chat
    racer = await race(chat, "Ann", game)
    ended, posts = racer.message, len(chat.history)
    line = re.search(f"(?m)^.*, January 11: {_STORIES[game]} .*$", ended.text)[0]
    await racer.tap("Share")
    await racer.chat.tap("Ann", "Share", ended)
    (post,) = chat.history[posts:]
    assert (post.text, post.silent) == (f"Ann has raced!\n{line}", True)
    assert "💬 Share" not in racer.message.labels
    await chat.tap("Ben", "Today", chat.last)
    assert "the race of January 11" in chat.last.text


async def test_a_story_has_a_sign_for_each_turn(chat, game):
    racer = await race(chat, "Ann", game, by_hints=True)
    assert "in place of a medal" in racer.message.text
    story, turns = re.search(r"11: (\S+) (\d+) turns 💡", racer.message.text).groups()
    story = re.sub(r"(.)×(\d+)", lambda run: run[1] * int(run[2]), story.replace("\ufe0f", ""))
    prizes = {"gingerbread": "🔑🔑🔑🏁", "rally": "🪔💍👑🐚"}[game]
    assert (len(story), sorted(re.sub("[👣☁🌀]", "", story))) == (int(turns), sorted(prizes))


async def test_someone_who_has_left_shares_nothing(bot):
    group = await bot.chat("telegram")
    racer = await race(group, "Ann", "rally")
    assert "📋 Copy" in racer.message.labels
    group.leave_unannounced("Ann")
    posts = len(group.history)
    assert (
        "for the people in its group" in (await racer.chat.tap("Ann", "Share", racer.message)).text
    )
    assert len(group.history) == posts


@pytest.mark.parametrize(("time", "told"), [("00:10", "in the chat now"), ("09:00", "has closed")])
async def test_where_members_are_unknown_a_run_is_shared_until_its_ranking_closes(bot, time, told):
    racer = await race(await bot.chat("telegram"), "Ann", "rally")
    await sleep_until(bot, 12, time)
    assert told in (await racer.chat.tap("Ann", "Share", racer.message)).text


async def test_the_morning_names_a_first_win_a_best_and_a_streak_each_in_its_time(bot, chat):
    told = []
    for day, results in enumerate([(2, 3), (2, 4), (3, 1)], 12):
        for person, over_par in zip(("Ann", "Ben"), results, strict=True):
            await finish_in(chat, person, over_par)
        await sleep_until(bot, day)
        told.append(re.findall("(?m)^. A (.*)!", race_card(chat).text))
    await finish_in(chat, "Ann", 1)
    await sleep_until(bot, 15)
    assert told == [["first win for Ann"], [], ["first win for Ben", "streak of 3 days for Ann"]]
    assert "A personal best for Ann!" in race_card(chat).text


async def test_one_missed_day_in_seven_leaves_a_streak_standing_and_the_post_says_so(bot, chat):
    for day in (11, 12):
        await sleep_until(bot, day)
        await finish_in(chat, "Ann", 0)
    await sleep_until(bot, 14)
    assert chat.last.text.startswith("🔥 Nobody raced yesterday, but your streak of 2 days stands")
    await finish_in(chat, "Ann", 0)
    await sleep_until(bot, 15)
    assert "streak of 3 days for Ann! One missed day a week is forgiven" in chat.last.text
    posts = len(chat.history)
    await sleep_until(bot, 16)
    assert len(chat.history) == posts
    assert "streak" not in (await chat.say("Ann", "/rally stats")).text


@pytest.mark.parametrize(("plays_on", "invited_on"), [(None, 19), (15, 23)])
async def test_a_silent_week_brings_one_quiet_invitation(bot, chat, plays_on, invited_on):
    def invitations():
        return [each for each in chat.history if "quiet week" in each.text]

    await finish_in(chat, "Ann", 0)
    if plays_on:
        await sleep_until(bot, plays_on)
        await chat.start_game("rally", "Ann")
        await chat.end("Ann", "rally")
    await sleep_until(bot, invited_on, "07:00")
    assert not invitations()
    await sleep_until(bot, invited_on + 30)
    assert [(each.silent, each.id) for each in invitations()] == [(True, chat.last.id)]
    assert f"January {invited_on}" in chat.last.text
    await finish_in(chat, "Ben", 0)
    await sleep_until(bot, invited_on + 40)
    assert len(invitations()) == 2
