"""Turning the browser board on, and leaving it off."""

import pytest

from bot.errors import AlibiError
from bot.ops.checks import examine
from bot.settings import load_settings


async def test_with_it_off_a_board_has_no_link(world, server):
    board = await server.add_member("Ann").slash("board")
    assert "Locked 0/12" in board and "Open in browser" not in board
    assert world.bot.site is None


@pytest.mark.world(web_url="https://alibi.example.org")
async def test_only_a_private_board_has_the_link(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    post = server.channel.last
    board = await server.add_member("Ann").press(post, "Play")
    assert board.private and "Open in browser" in board.labels
    assert "Open in browser" not in post


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Alibi.Example.org:443 ", "https://alibi.example.org/"),
        ("'https://example.org/games/alibi'", "https://example.org/games/alibi/"),
        ("http://[::1]:8710", "http://[::1]:8710/"),
        ("http://localhost:8710//", "http://localhost:8710/"),
    ],
)
def test_the_address_is_read_as_a_browser_would_write_it(monkeypatch, typed, meant):
    monkeypatch.setenv("ALIBI_WEB_URL", typed)
    assert load_settings().web_url == meant


@pytest.mark.parametrize(
    "typed",
    [
        "alibi.example.org",
        "ftp://example.org",
        "https://",
        "https://a.org/?x=1",
        "https://u:p@a.org",
    ],
)
def test_a_bad_address_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("ALIBI_WEB_URL", typed)
    with pytest.raises(AlibiError, match="ALIBI_WEB_URL must be an address such as https://"):
        load_settings()


@pytest.mark.parametrize(
    "host", ["alibi.example.org", "alibi", "192.168.1.5:8710", "0.0.0.0", "localhost.example.org"]
)
def test_plain_http_is_only_for_this_machine(monkeypatch, host):
    monkeypatch.setenv("ALIBI_WEB_URL", f"http://{host}")
    with pytest.raises(AlibiError, match=r"ALIBI_WEB_URL .* plain http is only for localhost"):
        load_settings()


def test_doctor_fails_a_shared_port(monkeypatch):
    monkeypatch.setenv("ALIBI_WEB_URL", "https://alibi.example.org")
    monkeypatch.setenv("ALIBI_METRICS_PORT", "8710")
    findings = [f"{it.grade} {it.text}" for it in examine() if it.subject == "browser"]
    assert "at https://alibi.example.org/, and listens on 127.0.0.1 port 8710" in findings[0]
    assert findings[1].startswith("FAIL ALIBI_WEB_PORT and ALIBI_METRICS_PORT")
