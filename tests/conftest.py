import compileall
import gc
import logging
import shutil
import threading
from functools import cache
from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, settings

from bot.store import file
from bot.store.migrations import MIGRATIONS
from tests.support import stand_in_pictures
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


def pytest_addoption(parser):
    parser.addoption("--rewrite-golden", action="store_true", help="see `make golden`")


def pytest_configure(config):
    """Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile it all anew."""
    if not hasattr(config, "workerinput"):
        for folder in ("bot", "engine", "renderers", "tests/support"):
            compileall.compile_dir(config.rootpath / folder, quiet=2)


@pytest.fixture
def golden(request):
    return Golden(rewrite=request.config.getoption("--rewrite-golden"))


def pytest_collection_modifyitems(config, items):
    if config.getoption("--rewrite-golden"):
        items[:] = [item for item in items if "golden" in item.fixturenames]


def pytest_collection_finish():
    """The collector would otherwise walk every imported library again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture
def examples():
    return Path(__file__).parent / "examples"


@pytest.fixture(autouse=True)
def _pictures(request):
    # Not the test's own `monkeypatch`, which it may undo.
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("real_pictures"):
            stand_in_pictures.install(patch)
        yield


@pytest.fixture(scope="session", autouse=True)
def _certificates():
    """Reading them takes longer than many a test, and each Telegram client would."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(httpx, "create_ssl_context", cache(httpx.create_ssl_context))
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file.migrate(path := tmp_path_factory.mktemp("empty") / "games.db", MIGRATIONS)
    return path


@pytest.fixture
def built_in_boards(monkeypatch):
    """For a test that starts a `RunningBot` itself, and would wait for a race's fresh board."""
    borrow_built_in_boards(monkeypatch)


@pytest.fixture
async def bot(tmp_path, caplog, built_in_boards, empty_database):
    """The desk answers even a fault politely, so an error in the log fails the test."""
    if not (path := tmp_path / "games.db").exists():
        shutil.copy(empty_database, path)
    async with RunningBot(path) as running:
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
