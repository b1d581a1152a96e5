"""One suite of properties, run over the list of games on generated boards."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, VIEWS
from bot.views.words import LANGUAGES, words
from engine.faults import IllegalStep, MalformedStep
from engine.record import Record, describe, read_record
from tests.support.boards import BOARDS

each_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def random_game(rules, data, steps=80):
    rng = Random(data.draw(st.integers(0, 10**6)))
    board = data.draw(BOARDS[rules.name])
    seats = rules.lineup(rng.sample(rules.roles, rng.randint(1, len(rules.roles))))
    chosen = {name: rng.choice(values) for name, values in rules.choices(seats).items()}
    setup = rules.deal(board, seats, chosen, rng)
    positions, moves = [rules.start(board, setup)], []
    while positions[-1].turn and len(moves) < steps:
        moves.append(rng.choice(positions[-1].legal()))
        positions.append(positions[-1].after(moves[-1]))
    return Record(rules, board, setup, tuple(moves)), positions


@each_game
@settings(max_examples=40)
@given(data=st.data())
def test_someone_can_always_act_until_someone_has_won(rules, data):
    record, positions = random_game(rules, data, steps=300)
    for position in positions:
        assert bool(position.legal()) == (position.turn in record.setup.seats)
        assert bool(position.winners) == (position.turn is None)
        assert len(set(position.legal())) == len(position.legal())


@each_game
@settings(max_examples=25)
@given(data=st.data())
def test_a_record_written_and_read_is_the_same_game(rules, data):
    record, positions = random_game(rules, data)
    again = read_record(record.to_json(), GAMES)
    assert again == record
    assert [describe(p) for p in again.positions()] == [describe(p) for p in positions]


@each_game
@settings(max_examples=15)
@given(data=st.data())
def test_only_legal_steps_can_be_played_and_playing_changes_no_earlier_position(rules, data):
    _, positions = random_game(rules, data, steps=40)
    every_step = {step for position in positions for step in position.legal()}
    for position in positions:
        before = describe(position)
        for step in position.legal():
            assert position.read_step(step.upper()) == step
            position.after(step)
        for step in every_step - set(position.legal()):
            with pytest.raises(IllegalStep):
                position.after(step)
        with pytest.raises(MalformedStep):
            position.read_step("dance")
        assert describe(position) == before


@each_game
@settings(max_examples=10)
@given(data=st.data())
def test_every_legal_step_has_one_button_and_every_move_is_told(rules, data, caplog):
    view, say = VIEWS[rules.name], words(data.draw(st.sampled_from(LANGUAGES)))
    _, positions = random_game(rules, data, steps=50)
    for before, after in pairwise(positions):
        sight = before.sight()
        assert bool(view.tell(say, after.sight(), say.role)) != before.by_chance
        assert view.text_board(say, sight)
        if not before.by_chance and len(before.legal()) > 1:
            pages = [page.choices for page in view.pages(say, sight)]
            choices = [each for part in (view.choices(say, sight), *pages) for each in part]
            assert sorted(choice.step for choice in choices) == sorted(before.legal())
            assert len({choice.label for choice in choices}) == len(choices)
    assert not caplog.records
