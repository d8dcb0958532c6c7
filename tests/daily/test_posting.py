"""Each server gets each case exactly once."""

import time
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.content.houses import load_houses
from tests.daily.moves import case_numbers, daily, place_all, solve_today

POSTING = ("POST", "/channels/*/messages")


async def test_setup_posts_at_once_and_then_links_to_the_post(server, post):
    assert "Case #370 · Monday 5 Jan 2026" in post
    assert post.labels == ["Play", "How it works"]
    again = await server.admin.slash("alibi setup", channel=server.channel)
    assert f"/{server.id}/{server.channel.id}/{post.id}" in again
    assert case_numbers(server.channel) == [370]


async def test_setup_replaces_a_deleted_post_and_can_move_channel(world, server, post):
    await server.channel.delete(post)
    await server.admin.slash("alibi setup", channel=server.channel)
    puzzles = server.add_channel("puzzles")
    await server.admin.slash("alibi setup", channel=puzzles)
    await world.jump(days=1)
    assert (case_numbers(server.channel), case_numbers(puzzles)) == ([370], [370, 371])


async def test_setup_names_the_missing_permissions(server):
    await server.channel.deny_bot("embed_links", "read_message_history")
    reply = await server.admin.slash("alibi setup", channel=server.channel)
    assert "**Embed Links** and **Read Message History**" in reply
    assert "not posted in this server" in await server.admin.slash("alibi status")


async def test_only_the_chosen_role_is_pinged(server):
    role = server.add_role("Sleuths", mentionable=True)
    await server.admin.slash("alibi setup", channel=server.channel, role=role)
    assert server.channel.last.pings == {role.id}


async def test_off_stops_the_posts(world, server, post):
    assert "no longer posted" in await server.admin.slash("alibi off")
    await world.advance(days=1)
    assert case_numbers(server.channel) == [370]


async def test_a_discussion_thread_opens_under_each_case(world, server):
    await server.admin.slash("alibi setup", channel=server.channel, discussion=True)
    await world.jump(days=1)
    assert [thread.name[:9] for thread in server.channel.threads] == ["Case #370", "Case #371"]


@pytest.fixture
def host_zone(monkeypatch, request):
    monkeypatch.setenv("TZ", request.param)
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(
    ("host_zone", "midnights"),
    [
        pytest.param(
            "Pacific/Kiritimati",
            ["2027-03-14", "2027-03-15", "2027-03-16"],
            marks=pytest.mark.world(at="2027-03-13 12:00"),
        ),
        pytest.param(
            "America/New_York",
            ["2027-11-07", "2027-11-08", "2027-11-09"],
            marks=pytest.mark.world(at="2027-11-06 12:00"),
        ),
    ],
    indirect=["host_zone"],
)
async def test_a_clock_change_skips_no_case(
    host_zone, one_daily, world, server, ann, post, midnights
):
    [first] = case_numbers(server.channel)
    await solve_today(ann)
    for posted, day in enumerate(midnights, 1):
        await world.advance_to(f"{day} 00:00")
        await world.advance(seconds=1)
        assert case_numbers(server.channel) == list(range(first, first + posted + 1))
        await solve_today(ann)
        await world.advance_to(f"{day} 23:59:59")
        assert len(server.channel.messages) == posted + 1
    assert "Current streak: **4**" in await ann.slash("stats")


@pytest.mark.parametrize(("days", "numbers"), [(0, [370]), (1, [370, 371]), (3, [370, 373])])
async def test_downtime_ends_with_todays_case_once(world, server, post, days, numbers):
    await world.restart(downtime=timedelta(days=days))
    await world.restart()
    assert case_numbers(server.channel) == numbers


@pytest.mark.parametrize("downtime", [timedelta(seconds=1), timedelta(hours=5)])
async def test_dying_between_sending_and_recording_doubles_nothing(world, server, downtime):
    world.discord.replies_to_lose = 100
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=2)
    await server.admin.slash("alibi setup", channel=server.channel)
    assert "is on its way" in await server.admin.slash("alibi status")
    await world.restart(downtime=downtime)
    assert case_numbers(server.channel) == [370]
    assert str(server.channel.last.id) in await server.admin.slash("alibi status")


async def test_a_post_is_found_again_though_its_recap_has_changed(world, server, post, ann):
    await world.jump_to("2026-01-05 23:58")
    await ann.slash("board")
    world.discord.replies_to_lose = 100
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=8)
    await world.jump_to("2026-01-06 00:00")
    await place_all(ann, daily(world, 370).solution.items())
    await world.advance(minutes=15)
    assert case_numbers(server.channel) == [370, 371]


async def test_a_post_outlasts_an_outage_at_discord(world, server):
    world.env.inject_error(*POSTING, status=503, times=6)
    await server.admin.slash("alibi setup", channel=server.channel)
    assert not server.channel.messages
    await world.advance(minutes=2)
    assert case_numbers(server.channel) == [370]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("forbidden", "**Send Messages**"), ("deleted", "was deleted"), ("automod", "AutoMod")],
)
async def test_one_broken_server_holds_up_no_other(world, trouble, cause):
    broken, *others = servers = [world.add_server(name) for name in "ABC"]
    channel = broken.add_channel("puzzles")
    for server in servers:
        await server.admin.slash(
            "alibi setup", channel=channel if server is broken else server.channel
        )
    path = f"/channels/{channel.id}/messages"
    if trouble == "automod":
        world.env.inject_error("POST", path, status=400, code=200000, times=100)
    else:
        await (channel.deny_bot("send_messages") if trouble == "forbidden" else channel.delete())
    earlier = len(world.env.http_requests)
    await world.jump_to("2026-01-05 23:59")
    await world.advance(hours=3)
    assert [case_numbers(server.channel) for server in others] == [[370, 371]] * 2
    assert sum(request.path == path for request in world.env.http_requests[earlier:]) <= 1
    status = await broken.admin.slash("alibi status")
    assert "Case #371 was not posted" in status
    assert cause in status


async def test_a_published_case_survives_new_names_and_a_new_seed(world, ann, monkeypatch):
    case = daily(world)
    await place_all(ann, list(case.solution.items())[:3])
    before = (await ann.slash("board")).text
    houses = load_houses()
    changed = replace(houses, houses=houses.houses[1:], victims=houses.victims[1:])
    monkeypatch.setattr("bot.services.daily.cases.load_houses", lambda: changed)
    await world.restart(downtime=timedelta(hours=3), seed="another seed")
    assert (await ann.slash("board")).text == before
    assert "Flawless" in await place_all(ann, case.solution)


async def test_commands_are_sent_to_discord_only_when_they_differ(world):
    def syncs():
        return sum(r.method == "PUT" and "commands" in r.path for r in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    await world.run(world.bot.http.bulk_upsert_global_commands(world.bot.application_id, []))
    await world.restart()
    assert syncs() == 3
