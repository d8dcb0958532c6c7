"""Nobody can hog a table or a server."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest

from bot.app import Alibi
from bot.engine.daily.calendar import case_number
from bot.permissions import NEEDED
from tests.harness import open_world
from tests.night.party import Party, at_the_floor


class Worker:
    """Notes the order in which it is asked for cases, and can be held up."""

    def __init__(self):
        self.asked, self.case = [], None
        self._free = threading.Event()
        self._free.set()

    async def __call__(self, recipe):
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
async def world(tmp_path, worker, extra_cases):
    settings = {"db": tmp_path / "alibi.db", "cases": extra_cases}
    async with open_world(lambda each: Alibi(each, worker), NEEDED, **settings) as world:
        yield world


async def test_sitting_and_leaving_is_limited_but_leaving_never_is(world, server):
    party = await at_the_floor(server, pace="untimed")
    bob = party["bob"]

    async def leave_and_sit():
        await party.leave(bob)
        seats = await bob.press(party.status, "Take a seat")
        return await bob.press(seats, "Bob")

    for _ in range(6):
        assert "That is" not in await leave_and_sit()
    refusal = await leave_and_sit()
    assert "6 times in and out" in refusal and ":R>" in refusal
    assert "no seat" in await party.card(bob)
    await world.jump(minutes=11)
    await bob.press(await bob.press(party.status, "Take a seat"), "Bob")
    assert "Round 1" in await party.card(bob)


async def test_one_person_cannot_open_night_after_night(world, server):
    hog = server.add_member("Hog")
    for _ in range(12):
        await hog.slash("night start", case="sample")
        await hog.slash("night leave")
    refusal = await world.add_server().add_member(hog).slash("night start")
    assert refusal.private and "12 game nights" in refusal and ":R>" in refusal


async def test_a_lobby_cannot_be_kept_flickering(server):
    party = await Party(server, 1).gather()
    hog = server.add_member("Hog")
    for turn in range(41):
        answer = await hog.choose(party.lobby, party.case.suspects[turn % 2].name)
    assert "40 changes" in answer


async def test_nor_a_table_kept_pausing(server):
    party = await Party(server, 2).begin()
    controls = (await party.controls()).snapshot()
    for _ in range(10):
        await party.host.press(controls, "Pause")
        await party.host.press(party.status, "Resume")
    assert "10 pauses" in await party.host.press(controls, "Pause")
