"""A planned night outlives what can go wrong in the days before it."""

import pytest

from tests.night.test_plans import planned, posts


@pytest.mark.parametrize("permission", ["send_messages", "view_channel"])
async def test_notices_that_the_channel_refuses_come_by_dm(world, server, permission):
    party = await planned(server)
    await server.channel.deny_bot(permission)
    for time, sign in (("19:45", "⏰"), ("20:00", "🔔"), ("20:50", "⏳")):
        await world.jump_to(f"2026-01-09 {time}")
        assert sign in party.host.dm.last and "could not post" in party.host.dm.last
    assert [player.dm.text.count("🔔") for player in party.players] == [1, 1]
    assert party.host.dm.find("🔔").labels == ["Lobby"]
    await party.host.press(party.host.dm.last, "Keep it open")
    await world.jump(minutes=20)
    await server.channel.deny_bot()
    assert (await party.begin()).round == 1


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_refused_edit_does_not_close_a_planned_lobby(world, server, code):
    party = await planned(server)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=code)
    await server.admin.press(party.lobby, "Join")
    await world.jump_to("2026-01-09 20:00")
    (call,) = posts(server, "🔔")
    assert server.admin.id in call.pings and server.admin.name in party.lobby
