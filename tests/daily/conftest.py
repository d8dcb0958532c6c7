import pytest

from tests.harness.remembered import repeat_one_daily


@pytest.fixture
def one_daily(world, monkeypatch):
    repeat_one_daily(monkeypatch)


@pytest.fixture
def ann(server):
    return server.add_member("Ann")


@pytest.fixture
async def post(server):
    await server.admin.slash("alibi setup", channel=server.channel)
    return server.channel.last
