"""Players leave, the bot stands in, and newcomers take over."""

from tests.night.party import Party, at_the_floor


async def take_a_seat(party, person, name):
    return await person.press(await person.press(party.lobby, "Take a seat"), name)


async def test_the_game_finishes_though_the_unready_the_host_and_the_killer_all_go(world, server):
    party = await Party(server, 5).begin()
    for player in party.players[:4]:
        await player.press(party.status, "Ready")
    await party.leave(party["eve"])
    assert "Opening" in party.heading
    await world.advance(minutes=10)  # the host has the star, and has gone quiet
    party.host = party["bob"]
    assert party.thread.find("now the host").pings == {party.host.id}
    await party.move_on_to("Revelation")
    await party.leave(party["cat"])
    await party.skip_to("The vote")
    await party.vote(bob="cat")
    assert "is caught" in await party.close_vote()
    assert party.times_said("**Gist") == 50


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
