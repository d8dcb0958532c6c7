"""F14: `/night start` shows one lobby, whatever becomes of its reply."""

import aiohttp
import pytest
from discord import InteractionResponse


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
