from datetime import datetime

import pytest

from bot.cli import main
from bot.engine.daily.calendar import ZONE
from bot.store.schema import migrate
from tests.standin.clock import Clock
from tests.standin.forked import ForkedBot
from tests.standin.process import Finished
from tests.standin.server import StandIn

MONDAY_MORNING = datetime(2026, 1, 5, 9, tzinfo=ZONE)


@pytest.fixture
async def standin():
    async with StandIn(clock=Clock(MONDAY_MORNING.timestamp(), speed=10)) as standin:
        yield standin


@pytest.fixture
async def bot(standin, tmp_path):
    """An installation that can reach only the stand-in. It is not started yet."""
    async with ForkedBot(standin, tmp_path) as bot:
        yield bot


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs a command in this process, which has no token and so talks to nobody."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["alibi-bot", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Finished(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def database(tmp_path):
    migrate(tmp_path / "alibi.db")
    return tmp_path / "alibi.db"
