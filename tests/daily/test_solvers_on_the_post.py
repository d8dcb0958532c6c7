"""A case's post shows who has solved it, and is edited as seldom as that allows."""

from datetime import timedelta

import pytest

from bot.engine.daily.recap import Recap, Solvers, leaders
from bot.engine.daily.records import Entrant, Tally
from bot.render.daily.post import solvers_embed
from tests.daily.moves import daily, place_all, solve_today


def edits(world):
    return [r for r in world.env.http_requests if r.method == "PATCH" and "/channels/" in r.path]


async def test_solvers_appear_in_order_and_edits_are_a_minute_apart(world, server, ann):
    role = server.add_role("Sleuths", mentionable=True)
    await server.admin.slash("alibi setup", channel=server.channel, role=role)
    post, zoe = server.channel.last, server.add_member("Zoe")
    before = post.snapshot()
    assert "Who will solve it first?" in post
    await solve_today(zoe)
    assert "Solved by 1 so far\n💎 Flawless: **Zoe**" in post
    await world.advance(seconds=10)
    await solve_today(ann)
    await solve_today(server.add_member("Loud", nick="*@everyone"), misses=1)
    await world.advance(seconds=40)
    assert len(edits(world)) == 1
    await world.advance(seconds=11)
    assert (
        "Solved by 3 so far\n💎 Flawless: **Zoe** and **Ann**\n✅ Solved: **\\*\\@everyone**"
        in post
    )
    assert len(edits(world)) == 2
    assert (post.content, post.labels) == (before.content, before.labels)
    assert post.embeds[::2] == before.embeds[::2]


async def test_a_solve_elsewhere_shows_in_each_server_that_they_play_in(world, server, post, ann):
    other = world.add_server("Other")
    await other.admin.slash("alibi setup", channel=other.channel)
    await ann.slash("board")
    await solve_today(ann, where=ann.dm)
    assert "**Ann**" in post and "Ann" not in other.channel.last
    await other.add_member(ann).slash("board")
    assert "**Ann**" in other.channel.last


async def test_a_hidden_solver_causes_no_edit(world, post, ann):
    hidden = await ann.press(await ann.slash("leaderboard"), "Hide me")
    await solve_today(ann)
    await world.advance(minutes=2)
    assert not edits(world)
    await ann.press(hidden, "Show me")
    assert "**Ann**" in post


@pytest.mark.world(at="2026-01-11 09:00")
@pytest.mark.parametrize("way", ["hide", "forget", "remove"])
async def test_a_name_comes_off_every_post_that_had_it(world, server, post, ann, way):
    await solve_today(ann)
    await world.jump(days=1)
    monday = server.channel.last
    assert "Yesterday: 1 solved it\n💎 Flawless: Ann" in monday
    assert "Last week’s leaders\n🥇 1 solved, 1 flawless: Ann" in monday
    await world.jump(days=1)
    assert "leaders" not in server.channel.last
    if way == "hide":
        await ann.press(await ann.slash("leaderboard"), "Hide me")
    elif way == "forget":
        await ann.press(await ann.slash("forgetme"), "Erase")
    else:
        await server.admin.slash("alibi remove", member=ann)
    await world.advance(seconds=5)
    assert "Ann" not in post and "Ann" not in monday


async def test_an_edit_that_is_owed_outlives_a_restart(world, server, post, ann):
    await solve_today(ann)
    await ann.press(await ann.slash("forgetme"), "Erase")
    assert "Ann" in post
    await world.restart(downtime=timedelta(minutes=5))
    assert "Ann" not in post


async def test_a_solve_while_the_post_is_on_its_way_is_not_missed(world, server, ann):
    world.discord.replies_to_lose = 100
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=4)
    await server.admin.slash("alibi setup", channel=server.channel)
    await place_all(ann, daily(world).solution)
    assert "is on its way" in await server.admin.slash("alibi status")
    world.discord.replies_to_lose = 0
    await world.advance(minutes=3)
    [post] = server.channel.messages
    assert "**Ann**" in post


async def test_a_deleted_post_is_not_brought_back_by_a_solve(server, post, ann):
    await server.channel.delete(post)
    await solve_today(ann)
    assert not server.channel.messages


def test_a_crowd_is_counted_and_equals_share_a_medal():
    crowd = [Entrant(n, f"P{n:02}", Tally(1, int(n < 2), misses=n // 2)) for n in range(30)]
    embed = solvers_embed(Recap(Solvers.of(crowd), Solvers.of([]), 0, leaders(crowd)))
    assert embed.title == "Solved by 30 so far"
    assert "**P07** and 22 more" in embed.description
    [podium] = embed.fields
    assert podium.value.splitlines() == [
        "🥇 1 solved, 1 flawless: P00 and P01",
        "🥉 1 solved, 0 flawless: P02 and P03",
    ]
