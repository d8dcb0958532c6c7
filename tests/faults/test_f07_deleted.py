"""F7: what was deleted is put back on the next command, or the admin is told."""

# ruff: noqa: F401, F811 - the night's `world` fixture is imported

import pytest

from tests.night.conftest import extra_cases, world
from tests.night.party import Party


@pytest.mark.parametrize("command", ["night status", "night start"])
async def test_a_lobby_comes_back(server, command):
    party = await Party(server, 4).gather()
    await server.channel.delete(party.lobby)
    await party.host.slash(command)
    (party.lobby,) = server.channel.messages
    assert "Round 1" in (await party.begin()).heading


@pytest.mark.parametrize("command", ["night status", "card", "clues"])
async def test_a_status_comes_back_once(server, command):
    party = await Party(server, 4).begin()
    before = party.thread.text
    await party.thread.delete(party.status)
    for _ in range(2):
        await party.host.slash(command, where=party.host.dm)
        assert party.thread.text == before


async def test_the_way_in_to_a_running_night_comes_back_for_an_outsider(server):
    party = await Party(server, 1).begin()
    await server.channel.delete(party.lobby)
    await server.add_member("Late").slash("night status")
    assert "Watch" in server.channel.last.labels


async def test_the_admin_is_told_of_a_deleted_daily_post(server):
    await server.admin.slash("alibi setup", channel=server.channel)
    await server.channel.delete(server.channel.last)
    status = await server.admin.slash("alibi status")
    assert "deleted the post" in status and "discord.com/channels" not in status
    await server.admin.slash("alibi setup", channel=server.channel)
    assert len(server.channel.messages) == 1
    assert "deleted" not in await server.admin.slash("alibi status")


async def test_status_still_answers_if_the_post_cannot_be_looked_up(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    world.env.inject_error("GET", "/channels/*/messages/*", status=503)
    assert "is posted" in await server.admin.slash("alibi status")


async def test_a_deleted_role_is_reported_and_no_longer_mentioned(world, server):
    role = server.add_role("Sleuths", mentionable=True)
    await server.admin.slash("alibi setup", channel=server.channel, role=role)
    world.env.backend.delete_role(server.id, role.id)
    await world.jump(days=1)
    assert "<@&" not in server.channel.last
    assert "role was deleted" in await server.admin.slash("alibi status")
