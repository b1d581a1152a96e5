"""A name belongs to its place, and a child on a parent's phone is a player."""

import re

import pytest

from tests.support.races import Racer, mornings, race, race_card, set_out
from tests.support.running_bot import execute


async def stats(chat, person="Ann"):
    return (await chat.say(person, "/rally stats")).text


def all_shown(chat):
    return "\n".join(message.text for message in (*chat.history, *chat.messages))


def is_stored(bot, name):
    return any(name.encode() in path.read_bytes() for path in bot.path.parent.iterdir())


@pytest.mark.parametrize("platform", ["plain", "discord"])
async def test_each_server_sees_only_the_nickname_that_was_given_there(bot, platform):
    family, guild = await bot.chat(platform), await bot.chat(platform)
    family.names["Ann"], guild.names["Ann"] = "Mummy", "Dragonslayer"
    for chat in (family, guild):
        await chat.start_game("rally", "Ann", "Ben")
        await chat.win("Ann", "Ben", "rally")
        await chat.tap("Ben", "Rematch")
        await set_out(chat, "Ann")
    await bot.idle(hours=24)
    for chat, own, other in ((family, "Mummy", "Dragon"), (guild, "Dragonslayer", "Mummy")):
        await chat.say("Ben", "/rally board")
        counted = await stats(chat, "Ben")
        assert (counted.count(own), own in mornings(chat)[0].text) == (2, True)
        assert other not in all_shown(chat) + counted


async def test_a_new_name_reaches_its_own_place_alone(bot, chat):
    other = await bot.chat()
    for each in (chat, other):
        await set_out(each, "Ann")
    chat.names["Ann"] = "Granny"
    assert ("Granny" in await stats(chat), "Ann:" in await stats(other, "Ben")) == (True, True)


async def test_names_and_counts_follow_a_group_that_becomes_a_supergroup(bot):
    group, supergroup = await bot.chat("telegram", place=-5), await bot.chat("telegram")
    await group.start_game("rally", "Ann", "Ben")
    await group.win("Ann", "Ben", "rally")
    await set_out(group, "Ann")
    before = await stats(group)
    await supergroup.start_game("rally", "Cleo", "Dan")
    await supergroup.win("Cleo", "Dan", "rally")
    await set_out(supergroup, "Cleo")
    await group.service_message(migrate_to_chat_id=supergroup.place)
    after = await stats(supergroup, "Ben")
    assert ("Ann: won 1" in before, "2 games" in after, after.count("won 1 of 1")) == (
        True,
        True,
        2,
    )
    assert "Ann: one race\nCleo: one race" in after


async def test_a_childs_name_reaches_only_the_group_that_the_parent_meant(bot):
    groups = family, school, work = [await bot.chat("telegram") for _ in range(3)]
    for group in groups:
        private = (await set_out(group, "Ann")).chat
    child = Racer(private, "Ann")
    child.message = (await private.say("Ann", "/rally today Mia")).card
    offers = [data for label, data in child.message.buttons if "📣" in label]
    assert len(offers) == 3
    child.message = (await private.press("Ann", child.message, offers[0])).card
    await child.move()
    await bot.idle(hours=24)
    for group in groups:
        parent = await Racer(group, "Ann").play()
    await parent.tap("👤 Mia")
    assert sum("📣" in label for label in parent.message.labels) == 3, "which group is meant?"
    await (await parent.tap("📣")).move()
    await bot.wait(seconds=11)
    assert "Mia: on the way" in race_card(family).text
    question = (await work.say("Ann", "/rally forget")).text
    assert "your phone: one player" in question
    for group in (school, work):
        assert "Mia" not in all_shown(group) + await stats(group)


async def test_a_child_at_the_table_and_in_the_race_is_one_player_and_is_forgotten_alone(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally name Quixote")
    await chat.win("Ann", "Ben", "rally")
    await chat.tap("Ann", "Rematch")
    await chat.say("Ann", "/rally today")
    await (await (await Racer(chat, "Ann").play()).tap("👤 Quixote")).move()
    await set_out(chat, "Ann")
    assert (await stats(chat)).count("Quixote:") == 2
    assert "your phone: Quixote" in (await chat.say("Ann", "/rally forget")).text
    assert "nothing has been removed" in (await chat.say("Ann", "/rally forget Quix")).text
    question = (await chat.say("Ann", "/rally forget quixote")).card
    assert "someone else" in (await chat.tap("Ben", "Yes", question)).text
    for _ in range(2):
        assert "removed that name" in (await chat.tap("Ann", "Yes", question)).text
    await bot.wait(seconds=11)
    assert not is_stored(bot, "Quixote")
    assert "Quixote" not in chat.board.text + race_card(chat).text + await stats(chat)
    assert "Ann: one race" in await stats(chat)
    assert execute(bot.path, "SELECT count(*) FROM runs") == [(1,)]
    assert "Ann" in (await chat.say("Ann", "/rally resign")).card.text, "the seat stays hers"


async def test_a_name_is_found_whatever_stands_around_it(bot, chat):
    await set_out(chat, "Ann", "JR")
    execute(bot.path, "UPDATE players SET child = 'J.R.' WHERE child != ''")
    assert "J.\u2060R.’s race" in (await chat.say("Ann", "/rally today j.r.")).text
    assert (await chat.say("Ann", "/rally forget “J.R.”")).card.labels[0] == "Yes, forget"


async def test_a_parent_takes_their_children_along(bot, chat):
    await set_out(chat, "Ann", "Quixote")
    await chat.tap("Ann", "Yes", (await chat.say("Ann", "/rally forget")).card)
    assert not is_stored(bot, "Quixote")
    for name in ("people", "players", "runs", "tables", "racers"):
        assert execute(bot.path, f"SELECT * FROM {name}") == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[
            (text, "")
            for text in ("race", "Race please", "the race", "rally", "for me", "гонка", "tomorrow")
        ],
        *[
            (text, "Mia")
            for text in (
                "for Mia",
                "race for Mia!",
                "Mia's race",
                "as “Mia”",
                "with my daughter Mia",
            )
        ],
        *[(text, text) for text in ("Forrest", "An Na", "Mia Rose", "Play-Doh")],
    ],
)
async def test_the_words_around_a_name_are_no_name(chat, typed, name):
    await chat.say("Ann", "/rally language ru")
    card = (await chat.say("Ann", f"/rally today {typed}")).card
    assert (card.text.partition("’s race")[0] if card else "") == (f"🌙 {name}" if name else "")


async def test_a_declined_name_finds_its_child_and_makes_no_new_one(chat):
    # Russian words count by the chat's language, and Ann is answered in her own.
    await chat.say("Ann", "/rally language ru")
    assert "just the name" in (await chat.say("Ann", "/rally today для Маши")).text
    await set_out(chat, "Ann", "Маша")
    assert "Маша’s race" in (await chat.say("Ann", "/rally today для Маши")).text
    assert "Маша’s race" in (await chat.say("Ann", "/rally today с Машей")).text
    assert "forget Маша?" in (await chat.say("Ann", "/rally forget Машу")).text
    assert "forget you?" in (await chat.say("Ann", "/rally forget меня")).text


@pytest.mark.parametrize("names", ["Mia and Leo", "Mia, Leo", "Маша и Петя"])
async def test_two_names_make_no_player(chat, names):
    await chat.say("Ann", "/rally language ru")
    assert "One name at a time" in (await chat.say("Ann", f"/rally today {names}")).text


async def test_the_last_board_thanks_the_child_who_played(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.say("Ann", "/rally name Mia")
    assert "Thanks for playing, Mia!" in (await chat.win("Ann", "Ben", "rally")).text


async def test_no_card_shows_one_name_twice(bot, chat):
    chat.names = {"Ann": "Alex", "Ben": "Alex", "Cleo": "Alex (2)"}
    lobby = await chat.open_lobby("rally", "Ann", "Ben", "Cleo")
    assert "Red: Alex\nBlue: Alex (2)\nGreen: Alex (2) (2)" in lobby.text
    for person in ("Dan", "Eve"):
        await set_out(chat, person, "Mia")
    for person in ("Ben", "Ann"):
        await set_out(chat, person)
    await bot.wait(seconds=11)
    assert "Mia (with Dan), Mia (with Eve), Alex (2), and Alex: on" in race_card(chat).text


async def test_a_phone_has_room_for_many_children_and_mistyped_ones_go(bot, chat):
    for number in range(21):
        reply = await chat.say("Ann", f"/rally today Kid{number}")
    assert "20 people play on your phone" in reply.text
    await bot.idle(hours=48)
    assert "Mia’s race" in (await chat.say("Ann", "/rally today Mia")).text
    assert not is_stored(bot, "Kid7")


@pytest.mark.parametrize(
    "name",
    ["discord.gg/abc", "t.me/abc", "https://x.io", "tg://join", "#tag", "$TON", "+1 555 0100 22"],
)
async def test_a_name_is_no_link(real_chat, name):
    live = r"\w\.\w|://|[#$]\w|\d[\d ]{6}"
    real_chat.names["Ann"] = name
    text = (await real_chat.open_lobby("rally", "Ann")).text
    assert (name in text.replace("\u2060", ""), re.search(live, text)) == (True, None)


async def test_the_series_keeps_the_win_of_someone_who_has_left_their_seat(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.win("Ben", "Ann", "rally")
    await chat.tap("Ann", "Rematch")
    await chat.choose("Ben", "More", "Seats", "Hand over")
    await chat.tap("Cleo", "Join")
    await chat.resign("Ann", "rally")
    await chat.tap("Cleo", "Take the win")
    assert "After 2 games: Cleo 1, Ben 1." in chat.board.text


async def test_a_run_remembers_the_text_board_and_has_a_map(bot, chat):
    racer = await set_out(chat, "Ann")
    assert (await chat.say("Ann", "/rally board")).card.rows == racer.message.rows
    assert racer.message.file
    racer.message = (await chat.say("Ann", "/ text")).card
    assert (racer.message.file, "Castles:" in racer.message.text) == (None, True)
    board = racer.message
    assert not (await racer.tap("Map in words")).message.moves
    assert (await racer.tap("Back")).message.rows == board.rows
    await bot.idle(hours=24)
    assert (await Racer(chat, "Ann").play()).message.file is None


async def test_games_leads_to_yesterdays_run_when_its_card_is_gone(bot, chat):
    left = await set_out(chat, "Ann", "Mia")
    chat.world.chats[chat.place].clear()
    await bot.restart(hours_later=24)
    listed = (await chat.say("Ann", "/rally games")).card
    assert "Mia hasn’t finished the race of January 11" in listed.text
    assert (await chat.tap("Ann", "Go to 1", listed)).card.rows == left.message.rows


async def test_a_late_run_sets_no_record_and_one_begun_late_is_no_day_raced(bot, chat):
    begun = await set_out(chat, "Ann")
    opened = await Racer(chat, "Ben").play()
    await bot.idle(hours=24)
    for racer in (begun, opened):
        assert "just for fun" in (await racer.finish()).message.text
    assert (await stats(chat)).split("\n")[3:] == ["Ann: one race"]


async def test_play_leaves_the_private_chat_in_its_owners_language(bot):
    group = await bot.chat("telegram")
    await group.say("Ann", "/rally language ru")
    racer = await race(group, "Ann", "rally")
    assert "You made it" in racer.message.text
