import asyncio
from itertools import pairwise
from statistics import median_low

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.rate_limit import RateLimit, as_bulk

WITH_TOKEN = {"Authorization": "Bot token"}


async def test_even_the_requests_that_discordpy_makes_by_itself_are_spaced(bot, standin):
    bot.settings["ALIBI_REQUESTS_PER_SECOND"] = "1"
    await bot.serve()
    gaps = [later - earlier for earlier, later in pairwise(standin.limits.latest)]
    assert median_low(gaps) > 0.7, gaps  # Loading alone makes one gap long.


@pytest.fixture
async def send():
    """Starts a request under a limit of one a second."""

    async def answer(request):
        return web.Response()

    app, sent = web.Application(), []
    app.router.add_get("/", answer)
    limited = aiohttp.ClientSession(trace_configs=[RateLimit(1)])
    async with TestServer(app) as server, limited:

        def start(headers):
            sent.append(asyncio.create_task(limited.get(server.make_url("/"), headers=headers)))
            return sent[-1]

        yield start
        for request in sent:
            request.cancel()
        await asyncio.gather(*sent, return_exceptions=True)


async def test_the_answer_to_a_click_waits_for_no_post(send):
    posts = [send(WITH_TOKEN) for _ in range(20)]
    await send({})
    assert not posts[-1].done()


async def test_a_game_overtakes_bulk_work(send):
    with as_bulk():
        posts = [send(WITH_TOKEN) for _ in range(20)]
    await send(WITH_TOKEN)
    assert sum(post.done() for post in posts) < 10


async def test_edits_to_an_old_message_are_spaced(world, server):
    guests = server.add_members(4)
    lobby = await server.admin.slash("night start", when="in 3 days")
    await world.jump(hours=2)
    began, earlier = world.now, len(world.env.http_requests)
    for guest in guests:
        await guest.press(lobby, "Join")
    path = f"/channels/{server.channel.id}/messages/{lobby.id}"
    edits = [r for r in world.env.http_requests[earlier:] if (r.method, r.path) == ("PATCH", path)]
    assert 1 < len(edits) <= 1 + (world.now - began).total_seconds() / 2
    assert all(guest.name in lobby or str(guest.id) in lobby for guest in guests)
