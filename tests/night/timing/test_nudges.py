"""Whom a quiet table asks “Still here?”, and what follows."""

from datetime import timedelta

from tests.night.party import Party, at_the_floor, at_the_vote


async def take_a_seat(party, person, name):
    return await person.press(await person.press(party.lobby, "Take a seat"), name)


async def test_only_a_player_who_ignores_the_nudge_gets_a_stand_in(world, server):
    party = await Party(server, 5).begin()
    slow, away = party["dev"], party["eve"]
    for player in party.players[:3]:
        await player.press(party.status, "Ready")
    await world.advance(minutes=10)
    nudge = party.thread.find("Still here?")
    assert nudge.pings == {slow.id, away.id}
    await slow.press(nudge, "Still here")
    await world.advance(minutes=2)
    assert "standing in for 🍎 Eve" in party.status and "Waiting for **Player4**" in party.status
    await take_a_seat(party, away, "Eve")
    assert "standing in" not in party.status


async def test_nobody_is_replaced_for_a_nudge_that_ran_out_while_the_bot_was_down(world, server):
    party = await at_the_floor(server, 2)
    await world.advance(minutes=6)
    await world.restart(downtime=timedelta(minutes=30))
    assert party.times_said("Still here?") == 2 and "stepped away" not in party.thread.text


async def test_an_idle_lead_hands_on_and_the_last_player_is_never_hurried(world, server):
    party = await Party(server, 2).begin()
    await world.advance(minutes=10)
    assert party.thread.find("now leads").pings == {party.team[1].id}
    await world.advance(minutes=10)
    assert party.times_said("Still here?") == 1
    await party.team[1].press(party.dm(party.team[1], "Round 1"), "Open round 1")
    assert party.heading == "Round 1 of 5 · The floor is open"


async def test_a_break_costs_nobody_a_seat_though_the_detective_was_never_nudged(world, server):
    party = await at_the_floor(server, 6)
    await world.advance(minutes=30)
    assert party.heading == "⏸️ Paused · Round 1 of 5 · The floor is open"
    assert "standing in" not in party.status and party.times_said("Gist") == 0


async def test_the_few_who_stay_can_play_on_without_the_rest(world, server):
    party = await Party(server, 5).begin()
    await party.host.press(party.status, "Ready")
    await world.advance(minutes=13)
    await party.host.press(party.status, "Resume")
    await world.advance(minutes=13)
    assert "Paused" not in party.heading and party.times_said("stands in for") == 4


async def test_the_next_lead_is_nudged_too_when_a_nudged_one_leaves(world, server):
    party = await Party(server, 3).begin()
    first, second, third = party.team
    await world.advance(minutes=8, seconds=30)
    await party.leave(first)
    await world.advance(minutes=11)
    assert party.thread.find("Still here?").pings == {second.id}
    assert party.thread.find("now leads").pings == {third.id}


async def test_a_lead_who_sleeps_through_the_vote_hands_the_ballot_on(world, server):
    party = await at_the_vote(server, 7)
    await world.advance(seconds=61)
    assert party.thread.find("Still here?").pings == {party.team[0].id}
    await world.advance(minutes=1)
    await party.accuse(party.team[1], "cat")
    await party.close_vote()
    assert "the Detective accuses **🐈 Cat** (counts double)" in party.thread.text


async def test_a_lead_who_answers_the_nudge_may_abstain(world, server):
    party = await at_the_vote(server, 2)
    await world.advance(seconds=61)
    await party.team[0].press(party.thread.find("Still here?"), "Still here")
    await world.advance(minutes=1)
    assert "the Detective abstains" in party.thread.text
