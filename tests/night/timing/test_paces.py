"""How long each pace waits, and when a game is given up."""

from datetime import timedelta

import pytest

from tests.night.party import Party, at_the_floor, at_the_vote


async def test_an_untimed_vote_that_one_player_never_joins_is_counted_in_the_end(world, server):
    party = await at_the_vote(server, pace="untimed")
    await party.vote(ann="cat", bob="cat")
    await world.jump(days=3, minutes=1)
    assert "The killer is caught" in party.thread.text


async def test_a_paused_game_keeps_for_thirty_days(world, server):
    party = await at_the_floor(server)
    await party.host.press(await party.controls(), "Pause")
    await world.jump(days=29)
    assert "keeps for 30 days" in party.status
    await world.jump(days=1, minutes=1)
    assert "closed itself" in party.thread.text


async def test_a_game_is_not_abandoned_for_a_silence_that_was_the_bots(world, server):
    party = await at_the_floor(server)
    await world.restart(downtime=timedelta(days=2))
    assert party.heading == "Round 1 of 5 · The floor is open"


async def test_an_untimed_table_is_never_hurried_until_it_is_abandoned(world, server):
    party = await at_the_floor(server, pace="untimed")
    await party.talk()
    await world.jump(days=2)
    assert party.heading == "Round 2 of 5 · Reading" and "Still here?" not in party.thread.text
    await world.jump(days=1, minutes=1)
    assert "closed itself" in party.thread.text and "Private ending" not in party.thread.text


async def test_an_untimed_vote_counts_down_once_everyone_has_chosen(world, server):
    party = await at_the_vote(server, 1, pace="untimed")
    await world.jump(hours=1)
    await party.vote(team="bob")
    assert "Voting closes <t:" in party.status
    await party.vote(team="cat")
    await world.advance(seconds=21)
    assert "The killer is caught" in party.thread.text


async def test_play_by_post_takes_a_day_a_round_whoever_turns_up(world, server):
    party = await Party(server, 5).begin(pace="post")
    for hours in (8, 2, 2):
        await world.jump(hours=hours)
    nudge = party.thread.find("Still here?")
    for player in party.players[:4]:
        await player.press(nudge, "Still here")
    await world.jump(hours=10)
    assert "Last call" in party.heading and "standing in for 🍎 Eve" in party.status
    assert party.times_said("Gist") == 10
    await world.jump(hours=2)
    assert party.thread.find("## Round 2").pings == {player.id for player in party.players[:4]}


@pytest.mark.parametrize("pace", ["live", "untimed", "post"])
async def test_no_clock_runs_for_someone_alone(server, pace):
    party = await at_the_floor(server, 1, pace=pace)
    await server.world.jump(days=20)
    assert party.heading == "Round 1 of 5 · The floor is open"
    await party.skip_to("The vote")
    await server.world.jump(days=20)
    assert party.heading == "The vote"
    assert "Still here" not in party.thread.text

    await party.accuse(party.host, "ann")
    await party.host.unreact(party.ballot(party.host), "🌷")
    await server.world.jump(hours=1)
    assert party.heading == "The vote", "taking the vote back stops its countdown"
    await party.accuse(party.host, "cat")
    await server.world.jump(minutes=6)
    assert "The killer is caught" in party.thread.text


async def test_the_clock_starts_again_with_company(server):
    party = await at_the_floor(server, 1)
    friend = server.add_member("Friend")
    await party.unlock()
    await friend.press(await friend.press(party.lobby, "Take a seat"), "Detective")
    await server.world.advance(minutes=7)
    assert party.thread.find("Still here?").pings == {party.host.id}
