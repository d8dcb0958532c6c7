import pytest

from bot.content.houses import load_houses
from bot.engine.daily.generation.generator import generate


@pytest.fixture(scope="session")
def houses():
    return load_houses()


@pytest.fixture(scope="session")
def week(houses):
    """One case for each weekday."""
    return [generate("week", weekday, houses) for weekday in range(7)]


@pytest.fixture(params=range(7), ids=["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
def case(week, request):
    return week[request.param]
