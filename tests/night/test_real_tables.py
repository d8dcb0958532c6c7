"""Paces, the host's controls, stand-ins and newcomers."""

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


async def test_a_pause_stops_moves_and_clocks(world, server):
    party = await (await Party(server, 5).begin()).move_on_to("Last call")
    await world.advance(seconds=40)
    await party.host.press(await party.controls(), "Pause")
    await world.jump(hours=5)
    assert "paused" in await party.ask(party["bob"], "ann", "kite")
    assert "Only the host" in await party["bob"].press(party.status, "Resume")
    await party.host.press(party.status, "Resume")
    await world.advance(seconds=19)
    assert party.round == 1
    await world.advance(seconds=2)
    assert party.round == 2


async def test_the_controls_are_for_the_host_and_moderators(server):
    party = await Party(server, 5).begin()
    assert (await party.controls(party["bob"])).labels == ["Give up my seat"]
    assert "Only the host" in await party["bob"].slash("night end")
    controls = await party.controls(server.admin)
    stale = controls.snapshot()
    await server.admin.press(controls, "Move on")
    assert "has moved on" in await server.admin.press(stale, "Move on")
    assert "Opening" in party.heading

    await server.admin.choose(await server.admin.press(controls, "Table"), "Player1")
    assert party.thread.find("now the host").pings == {party["bob"].id}
    assert "Gist ann 1a" in party.thread.text  # the stand-in had the star
    await party["bob"].press(
        await party["bob"].press(await party.controls(party["bob"]), "End"), "Yes"
    )
    assert "called off" in party.lobby and "Private ending" not in party.thread.text


async def test_a_stand_in_speaks_after_each_player_and_finishes_before_the_last_call(server):
    party = await at_the_floor(server)
    await party.ask(party["ann"], "eve", "Your hobby?")
    await party.leave(party["eve"])
    assert "Secret eve 1." in party.thread.text and party.times_said("Gist eve") == 0
    await party["bob"].press(party.dm(party["bob"], "Round 1"), "Gist bob 1b")
    assert "Gist eve 1a" in party.thread.messages[-2]
    await party.talk()
    assert party.times_said("Gist eve") == 2 and "Last call" in party.heading


async def test_a_newcomer_gets_the_seats_cards_so_far_and_one_seat_only(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 3")
    bob, dev, newcomer = party["bob"], party["dev"], server.add_member("New")
    assert "No seat is free" in await newcomer.press(party.lobby, "Take a seat")
    card = party.dm(bob, "Round 3").snapshot()
    await party.leave(bob)
    await party.leave(dev)
    assert (await bob.press(party.status, "Take a seat")).labels == ["Bob McBobson"]

    await take_a_seat(party, newcomer, "Bob")
    assert newcomer.id in party.thread.member_ids
    for words in ("Private character of bob.", "Secret bob 1.", "Secret bob 2.", "Secret bob 3."):
        assert words in newcomer.dm.text
    assert "that seat only" in await bob.press(party.status, "Take a seat")
    assert "no seat" in await bob.press(card, "Gist bob 3a")


async def test_from_the_revelation_only_a_seats_last_holder_can_take_it(server):
    party = await Party(server, 5).begin()
    first, second = party["cat"], server.add_member("New")
    await party.leave(first)
    await take_a_seat(party, second, "Cat")
    await party.leave(second)
    offer = await first.press(party.lobby, "Take a seat")
    await party.skip_to("The vote")
    assert "last player" in await first.press(offer, "Cat")
    assert "last player" in await server.admin.press(party.lobby, "Take a seat")
    await take_a_seat(party, second, "Cat")
    assert "You are the killer" in second.dm.text and "killer" not in first.dm.text
    assert party.ballot(second).reactions == ["🌷", "🎩", "🎻", "🍎"]
