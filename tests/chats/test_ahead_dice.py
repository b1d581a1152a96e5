"""In the house the dice are real: nobody learns a roll early, and nobody gets rid of one."""

import re

import pytest

from tests.support.ahead import Ahead, move_ahead, table_in
from tests.support.running_bot import RunningBot

SEEDS = range(4)


@pytest.fixture(params=SEEDS)
async def house(tmp_path, request):
    async with RunningBot(tmp_path / "games.db", request.param) as bot:
        chat = await bot.chat()
        await chat.start_game("gingerbread", "Ann", "Ben")
        while chat.mover != "Ann":
            await chat.move()
        yield chat


def roll(message):
    return re.search(r"You rolled \S+ (\w+)", message.text)[1]


async def test_a_roll_that_was_seen_waits_whatever_its_player_tries(house):
    chat = house
    seen = (await Ahead(chat, "Ben").open()).message
    assert "↩ Change" not in (await Ahead(chat, "Ben").open()).message.labels
    await chat.bot.restart()
    await chat.resign("Ben", "gingerbread")
    await chat.tap("Ben", "Join as")
    again = (await Ahead(chat, "Ben").open()).message
    assert (roll(again), again.moves) == (roll(seen), seen.moves)
    await chat.hand_over()
    assert roll(chat.board) == roll(seen)


async def test_a_move_stands_once_the_next_roll_has_been_seen(house):
    chat = house
    await chat.hand_over()
    await Ahead(chat, "Ann").open()
    assert "seen your next roll" in (await chat.say("Ann", "/gingerbread undo")).text


async def test_no_roll_is_shown_while_a_take_back_is_asked_for_and_none_is_lost_by_it(house):
    chat = house
    await chat.hand_over()
    rolled = roll(chat.board)
    await chat.say("Ann", "/gingerbread undo")
    assert "asked already" in (await chat.say("Ann", "/gingerbread ahead")).text
    await chat.tap("Ben", "Take it back")
    assert roll((await Ahead(chat, "Ben").open()).message) == rolled
    await chat.hand_over()
    assert roll(chat.board) == rolled


async def test_rolls_go_with_the_moves_that_fall_and_come_with_those_that_stand(chat):
    """Game after game, until the Witch has come too close often enough."""
    stood, lost_rolls, told = 0, [], ""
    await chat.start_game("gingerbread", "Ann", "Ben")
    while len(lost_rolls) < 6 or not stood or "came too close, so Gretel" not in told:
        if chat.is_over:
            await chat.tap("Ann", "Rematch")
            continue
        table = await table_in(chat)
        child = table.seats["gretel"].person.name
        await move_ahead(chat, child)
        if not (table := await table_in(chat)).is_running:
            continue
        foreseen, since = [each.step for each in table.ahead["gretel"].steps], table.steps
        await chat.bot.wait(seconds=200)
        while not chat.is_over and chat.mover != child:
            await chat.move()
            told += chat.board.text
        table = await table_in(chat)
        own = [n for n in range(since, table.steps) if table.positions[n].turn == "gretel"]
        pairs = [*zip(own, foreseen, strict=False)]
        fell = next((i for i, (n, _) in enumerate(pairs) if n in table.stand_in_steps), None)
        if not any(news.code.startswith("fell-") and news.step >= since for news in table.news):
            assert all(table.record.moves[n] == step for n, step in pairs[:-1])
            stood += len(pairs) > 4
        elif fell is not None and fell + 1 < len(pairs) and pairs[fell + 1][1].startswith("roll"):
            lost_rolls.append(table.record.moves[pairs[fell + 1][0]] != pairs[fell + 1][1])
    assert any(lost_rolls)


async def settled(chat, role):
    own = (await table_in(chat)).ahead[role]
    return [each.step for each in own.steps if each.is_roll] + own.rolls_owed


async def test_passing_the_seat_to_and_fro_brings_no_new_dice(house):
    chat = house
    await move_ahead(chat, "Ben")
    rolls = await settled(chat, "witch")
    for giver, taker in (("Ben", "Cleo"), ("Cleo", "Ben")):
        await chat.choose(giver, "More", "Seats", "Hand over")
        await chat.tap(taker, "Join as")
        await Ahead(chat, taker).open()
    assert (len(rolls), await settled(chat, "witch")) == (4, rolls)


async def test_a_move_binds_whoever_comes_back_to_a_seat_that_stood_empty(bot):
    """Table after table, until the move has not fallen by itself."""
    for _ in range(20):
        await (chat := await bot.chat()).start_game("gingerbread", "Ann", "Ben", "Cleo")
        await move_ahead(chat, "Cleo")
        await chat.resign("Cleo", "gingerbread")
        while not (chat.is_over or "seat is empty" in chat.board.text):
            await chat.move()
        if (before := await table_in(chat)).is_running and before.ahead["hansel"].steps:
            break
    await chat.tap("Cleo", "Join as")
    table = await table_in(chat)
    assert table.record.moves[before.steps] == before.ahead["hansel"].steps[0].step
    assert before.steps in table.ahead_steps
