"""The bot goes by Discord's clock whenever its host's disagrees."""

import pytest

from bot.engine.daily.calendar import number_at
from tests.daily.moves import case_numbers, query, solve_today
from tests.night.party import at_the_vote


@pytest.fixture
def extra_cases(sample_cases):
    return sample_cases


async def set_clock(world, restart, **error):
    world.set_host_clock(**error)
    await (world.restart() if restart else world.settle())


@pytest.mark.parametrize(("days", "restart"), [(30, True), (30, False), (-30, True), (-2, False)])
async def test_each_case_is_posted_on_its_own_day(world, server, caplog, days, restart):
    today = number_at(world.now)
    await server.admin.slash("alibi setup", channel=server.channel)
    await set_clock(world, restart, days=days)
    for hours, posts in ((14, 1), (1, 2)):
        world.env.leap(hours * 3600)
        await world.settle()
        assert case_numbers(server.channel) == [today, today + 1][:posts]
    assert caplog.text.count("clock is wrong") == 1
    await set_clock(world, restart)
    await world.jump(days=1)
    assert case_numbers(server.channel) == [today, today + 1, today + 2]


@pytest.mark.parametrize("restart", [True, False])
async def test_a_fast_clock_closes_and_erases_nothing(world, server, restart):
    ann, departed = server.add_member("Ann"), world.add_server()
    await departed.add_member("Ben").slash("board")
    await departed.remove_bot()
    await ann.slash("night start", when="in 3 days")
    tables = ("nights", "night_people", "members", "uses")
    before = [query(world, f"SELECT * FROM {table}") for table in tables]
    await set_clock(world, restart, days=200)
    await world.advance(minutes=50)
    assert [query(world, f"SELECT * FROM {table}") for table in tables] == before
    await world.advance(hours=3)
    assert [query(world, f"SELECT * FROM {table}") for table in tables[:3]] == before[:3]


async def test_a_vote_closes_on_time_when_the_clock_is_put_back(world, server):
    party = await at_the_vote(server)
    world.set_host_clock(days=-30)
    await world.advance(minutes=5)
    assert party.times_said("was killed by") == 1


async def test_a_solve_under_a_wrong_clock_counts_for_its_real_day(world, server):
    ann, today = server.add_member("Ann"), number_at(world.now)
    await solve_today(ann)
    await world.jump(days=1)
    await set_clock(world, False, days=28)
    assert f"Case #{today + 1} " in await ann.slash("board")
    assert "Current streak: **1**" in await ann.slash("stats")


async def test_a_host_that_slept_catches_up_once_discord_has_told_the_time(world, server):
    today = number_at(world.now)
    await server.admin.slash("alibi setup", channel=server.channel)
    world.env.inject_error("GET", "/oauth2/applications/@me", status=503, times=None)
    timer = world.bot.clock.timer
    world.bot.clock.timer = lambda: timer() - 2 * 86400  # It stands still while the host sleeps.
    await world.jump(days=2)
    await world.advance(hours=1, seconds=1)
    assert case_numbers(server.channel) == [today]
    world.env.backend.faults.clear()
    await world.advance(seconds=21)
    assert case_numbers(server.channel) == [today, today + 2]
