"""F12: hurried DMs and who may do what in a thread."""

# ruff: noqa: F401, F811 - the night's `world` fixture is imported

import pytest

from tests.night.conftest import extra_cases, world
from tests.night.party import Party
from tests.play.moves import query


@pytest.mark.parametrize("status", [400, 403])
async def test_being_told_to_slow_down_does_not_end_a_players_dms(world, server, status):
    party = await Party(server, 1).gather()
    dms = f"/channels/{party.host.dm.id}/messages"
    world.env.inject_error("POST", dms, status=status, code=40003)
    await party.begin()
    assert "Private briefing" in party.host.dm.text and not party.times_said("cannot DM you")


async def test_players_who_may_not_talk_in_threads_are_warned(server):
    host, guest, free = server.add_members(3)
    for person in (host, guest):
        await server.channel.deny(person, "send_messages_in_threads")
    await host.slash("night start")
    for person in (guest, free):
        await person.press(server.channel.last, "Join")
    warned = [
        any("Send Messages in Threads" in message for message in server.channel.seen_by(person))
        for person in (host, guest, free)
    ]
    assert warned == [True, True, False]


async def test_a_night_needs_no_permission_beyond_its_invite_link(world, server):
    party, late = await Party(server, 4).begin(), server.add_member("Late")
    await late.press(await late.press(party.lobby, "Watch"), "Watch anyway")
    assert late.id in party.thread.member_ids
    assert world.discord.refusals == []
    assert party.times_said("Don't @mention anyone") == 1
