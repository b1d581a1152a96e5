"""However a story is shortened, it is true, says what it covers, and keeps what decides."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

from bot.games import VIEWS
from bot.store import tables
from bot.tables import turns
from bot.tables.last_moment import ROLL
from bot.tables.turns import step_token
from bot.views.board import board_view
from bot.views.scene import Scene
from bot.views.story import story
from bot.views.words import words


def sign(treasure):
    return words("en")(f"treasure-{treasure}.sign")


def deeds(table):
    """A pattern for each thing that a story must tell, in whichever words."""
    for before, after in pairwise(table.positions):
        if table.game.name == "rally":
            yield from (f"(?i){seat}.*{sign(treasure)}" for seat, treasure in after.last.finds)
            continue
        for child in after.children:
            if after.keys[child] > before.keys[child]:
                yield f"(?i){child}.*🔑"
            if before.in_house(child) and not after.in_house(child):
                caught = f"caught [\\w ]*{child}|{child}.*was caught"
                yield f"(?i){child}.*escaped" if after.places[child] else f"(?i){caught}"


async def finished_games(chat, count):
    """The chat's game, played out in as many ways by clever players. Nothing is drawn or stored."""
    for seed in range(count):
        table, rng = await chat.bot.store.run(lambda db: tables.load(db, 1)), Random(seed)
        table.seed = str(seed)
        while table.is_running:
            is_roll = table.position.by_chance
            step = ROLL if is_roll else table.game.choose(table.position.sight(), "clever", rng)
            step = table.hold.step if table.hold and table.hold.step else step
            if person := table.waiting_for:
                turns.move(table, person, counter=table.counter, token=step_token(step), now=0)
            else:
                turns.play(table, step, 0)
        yield Scene(table, table.chats[0], VIEWS[table.game.name], words("en"))


async def test_a_story_of_any_length_keeps_what_decides_the_game(chat, game):
    await chat.start_game(game, "Ann", "Ben", "Cleo")
    async for scene in finished_games(chat, 3):
        wanted = list(deeds(scene.table))
        assert wanted
        for each in (scene, replace(scene, table=replace(scene.table, mode="race"))):
            stories = {story(each, 0, room) for room in (100, 200, 300, 500, 1000)} - {""}
            assert stories
            for told in stories:
                assert all(re.search(deed, told) for deed in wanted), told


async def test_a_capture_is_told_on_the_last_board_though_the_computer_played_on(chat):
    await chat.open_lobby("gingerbread", "Ann")
    await chat.set_options("Ann", "Computer", "Hansel", "Witch")
    await chat.tap("Ann", "Start")
    long_out = 0
    async for scene in finished_games(chat, 20):
        if steps := sum(position.places["gretel"] is None for position in scene.table.positions):
            assert re.search("caught Gretel|Gretel.*was caught", board_view(scene).text)
            long_out += steps > 20
    assert long_out


def turns_told(text):
    found = re.findall(r"(?m)^(?:The )?(\w+)[^:\n]*: (one|\d+) turns?\b", text)
    return {seat.lower(): int(count.replace("one", "1")) for seat, count in found}


def turns_played(table, first=0):
    played = {p.turns: p.turn for p in table.positions if p.turn and p.turns >= first}
    return Counter(played.values())


async def test_the_counts_on_the_last_board_are_those_of_the_whole_game(chat, game):
    await chat.start_game(game, "Ann", "Ben", "Cleo")
    async for scene in finished_games(chat, 6):
        # Long enough to be summed up, and far from the whole game.
        told = story(scene, scene.table.steps - 16, 1000)
        assert told.startswith("In the whole game:\n")
        assert turns_told(board_view(scene).text) in ({}, turns_played(scene.table))
        assert turns_told(told) == turns_played(scene.table)
        assert all(re.search(deed, told) for deed in deeds(scene.table)), told


async def test_a_sum_of_a_stretch_says_how_many_turns_it_covers(chat, game):
    await chat.start_game(game, "Ann", "Ben", "Cleo")
    async for scene in finished_games(chat, 2):
        table = scene.table
        for since in range(1, table.steps - 16):
            played = turns_played(table, table.positions[since].turns)
            told = story(scene, since, 1000, table.steps)
            assert told.startswith(f"In the last {played.total()} turns:\n")
            assert turns_told(told) == played
        assert story(scene, 0, 1000, table.steps - 2).startswith("In those ")
