"""DMs that are closed, put off, or owed by two games."""

from itertools import pairwise

import discord
import pytest

from tests.night.party import Party


async def test_closed_dms_and_a_block_in_round_three_cost_nothing(world, server):
    party = Party(server, 5)
    closed, blocker = party["bob"], party["dev"]
    closed.close_dms()
    await party.gather()
    assert "DMs closed" in party.lobby
    await party.begin()
    assert "Private character of bob." in await party.card(closed)
    await party.move_on_to("Round 2 of 5 · Last call")
    blocker.close_dms()
    await party.move_on_to("Round 3 of 5 · The floor")
    assert party.thread.find("cannot DM you").pings == {blocker.id}
    await party.share_all(blocker, await blocker.press(party.status, "My card"))
    assert party.times_said("Gist dev 3") == 2

    await party.skip_to("The vote")
    for player in (closed, blocker):
        ballot = await player.press(party.status, "My ballot")
        await player.press(ballot, "Ann")
        assert ballot.private and "You accuse 🐈 Cat" in await player.press(ballot, "Cat")
    assert "Private" not in party.thread.text
    assert "Won by **Player2** and **Player4**" in await party.close_vote()
    assert [code for *_, code in world.discord.refusals] == [50007] * 3


async def test_one_person_plays_in_two_servers_and_each_dm_names_its_game(world, server):
    here = await Party(server, 1).begin()
    elsewhere = world.add_server("The Lodge")
    there = await Party(elsewhere, [elsewhere.add_member(here.host)]).begin()
    for message in here.host.dm.messages:
        assert "The Sample Affair" in message and ("The Manor" in message) != ("Lodge" in message)
    await there.open_floor()
    assert "Opening" in here.heading
    which = await here.host.slash("card", where=here.host.dm)
    assert f"<#{here.thread.id}>" in await here.host.press(which, "The Manor")


@pytest.mark.parametrize("path", ["/users/@me/channels", "/channels/{dm}/messages"])
async def test_a_dm_that_discord_keeps_putting_off_counts_as_closed(world, server, path):
    party = await Party(server, 2).gather()
    late = server.add_member("Late")
    path = path.format(dm=late.dm.id)
    world.env.inject_error("POST", path, status=400, code=40003, times=1000)
    await late.press(party.lobby, "Join")
    await party.begin()
    await world.advance(seconds=45)
    assert "cannot DM you" not in party.thread.text
    await world.advance(seconds=30)
    assert party.thread.find("cannot DM you").pings == {late.id}
    await world.advance(minutes=8)
    assert "Still here?" in party.thread.text


async def test_dms_are_opened_one_at_a_time_and_spaced(world, server):
    lobby = await server.admin.slash("night start", case="sample")
    guests = server.add_members(4)
    async with world.at_once():
        for guest in guests:
            await guest.press(lobby, "Join")
    await world.advance(seconds=5)
    times = sorted(discord.utils.snowflake_time(guest.dm.last.id) for guest in guests)
    assert min((later - earlier).total_seconds() for earlier, later in pairwise(times)) > 0.4


@pytest.mark.parametrize("status", [400, 403])
async def test_being_told_to_slow_down_does_not_end_a_players_dms(world, server, status):
    party = await Party(server, 1).gather()
    dms = f"/channels/{party.host.dm.id}/messages"
    world.env.inject_error("POST", dms, status=status, code=40003)
    await party.begin()
    assert "Private briefing" in party.host.dm.text and not party.times_said("cannot DM you")
