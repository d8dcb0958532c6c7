"""`create_bot()` as an outside program uses it: in simcord as it comes, without our harness."""

import subprocess
import sys
from contextlib import asynccontextmanager

import discord
import pytest
import simcord

from bot.app import create_bot
from tests.harness import SEED
from tests.harness.remembered import remember_cases

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _quick_cases(monkeypatch):
    monkeypatch.setenv("ALIBI_SEED", SEED)
    remember_cases(monkeypatch)


@asynccontextmanager
async def plain_simulator():
    bot = create_bot()
    try:
        async with simcord.run(bot, shard_count=1, settle_timeout=30) as env:
            yield env
            assert not env.errors
    finally:
        await bot.close()


async def test_it_starts_and_answers():
    async with plain_simulator() as env:
        guild = env.create_guild()
        player = guild.add_member(env.create_user("Ann"))
        board = await player.slash(guild.create_text_channel("general"), "board")
        assert board.response.embeds[-1].title.startswith("Locked 0/18")


async def test_midnight_comes_once_by_the_simulators_clock():
    async with plain_simulator() as env:
        channels = []
        for _ in range(4):
            guild = env.create_guild()
            channels.append(channel := guild.create_text_channel("general"))
            staff = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
            admin = guild.add_member(env.create_user("Admin"), roles=[staff])
            await admin.slash(channel, "alibi setup", channel=channel)
        await env.advance_time(6 * 3600)
        assert [len(channel.history()) for channel in channels] == [2] * 4


def test_a_program_that_never_closes_the_bot_still_exits(tmp_path):
    program = """
import asyncio, simcord
from bot.app import create_bot
bot = create_bot()
async def main():
    async with simcord.run(bot, shard_count=1, settle_timeout=30):
        pass
asyncio.run(main())
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)
    assert (tmp_path / "alibi.db").exists() and not (tmp_path / "alibi.db-wal").exists()
