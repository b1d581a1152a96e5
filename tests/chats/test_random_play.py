"""The short form of the random play in `make soak`."""

import pytest

from tests.support.random_play import RandomPlay


@pytest.mark.parametrize("seed", [1, 2])
async def test_whatever_people_send_the_games_and_their_counts_stay_sound(tmp_path, seed):
    figures = await RandomPlay(tmp_path, seed).run(steps=200)
    assert min(figures[name] for name in ("refusals", "moves", "commands")) > 10
