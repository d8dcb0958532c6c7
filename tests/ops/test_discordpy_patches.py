from unittest.mock import patch

import pytest
from discord import ChannelType
from discord.http import Ratelimit
from simcord.backend.serializers import guild_create_payload

from bot.app import create_bot


async def test_a_new_channel_does_not_cost_a_look_at_every_other():
    http = create_bot().http
    with patch.object(Ratelimit, "is_inactive", return_value=False) as look:
        for channel in range(400):
            http.get_ratelimit(f"post:{channel}")
        assert look.call_count == 0
        with patch("time.monotonic", return_value=float("inf")):
            http.get_ratelimit("a while later")
        assert look.call_count == 401


@pytest.mark.parametrize("kind", ["text", "voice", "stage_voice", "category", "forum"])
async def test_an_obfuscated_channel_does_not_stop_its_server_from_loading(world, server, kind):
    hidden = {"id": "7", "type": ChannelType[kind].value, "position": 0, "parent_id": None}
    guild = guild_create_payload(world.env.backend, world.env.backend.get_guild(server.id))
    world.env.backend.emit("GUILD_CREATE", {**guild, "channels": [*guild["channels"], {**hidden}]})
    for event, channel_id in (("CHANNEL_UPDATE", "7"), ("CHANNEL_CREATE", "8")):
        world.env.backend.emit(event, {**hidden, "id": channel_id, "guild_id": str(server.id)})
    await world.settle()
    loaded = world.bot.get_guild(server.id)
    assert not any(loaded.get_channel(n).permissions_for(loaded.me).view_channel for n in (7, 8))
    assert "being posted" in await server.admin.slash("alibi setup", channel=server.channel)
