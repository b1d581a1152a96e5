"""A whole game, word for word as a family reads it."""

import pytest

from tests.support.transcript import transcript


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_game_reads_as_it_should(bot, chat, game, language, golden):
    golden.text(f"{game}.{language}", await transcript(bot, chat, game, language))
