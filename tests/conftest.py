import gc
import os

import pytest

from bot.permissions import NEEDED
from tests.harness import open_world
from tests.harness.remembered import remember_cases


def pytest_configure(config):
    gc.set_threshold(50_000)  # The simulator keeps every message, which makes sweeps slow.
    config.addinivalue_line("markers", "world(at, **settings): when and how the bot first starts")


@pytest.fixture(autouse=True)
def _away_from_real_data(tmp_path, monkeypatch):
    """No test sees a developer's settings, `.env` file or database."""
    for name in list(os.environ):
        if name.upper().startswith(("ALIBI_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ALIBI_DB", str(tmp_path / "alibi.db"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def world(request, tmp_path, monkeypatch):
    """The real bot, just started, on a Monday morning unless the test is marked `world(at=…)`."""
    from bot.app import create_bot  # here, so that the engine's tests do not depend on the cogs

    remember_cases(monkeypatch)
    marker = request.node.get_closest_marker("world")
    options = {"db": tmp_path / "alibi.db"} | (marker.kwargs if marker else {})
    async with open_world(create_bot, NEEDED, **options) as world:
        yield world


@pytest.fixture
def server(world):
    return world.add_server()
