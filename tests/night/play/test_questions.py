from tests.night.party import SAMPLE, Party, at_the_floor

NOUNS = "kite piano barrel ladder walnut lamp rope door knife"
BOBS_TOPIC = SAMPLE.suspect("bob").rounds[0].secret.topic


async def test_a_sure_question_reveals_the_secret_and_its_clue_at_once(server):
    party = await at_the_floor(server)
    assert "Find 11." not in party.thread.text
    assert "That did it" in await party.ask(party["bob"], " ANN ", "Who flew the kites?")
    assert "Find 11." in party.thread.find("Secret ann 1.")
    assert "Reveal Secret" not in party.dm(party["ann"], "Round 1").labels
    assert "Asked." in await party.ask(party["cat"], "ann", "kite")
    assert party.times_said("Secret ann 1.") == 1


async def test_the_table_cannot_tell_a_near_miss_from_a_wide_one(server):
    party = await at_the_floor(server)
    asker, bob = party["ann"], party["bob"]
    seen, prompts = [], []
    for topic in ("hobby", "lunch"):
        start = party.status.id
        reply = await party.ask(asker, "bob", f"Your {topic}?")
        prompts.append(party.dm(bob, "A question for you").text)
        assert "Asked." in reply
        waiting = party.status.text
        await bob.press(party.dm(bob, "A question for you"), "Not my secret")
        posts = [message.text for message in party.thread.messages if message.id > start]
        seen.append([text.replace(topic, "…") for text in (waiting, *posts)])
    assert seen[0] == seen[1]
    assert ["sounds close" in prompt for prompt in prompts] == [True, False]


async def test_only_the_player_asked_can_answer_and_may_do_so_in_the_thread(server):
    party = await at_the_floor(server)
    await party.ask(party["ann"], "bob", "What flies on a string?")
    question = party.thread.find("What flies").snapshot()
    assert question.pings == {party["bob"].id}
    assert "for someone else" in await party["cat"].press(question, "Answer")
    await party["bob"].press(await party["bob"].press(question, "Answer"), "Reveal")
    assert "Secret bob 1." in party.thread.text
    assert "already been settled" in await party["bob"].press(question, "Answer")


async def test_a_secret_can_be_revealed_for_a_question_put_aloud(server):
    party = await at_the_floor(server)
    dev = party["dev"]
    card = party.dm(dev, "Round 1").snapshot()
    check = await dev.press(card, "Reveal Secret")
    assert check.private and party.times_said("Secret dev 1.") == 0
    assert "Your Secret is out" in await dev.press(check, "Tell the table")
    assert party.times_said("Secret dev 1.") == 1
    assert "already out" in await dev.press(card, "Reveal Secret")


async def test_a_reveal_confirmed_too_late_gives_away_neither_rounds_secret(server):
    party = await at_the_floor(server)
    check = await party["dev"].press(await party.card(party["dev"]), "Reveal Secret")
    await party.move_on_to("Round 2")
    await party.open_floor()
    assert "round that is over" in await party["dev"].press(check, "Tell the table")
    assert "Secret dev" not in party.thread.text


async def test_one_question_may_be_pending_and_three_put_to_a_suspect(server):
    party = await at_the_floor(server)
    ann, bob = party["ann"], party["bob"]
    for number in range(3):
        await party.ask(ann, "bob", f"The weather on day {number}?")
        assert "still waiting" in await party.ask(ann, "cat", "The weather?")
        await bob.press(party.dm(bob, "A question for you"), "Not my secret")
    assert "used up" in await party.ask(ann, "bob", "The kite?")
    assert "That is you" in await party.ask(ann, "ann", "The kite?")
    assert "No suspect goes by" in await party.ask(ann, "zed", "The kite?")
    assert "no seat" in await party.ask(server.admin, "bob", "The kite?")
    assert "Secret bob" not in party.thread.text


async def test_a_voiced_suspect_deflects_six_times_and_never_answers_a_list(server):
    party = await at_the_floor(server, 1)
    assert "reads as a list" in await party.ask(party.host, "bob", NOUNS)
    for number in range(6):
        await party.ask(party.host, "bob", f"The piano of day {number}?")  # next round's topic
    assert party.times_said("Private deflection") == 6
    assert "used up" in await party.ask(party.host, "bob", "The kite?")
    await party.ask(party.host, "Cat McCatsn", "Any bad habits?")
    assert "Secret cat 1." in party.thread.text and "Secret bob" not in party.thread.text


async def test_a_list_is_refused_privately_and_free_whatever_it_holds(server):
    party = await at_the_floor(server, 4)
    seen = len(party.thread.messages)
    replies = [
        await party.ask(party["ann"], suspect, nouns)
        for suspect in ("bob", "eve")  # a player's, and the bot's
        for nouns in (NOUNS, NOUNS.replace("kite", "wig"))
    ]
    assert all(reply.private and "reads as a list" in reply for reply in replies)
    assert len(party.thread.messages) == seen
    assert "2 more questions" in await party.ask(party["ann"], "bob", "Your lunch?")


async def test_a_long_sentence_is_a_question(server):
    party = await at_the_floor(server, 1)
    question = (
        "Come now, Bob: three honest people watched you climb the windy hill behind the chapel "
        "last night with a scarlet kite under your arm, so kindly explain yourself."
    )
    assert "That did it" in await party.ask(party.host, "bob", question)


async def test_a_question_cannot_be_dodged_by_ending_the_round(world, server):
    party = await at_the_floor(server)
    ann, bob = party["ann"], party["bob"]
    card = await party.share_all(bob)
    await party.ask(ann, "bob", "Have you a hobby?")
    assert "waiting for your answer" in await bob.press(card, "Face down")
    await party.move_on_to("Last call")
    assert "waiting for your answer" in await bob.press(party.status, "No more questions")
    await world.advance(seconds=61)
    assert party.round == 2 and "Secret bob 1." in party.thread.text


async def test_a_question_can_be_put_by_buttons_alone(server):
    party = await Party(server, 1).begin()
    assert "Detective opens" in await party.host.press(party.dm(party.host, "Round 1"), "Ask")
    await party.open_floor()
    form = await party.host.press(await party.host.press(party.status, "Ask"), "Dev")
    await party.host.submit(form, "the kite")
    assert "Secret dev 1." in party.thread.text


async def test_a_question_that_cannot_be_put_is_refused_before_it_is_typed(server):
    party = await at_the_floor(server)
    ann = party["ann"]
    whom = await ann.press(party.status, "Ask")
    await party.ask(ann, "bob", "Your lunch?")
    assert "still waiting for its answer" in await ann.press(party.status, "Ask")
    assert "still waiting for its answer" in await ann.press(whom, "Cat")


async def test_a_question_that_ends_the_last_call_gets_its_own_receipt(server):
    party = await at_the_floor(server, 5)
    await party.talk()
    for player in (party["bob"], party["cat"], party["dev"], party["eve"]):
        await player.press(party.status, "No more questions")
    await party.ask(party["cat"], "bob", "Is it raining?")
    await party["ann"].press(party.status, "No more questions")
    assert "That did it" in await party.ask(party["ann"], "bob", f"What about {BOBS_TOPIC}?")
    assert party.round == 2


async def test_ask_refuses_before_the_typing_and_gives_back_what_was_typed(server):
    party = await at_the_floor(server, 1)
    host = party.host
    whom = await host.press(party.status, "Ask")
    form = await host.press(whom, "Bob")
    await host.press(await party.controls(), "Pause")
    assert "paused" in await host.press(party.status, "Ask")
    assert "paused" in await host.press(whom, "Bob")
    refusal = await host.submit(form, "Why the long face?")
    assert "paused" in refusal and "Why the long face?" in refusal
