"""F3: once a wrong clock is put right, nothing of it is left."""

# ruff: noqa: F401, F811 - the night's `world` fixture is imported

import pytest

from bot.engine.daily.calendar import number_at
from tests.faults.test_f01_undelivered import health, refuse
from tests.night.conftest import extra_cases, world
from tests.night.party import Party, at_the_floor, at_the_vote
from tests.play.moves import case_numbers, daily, query, solve_today


async def restart_with_clock(world, **error):
    await world.stop()
    world.set_host_clock(**error)
    await world.start()


@pytest.mark.parametrize("days", [30, 2, -30])
async def test_each_days_case_is_posted_once(world, server, days):
    today = number_at(world.now)
    await server.admin.slash("alibi setup", channel=server.channel)
    await restart_with_clock(world, days=days)
    await restart_with_clock(world)
    for _ in range(2):
        await world.jump(days=1)
    assert case_numbers(server.channel) == [today, today + days, today + 1, today + 2]


async def test_a_server_set_up_under_a_fast_clock_gets_todays_case(world, server, caplog):
    await restart_with_clock(world, days=30)
    await server.admin.slash("alibi setup", channel=server.channel)
    assert "clock is wrong" in caplog.text and await health(world) == "the clock is wrong"
    world.set_host_clock()  # with no restart
    await world.advance(hours=1)
    assert case_numbers(server.channel)[-1] == number_at(world.now)
    assert await health(world) == "ok"


@pytest.mark.parametrize("restart", [True, False])
async def test_a_night_is_not_frozen_until_the_wrong_date(world, server, restart):
    party = await at_the_vote(server)
    await restart_with_clock(world, days=30)
    assert "extra time" in party.heading
    if restart:
        await restart_with_clock(world)
    else:
        world.set_host_clock()
    await world.advance(minutes=2)
    assert party.times_said("was killed by") == 1


async def test_a_clock_that_leaps_ahead_abandons_no_night(world, server):
    party = await Party(server, 5).begin(pace="untimed")
    world.set_host_clock(days=30)
    await world.advance(minutes=61)
    assert "Round 1" in party.heading


async def test_a_board_opened_under_a_fast_clock_does_not_hide_todays(world, server):
    ann = server.add_member("Ann")
    await restart_with_clock(world, days=28)
    await ann.slash("board")
    await restart_with_clock(world)
    assert f"Case #{number_at(world.now)} " in await ann.slash("board")


async def test_a_fast_clock_drops_no_statement(world, server):
    party = await at_the_floor(server, 1)
    refuse(world)
    await party.host.press(party.status, "Bob (2)")
    await world.stop()
    world.env.backend.faults.clear()
    world.set_host_clock(days=40)
    await world.start()
    assert party.times_said("Gist bob 1a") == 1


async def test_a_fast_clock_erases_no_server_early(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    departed = world.add_server()
    await departed.add_member("Ann").slash("board")
    await departed.remove_bot()
    await restart_with_clock(world, days=31)
    await world.advance(minutes=3)
    assert query(world, "SELECT name FROM members") == [("Ann",)]


async def test_what_ended_under_a_fast_clock_is_not_erased_late(world, server):
    await restart_with_clock(world, days=300)
    await (await at_the_vote(world.add_server())).close_vote()
    await server.add_member("Ann").slash("board")
    await server.remove_bot()
    await restart_with_clock(world)
    await world.jump(days=31)
    assert query(world, f"SELECT 1 FROM members WHERE guild_id = {server.id}") == []
    assert query(world, "SELECT 1 FROM nights") == []


async def test_a_case_solved_under_a_fast_clock_does_not_freeze_the_streak(world, server):
    ann = server.add_member("Ann")
    await restart_with_clock(world, days=28)
    await solve_today(ann)
    await restart_with_clock(world)
    await solve_today(ann)
    await world.jump(days=1)
    await solve_today(ann)
    assert "Current streak: **2**" in await ann.slash("stats")


async def test_a_board_opened_under_a_fast_clock_does_not_catch_typed_moves(world, server):
    ann = server.add_member("Ann")
    await restart_with_clock(world, days=28)
    await ann.slash("board")
    await restart_with_clock(world)
    chip, room = next(iter(daily(world).solution.items()))
    assert "Locked 1/12" in await ann.slash("place", chip=chip, room=room)


async def test_practice_dealt_under_a_fast_clock_uses_up_no_later_hour(world, server):
    ann = server.add_member("Ann")
    await restart_with_clock(world, days=28)
    for _ in range(10):
        await ann.slash("practice")
    assert "Locked 0/" not in await ann.slash("practice")
    await restart_with_clock(world)
    assert "Locked 0/" in await ann.slash("practice")
