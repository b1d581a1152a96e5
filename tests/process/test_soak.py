"""The short form of `make soak`."""

import pytest

from tests.support.soak import Soak

pytestmark = pytest.mark.real_pictures


@pytest.mark.timeout(600)
async def test_games_survive_a_storm_of_faults_and_kills(tmp_path):
    figures = await Soak(tmp_path, seed=1, chats=3, kills=4).run()
    assert min(figures["games"], figures["runs"]) >= 2
    assert figures["boards checked"] > figures["games"]
