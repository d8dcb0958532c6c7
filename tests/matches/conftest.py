import pytest


@pytest.fixture
def people(server):
    return [server.add_member(name) for name in ("Ann", "Ben", "Cy", "Dee")]
