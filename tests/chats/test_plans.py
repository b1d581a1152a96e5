"""Plans, and coming back to a game."""

import asyncio
import json
import re
from io import BytesIO
from unittest.mock import Mock

import pytest
from PIL import Image

from bot.characters import length
from bot.games import VIEWS
from bot.tables import plans
from tests.support.boards import CALM_SKY, as_toml, wide_sky
from tests.support.flights import flyers
from tests.support.loopback import until
from tests.support.running_bot import RunningBot, execute

GOAL = re.compile("gold|silver|copper|🟡|⬜|🟤")


async def play_while(chat, person):
    taps = 0
    while not chat.is_over and chat.mover == person:
        await chat.move()
        taps += 1
    return taps


async def test_whoever_is_at_the_phone_plays_on_until_the_plan_is_done(real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    assert "Ben, off for a while?" in chat.board.text
    told = (await chat.tap("Ben", "⏩")).text
    assert re.match(r"Blue’s plan: \S+ \w+ → \S+ \w+\. I’ll call you", told)
    assert ("Blue has a plan" in chat.board.text, "⏩" in chat.board.text) == (True, False)
    posts = len(chat.history)
    taps = await play_while(chat, "Ann")
    *live, call = chat.history[posts:]
    assert len(live) == taps - 1 >= 2, "one board a tap"
    assert all(board.silent and "Blue (Ben, by plan)" in board.text for board in live)
    assert (call.alerts, call.silent) == ([chat.id_of("Ben")], False)
    assert "Your plan is finished" in call.text
    assert all(name in call.text for name in re.findall("lamp|ring|crown|pearl", told))
    await chat.move()
    assert "Ben, off for a while?" in chat.board.text


@pytest.mark.parametrize(("word", "no"), [("undo", "Keep the move"), ("end", "Play on")])
async def test_no_plan_is_offered_while_a_request_waits_for_its_answer(chat, word, no):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.say("Ann", f"/rally {word}")
    assert "⏩" not in chat.board.text + str(chat.board.labels)
    await chat.tap("Ben", no)
    assert "Ann, off for a while?" in chat.board.text


async def test_a_plan_left_on_turn_plays_at_once_and_a_double_tap_adds_nothing(chat):
    await chat.start_game("gingerbread", "Ann", taps=())
    card = (await chat.say("Ann", "/gingerbread plan")).card
    chat.pause = 0.3
    await chat.tap("Ann", "🟡 gold key", card)
    assert re.search(r"Gretel \((Ann, )?by plan\)", chat.board.text)
    assert chat.board.alerts == [chat.id_of("Ann")], "she said that she was going"
    steps = execute(chat.bot.path, "SELECT record FROM tables")
    await chat.tap("Ann", "🟡 gold key", card)
    assert execute(chat.bot.path, "SELECT record FROM tables") == steps


async def test_the_offer_does_not_play_away_the_turn_of_one_who_taps_it_by_mistake(chat):
    board = await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    assert "A plan for Red" in (await chat.tap("Ann", "⏩")).card.text
    assert "players" in (await chat.tap("Cleo", "⏩")).text
    assert chat.boards == [board]


async def test_a_telegram_group_never_sees_a_goal(bot):
    chat, seen = await bot.chat("telegram"), []
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    for label in ("🟡 gold key", "⬜ → 🟤"):
        assert GOAL.search((await chat.plan("Cleo", label)).text)
        tapped = await chat.tap("Cleo", "🧭 Plan")
        assert "Hansel’s plan: " in tapped.text, "the answer to a tap is private"
        typed = await chat.say("Cleo", "/gingerbread plan")
        seen.append([(m.text, m.rows) for m in (chat.board, tapped.card, typed.card)])
    assert seen[0] == seen[1]
    assert not any(GOAL.search(message.text) for message in chat.api.history[chat.place])
    assert "someone else’s seat" in (await chat.tap("Ben", "gold", typed.card)).text


async def test_a_plan_is_changed_and_dropped_and_outlives_a_restart(bot, real_chat):
    chat = real_chat
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await chat.plan("Ben")
    card = (await chat.tap("Ben", "🧭 Plan")).card
    assert "→" not in (await chat.tap("Ben", card.labels[1], card)).text
    await bot.restart(hours_later=1)
    await chat.move()
    assert "Blue (Ben, by plan)" in flyers(chat.board.text)
    assert "dropped" in (await chat.choose("Ben", "🧭 Plan", "Drop")).text
    await chat.move()
    assert (chat.mover, "plan" in chat.board.text.split("\n\n")[-1]) == ("Ben", False)


async def test_a_stop_while_a_plan_thinks_only_delays_its_move(bot, chat):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await chat.plan("Ben")
    await bot.desk.press(chat.visit("Ann"), chat.board.data(chat.board.moves[0]), chat.board.id)
    await bot.restart()
    assert (chat.mover, str(flyers(chat.board.text)).count("by plan")) == ("Ann", 1)


async def test_a_plan_that_is_dropped_while_it_thinks_makes_no_move(bot, chat, hold):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await chat.plan("Ben")
    entered, released = hold(VIEWS["rally"].game, "pursue")
    moving = asyncio.create_task(chat.move())
    await until(entered.is_set)
    await bot.desk.press(chat.visit("Ben"), "c1:drop-plan:1:blue", "")
    released.set()
    await moving
    assert (chat.mover, len(flyers(chat.board.text))) == ("Ben", 1)


async def test_a_plan_stops_after_the_stated_number_of_turns(chat, monkeypatch):
    monkeypatch.setattr(plans, "MOST_TURNS", 2)
    await chat.start_game("rally", "Ann", "Ben", file=as_toml(wide_sky()), taps=["First"])
    assert "2 at most" in (await chat.tap("Ben", "🧭 Plan")).text
    await chat.plan("Ben")
    assert await play_while(chat, "Ann") == 3
    assert "Your plan has had its 2 turns" in chat.board.text


async def test_a_card_that_the_game_has_left_behind_is_refused(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    card = (await chat.tap("Ben", "🧭 Plan")).card
    await chat.tap("Ben", card.labels[1], card)
    await play_while(chat, "Ann")
    assert "moved on" in (await chat.tap("Ben", card.labels[0], card)).text


async def test_each_seat_on_one_phone_has_its_own_plan(chat):
    await chat.start_game("rally", "Ann", "Ben", "Ben", taps=["First"])
    seats = (await chat.tap("Ben", "🧭 Plan")).card
    assert seats.labels == ["Blue (Ben)", "Green (Ben)", "Close"]
    card = (await chat.tap("Ben", "Green", seats)).card
    following = (await chat.tap("Ben", card.labels[0], card)).card
    assert ("Green has a plan" in chat.board.text, "for Blue" in following.text) == (True, True)
    await chat.tap("Ben", "⏩")
    await chat.move()
    assert (chat.mover, chat.board.text.count("by plan")) == ("Ann", 2)


async def test_a_second_tap_is_known_for_one_however_many_plans_have_answered(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", "Dan", taps=["First"])
    for person in ("Ben", "Cleo", "Dan"):
        await chat.tap(person, "⏩")
    board = chat.board
    await chat.move()
    assert "already moved" in (await chat.tap("Ann", board.moves[0], board)).text


async def test_a_plan_ends_when_its_seat_changes_hands(chat):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await chat.plan("Ben")
    await chat.choose("Ben", "More", "Seats", "Hand over")
    await chat.tap("Cleo", "Join as Blue")
    await chat.move()
    assert (chat.mover, len(flyers(chat.board.text))) == ("Cleo", 1)


async def test_a_move_that_a_plan_has_answered_stands(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.plan("Ben")
    await chat.move()
    assert "A plan has answered" in (await chat.say("Ann", "/rally undo")).text


@pytest.mark.real_pictures
async def test_taking_back_drops_the_plan_that_would_play_the_turn_again(chat):
    before = await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.tap("Ann", "⏩")
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Take it back")
    assert (chat.board.file, "has a plan" in chat.board.text) == (before.file, False)


async def test_the_lobby_turns_plans_off_also_for_the_rematch(chat):
    await chat.start_game("rally", "Ann", taps=["Plans"])
    await chat.end("Ann", "rally")
    await chat.tap("Ann", "Rematch")
    assert "🧭 Plan" not in chat.board.labels
    assert "without plans" in (await chat.say("Ann", "/rally plan")).text


async def test_a_plan_plays_at_a_linked_table(bot):
    host, guest = await bot.chat("discord"), await bot.chat("telegram")
    await host.open_lobby("rally", "Ann")
    code = re.search(r"join (\S+)", (await host.say("Ann", "/rally invite")).text)[1]
    await guest.say("Oma", f"/rally join {code}")
    await guest.tap("Oma", "Join as Blue")
    await host.set_options("Ann", "First")
    await host.tap("Ann", "Start")
    await guest.plan("Oma")
    while "Blue (Oma), your turn" not in guest.board.text:
        assert guest.board.silent
        await host.move()
    assert (guest.board.alerts, host.board.silent) == ([guest.id_of("Oma")], True)
    assert "by plan" in host.board.text


async def test_watch_animates_just_the_stretch_since_the_player_last_chose(chat, monkeypatch):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    for _ in range(2):
        await chat.move()
    assert "🎬 Watch" not in chat.board.labels
    await chat.tap("Ben", "⏩")
    taps, painter = await play_while(chat, "Ann"), VIEWS["rally"].painter
    monkeypatch.setattr(painter, "animation", animation := Mock(wraps=painter.animation))
    board = chat.board
    await chat.tap("Ben", "🎬")
    assert [sight.turns for sight in animation.call_args.args[0]] == list(range(2, 2 * taps + 2))
    assert (Image.open(BytesIO(chat.last.file)).format, chat.last.silent) == ("GIF", True)
    assert chat.last.text.startswith("Ben, this is what happened")
    assert board.text.split("\n\n")[1] in chat.last.text
    assert "in the chat already" in (await chat.tap("Ben", "🎬")).text
    assert animation.call_count == 1


@pytest.mark.parametrize("seed", range(5))
async def test_a_player_who_comes_back_misses_nothing_that_matters(tmp_path, game, seed):
    """Everyone leaves plans, under the longest of names."""
    people = ("Ann", "Ben", "Cleo", "Dan")[: len(VIEWS[game].game.roles)]
    async with RunningBot(tmp_path / "games.db", seed) as bot:
        chat = await bot.chat()
        chat.names = {person: f"{person} " + "😀" * 30 for person in people}
        await chat.start_game(game, *people, taps=["Ends"] if game == "gingerbread" else ())
        while not chat.is_over:
            await chat.plan(chat.mover)
        record = await chat.record(game)
    # Nobody chose by hand, so the last board tells the whole game.
    story, last = chat.boards[-1].text.split("\n\n")[1].lower(), record.last_position()
    assert all(length(message.text) <= 1000 for message in chat.history)
    assert len(story.split("\n")) <= 6
    if game == "rally":
        assert len(re.findall("🪔|💍|👑|🐚", story)) == sum(last.collected.values())
    else:
        keys = len(re.findall("gold|silver|copper|a key", story))
        keys += 2 * story.count("two keys") + 3 * story.count("all three keys")
        assert keys == sum(map(len, last.keys.values()))
        assert story.count("escaped") == list(last.places.values()).count("finish")
        for child in (child for child in last.children if last.places[child] is None):
            assert re.search(f"caught .*{child}|{child}.*was caught", story)


async def test_a_plan_knows_no_hidden_pocket(tmp_path):
    async def first_flight(name, pockets):
        async with RunningBot(tmp_path / name) as bot:
            chat = await bot.chat()
            await chat.start_game("rally", "Ann", "Ben", taps=["First"])
            hide = "UPDATE tables SET record = json_set(record, '$.setup.pockets', json(?))"
            await bot.restart(meanwhile=lambda: execute(bot.path, hide, json.dumps(pockets)))
            await chat.plan("Ann")
            fell = "pocket" in chat.board.text
            chat.admins.add("Ann")
            await chat.end("Ann", "rally")
            return (await chat.record("rally")).moves[0], fell

    everywhere = [str(cell) for cell in VIEWS["rally"].game.built_in("evening").pocket_cells]
    flight, fell = await first_flight("none", [])
    assert (fell, await first_flight("all", everywhere)) == (False, (flight, True))
