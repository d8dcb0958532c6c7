"""A round, from reading the card to the last call."""

from bot.content.casebook import case_folders, load_case
from bot.engine.night import commands as c
from bot.engine.night.state import Phase
from bot.render.night.refusals import SENTENCES
from tests.night.engine_table import EngineTable
from tests.night.party import Party, at_the_floor


def test_the_round_ends_a_minute_after_the_last_card_goes_down():
    table = EngineTable(5).begin().move_on_to(Phase.TALK).talk()
    table.wait(seconds=59)
    assert table.game.phase is Phase.LAST_CALL
    table.do(c.Ask(2, "ann", "Whose kite is it?"))
    assert table.said[-1] == "Secret ann 1."
    table.wait(seconds=1)
    assert (table.game.round, table.game.phase) == (2, Phase.READING)


def test_at_four_the_bot_voices_the_left_out_suspect():
    table = EngineTable(4).begin().get_ready()
    assert table.said == ["Statement eve 1a.", "Statement eve 1b."]
    assert table.game.phase is Phase.OPENING
    table.move_on_to(Phase.READING, round=5).get_ready()
    assert table.game.phase is Phase.TALK  # The fifth star is Eve's.
    table.do(c.Ask(1, "eve", "And your hobby?"))
    assert table.said[-1] == "Secret eve 5."
    assert table.move_on_to(Phase.VOTING).hand(1).ballot.candidates == ("bob", "cat", "dev")


def test_the_longest_shipped_round_takes_three_presses_each():
    def size(choice):
        case, index = choice
        return sum(len(suspect.rounds[index].statements) for suspect in case.suspects)

    rounds = ((case, n) for case in map(load_case, case_folders(None)) for n in range(5))
    case, index = max(rounds, key=size)
    table = EngineTable(5, case=case).begin().move_on_to(Phase.READING, round=index + 1).get_ready()
    game, before = table.game, len(table.said)
    for player, seat in sorted(game.seating.items(), key=lambda each: each[1] != game.star):
        table.do(c.Share(player, game.round, seat, 0))
        table.wait(minutes=1)
        table.do(c.Finish(player, game.round, own_words=False))
    assert table.game.round == index + 2 or table.game.phase is Phase.REVELATION
    owed = [said.text for suspect in case.suspects for said in suspect.rounds[index].statements]
    assert sorted(table.said[before:]) == sorted(owed)


def test_the_lead_detective_opens_each_round_and_stars_are_ignored():
    table = EngineTable(7).begin().get_ready()
    lead, second = table.view.team
    assert not table.hand(1).card.star
    assert "Detective opens" in SENTENCES[table.refusal(c.Share(1, 1, "ann", 0))]
    assert "leads the Detective team" in SENTENCES[table.refusal(c.OpenRound(second, 1))]
    assert table.do(c.OpenRound(lead, 1))[0].text == "Detective's opening 1."
    assert table.talk().game.phase is Phase.LAST_CALL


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


async def test_an_inquest_hears_one_suspect_at_a_time_and_ends_when_the_team_says(world, server):
    party = await at_the_floor(server, 2, pace="untimed")
    await party.team[1].press(party.status, "Bob (2)")
    assert party.thread.text.count("Statement bob") == 2 and not party.times_said("Statement ann")
    await party.talk()
    await world.jump(hours=2)
    assert "floor is open" in party.heading
    await party.pass_last_call()
    assert party.round == 2


async def test_a_player_can_look_back_over_their_cards_and_is_taught_about_secrets(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2")
    assert "**Reveal Secret**" in party.thread.find("How to play")
    bob = party["bob"]
    deck = await bob.press(await party.card(bob), "All my cards")
    assert "Private character of bob." in deck and deck.labels == ["Round 1", "Round 2"]
    past = await bob.press(deck, "Round 1")
    assert "Secret bob 1." in past and "now yours to keep" in past
    assert "told only if asked" in await bob.press(deck, "Round 2")
