import pytest

from tests.harness.remembered import repeat_one_daily


@pytest.fixture
def extra_cases(sample_cases):
    return sample_cases


@pytest.fixture
def world(world, monkeypatch):
    repeat_one_daily(monkeypatch)
    return world
