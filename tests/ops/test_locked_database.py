"""A slow or failing store never means silence."""

import asyncio
import errno
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.ops.conftest import MONDAY_MORNING
from tests.standin.clock import Clock
from tests.standin.faults import Fault
from tests.standin.forked import ForkedBot
from tests.standin.people import Person
from tests.standin.server import StandIn, until

pytestmark = pytest.mark.slow


@pytest.fixture
async def bot(tmp_path):
    """At our own speed, since SQLite waits for a lock in real seconds."""
    async with (
        StandIn(clock=Clock(MONDAY_MORNING.timestamp())) as standin,
        ForkedBot(standin, tmp_path) as bot,
    ):
        await bot.serve()
        await until(lambda: "Ready in" in bot.log)
        yield bot


@contextmanager
def write_lock_held(bot):
    with closing(sqlite3.connect(bot.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def opened(person, channel):
    opening = await person.slash(channel, "board")
    await until(lambda: opening.answered)
    return opening.reply


async def choose_a_chip(person, board):
    menu = next(each for each in board.controls if each["custom_id"].startswith("daily:choose"))
    return await person.use(board, menu, "2")


async def test_under_a_held_lock_reads_carry_on_and_writes_wait_to_be_saved_or_refused(bot):
    channel = bot.standin.guilds[0].channel
    ann, ben, cat = (Person(bot.standin, name, admin=True) for name in ("Ann", "Ben", "Cat"))
    board = await opened(ann, channel)
    await opened(cat, channel)
    with write_lock_held(bot):
        writes = asyncio.gather(
            choose_a_chip(ann, board),
            ben.slash(channel, "board"),
            ben.slash(channel, "alibi setup", channel=channel),
            ben.slash(channel, "night start"),
        )
        await asyncio.sleep(0.1)
        commands = ("stats", "leaderboard", "archive", "alibi status", "card", "board")
        reads = await asyncio.gather(*(cat.slash(channel, command) for command in commands))
        assert [c for c, read in zip(commands, reads, strict=True) if not read.answered] == []
        assert "Locked 0/12" in reads[-1].text
        writes = await writes
        assert all(write.thinking and write.reply.private for write in writes)
    await until(lambda: all(write.answered for write in writes))
    assert not any("not saved" in write.text for write in writes)
    assert "Locked 0/12" in writes[1].text
    assert board.text != (await opened(ann, channel)).text
    await until(
        lambda: any(c.get("label") == "Join" for m in channel.messages.values() for c in m.controls)
    )

    board = await opened(ann, channel)
    with write_lock_held(bot):
        bot.standin.faults.plan("respond", Fault.REPLY_LOST)  # The deferral arrives unconfirmed.
        click = await choose_a_chip(ann, board)
        assert click.acknowledged
        await until(lambda: click.answered)
    assert "not saved" in click.text
    assert board.text == (await opened(ann, channel)).text
    assert "another program holds" in bot.log


@pytest.mark.parametrize(
    "error", [OSError(errno.EMFILE, "Too many open files"), BrokenPipeError(), TimeoutError()]
)
async def test_a_failure_on_this_machine_is_not_taken_for_a_lost_reply(
    world, server, monkeypatch, error
):
    async def fail(*_):
        raise error

    await server.admin.slash("board")
    monkeypatch.setattr(asyncio, "to_thread", fail)
    with world.expect_error("interaction failed"):
        assert "went wrong" in await server.admin.slash("hint")
