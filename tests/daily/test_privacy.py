"""`/forgetme`, and a server that removes the bot."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from tests.daily.moves import case_numbers, query, solve_today
from tests.harness.disk import read_only_disk


def stored(world):
    with closing(sqlite3.connect(world.settings.db)) as connection:
        return "\n".join(connection.iterdump())


async def forget(person):
    return await person.press(await person.slash("forgetme"), "Erase my data")


async def test_forgetme_asks_first_then_leaves_no_trace(world, server):
    gone, staying = server.add_member("Ermintrude"), server.add_member("Bob")
    victory = await solve_today(gone)
    await solve_today(staying)
    await gone.slash("practice")
    asked = await gone.slash("forgetme")
    assert "a few markers stay" in asked
    await gone.press(asked, "Keep it")
    assert str(gone.id) in stored(world)
    await forget(gone)
    assert "a case that you have solved" in await gone.press(victory, "How it’s solved")
    assert str(gone.id) not in stored(world)
    assert "Solved: **1**" in await staying.slash("stats")
    await world.stop()
    assert b"Ermintrude" not in world.settings.db.read_bytes()


async def test_a_replay_after_forgetme_is_unranked_until_the_case_closes(world, ann):
    await solve_today(ann, misses=3)
    await forget(ann)
    await forget(ann)
    assert "A replay: unranked" in await solve_today(ann)
    assert "Nobody has solved" in await ann.slash("leaderboard")
    await world.advance_to("2026-01-06 00:00:01")
    assert query(world, "SELECT * FROM forgotten") == []
    await solve_today(ann)
    assert "Current streak: **1**" in await ann.slash("stats")


async def test_a_server_is_erased_a_month_after_it_removes_the_bot(world, server, ann, post):
    staying = world.add_server("Staying")
    await staying.admin.slash("alibi setup", channel=staying.channel)
    await solve_today(ann)
    await server.remove_bot()
    await world.jump(days=29)
    assert str(server.id) in stored(world)
    await world.jump(days=2)
    assert str(server.id) not in stored(world)
    assert case_numbers(staying.channel) == [370, 399, 401]
    assert "Solved: **1**" in await ann.slash("stats", where=ann.dm)


async def test_so_is_one_whose_arrival_was_never_saved(world, server, ann):
    await ann.slash("board")
    async with world.bot.core.db.transaction() as tx:
        await tx.run("DELETE FROM servers")
    await server.remove_bot()
    await world.jump(days=31)
    assert str(server.id) not in stored(world)


async def test_a_removal_during_downtime_is_noticed(world, server, post):
    await world.stop()
    await server.remove_bot()
    await world.start()
    await world.restart(downtime=timedelta(days=31))
    assert str(server.id) not in stored(world)


async def test_so_is_a_removal_while_the_disk_is_out(world, server, post):
    async with read_only_disk(world):
        await server.remove_bot()
    await world.advance(seconds=30)
    await world.jump(days=31)
    assert str(server.id) not in stored(world)


async def test_a_server_whose_return_could_not_be_saved_is_kept_and_served(world, server, post):
    async def dispatch(*event):
        world.bot.dispatch(*event)

    guild = world.bot.get_guild(server.id)
    await world.run(dispatch("guild_remove", guild))
    async with read_only_disk(world):
        await world.run(dispatch("guild_join", guild))
        await world.run(dispatch("ready"))
    await world.advance(seconds=30)
    await world.jump(days=31)
    assert case_numbers(server.channel) == [370, 401]
