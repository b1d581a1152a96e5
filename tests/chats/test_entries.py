"""Who gets onto a chat's race card."""

import pytest

from tests.support.bot_api import BOT
from tests.support.races import Racer, borrow_built_in_boards, race_card, set_out
from tests.support.running_bot import RunningBot


@pytest.fixture
async def group(tmp_path, monkeypatch):
    borrow_built_in_boards(monkeypatch)
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        yield await bot.chat("telegram", place=-5)


async def follow(racer, card):
    return await racer.chat.say(racer.person, f"/start {card.data('▶').partition('=')[2]}")


async def try_every_way_in(eve, card, old):
    """With the link, by typing a name, and from a message that was kept."""
    replies = [await follow(eve, card), await eve.chat.tap("Eve", "👤", old)]
    replies.append(await eve.chat.say("Eve", "/rally today Spam"))
    for reply in [*replies]:
        for label, data in reply.card.buttons if reply.card else ():
            if "📣" in label:
                replies.append(await eve.chat.press("Eve", reply.card, data))
    for reply in replies:
        if reply.card and reply.card.moves:
            await eve.chat.tap("Eve", reply.card.moves[0], reply.card)
    await eve.chat.bot.wait(seconds=11)
    return replies[0].text


@pytest.mark.parametrize(
    ("days", "how", "told"),
    [
        (200, "unknown", "“/rally_today” in the group"),
        (1, "unknown", "“/rally_today” in the group"),
        (200, "seen by an admin bot", "people in its group"),
        (0, "seen by an admin bot", "people in its group"),
        (0, "announced", "people in its group"),
    ],
)
async def test_someone_who_has_left_posts_nothing_there(group, days, how, told):
    await (await set_out(group, "Eve", "Kid")).finish()
    await group.say("Ann", "/rally today")
    card, eve = race_card(group), await (await Racer(group, "Eve").play()).finish()
    if how == "seen by an admin bot":
        group.leave_unannounced("Eve")
    if how == "announced":
        await group.service_message(left_chat_member=group.user("Eve"))
    await group.bot.idle(hours=24 * days + 0.1)
    await group.say("Ann", "/rally today")
    before = [message.text for message in group.messages]
    eve.chat.names["Eve"] = "Spam"
    assert told in await try_every_way_in(eve, card, eve.message)
    assert [message.text for message in group.messages] == before


async def test_a_run_that_was_only_opened_puts_no_name_on_an_old_card(group):
    await set_out(group, "Ann")
    eve = await Racer(group, "Eve").play()
    await group.bot.idle(hours=24)
    await eve.finish()
    await group.bot.wait(seconds=11)
    assert not any("Eve" in message.text for message in group.messages)


async def test_a_member_gets_from_an_old_card_to_todays_race(group):
    await group.say("Ann", "/rally today")
    card = race_card(group)
    group.api.members[group.place, BOT["id"]] = "administrator"
    await group.bot.idle(hours=72)
    await (await Racer(group, "Oma").play(card)).move()
    await group.bot.wait(seconds=11)
    assert ("January 14" in group.last.text, "Oma: on the way" in group.last.text) == (True, True)


async def test_where_telegram_will_not_say_todays_link_is_enough_and_a_leaver_can_return(group):
    ben = await set_out(group, "Ben")
    await group.service_message(left_chat_member=group.user("Ben"))
    assert "people in its group" in (await follow(ben, race_card(group))).text
    assert (await set_out(group, "Ben")).message.moves


async def test_a_link_dies_with_its_chats_place_on_the_list(group):
    ben = await set_out(group, "Ben")
    group.bot.options["allowed"] = ["-6"]
    await group.bot.restart()
    assert "put away" in (await follow(ben, race_card(group))).text


async def racers_card(chat):
    chat.admins.add("Ann")
    return (await chat.tap("Ann", "Racers", (await chat.say("Ann", "/rally settings")).card)).card


async def test_an_admin_takes_a_racer_off_and_keeps_them_off_until_they_relent(bot, real_chat):
    chat = real_chat
    await set_out(chat, "Ben")
    await set_out(chat, "Eve", "Kid")
    eve, card = await set_out(chat, "Eve"), await racers_card(chat)
    assert "admin" in (await chat.tap("Ben", "🚫 Eve", card)).text
    await chat.tap("Ann", "🚫 Eve", card)
    assert "taken you off" in (await eve.finish()).message.text
    await bot.wait(seconds=11)
    shown = race_card(chat).text + (await chat.say("Ann", "/rally stats")).text
    assert [shown.count(name) for name in ("Ben", "Eve", "Kid")] == [2, 0, 0]
    assert "taken you off" in (await chat.say("Eve", "/rally today Spam")).text
    await chat.tap("Ann", "↩️ Eve", await racers_card(chat))
    await bot.wait(seconds=11)
    assert ("🥇 Eve" in race_card(chat).text, "Kid" in race_card(chat).text) == (True, True)
    assert "Eve: one race; best" in (await chat.say("Ann", "/rally stats")).text


async def test_being_forgotten_lifts_no_bar_and_a_bar_holds_in_its_own_place_only(bot, chat):
    await set_out(chat, "Eve")
    await chat.tap("Ann", "🚫 Eve", await racers_card(chat))
    question = (await chat.say("Eve", "/rally forget")).card
    assert "mark made from your id" in question.text
    await chat.tap("Eve", "Yes", question)
    assert "taken you off" in (await chat.tap("Eve", "▶", race_card(chat))).text
    assert (await set_out(await bot.chat(), "Eve")).message.moves
    await chat.tap("Ann", "↩️ a player", await racers_card(chat))
    assert (await set_out(chat, "Eve")).message.moves


async def test_an_admin_finds_every_racer_on_some_page(chat):
    for number in range(10):
        await set_out(chat, f"P{number}")
    first = await racers_card(chat)
    second = (await chat.tap("Ann", "More", first)).card
    found = [label for label in (*first.labels, *second.labels) if "🚫" in label]
    assert found == [f"🚫 P{number}" for number in range(10)]


async def test_a_run_that_was_opened_before_leaving_is_withdrawn(group):
    await group.say("Ann", "/rally today")
    eve = await Racer(group, "Eve").play()
    await group.service_message(left_chat_member=group.user("Eve"))
    await eve.move()
    await group.bot.wait(seconds=11)
    assert "Nobody has raced" in race_card(group).text


async def test_a_racer_of_long_ago_can_be_taken_out_of_the_stats(bot, chat):
    await set_out(chat, "Eve")
    await bot.idle(hours=240)
    await chat.tap("Ann", "🚫 Eve", await racers_card(chat))
    assert "Eve" not in (await chat.say("Ann", "/rally stats")).text
