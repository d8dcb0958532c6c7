import pytest

from bot.app import create_bot
from bot.permissions import NEEDED
from tests.casebook.sample import sample_files, write_case
from tests.harness import open_world
from tests.harness.remembered import remember_cases


@pytest.fixture(scope="session")
def extra_cases(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("cases") / "sample", sample_files()).parent


@pytest.fixture
async def world(tmp_path, extra_cases, monkeypatch):
    """The bot with a small made-up case on offer, in which Cat is the killer."""
    remember_cases(monkeypatch)
    async with open_world(create_bot, NEEDED, db=tmp_path / "alibi.db", cases=extra_cases) as world:
        yield world
