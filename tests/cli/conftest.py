import logging
import os

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.support.process import clean_environment


@pytest.fixture
def gingerbread(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with its database there."""
    for name in set(os.environ) - set(clean_environment()):
        monkeypatch.delenv(name)
    monkeypatch.setenv("GINGERBREAD_DB", str(tmp_path / "games.db"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    yield lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    logging.getLogger("bot").setLevel(logging.NOTSET)
