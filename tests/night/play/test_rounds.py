from tests.night.party import Party, at_the_floor


async def test_a_round_waits_for_readers_and_then_for_the_stars_first_statement(server):
    party = await Party(server, 5).begin()
    ann, bob = party["ann"], party["bob"]
    anns, bobs = party.dm(ann, "Round 1"), party.dm(bob, "Round 1")
    assert "⭐" in anns and "⭐" not in bobs
    assert "everyone has pressed **Ready**" in await ann.press(anns, "Gist ann 1a")
    for player in party.players[:4]:
        await player.press(party.dm(player, "Round 1"), "Ready")
    assert "Waiting for **Player5**" in party.status
    await party["eve"].press(party.status, "Ready")

    assert party.thread.find("you speak first").pings == {ann.id}
    assert "⭐ speaks first" in await bob.press(bobs, "Gist bob 1a")
    assert "with Statement 1" in await ann.press(anns, "Gist ann 1b")
    await ann.press(anns, "Gist ann 1a")
    await bob.press(bobs, "Gist bob 1b")
    (said,) = party.thread.find("Gist bob 1b").embeds
    assert said.description == "**Gist bob 1b**\nStatement bob 1b."
    assert (said.author.name, said.colour.value) == ("🎩 Bob McBobson", 0x336699)
    assert "Face down" not in bobs.labels


async def test_the_card_in_the_thread_is_the_card_in_the_dm(server):
    party = await at_the_floor(server)
    bob = party["bob"]
    in_dm, in_thread = party.dm(bob, "Round 1"), await bob.press(party.status, "My card")
    assert in_thread.private and in_thread.text == in_dm.text
    stale = in_dm.snapshot()
    assert (await bob.press(in_thread, "Gist bob 1a")).in_place
    assert in_thread.text == in_dm.text != stale.text
    assert "already out" in await bob.press(stale, "Gist bob 1a")
    assert party.times_said("Gist bob 1a") == 1


async def test_one_status_message_stays_at_the_foot_of_the_thread(server):
    party = await at_the_floor(server)
    await party.share_all(party["bob"])
    assert [m.id for m in party.thread.messages if "Notebook" in m.labels] == [party.status.id]
    assert "Still to share: 🌷 Ann 1, 🐈 Cat 2," in " ".join(party.status.text.split())
    assert "**Player2**" in party.status
    await party["bob"].press(party.dm(party["bob"], "Round 1"), "Face down")
    assert "**Player2**" not in party.status


async def test_the_round_ends_a_minute_after_the_last_card_goes_down(world, server):
    party = await at_the_floor(server)
    await party.talk()
    assert "Last call" in party.heading
    await world.advance(seconds=59)
    await party.ask(party["bob"], "ann", "Whose kite is it?")
    assert "Secret ann 1." in party.thread.text
    await world.advance(seconds=2)
    assert party.heading == "Round 2 of 5 · Reading"


async def test_at_four_the_bot_voices_the_left_out_suspect(server):
    party = await Party(server, 4).begin()
    await party.get_ready()
    assert party.times_said("Statement eve 1") == 2
    assert "Opening" in party.heading
    await party.move_on_to("Round 5 of 5 · Reading")
    await party.get_ready()
    assert "floor is open" in party.heading  # the fifth star is Eve's
    await party.ask(party["ann"], "eve", "And your hobby?")
    assert "Secret eve 5." in party.thread.text
    await party.skip_to("The vote")
    assert party.ballot(party["ann"]).reactions == ["🎩", "🐈", "🎻"]


async def test_the_lead_detective_opens_each_round_and_stars_are_ignored(server):
    party = await Party(server, 7).gather()
    for detective in party.team:
        await detective.choose(party.lobby, "The Detective team")
    await party.begin()
    lead, second = party.team
    assert all("Private lead on ann." in party.dm(each, "Round 1") for each in party.team)
    assert "⭐" not in party["ann"].dm.text
    await party.get_ready()
    card = party.dm(party["ann"], "Round 1")
    assert "Detective opens" in await party["ann"].press(card, "Gist ann 1a")
    assert "leads the Detective team" in await second.press(party.status, "Open round 1")
    await lead.press(party.status, "Open round 1")
    assert "Detective's opening 1." in party.thread.text
    await party.talk()
    assert "Last call" in party.heading


async def test_an_inquest_hears_one_statement_at_a_time_and_ends_when_the_team_says(world, server):
    party = await at_the_floor(server, 2, pace="untimed")
    await party.team[1].press(party.status, "Bob (2)")
    assert party.times_said("Statement bob") == 1 and "Bob (1)" in party.status.labels
    await party.talk()
    await world.jump(hours=2)
    assert "floor is open" in party.heading
    await party.pass_last_call()
    assert party.round == 2


async def test_the_notebook_holds_all_that_is_public_and_nothing_else(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2 of 5 · The floor")
    ann = party["ann"]
    await party.ask(ann, "bob", "the piano")
    book = await ann.slash("clues", where=party.thread)
    assert book.private and "Find 2." in book
    everything = book.prose
    while "Next" in book.labels:
        everything += (await ann.press(book, "Next")).prose
    for public in ("Statement eve 1b.", "Secret bob 2.", "Portrait of dev.", "Opening 3."):
        assert public in everything
    for hidden in ("Private", "Statement ann 2a.", "Secret bob 1.", "Kite", "Find 1."):
        assert hidden not in everything

    await ann.choose(book, "Bob")
    assert "Statement bob 1a." in book and "Statement ann" not in book
    await ann.choose(book, "Round 1")
    assert "Statement ann 1a." in book and "Statement bob 2a." not in book


async def test_a_player_can_look_back_over_their_cards(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2")
    deck = await party["bob"].press(await party.card(party["bob"]), "All my cards")
    assert "Private character of bob." in deck and deck.labels == ["Round 1", "Round 2"]
    assert "Secret bob 1." in await party["bob"].press(deck, "Round 1")


async def test_players_are_taught_when_a_secret_must_come_out_and_how(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2")
    assert "**Reveal Secret**" in party.thread.find("How to play")
    ann = party["ann"]
    deck = await ann.press(await party.card(ann), "All my cards")
    assert "now yours to keep" in await ann.press(deck, "Round 1")
    assert "told only if asked" in await ann.press(deck, "Round 2")
