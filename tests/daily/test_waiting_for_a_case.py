"""Nobody can hog the case worker, and today's case waits for no one."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest

from bot.app import Alibi
from bot.engine.daily.calendar import case_number
from bot.permissions import NEEDED
from tests.harness import open_world

SATURDAYS = [f"#{4 + 7 * week}" for week in range(12)]


class Worker:
    """Notes the order in which it is asked for cases, and can be held up."""

    def __init__(self):
        self.asked, self.case = [], None
        self._free = threading.Event()
        self._free.set()

    async def __call__(self, recipe):
        if not recipe.func.__name__.endswith("_case"):  # Backups use the worker too.
            return recipe()
        is_daily = recipe.func.__name__ == "daily_case"
        self.asked.append(case_number(recipe.args[1]) if is_daily else "practice")
        self.case = self.case or recipe()
        await asyncio.to_thread(self._free.wait)
        return self.case

    @asynccontextmanager
    async def held(self, world):
        self.asked.clear()
        self._free.clear()
        async with world.at_once():
            try:
                yield
                await a_moment()
            finally:
                self._free.set()


async def a_moment():
    """Of real time, in which the bot takes in what it was sent."""
    for _ in range(100):
        await asyncio.to_thread(time.sleep, 0.005)


@pytest.fixture
def worker():
    return Worker()


@pytest.fixture
async def world(tmp_path, worker):
    db = tmp_path / "alibi.db"
    async with open_world(lambda each: Alibi(each, worker), NEEDED, db=db) as world:
        yield world


async def test_another_players_case_waits_behind_one_of_a_dozen(world, server, worker):
    hog, ann = server.add_members(2)
    async with worker.held(world):
        for saturday in SATURDAYS:
            await hog.slash("archive", case=saturday)
        await a_moment()
        await ann.slash("practice")
    assert worker.asked.index("practice") <= 2


async def test_midnight_waits_for_nobody(world, server, worker):
    await server.admin.slash("alibi setup", channel=server.channel)
    await world.stop()
    await world.jump_to("2026-01-05 23:59:58")
    await world.start()
    async with worker.held(world):
        for person, saturday in zip(server.add_members(12), SATURDAYS, strict=True):
            await person.slash("archive", case=saturday)
        await a_moment()
        world.env.leap(2.5)
    assert worker.asked.index(371) <= 2
    assert "Case #371" in server.channel.last


async def test_past_cases_that_must_be_made_are_limited_and_those_that_exist_are_not(world, server):
    hog, ann = server.add_members(2)
    for number in range(1, 21):
        assert "Locked 0/" in await hog.slash("archive", case=f"#{number}")
    refusal = await hog.slash("archive", case="#21")
    assert "That is 20 past cases" in refusal and ":R>" in refusal
    await ann.slash("archive", case="#21")
    assert "Locked 0/" in await hog.slash("archive", case="#21")
    await world.jump(minutes=61)
    assert "Locked 0/" in await hog.slash("archive", case="#22")
