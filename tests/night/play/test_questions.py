"""Questions on the record, and the Secrets that they bring out."""

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.play.questions import receipt
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Phase
from tests.night.engine_table import EngineTable, of_kind
from tests.night.party import Party, at_the_floor

NOUNS = "kite piano barrel ladder walnut lamp rope door knife"


def with_the_floor_open(players=5):
    return EngineTable(players).begin().move_on_to(Phase.TALK)


def test_one_question_may_be_pending_and_three_put_to_a_suspect():
    table = with_the_floor_open()
    for number in (1, 2, 3):
        table.do(c.Ask(1, "bob", f"The weather on day {number}?"))
        assert table.refusal(c.Ask(1, "cat", "The weather?")) is Reason.QUESTION_PENDING
        table.do(c.Answer(2, number, reveal=False))
    assert table.refusal(c.Ask(1, "bob", "The kite?")) is Reason.OUT_OF_QUESTIONS
    assert "Secret bob 1." not in table.said


def test_a_voiced_suspect_deflects_six_times_and_never_answers_a_list():
    table = with_the_floor_open(1)
    assert table.refusal(c.Ask(1, "bob", NOUNS)) is Reason.LIST_OF_NOUNS
    next_rounds_topic = [c.Ask(1, "bob", f"The piano of day {number}?") for number in range(6)]
    deflections = [each.deflection for each in of_kind(e.TurnedDown, table.do(*next_rounds_topic))]
    assert ["Private deflection" in each for each in deflections] == [True] * 6
    assert table.refusal(c.Ask(1, "bob", "The kite?")) is Reason.OUT_OF_QUESTIONS
    table.do(c.Ask(1, "cat", "Any bad habits?"))
    assert table.said == ["Secret cat 1."]


def test_a_long_sentence_is_a_question():
    table = with_the_floor_open(1)
    question = (
        "Come now, Bob: three honest people watched you climb the windy hill behind the chapel "
        "last night with a scarlet kite under your arm, so kindly explain yourself."
    )
    table.do(c.Ask(1, "bob", question))
    assert table.said == ["Secret bob 1."]


def test_a_question_cannot_be_dodged_by_ending_the_round():
    table = with_the_floor_open()
    table.do(c.Share(2, 1, "bob", 0), c.Share(2, 1, "bob", 1), c.Ask(1, "bob", "Have you a hobby?"))
    assert table.refusal(c.FaceDown(2, 1)) is Reason.ANSWER_FIRST
    table.move_on_to(Phase.LAST_CALL)
    assert table.refusal(c.NoMoreQuestions(2, 1)) is Reason.ANSWER_FIRST
    table.wait(minutes=1)
    assert table.game.round == 2 and "Secret bob 1." in table.said


def test_a_question_that_ends_the_last_call_gets_its_own_receipt():
    table = with_the_floor_open().talk()
    table.do(*(c.NoMoreQuestions(player, 1) for player in (2, 3, 4, 5)))
    table.do(c.Ask(3, "bob", "Is it raining?"), c.NoMoreQuestions(1, 1))
    before = table.game
    table.do(c.Ask(1, "bob", "What about the kite?"))
    told = receipt(before, table.game, 1, "bob")
    assert table.game.round == 2 and told.drew_secret and told.left is None


async def test_a_refusal_says_why(server):
    party = await at_the_floor(server)
    ann, bob = party["ann"], party["bob"]
    card = await party.share_all(bob)
    too_late = await bob.press(await party.card(bob), "Reveal Secret")
    assert "What is your question?" in await party.ask(ann, "bob", "\u200b\u3164")
    for number in range(3):
        await party.ask(ann, "bob", f"The weather on day {number}?")
        assert "still waiting" in await party.ask(ann, "cat", "The weather?")
        assert "waiting for your answer" in await bob.press(card, "Face down")
        await bob.press(party.dm(bob, "A question for you"), "Not my secret")
    assert "used up" in await party.ask(ann, "bob", "The kite?")
    assert "That is you" in await party.ask(ann, "ann", "The kite?")
    assert "No suspect goes by" in await party.ask(ann, "zed", "The kite?")
    assert "no seat" in await party.ask(server.admin, "bob", "The kite?")
    await party.move_on_to("Round 2 of 5 · The floor")
    assert "round that is over" in await bob.press(too_late, "Tell the table")
    assert "Secret bob" not in party.thread.text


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
