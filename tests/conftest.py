import gc
import os
import shutil

import pytest

from bot.engine.daily.calendar import case_day
from bot.permissions import NEEDED
from bot.store.connection import connect
from bot.store.schema import migrate
from tests.casebook.sample import sample_files, write_case
from tests.harness import open_world, remembered
from tests.harness.threads import InlineThreads
from tests.harness.world import MONDAY_MORNING, eastern


def pytest_configure(config):
    gc.set_threshold(1_000_000)  # The simulator keeps every message, which makes sweeps slow.
    config.addinivalue_line("markers", "world(at, **settings): when and how the bot first starts")
    config.addinivalue_line("markers", "slow: left out of `./run test quick`")


def pytest_itemcollected(item):
    if {"world", "standin", "browser", "trial"} & set(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """Slow tests first, so that parallel workers finish together."""
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def pytest_runtest_logfinish():
    gc.collect(0)  # Between tests nearly everything new is garbage, and is looked at only once.


def pytest_collection_finish():
    gc.freeze()  # Nothing imported so far is garbage, so no sweep need look at it.


@pytest.fixture(autouse=True)
def _away_from_real_data(tmp_path, monkeypatch):
    """No test sees a developer's settings, `.env` file or database."""
    for name in list(os.environ):
        if name.upper().startswith(("ALIBI_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ALIBI_DB", str(tmp_path / "alibi.db"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Only a power cut would tell the difference. A bot in a process of its own still waits."""

    async def connect_without_syncing(path, mode):
        connection = await connect(path, mode)
        connection.sqlite.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr("bot.store.database.connect", connect_without_syncing)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    migrate(path := tmp_path_factory.mktemp("empty") / "alibi.db")
    return path


@pytest.fixture(scope="session")
def sample_cases(tmp_path_factory):
    """A folder with one small made-up case, in which Cat is the killer."""
    folder = write_case(tmp_path_factory.mktemp("cases") / "sample", sample_files()).parent
    remembered.unchanging_folders.add(folder)
    return folder


@pytest.fixture
def extra_cases():
    """Override this to give `world` a folder of cases, such as `sample_cases`."""


@pytest.fixture
def make_bot():
    """Override this to give `world` a bot with other options."""
    from bot.app import create_bot  # here, so that the engine's tests do not depend on the cogs

    return create_bot


@pytest.fixture
async def world(request, tmp_path, monkeypatch, empty_database, extra_cases, make_bot):
    """The real bot, just started, on a Monday morning unless the test is marked `world(at=…)`."""
    db = shutil.copy(empty_database, tmp_path / "alibi.db")
    marker = request.node.get_closest_marker("world")
    options = {"db": db, "cases": extra_cases} | (marker.kwargs if marker else {})
    remembered.remember_cases(monkeypatch)
    remembered.repeat_slow_cases(monkeypatch, case_day(eastern(options.get("at", MONDAY_MORNING))))
    remembered.remember_casebooks(monkeypatch)
    threads = InlineThreads(monkeypatch)
    async with open_world(make_bot, NEEDED, **options) as world:
        threads.is_racing = lambda: world.is_racing
        yield world


@pytest.fixture
def server(world):
    return world.add_server()
