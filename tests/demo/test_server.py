"""The demo without a browser."""

import socket
import sys
from datetime import datetime

import aiohttp
import pytest

from bot.cli.demo import demo
from bot.errors import AlibiError
from tests.demo.process import running_demo


async def ask(page, **request):
    await page.send_json(request)
    while "answer" not in (frame := await page.receive_json(timeout=30)):
        pass
    return frame["answer"]


@pytest.mark.slow
async def test_the_demo_answers_only_its_own_page_and_keeps_nothing(tmp_path):
    with running_demo("--date=2027-02-01", cold=True, TMPDIR=str(tmp_path)) as address:
        assert address.startswith("http://127.0.0.1:")
        assert list(tmp_path.glob("*/demo.db"))
        async with aiohttp.ClientSession(address) as session:
            for foreign in (
                {"Origin": "http://example.com"},
                {"Origin": "null"},
                {"Host": "a.test"},
            ):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await session.ws_connect("/socket", headers=foreign)
            async with session.ws_connect("/socket", origin=address.rstrip("/")) as page:
                for request, complaint in (
                    ({"do": "dance"}, "does not know"),
                    ({"do": "skip", "seconds": 10**12}, "does not know"),
                    ({"do": "press", "message": "x", "control": "y"}, "could not read"),
                    ({"do": "send", "line": "/nonsense"}, "no such command"),
                    ({"do": "send", "line": "/place Crowley"}, "requires option 'room'"),
                    ({"do": "send", "line": "/alibi setup attic"}, "#daily-case, #game-night"),
                ):
                    assert complaint in (await ask(page, **request))["error"]
                assert await ask(page, do="send", line="/board") == {}
                await page.send_json({"do": "send", "line": "/stage cricket bat Music Room"})
                while "Staged" not in (screen := await page.receive_str(timeout=30)):
                    pass
                assert "Staged Cricket Bat in the Music Room" in screen, "names of two words"
    assert list(tmp_path.iterdir()) == []


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(AlibiError, match=f"cannot use port {port}: address already in use"):
            demo(port=port)


def test_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    with pytest.raises(AlibiError, match='needs the "demo" extra'):
        demo()


def test_a_day_without_a_case_is_refused():
    with pytest.raises(AlibiError, match="from 2025-01-01"):
        demo(date=datetime.fromisoformat("2024-12-31"))
