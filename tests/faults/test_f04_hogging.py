"""F4: nobody can hog the case worker, a table or a server, and today's case waits for no one."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest

from bot.app import Alibi
from bot.engine.daily.calendar import case_number
from bot.permissions import NEEDED
from tests.harness import open_world
from tests.night.conftest import extra_cases  # noqa: F401
from tests.night.party import Party, at_the_floor

SATURDAYS = [f"#{4 + 7 * week}" for week in range(12)]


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
async def world(tmp_path, worker, extra_cases):  # noqa: F811
    settings = {"db": tmp_path / "alibi.db", "cases": extra_cases}
    async with open_world(lambda each: Alibi(each, worker), NEEDED, **settings) as world:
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
