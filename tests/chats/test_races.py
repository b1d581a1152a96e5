"""Today's race. The clock starts on Monday 11 January at 09:00 UTC."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from random import Random
from unittest.mock import Mock

import pytest
from PIL import Image

from bot.characters import length
from bot.games import GAMES, VIEWS
from bot.races import model as races
from bot.races.maker import make_ahead
from bot.store import tables
from bot.tables import turns
from bot.views.words import words
from engine.record import read_record
from tests.support.history import add_crowd
from tests.support.races import Racer, borrow_built_in_boards, mornings, race, race_card
from tests.support.running_bot import RunningBot, execute


def fresh_secrets(bot):
    return execute(bot.path, "SELECT game, day, seed FROM races ORDER BY 1, 2")


@pytest.mark.real_pictures
async def test_a_whole_run_is_private_and_changes_one_message_in_place(bot, real_chat, game):
    chat = real_chat
    table = await chat.start_game(game, "Ann", "Ben")
    await chat.say("Ann", f"/{game} today")
    card, posts = race_card(chat), len(chat.history)
    assert (card.silent, bool(card.file), "Nobody has raced" in card.text) == (True, True, True)
    racer = await (await Racer(chat, "Cleo").play()).move()
    await bot.wait(seconds=11)
    assert "Cleo: on the way" in race_card(chat).text
    await racer.finish()
    await racer.tap("How did I play?")
    assert "as good as the fierce" in racer.message.text
    assert len({message.id for message in racer.seen}) == 1
    assert all(message.file for message in racer.seen)
    await bot.wait(seconds=11)
    assert re.search(r"Cleo: (\d+ turns|didn’t make it)", race_card(chat).text)
    assert (race_card(chat).id, race_card(chat).file) == (card.id, card.file)
    assert (len(chat.history), chat.board.id) == (posts, table.id)


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_a_race_needs_no_group(bot, platform):
    chat = await bot.chat(platform, **({"place": 7001} if platform == "telegram" else {}))
    chat.id_of("Ann")
    if platform == "discord":
        await chat.tap("Ann", "Call me", (await chat.say("Ann", "/rally settings")).card)
        chat = chat.direct_messages("Ann")
    await chat.say("Ann", "/rally today")
    racer = await (await Racer(chat, "Ann").play()).finish()
    assert "You made it" in racer.message.text


async def test_hints_all_the_way_make_par_and_show_in_the_result(bot, chat, game):
    racer = await race(chat, "Ann", game, by_hints=True)
    taken = re.search(r"You made it in (\d+) turns!\nThat’s par", racer.message.text)[1]
    assert 8 <= sum(not message.labels[-1].endswith("Back") for message in racer.seen) - 1 <= 15
    await bot.wait(seconds=11)
    assert f"🌟 Ann: {taken} turns 💡" in race_card(chat).text
    assert "I would have changed nothing" in (await racer.tap("How did I play?")).message.text


@pytest.mark.real_pictures
async def test_the_review_shows_the_costliest_choice_and_a_better_one(chat, game, monkeypatch):
    racer = await race(chat, "Ann", game)
    offered = {label for message in racer.seen for label in message.moves}
    drawn = []
    monkeypatch.setattr(VIEWS[game].painter, "picture", lambda *each: drawn.append(each) or b"")
    review = (await racer.tap("How did I play?")).message
    best, choices = map(int, re.search(r"(\d+) of your (\d+)", review.text).groups())
    chosen, better = re.findall("“(.*?)”", review.text)
    assert 0 < best < choices <= len(racer.seen)
    assert (chosen in offered, chosen != better) == (True, True)
    ((sights, shown),) = drawn
    assert [VIEWS[game].label(words("en"), sights[-1], step) for step in shown] == [chosen, better]
    assert (await racer.tap("Back")).is_done


async def test_the_review_of_a_risky_key_names_the_risk_and_not_the_key(chat):
    await chat.say("Ann", "/gingerbread today")
    racer, slipped = await Racer(chat, "Ann").play(), False
    while not racer.is_done:
        keys = sorted((move for move in racer.message.moves if "🔑" in move), key=len)
        if not slipped and keys and "⚠️" in keys[-1] and "⚠️" not in keys[0]:
            slipped = await racer.tap(keys[-1])
        else:
            await (racer.follow_a_hint() if racer.message.moves else racer.tap("Try again"))
    review = (await racer.tap("How did I play?")).message.text
    assert re.search("chose “. 🔑⚠️”. Better was “. 🔑”: the Witch can’t reach it", review), review


async def lose_a_try(racer):
    while racer.message.moves:
        moves = racer.message.moves
        harmful = [m for m in moves if "🧙" in m] or [m for m in moves if "🔑" not in m]
        await racer.tap((harmful or moves)[-1])


@pytest.mark.real_pictures
async def test_a_caught_child_has_three_tries_with_the_same_dice(bot, chat):
    await chat.say("Ann", "/gingerbread today")
    racer, tries = await Racer(chat, "Ann").play(), []
    for left in ("2 more tries", "one more try", "the last try"):
        first = len(racer.seen) - 1
        await lose_a_try(racer)
        tries.append([message.file for message in racer.seen[first:]])
        assert left in racer.message.text
        if not racer.is_done:
            caught = racer.message
            await racer.tap("Try again")
            assert (await chat.tap("Ann", "Try again", caught)).card.rows == racer.message.rows
    assert tries[0] == tries[1] == tries[2]
    assert (await Racer(chat, "Ann").play()).is_done
    await bot.wait(seconds=11)
    assert "Ann: didn’t make it" in race_card(chat).text


async def test_the_ranking_goes_by_tries_and_then_turns(bot, chat, monkeypatch):
    await chat.say("Ann", "/gingerbread today")
    results = {"Ann": (2, 5), "Ben": (1, 12), "Cleo": (1, 9), "Dan": (1, 9), "Eve": (3, 4)}
    for person, (tries, taken) in results.items():

        def score(run, table, result=(tries, taken, "lost" if person == "Eve" else "won")):
            run.tries, run.turns, run.outcome = result

        monkeypatch.setattr(races, "score", score)
        await (await Racer(chat, person).play()).move()
    await Racer(chat, "Fay").play()
    await bot.wait(seconds=11)
    assert race_card(chat).text.split("\n\n")[1].split("\n") == [
        "🥇 Cleo and Dan: 9 turns",
        "🥉 Ben: 12 turns",
        "4. Ann: 5 turns, on try 2",
        "▫️ Eve: didn’t make it this time",
    ]


async def test_a_second_tap_and_a_tap_by_someone_else_play_nothing(chat):
    await chat.say("Ann", "/rally today")
    racer = await Racer(chat, "Ann").play()
    first = racer.message
    await racer.move()
    assert (await chat.tap("Ann", first.moves[-1], first)).card.rows == racer.message.rows
    assert "someone else’s board" in (await chat.tap("Ben", first.moves[0], first)).text
    table = first.data(first.moves[0]).split(":")[2]
    for verb in ("undo", "end", "ahead", "replay", "rematch"):
        assert "earlier board" in (await chat.press("Ann", first, f"c1:{verb}:{table}")).text


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.real_pictures
async def test_the_same_choices_show_the_same_and_no_secret_ahead_shows(
    tmp_path, monkeypatch, game, seed
):
    """The last racer has other dice further on, no pocket that is not found, and another par."""
    borrow_built_in_boards(monkeypatch)

    async def look(chat, person):
        await chat.say(person, f"/{game} today")
        racer, rng = await Racer(chat, person).play(), Random(seed)
        hint = (await chat.tap(person, "💡", racer.message)).text
        for _ in range(3):
            await racer.move(rng)
        seen = [(m.text.replace(person, ""), m.labels, m.file, m.alt) for m in racer.seen]
        return race_card(chat).file, hint, seen

    async with RunningBot(tmp_path / "games.db", seed) as bot:
        first, second = [await look(await bot.chat(), person) for person in ("Ann", "Ben")]
        assert first == second
        (text,), _ = execute(bot.path, "SELECT record FROM tables")
        rolls, rules, roll = text.count("roll"), VIEWS[game].game, turns.roll
        table = await bot.store.run(partial(tables.load, table_id=1))
        found = [str(cell) for cell in getattr(table.position, "found", ())]
        deal = rules.deal_race

        def other_deal(board, rng):
            setup = deal(board, rng)
            return replace(setup, layout=setup.layout and setup.layout | {"pockets": found})

        monkeypatch.setattr(rules, "deal_race", other_deal)
        monkeypatch.setattr(turns, "roll", lambda s, n, p: roll(s if n < rolls else "other", n, p))
        execute(bot.path, "UPDATE races SET par = 99")
        assert await look(await bot.chat(), "Cleo") == first


async def test_each_day_and_each_installation_has_its_own_secrets(bot, tmp_path):
    await make_ahead(bot.service.services)
    async with RunningBot(tmp_path / "other.db", seed=2) as other:
        await make_ahead(other.service.services)
    ours, theirs = fresh_secrets(bot), fresh_secrets(other)
    assert {day for _, day, _ in ours} == {"2027-01-10", "2027-01-11", "2027-01-12"}
    assert len({seed for *_, seed in ours + theirs}) == 12


async def test_if_making_a_board_fails_the_race_has_a_built_in_one(chat, monkeypatch):
    monkeypatch.setattr(VIEWS["rally"].game, "make_board", lambda *_: 1 / 0)
    await make_ahead(chat.bot.service.services)
    await race(chat, "Ann", "rally")
    exported = (await chat.say("Ann", "/rally export")).card
    record = read_record(exported.file, GAMES)
    assert (record.board.name, record.last_position().winners) == ("Evening Sky", ("red",))


async def test_nobody_waits_for_the_board_maker(chat, game, monkeypatch):
    monkeypatch.setattr(VIEWS[game].game, "make_board", maker := Mock())
    await chat.say("Ann", f"/{game} today")
    assert ((await Racer(chat, "Ann").play()).message.moves != [], maker.called) == (True, False)


async def test_a_parent_and_a_child_on_one_phone_each_have_a_run(bot, real_chat):
    chat = real_chat
    parent = await race(chat, "Ann", "rally")
    assert "today Mia" in parent.message.text
    child = Racer(parent.chat, "Ann")
    child.message = (await parent.chat.say("Ann", "/rally today Mia")).card
    assert "Mia’s race" in child.message.text
    await child.finish()
    if parent.chat is not chat:
        await child.tap("📣")
    await bot.wait(seconds=11)
    assert ("Ann: " in race_card(chat).text, "Mia: " in race_card(chat).text) == (True, True)
    await bot.wait(hours=24)
    tomorrow = await (await Racer(chat, "Ann").play()).tap("👤 Mia")
    assert "Mia’s race of January 12" in tomorrow.message.text
    assert "👤 Ann" in tomorrow.message.labels


async def test_a_name_typed_in_a_telegram_group_gets_its_own_link(bot):
    group = await bot.chat("telegram")
    offer = (await group.say("Ann", "/rally today Mia")).card
    assert (offer.file, offer.moves) == (None, [])
    assert "Mia’s race" in (await Racer(group, "Ann").play(offer)).message.text
    assert "Ben’s race" in (await Racer(group, "Ben").play(offer)).message.text
    assert "No game has been" in (await group.say("Ann", "/rally export")).text
    own = await (await Racer(group, "Ann").play()).move()
    child = await (await Racer(group, "Ann").play(offer)).move()
    await bot.wait(hours=16)
    assert (await Racer(group, "Ann").play(offer)).message.text == child.message.text
    await own.finish()
    assert "private chat" in (await group.say("Ann", "/rally export")).text


async def test_a_run_opened_in_private_has_the_day_of_the_group_where_it_could_count(bot):
    group = await bot.chat("telegram")
    await group.say("Ann", "/rally zone Los Angeles")
    bot.clock.set("2027-01-12 02:00")
    await group.say("Ann", "/rally today")
    private = (await Racer(group, "Ann").play()).chat
    await private.say("Ann", "/rally today")
    assert "January 11" in race_card(private).text
    await private.say("Ann", "/gingerbread today please")
    child = Racer(private, "Ann")
    child.message = (await private.say("Ann", "/gingerbread today Mia")).card
    assert [label for label in child.message.labels if "👤" in label] == ["👤 Ann"]
    await (await child.tap("📣")).move()
    await bot.wait(seconds=11)
    assert re.search("January 11.*Mia: on the way", race_card(group).text, re.DOTALL)


async def test_one_run_counts_in_each_chat_that_it_was_opened_from(bot):
    home, school, elsewhere = [await bot.chat() for _ in range(3)]
    await race(home, "Ann", "rally")
    for chat in (school, elsewhere):
        await chat.say("Ben", "/rally today")
    assert (await Racer(school, "Ann").play()).is_done
    await bot.wait(seconds=11)
    assert ["Ann: " in race_card(chat).text for chat in (home, school, elsewhere)] == [
        True,
        True,
        False,
    ]


async def test_three_days_with_two_zones_a_late_run_a_day_missed_and_a_restart(bot):
    berlin, tokyo = await bot.chat(), await bot.chat()
    await berlin.say("Ann", "/rally zone Berlin")
    await tokyo.say("Oma", "/rally zone Tokyo")
    bot.clock.set("2027-01-11 22:30")
    await race(berlin, "Ann", "rally")
    await race(tokyo, "Oma", "rally")
    monday = race_card(berlin)
    assert ("January 11" in monday.text, "January 12" in race_card(tokyo).text) == (True, True)
    late = await (await Racer(berlin, "Ben").play()).move()

    await bot.restart(hours_later=2)
    assert (await Racer(berlin, "Ben").play(monday)).message.rows == late.message.rows
    assert "January 12" in (await Racer(berlin, "Cleo").play(monday)).message.text
    bot.clock.set("2027-01-12 06:50")
    await bot.settle()
    assert not mornings(berlin)
    await bot.wait(hours=0.25)
    (tuesday,) = mornings(berlin)
    assert (tuesday.silent, "the race of January 12" in tuesday.text) == (True, True)
    assert ("🥇 Ann" in tuesday.text, "Ben: didn’t finish" in tuesday.text) == (True, True)
    assert "Finish your own" in (await berlin.tap("Ben", "🎬", tuesday)).text
    assert "January 11" in (await late.finish()).message.text
    await bot.wait(seconds=11)
    assert "par" not in tuesday.text
    assert re.search(
        r"\(par: .*\n🥇 Ann.*\n▫️ Ben: \d+ turns, finished late", race_card(berlin).text
    )
    await berlin.tap("Ben", "🎬", tuesday)
    assert (Image.open(BytesIO(berlin.last.file)).format, berlin.last.text.count("turns")) == (
        "GIF",
        2,
    )
    await (await Racer(berlin, "Ann").play(tuesday)).finish()

    await bot.wait(hours=24)
    assert "raced 2 days in a row" in mornings(berlin)[1].text
    assert (
        "Ann: 2 races, a streak of 2 days; best: " in (await berlin.say("Ann", "/rally stats")).text
    )
    assert [f"{datetime.fromtimestamp(m.at, UTC):%a %H}" for m in mornings(tokyo)] == ["Tue 23"]

    await bot.wait(hours=24)
    assert (len(mornings(berlin)), len(mornings(tokyo))) == (2, 1), "nobody raced on Wednesday"
    await race(berlin, "Ann", "rally")
    assert "Ann: 3 races, a streak of 3 days" in (await berlin.say("Ann", "/rally stats")).text


async def test_the_mornings_replay_works_after_a_new_zone_has_brought_yesterday_back(bot, chat):
    await race(chat, "Ann", "rally")
    await bot.restart(hours_later=23.5)
    await chat.say("Ann", "/rally zone Honolulu")
    await chat.tap("Ann", "🎬", *mornings(chat))
    assert chat.last.file.startswith(b"GIF")


async def test_both_games_make_one_morning_post(bot, chat):
    for game in VIEWS:
        await chat.say("Ann", f"/{game} today")
        await (await Racer(chat, "Ann").play()).finish()
    await bot.wait(hours=24)
    (morning,) = mornings(chat)
    assert morning.text.count("Yesterday in") == 2
    await chat.tap("Ann", "🌙 Today’s race", morning)
    assert "Rally Fally: the race of January 12" in chat.last.text


@pytest.mark.parametrize(
    ("hours", "taps", "posts"), [(30, (), 1), (30, ("Morning", "No"), 0), (170, (), 0)]
)
async def test_a_morning_can_be_late_but_not_stale_and_can_be_turned_off(
    bot, chat, hours, taps, posts
):
    await race(chat, "Ann", "rally")
    await chat.change_settings(*taps)
    await bot.restart(hours_later=hours)
    await bot.wait(hours=48)
    assert len(mornings(chat)) == posts


async def test_a_card_for_500_racers_fits_and_is_edited_within_the_budget(bot):
    group = await bot.chat("telegram")
    await group.say("Ann", "/rally today")
    racer = await (await Racer(group, "Ann").play()).move()
    add_crowd(bot.path, 499, f"'{'😀' * 24}'")

    def edits():
        return sum(each[:2] == ("editMessageMedia", group.place) for each in group.api.requests)

    began, before = bot.clock.moment, edits()
    for number in range(12):
        await (await Racer(group, f"P{number}").play()).move()
    assert 0 < edits() - before <= (bot.clock.moment - began) / 10 + 1
    await racer.finish()
    await bot.wait(hours=24)
    for card in (message for message in group.messages if "race of" in message.text):
        shown = len(re.findall(r"😀{24}|P\d+|Ann", card.text.split("🏆")[0].split("🎉")[0]))
        more = int(re.search(r"…and (\d+) more", card.text)[1])
        assert (length(card.text) <= 1000, shown > 3, shown + more) == (True, True, 512)
    stats = (await group.say("Ann", "/rally stats")).text
    assert "and 506 more" in stats


async def test_an_ending_offers_the_race(chat):
    await chat.start_game("rally", "Ann")
    await chat.end("Ann", "rally")
    await chat.tap("Ann", "Today’s race")
    assert "Rally Fally: the race of January 11" in chat.last.text


async def test_a_lobby_can_choose_the_days_board_for_the_seats_that_it_is_fair_for(chat):
    async def board_played(*people):
        await chat.open_lobby("rally", "Ann", "Ben")
        await chat.set_options("Ann", "Board", "Board")
        assert "the new one from today’s race" in chat.board.text
        for person in people:
            await chat.tap(person, "Join as")
        await chat.tap("Ann", "Start")
        chat.admins.add("Dan")
        await chat.end("Dan", "rally")
        return (await chat.record("rally")).board.name

    await make_ahead(chat.bot.service.services)
    assert (await board_played(), await board_played("Cleo")) == ("Fresh", "Evening Sky")


async def test_a_link_from_a_listed_group_works_in_an_unlisted_private_chat(tmp_path, monkeypatch):
    borrow_built_in_boards(monkeypatch)
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        group = await bot.chat("telegram", place=-5)
        await group.say("Ann", "/rally today")
        await (await Racer(group, "Ben").play()).move()
        await bot.wait(seconds=11)
        assert "Ben: on the way" in race_card(group).text
        ben = await bot.chat("telegram", place=group.id_of("Ben"))
        await ben.tap("Ben", "Yes", (await ben.say("Ben", "/rally forget")).card)
        await bot.wait(seconds=11)
        assert "Nobody has raced" in race_card(group).text
        eve = await bot.chat("telegram", place=group.id_of("Eve"))
        assert "put away" in (await eve.say("Eve", "/start race_guess")).text
        assert execute(bot.path, "SELECT count(*) FROM people") == [(0,)]


async def test_a_race_in_an_unlisted_private_chat_has_its_morning_after(tmp_path, monkeypatch):
    borrow_built_in_boards(monkeypatch)
    monkeypatch.setattr(VIEWS["rally"].race_painter, "race", lambda runs, places: b"GIF89a")
    async with RunningBot(tmp_path / "games.db", allowed=["-5"]) as bot:
        group = await bot.chat("telegram", place=-5)
        await group.open_lobby("rally", "Ann")
        private = await bot.chat("telegram", place=group.id_of("Ann"))
        await race(private, "Ann", "rally", by_hints=True)
        await bot.restart(hours_later=23)
        assert "making the replay" in (await private.tap("Ann", "🎬", race_card(private))).text


async def test_a_run_outlasts_its_day_however_soon_games_are_deleted(tmp_path, monkeypatch):
    borrow_built_in_boards(monkeypatch)
    async with RunningBot(tmp_path / "games.db", keep_days=0.1) as bot:
        chat = await bot.chat()
        await race(chat, "Ann", "rally", by_hints=True)
        await bot.wait(hours=5)
        await bot.service.prune()
        assert (await Racer(chat, "Ann").play()).is_done


async def test_runs_that_were_left_are_not_read_with_a_persons_games(chat, monkeypatch):
    await chat.say("Ann", "/rally today")
    await (await Racer(chat, "Ann").play()).move()
    monkeypatch.delattr(tables, "load")
    assert "isn’t finished" in (await chat.say("Ann", "/rally games")).text


async def test_forget_and_pruning_cover_runs(tmp_path, monkeypatch):
    borrow_built_in_boards(monkeypatch)

    def counts():
        names = ("tables", "runs", "races", "race_cards", "boards")
        return [execute(bot.path, f"SELECT count(*) FROM {name}")[0][0] for name in names]

    async with RunningBot(tmp_path / "games.db", keep_days=5) as bot:
        chat = await bot.chat()
        await race(chat, "Ann", "rally")
        left = await (await Racer(chat, "Ben").play()).move()
        await chat.say("Cleo", "/rally today Quixote")
        await chat.tap("Cleo", "Yes", (await chat.say("Cleo", "/rally forget")).card)
        assert not any(b"Quixote" in path.read_bytes() for path in tmp_path.iterdir())
        for days, expected in ((4, [2, 2, 1, 1, 1]), (4, [0, 2, 0, 0, 0])):
            await bot.restart(hours_later=24 * days)
            await bot.service.prune()
            assert counts() == expected
        assert "can’t find" in (await chat.tap("Ben", left.message.moves[0], left.message)).text
        assert "Ann: one race; best" in (await chat.say("Ann", "/rally stats")).text
