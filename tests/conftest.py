import gc
import logging
import threading
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from PIL import Image

from bot.games import VIEWS
from tests.support.golden import Golden
from tests.support.races import borrow_built_in_boards
from tests.support.running_bot import RunningBot

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

Image.new("L", (8, 8)).save(_dot := BytesIO(), "JPEG")
_A_DOT = _dot.getvalue()


def pytest_addoption(parser):
    parser.addoption("--rewrite-golden", action="store_true", help="see `make golden`")


@pytest.fixture
def golden(request):
    return Golden(rewrite=request.config.getoption("--rewrite-golden"))


def pytest_collection_modifyitems(config, items):
    if config.getoption("--rewrite-golden"):
        items[:] = [item for item in items if "golden" in item.fixturenames]


def pytest_collection_finish():
    """The collector would otherwise walk every imported library again and again."""
    gc.freeze()


@pytest.fixture
def examples():
    return Path(__file__).parent / "examples"


@pytest.fixture
async def bot(tmp_path, caplog, monkeypatch):
    """The desk answers even a fault politely, so an error in the log fails the test."""
    borrow_built_in_boards(monkeypatch)
    async with RunningBot(tmp_path / "games.db") as running:
        yield running
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [record.getMessage() for record in errors]


@pytest.fixture
async def chat(bot):
    return await bot.chat()


@pytest.fixture(params=["telegram", "discord"])
async def real_chat(bot, request):
    return await bot.chat(request.param)


@pytest.fixture(params=["gingerbread", "rally"])
def game(request):
    return request.param


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait, once it has been entered, until the test lets it go on."""
    entered, released = threading.Event(), threading.Event()

    def install(owner, name):
        real = getattr(owner, name)

        def held(*args, **options):
            assert threading.current_thread() is not threading.main_thread()
            entered.set()
            released.wait()
            return real(*args, **options)

        monkeypatch.setattr(owner, name, held)
        return entered, released

    yield install
    released.set()


@pytest.fixture
def no_pictures(monkeypatch):
    """For tests of words alone, which would spend most of their time drawing."""
    for view in VIEWS.values():
        for name in ("picture", "opening", "preview"):
            monkeypatch.setattr(view, name, lambda *_: _A_DOT)
