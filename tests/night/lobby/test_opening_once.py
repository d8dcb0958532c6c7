"""`/night start` shows one lobby, whatever becomes of its reply."""

import asyncio

import aiohttp
import pytest
from discord import InteractionResponse

from bot.services.night.lobby.planning import Planning


@pytest.mark.parametrize("error", [aiohttp.ServerDisconnectedError, TimeoutError])
async def test_a_reply_that_arrived_but_seemed_lost_is_the_lobby(server, monkeypatch, error):
    send = InteractionResponse.send_message

    async def send_and_lose_the_reply(*arguments, **options):
        await send(*arguments, **options)
        raise error

    with monkeypatch.context() as outage:
        outage.setattr(InteractionResponse, "send_message", send_and_lose_the_reply)
        await server.admin.slash("night start")
    (lobby,) = server.channel.messages
    await server.add_member("Ann").press(lobby, "Join")
    assert "Ann" in lobby and len(server.channel.messages) == 1


async def test_a_double_tap_opens_one_lobby(world, server, monkeypatch):
    host, send = server.admin, InteractionResponse.send_message
    question = await host.slash("night start", when="Friday at 8 ET")

    async def send_slowly(*arguments, **options):
        await asyncio.sleep(0.5)
        return await send(*arguments, **options)

    monkeypatch.setattr(InteractionResponse, "send_message", send_slowly)
    async with world.at_once():
        taps = [await host.press(question, "8:00 pm") for _ in range(2)]
    (lobby,) = server.channel.messages
    assert ["already planned" in tap for tap in taps] == [False, True]
    assert "You're in" in await server.add_member("Ann").press(lobby, "Join")


async def test_a_lobby_that_is_on_its_way_outlives_the_next_start(world, server):
    voice = server.add_channel("vc", "voice")
    world.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=99)
    await server.admin.slash("night start", when="in 2 hours", where=voice)
    await server.admin.slash("night start", when="in 3 hours")
    world.env.backend.faults.clear()
    await world.advance(minutes=3)
    assert ["Join" in message.labels for message in server.channel.messages] == [True, True]


async def test_a_lobby_that_a_crash_kept_from_showing_holds_nobody(world, server, monkeypatch):
    async def crash(*_):
        raise RuntimeError("killed")

    opening = Planning.open
    with monkeypatch.context() as patch, world.expect_error("killed"):
        patch.setattr(Planning, "open", lambda self, new, when, _: opening(self, new, when, crash))
        await server.admin.slash("night start")
    await world.restart()
    assert "Join" in (await server.admin.slash("night start")).labels
