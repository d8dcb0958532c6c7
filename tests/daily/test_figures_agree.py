"""Whatever is said in two places about a solve or a server agrees."""

import re

import pytest

from tests.daily.moves import daily, place_all, solve_today


@pytest.fixture
async def ann(server):
    await server.admin.slash("alibi setup", channel=server.channel)
    return server.add_member("Ann")


async def recap(world, server):
    await world.jump(days=1)
    return server.channel.last


async def test_hiding_solving_and_showing_counts_for_the_streak(world, server, ann):
    hidden = await ann.press(await ann.slash("leaderboard"), "Hide me")
    await solve_today(ann)
    await ann.press(hidden, "Show me")
    assert "Yesterday: 1 solved it\n💎 Flawless: Ann" in await recap(world, server)


async def test_days_solved_in_dms_count_once_the_solver_comes_to_the_server(world, server, ann):
    for _ in range(2):
        await solve_today(ann, where=ann.dm)
        await world.jump(days=1)
    victory = await solve_today(ann, where=ann.dm)
    await ann.slash("board")
    assert "3 solved" in await ann.slash("leaderboard", period="all")
    assert "Server streak: 3 days" in await recap(world, server)
    assert "use `/board` once in a server" in victory


async def test_a_hidden_solver_leaves_the_streak_as_well_as_the_names(world, server, ann):
    await solve_today(ann)
    await world.jump(days=1)
    await ann.press(await ann.slash("leaderboard"), "Hide me")
    await solve_today(server.add_member("Bob"))
    morning = await recap(world, server)
    assert "Flawless: Bob" in morning and "Server streak" not in morning


async def test_setup_claims_nothing_of_a_post_that_is_already_there(server, ann):
    done = await server.admin.slash("alibi setup", channel=server.channel, discussion=True)
    assert "is already there" in done
    for report in (done, await server.admin.slash("alibi status")):
        assert "Each post from now on pings nobody and has a discussion thread" in report


async def test_the_victory_card_agrees_with_stats_and_the_leaderboard(world, server, ann):
    await solve_today(ann)
    await world.jump(days=1)
    await solve_today(server.add_member("Bob"))
    await solve_today(server.add_member("Cy"), misses=1)
    victory = await solve_today(ann, misses=1)
    assert "Streak: **2 days**" in victory and "Current streak: **2**" in await ann.slash("stats")
    assert "Place **2** of 3 in this server, level with 1 other" in victory
    assert "**2. Ann**" in await ann.slash("leaderboard")
    assert re.search(r"The next case opens <t:\d+:R>", victory.text)


async def test_a_slot_both_missed_and_hinted_says_both(world, ann):
    for _ in range(3):
        hint = await ann.slash("hint")
    chip, room = re.search(r"\[Commit (.+) to the (.+)\]", hint.text).groups()
    case = daily(world)
    rivals = case.puzzle.suspects if chip in case.puzzle.suspects else case.puzzle.evidence
    await ann.slash("place", chip=next(rival for rival in rivals if rival != chip), room=room)
    victory = await place_all(ann, case.solution)
    assert re.search(rf"Missed and hinted: the \w+ in the {room}\.", victory.text)
