"""The stand-in must be as hard on a bot as Discord is, or the trials prove nothing."""

import asyncio

import aiohttp
import pytest

from tests.standin.clock import Clock
from tests.standin.faults import Fault
from tests.standin.forked import ForkedBot
from tests.standin.launcher import refuse_all_but_loopback
from tests.standin.people import Person
from tests.standin.process import BotProcess
from tests.standin.server import TOKEN, StandIn, until


@pytest.fixture
async def standin():
    async with StandIn(servers=60, clock=Clock(speed=0)) as standin:
        yield standin


@pytest.fixture
async def post(standin):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def post(channel, **message):
            url = f"http://127.0.0.1:{standin.port}/api/channels/{channel.id}/messages"
            async with session.post(url, json={"content": "Hello", **message}) as response:
                return response.status

        yield post


async def test_the_fifty_first_request_of_a_second_is_limited(standin, post):
    statuses = [await post(guild.channel) for guild in standin.guilds[:51]]
    assert statuses == [200] * 50 + [429]
    standin.clock.skip(1)
    assert await post(standin.guilds[51].channel) == 200
    assert standin.limited == {"global": 1}


async def test_a_channel_takes_five_messages_in_five_seconds(standin, post):
    channel = standin.guilds[0].channel
    assert [await post(channel) for _ in range(6)] == [200] * 5 + [429]
    standin.clock.skip(5)
    assert await post(channel) == 200


async def test_a_nonce_holds_across_channels_but_not_for_ever(standin, post):
    first, second = (guild.channel for guild in standin.guilds[:2])
    for channel in (first, first, second):
        await post(channel, nonce="once", enforce_nonce=True)
    assert (len(first.messages), len(second.messages)) == (1, 0)
    standin.clock.skip(600)
    await post(first, nonce="once", enforce_nonce=True)
    assert len(first.messages) == 2


@pytest.mark.parametrize(("fault", "made"), [(Fault.RESET, 0), (Fault.REPLY_LOST, 1)])
async def test_a_reset_comes_before_or_after_the_message(standin, post, fault, made):
    channel = standin.guilds[0].channel
    standin.faults.plan("create_message", fault)
    with pytest.raises(aiohttp.ClientError):
        await post(channel)
    assert len(channel.messages) == made


async def test_a_bare_bot_on_two_shards_resumes_and_hears_what_it_missed(tmp_path):
    async with (
        StandIn(servers=2, shards=2, clock=Clock(speed=10)) as standin,
        BotProcess(standin, tmp_path, module="benchmarks.bare_bot") as bot,
    ):
        await bot.serve()
        ann = Person(standin, "Ann")
        boards = [(await ann.slash(guild.channel, "board")).reply for guild in standin.guilds]
        standin.gateway.drop_connections()
        await asyncio.gather(*(ann.press(board, "Click") for board in boards))
        await until(lambda: {board.text for board in boards} == {"1", "2"})
        assert (standin.gateway.logins, standin.gateway.resumes) == (2, 2)


@pytest.mark.parametrize(
    ("event", "outside", "inside"),
    [
        ("socket.getaddrinfo", ("example.invalid", 443), ("localhost", 443)),
        ("socket.connect", (None, ("192.0.2.1", 443)), (None, ("127.0.0.1", 443))),
        ("socket.sendto", (None, ("2001:db8::1", 53, 0, 0)), (None, ("::1", 53, 0, 0))),
    ],
)
def test_the_launcher_refuses_any_host_but_loopback(event, outside, inside):
    refuse_all_but_loopback(event, inside)
    with pytest.raises(RuntimeError, match="only reach loopback"):
        refuse_all_but_loopback(event, outside)


@pytest.mark.parametrize("make_bot", [BotProcess, ForkedBot])
async def test_the_launcher_guards_the_program_that_it_runs(
    standin, tmp_path, monkeypatch, make_bot
):
    # Only the audit event is raised: no socket is opened, guard or no guard.
    program = "import sys\ndef main(): sys.audit('socket.getaddrinfo', 'example.invalid', 443)"
    (tmp_path / "program.py").write_text(program)
    monkeypatch.syspath_prepend(tmp_path)
    finished = await make_bot(standin, tmp_path, module="program").run()
    assert "only reach loopback" in finished.stderr
