"""A thread that is archived, locked, deleted or never made."""

import pytest

from tests.harness.disk import read_only_disk
from tests.night.party import Party, at_the_vote


async def test_an_archived_thread_is_reopened(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2")
    await party.thread.archive()
    await party["bob"].press(party.dm(party["bob"], "Round 2"), "Ready")
    assert not party.thread.archived and "Player2" not in party.status
    await party.thread.archive()
    await server.admin.press(await server.admin.press(party.lobby, "Watch"), "Watch anyway")
    assert server.admin.id in party.thread.member_ids


@pytest.mark.parametrize(
    "fate", ["locked", "deleted", "deleted unseen", "deleted unsaved", "forbidden"]
)
async def test_a_thread_that_is_lost_closes_the_night_and_frees_its_players(world, server, fate):
    party = await (await Party(server, 1).begin()).move_on_to("Round 2")
    card = party.dm(party.host, "Round 2").snapshot()
    if fate == "locked":
        await server.channel.deny_bot("manage_threads")
        await party.thread.archive(locked=True)
    elif fate == "forbidden":
        await server.channel.deny_bot("send_messages_in_threads")
    elif fate == "deleted":
        await party.thread.delete()
    elif fate == "deleted unsaved":
        async with read_only_disk(world):
            await party.thread.delete()
    else:
        await world.stop()
        await party.thread.delete()
        await world.start()
    await party.host.press(card, "Open round 2")
    await server.channel.deny_bot()
    assert party.dm(party.host, "closed because its thread") and "closed because" in party.lobby
    assert "The Solution" not in party.host.dm.text
    assert "Join" in (await party.host.slash("night start", case="sample")).labels
    assert len(world.discord.refusals) <= 1


async def test_a_table_that_loses_its_thread_after_the_revelation_is_told_the_solution(server):
    party = await at_the_vote(server)
    await party.thread.delete()
    for player in party.players:
        assert all(player.dm.text.count(card.text) == 1 for card in party.case.solution)


async def test_a_night_that_cannot_have_a_thread_says_so(world, server):
    party = await Party(server, 1).gather()
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await party.host.press(party.lobby, "Begin")
    assert "would not let the bot open" in party.lobby
    assert "Private briefing" not in party.host.dm.text


@pytest.mark.parametrize("fate", ["locked", "deleted"])
async def test_an_ending_that_the_thread_never_got_comes_by_dm(world, server, fate):
    party = await at_the_vote(server, 4)
    await party.vote(ann="cat", bob="cat", cat="ann", dev="cat")
    world.env.inject_error("POST", f"/channels/{party.thread.id}/messages", status=503, times=8)
    await world.advance(seconds=21)
    assert "was killed by" not in party.thread.text
    await server.channel.deny_bot("manage_threads")
    await (party.thread.archive(locked=True) if fate == "locked" else party.thread.delete())
    await world.advance(minutes=5)
    for player in party.players:
        for words in ("is caught", "Private ending 2.", "## Recap"):
            assert player.dm.text.count(words) == 1
        assert all("The Sample Affair" in message for message in player.dm.messages)


async def test_deleting_the_thread_after_the_ending_sends_no_dm(server):
    party = await at_the_vote(server, 2)
    await party.close_vote()
    before = party.host.dm.text
    await party.thread.delete()
    assert party.host.dm.text == before
