"""Whatever keeps the bot from starting is named, with what to do about it."""

import asyncio
import base64
import re
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

import psutil
import pytest

from bot.ops.login import proxy_from
from bot.settings import Settings
from bot.store.schema import migrate
from tests.standin.people import Person
from tests.standin.process import BotProcess
from tests.standin.server import TOKEN, until


@asynccontextmanager
async def listening(handle, **options):
    async with await asyncio.start_server(handle, "127.0.0.1", 0, **options) as server:
        yield server.sockets[0].getsockname()[1]


def answering(head):
    async def handle(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 {head}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
        writer.close()

    return handle


def proxy_to(port, heard):
    """The stand-in understands a request as a proxy gets it, so this need only pass bytes on."""

    async def copy(reader, writer):
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 16):
                heard.extend(chunk)
                writer.write(chunk)
        writer.close()

    async def handle(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    return handle


async def last_words(bot):
    finished = await bot.run("serve", seconds=20)
    assert finished.status == 1 and "Traceback" not in finished.stderr
    return finished.stderr.splitlines()[-1]


@pytest.fixture
def refusal(cli, monkeypatch):
    """For what stops `serve` before it logs in, which it cannot do inside a running event loop."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    def last_words():
        finished = cli("serve")
        assert finished.status == 1 and finished.stderr.count("\n") == 1
        return finished.stderr

    return last_words


async def test_a_damaged_database_is_not_served(bot, standin, refusal):
    migrate(bot.db)
    damaged = bot.db.read_bytes()[:-4096] + b"\xff" * 4096
    bot.db.write_bytes(damaged)
    assert re.search("is damaged.*alibi-bot restore", refusal())
    assert (bot.db.read_bytes(), standin.gateway.logins) == (damaged, 0)


@pytest.mark.parametrize("first_start", [True, False])
async def test_a_full_disk_is_called_that_and_not_damage(standin, tmp_path, first_start):
    async with BotProcess(standin, tmp_path) as bot:  # The disk fills while it loads.
        if not first_start:
            migrate(bot.db)
        await bot.start()
        bot.limit_files_to(0)
        assert await bot.exited() == 1
    assert re.search("disk is full.*Free some space", bot.log.splitlines()[-1])
    assert "damaged" not in bot.log


@pytest.mark.skipif(not shutil.which("openssl"), reason="making a certificate takes openssl")
async def test_an_untrusted_certificate_is_named(bot, standin):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    await asyncio.to_thread(subprocess.run, make.split(), check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain("cert.pem", "key.pem")
    async with (
        listening(answering("200 OK"), ssl=context) as secure,
        listening(answering(f"307 Moved\r\nLocation: https://127.0.0.1:{secure}/")) as standin.port,
    ):
        assert re.search("certificate.*self.signed.*SSL_CERT_FILE", await last_words(bot))


async def test_everything_goes_through_the_proxy(bot, standin):
    heard = bytearray()
    async with listening(proxy_to(standin.port, heard)) as port:
        bot.settings["HTTPS_PROXY"] = f"http://ann:hunter2@127.0.0.1:{port}"
        await bot.serve()
        stats = await Person(standin, "Ann").slash(standin.guilds[0].channel, "stats")
        connections = psutil.Process(bot.process.pid).net_connections()
        assert stats.answered and {c.raddr.port for c in connections if c.raddr} == {port}
        await bot.stop()
        assert all(part in heard for part in (b"/users/@me", b"/gateway?", b"/callback"))
        assert base64.b64encode(b"ann:hunter2") in heard
        heard.clear()
        doctor = await bot.run("doctor")
    assert b"/users/@me" in heard and f"proxy at 127.0.0.1:{port}" in doctor.stdout
    assert "hunter2" not in bot.log + doctor.stdout


async def test_a_proxy_that_is_down_is_named_unless_discord_is_exempt(bot, monkeypatch):
    async with listening(answering("200 OK")) as closed:
        bot.settings["https_proxy"] = f"127.0.0.1:{closed}"
    assert "Cannot reach the proxy" in await last_words(bot)
    monkeypatch.setenv("HTTPS_PROXY", bot.settings["https_proxy"])
    monkeypatch.setenv("no_proxy", "discord.com")
    assert proxy_from(Settings()) is None


async def test_a_proxy_that_wants_a_password_is_named(bot):
    async with listening(answering("407 Who are you")) as port:
        bot.settings["HTTPS_PROXY"] = f"http://127.0.0.1:{port}"
        assert re.search("proxy refused.*407.*HTTPS_PROXY", await last_words(bot))


async def test_a_proxy_of_another_kind_is_refused(refusal, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "socks5://ann:hunter2@127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")
    said = refusal()
    assert "HTTPS_PROXY must be" in said and "hunter2" not in said


async def test_a_killed_worker_is_named_and_a_reset_token_stops_the_bot(bot, standin):
    await bot.serve()
    workers = await until(psutil.Process(bot.process.pid).children)
    workers[0].kill()
    await until(lambda: re.search("Making a case failed.*\n", bot.log))
    assert re.search("Making a case failed.*SIGKILL.*memory", bot.log)
    await standin.gateway.revoke_token()
    assert await bot.exited() == 78
    assert bot.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert standin.gateway.logins == 1
