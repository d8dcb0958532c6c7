import logging
import socket
import time

import aiohttp
import discord
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.ops.login import BadToken, pause_before_login, token_from
from bot.ops.logs import start_logging
from bot.settings import Settings
from tests.standin.faults import Fault
from tests.standin.server import TOKEN, until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def get(port, page):
    url = f"http://127.0.0.1:{port}/{page}"
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


def test_a_missing_token_gets_one_sentence(cli, tmp_path):
    finished = cli("serve")
    assert finished.status == 78
    assert finished.stderr.startswith("DISCORD_TOKEN is not set")
    assert finished.stderr.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


async def test_a_rejected_token_gets_one_sentence_and_one_try(bot, standin):
    bot.settings["DISCORD_TOKEN"] = "not.the.one"
    finished = await bot.run("serve")
    assert finished.status == 78
    assert finished.stderr.startswith("Discord rejected DISCORD_TOKEN")
    assert finished.stderr.count("\n") == 1
    assert standin.requests.total() == 1


@pytest.mark.parametrize("token", ["two words", "line\nbreak", "zero\u200bwidth"])
def test_a_mangled_token_is_refused_before_it_is_sent(token):
    with pytest.raises(BadToken, match="stray character"):
        token_from(Settings(token=token))


async def test_discord_failing_during_start_up_is_said_plainly(bot, standin):
    standin.faults.plan("get_commands", Fault.UNAVAILABLE)
    finished = await bot.run("serve")
    assert finished.status == 1
    assert finished.stderr.endswith("Discord is not available (HTTP 503): try later.\n")
    assert "Traceback" not in finished.stderr


async def test_a_running_bot_shares_its_database_with_all_but_another_bot(bot, standin, cli):
    await bot.serve()
    second = await bot.run("serve")
    assert (second.status, second.stderr) == (
        1,
        f"Alibi is already running on {bot.db}: stop it first.\n",
    )
    assert cli("backup", "copy.db").status == 0
    assert "already running" in cli("restore", "copy.db").stderr
    doctor = await bot.run("doctor")
    assert f"{bot.db} is sound" in doctor.stdout
    assert f"client_id={standin.world.bot.id}" in doctor.stdout
    assert TOKEN not in doctor.stdout + doctor.stderr
    assert standin.gateway.logins == 1

    asked = time.monotonic()
    assert await bot.stop() == 0
    assert time.monotonic() - asked < 5
    assert bot.log.endswith("Stopped\n")
    assert not bot.db.with_name("alibi.db-wal").exists()


async def test_health_and_metrics_follow_the_connection(bot, standin):
    port = free_port()
    bot.settings |= {"ALIBI_METRICS_PORT": str(port), "ALIBI_LOG_LEVEL": "DEBUG"}
    bot.clock_error = 120  # wrong, but not worth an alert
    await bot.serve()
    await until(lambda: "Ready in 1 server" in bot.log)
    assert await get(port, "health") == (200, "ok\n")
    assert bot.log.count("clock is wrong") == 1
    families = text_string_to_metric_families((await get(port, "metrics"))[1])
    values = {sample.name: sample.value for family in families for sample in family.samples}
    assert (values["alibi_servers"], values["alibi_shard_up"]) == (1, 1)
    listening = [c.laddr for c in psutil.Process(bot.process.pid).net_connections() if not c.raddr]
    assert listening == [("127.0.0.1", port)]

    standin.faults.outage = True
    standin.gateway.drop_connections()
    await until(lambda: "is disconnected" in bot.log)
    assert await get(port, "health") == (503, "not connected to Discord\n")
    assert TOKEN not in bot.log


def test_no_credential_reaches_the_log(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    monkeypatch.setattr(logging.getLogger("bot"), "level", logging.NOTSET)
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    start_logging(Settings(log_level="debug"), TOKEN)
    error = ValueError(f"Authorization: Bot {TOKEN} at /interactions/12/aW50ZXJhY3Rpb24/callback")
    logging.getLogger("discord.http").error("Failed with %r", error, exc_info=error)
    logging.getLogger("discord.http").debug("A secret card")
    logging.getLogger("bot").error("http://ann:hunter2@proxy, 'Basic YW5uOmh1bnRlcjI='")
    written = capsys.readouterr().err
    assert "http://[hidden]@proxy, 'Basic [hidden]'" in written
    assert written.count("Bot [hidden] at /interactions/12/[hidden]/callback") == 2
    assert "secret card" not in written


@pytest.mark.parametrize("shards", [1, 4, 16])
def test_a_crash_loop_cannot_use_up_the_logins_of_a_day(shards):
    remaining, seconds_left, pauses = 1000, 86400, []
    while seconds_left > 0:
        assert remaining >= shards
        limits = discord.SessionStartLimits(
            total=1000, remaining=remaining, reset_after=seconds_left * 1000, max_concurrency=1
        )
        pauses.append(pause_before_login(limits, shards))
        seconds_left -= pauses[-1] + 1
        remaining -= shards
    assert pauses[0] == 0
    assert max(pauses) < 200 * shards
