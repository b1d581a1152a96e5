"""A first game explains itself, a sentence at a time, and only once."""

import re
import shutil
from pathlib import Path

import pytest

from bot.games import VIEWS
from bot.views.phone import lines_on_a_phone
from bot.views.words import LANGUAGES, words
from tests.support.ahead import Ahead, table_in
from tests.support.boards import CALM_SKY
from tests.support.flights import sights
from tests.support.races import Racer
from tests.support.running_bot import RunningBot, execute

FIXTURES = Path(__file__).parents[1] / "fixtures"
LESSONS = {"gingerbread": ("broom", "risk"), "rally": ("pocket", "push")}


def sentences(language="en"):
    say = words(language)
    return {name: say(f"{game}-lesson-{name}") for game in LESSONS for name in LESSONS[game]}


def taught(message):
    return [name for name, sentence in sentences().items() if sentence in message.text]


def has(message, sign):
    return any(sign in label for label in message.moves)


async def fly_past(chat):
    await chat.tap(chat.mover, next(m for m in chat.board.moves if re.search("[↑→↓←]$", m)))


async def until_ann_can_push(chat):
    """In a sky with no pockets, where nothing else has a lesson."""
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    while not (chat.mover == "Ann" and has(chat.board, "💥")):
        await fly_past(chat)
    return chat.board


async def test_each_person_is_told_each_thing_once_in_all_their_games_and_chats(bot, game):
    told = {"Ann": [], "Ben": []}
    for people in (("Ann", "Ben"), ("Ben", "Ann")) * 2:
        chat = await bot.chat()
        await chat.start_game(game, *people)
        for _ in range(30):
            if not chat.is_over:
                assert len(taught(chat.board)) <= 1
                told[chat.mover] += taught(chat.board)
                await chat.move()
    assert [tuple(sorted(each)) for each in told.values()] == [LESSONS[game]] * 2


async def test_a_lesson_stays_until_its_reader_has_moved(chat):
    board = await until_ann_can_push(chat)
    assert taught(board) == ["push"]
    await chat.tap("Ben", board.moves[0])
    await chat.tap("Ann", "Hint")
    await chat.bot.wait(hours=2)
    assert (len(chat.reminders), taught(chat.board)) == (1, ["push"])
    await chat.bot.restart()
    for word in ("board", "text"):
        await chat.say("Ann", f"/rally {word}")
        assert taught(chat.board) == ["push"]
    await fly_past(chat)
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Take it back")
    assert (chat.mover, has(chat.board, "💥"), taught(chat.board)) == ("Ann", True, [])


async def test_a_board_that_waits_in_another_chat_drops_what_has_been_learnt(bot):
    here, there = await bot.chat(), await bot.chat()
    waiting = [await until_ann_can_push(chat) for chat in (here, there)]
    assert [taught(board) for board in waiting] == [["push"]] * 2
    await fly_past(here)
    assert (there.board.id, taught(there.board)) == (waiting[1].id, [])


async def test_a_fall_is_explained_at_the_next_turn_though_others_have_moved_since(bot):
    for number in range(10, 30):
        chat = await bot.chat()
        await chat.start_game("rally", *(f"{name}{number}" for name in ("Ann", "Ben", "Cleo")))
        while not any(position.found for position in (await table_in(chat)).positions):
            faller = chat.mover
            await fly_past(chat)
        while chat.mover != faller:
            await fly_past(chat)
        assert taught(chat.board) == ["pocket"]
        if not has(chat.board, "🌀"):
            return
    raise AssertionError("each time a button's sign may have been what taught it")


@pytest.mark.parametrize(
    ("paths", "pockets", "met"),
    [
        (("R", "UU"), [], ["push"]),
        (("R", "UU"), ["c3"], ["pocket", "push"]),
        (("R", "UU"), ["d3"], ["push"]),
        (("L", "UU"), [], []),
    ],
)
def test_what_happened_to_ones_own_carpet_counts_with_no_sign_on_a_button(paths, pockets, met):
    flown = sights(*paths, pockets=pockets, option="memory", red="b3", blue="c3")
    *_, far_apart = sights(red="a1", blue="f6")
    assert VIEWS["rally"].lessons(words("en"), far_apart, flown[1:]) == met


async def test_a_run_teaches_once(chat, game):
    await chat.say("Ann", f"/{game} today")
    ann = await (await Racer(chat, "Ann").play()).finish()
    told = [name for message in ann.seen for name in taught(message)]
    assert sorted(told) == {"gingerbread": ["broom", "risk"], "rally": ["pocket"]}[game]


async def test_a_move_ahead_learns_what_its_board_showed(chat):
    await until_ann_can_push(chat)
    ann = await Ahead(chat, "Ann").open()
    assert taught(ann.message) == ["push"]
    assert taught((await ann.tap("💥")).message) == []
    assert taught(await until_ann_can_push(await chat.bot.chat())) == []


async def test_a_move_ahead_does_not_learn_what_came_up_after_its_board_was_drawn(bot):
    for newcomer in (f"Ben{number}" for number in range(10, 50)):
        chat = await bot.chat()
        await chat.start_game("rally", "Ann", newcomer, file=CALM_SKY, taps=["First"])
        early = await Ahead(chat, newcomer).open()
        await fly_past(chat)
        if taught(chat.board) and not taught(early.message):
            break
    assert (taught(early.message), taught(chat.board)) == ([], ["push"])
    await early.tap(next(m for m in early.message.moves if m in chat.board.moves))
    assert chat.mover == "Ann"
    while not (chat.mover == newcomer and has(chat.board, "💥")):
        await fly_past(chat)
    assert taught(chat.board) == ["push"]


async def test_a_turn_that_is_far_ahead_has_its_lesson(chat):
    await chat.start_game("gingerbread", "Ben", "Ann", "Cleo")
    cleo, told = await Ahead(chat, "Cleo").open(), []
    while cleo.message.moves:
        told += taught(cleo.message)
        await cleo.move()
    assert told
    while not chat.is_over:
        told += taught(chat.board) * (chat.mover == "Cleo")
        await chat.move()
    assert len(told) == len(set(told))


async def test_whoever_is_forgotten_is_new_again(bot, chat):
    await until_ann_can_push(chat)
    await fly_past(chat)
    for person in ("Ann", "Ben"):
        await chat.tap(person, "Yes", (await chat.say(person, "/rally forget")).card)
    assert execute(bot.path, "SELECT lessons FROM people") == []
    assert taught(await until_ann_can_push(await bot.chat())) == ["push"]


@pytest.mark.parametrize(
    ("without", "told"),
    [
        ("DELETE FROM runs", []),
        ("UPDATE runs SET outcome = 'lost'; DELETE FROM scores", []),
        ("DELETE FROM scores", ["push"]),
    ],
)
async def test_an_upgrade_spares_those_who_have_finished_a_game_or_a_run(tmp_path, without, told):
    """On Ann's phone, Mia has won a game and begun a run."""
    path = shutil.copy(FIXTURES / "schema-7.db", tmp_path / "games.db")
    for sql in without.split(";"):
        execute(path, sql)
    async with RunningBot(path) as bot:
        bot.ids |= {"Ann": 7001, "Ben": 7002}
        _, new = await bot.chat(), await bot.chat()
        assert taught(await until_ann_can_push(new)) == told


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_takes_one_line_of_a_phone(language):
    assert {lines_on_a_phone(sentence) for sentence in sentences(language).values()} == {1}
