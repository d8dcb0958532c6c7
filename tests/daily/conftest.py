import pytest


@pytest.fixture
def ann(server):
    return server.add_member("Ann")


@pytest.fixture
async def post(server):
    await server.admin.slash("alibi setup", channel=server.channel)
    return server.channel.last
