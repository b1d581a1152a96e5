"""What a log line may hold."""

import json
import logging
from contextlib import closing

import pytest

from bot.cli.logs import start_logging
from bot.cli.settings import Settings
from bot.workers.workers import Workers


def test_no_token_and_no_interactions_secret_reaches_the_log(gingerbread, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", "hush.hush")
    logger = logging.Logger("bot")
    monkeypatch.setattr("logging.basicConfig", lambda handlers, **_: logger.addHandler(*handlers))
    monkeypatch.setattr("logging.captureWarnings", lambda _: None)
    start_logging("INFO", Settings())
    logger.warning("hush.hush /webhooks/9/aW50.secret/messages /interactions/9/secret/callback")
    told = capsys.readouterr().err.split(" ", 2)[2]
    assert told == "[token] /webhooks/9/[token]/messages /interactions/9/[token]/callback\n"


def test_no_librarys_line_carries_what_people_wrote(gingerbread, monkeypatch, capsys):
    logger, name = logging.Logger("library"), "Annunziata"
    monkeypatch.setattr("logging.basicConfig", lambda handlers, **_: logger.addHandler(*handlers))
    monkeypatch.setattr("logging.captureWarnings", lambda _: None)
    start_logging("INFO", Settings())
    logger.critical("Got %r, again in %.1f s", [{"first_name": name}], 2, exc_info=KeyError(name))
    logger.error(" ".join(("Cannot read", name)))
    logger.error(" ".join((name, "%d")), 1)
    logger.error("Got %(name)s", {"name": name})
    logger.error(ValueError(name))
    told = capsys.readouterr().err
    assert (name in told, told.count("(library, test_logs.py:")) == (False, 5)
    assert ": KeyError at" in told


async def test_a_fault_in_a_worker_is_logged_with_its_own_place(gingerbread, monkeypatch, capsys):
    logger = logging.Logger("bot")
    monkeypatch.setattr("logging.basicConfig", lambda handlers, **_: logger.addHandler(*handlers))
    monkeypatch.setattr("logging.captureWarnings", lambda _: None)
    start_logging("INFO", Settings())
    with closing(Workers()) as workers, pytest.raises(TypeError) as raised:
        await workers.run("thinking", json.dumps, {"Annunziata"})
    logger.error("the computer could not choose", exc_info=raised.value)
    assert "TypeError at encoder.py:" in capsys.readouterr().err
